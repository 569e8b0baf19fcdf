"""Whole conversations, through python-telegram-bot and HTTP."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.playground.files import Upload
from bot.puzzles import PUZZLES
from bot.understanding import manual
from tests.solvers.numbers.checker import check_steps
from tests.support.clock import eventually
from tests.support.puzzles import CLASH, GRID, IMPOSSIBLE, NUMBERS, ROWS, SEVERAL, SOLVED
from tests.support.stage import buttons_of, text_of


def steps_in(message):
    lines = re.findall(r"^(\d+) ([+−×÷]) (\d+) = (\d+)$", text_of(message), re.MULTILINE)
    signs = str.maketrans("−×÷", "-*/")
    return [(int(a), sign.translate(signs), int(b), int(c)) for a, sign, b, c in lines]


@pytest.mark.parametrize(
    "text", [NUMBERS, "/NUMBERS@Puzzle_Bot\n100,25,3,2,7,9 -> **843**", "843 100 25 3 2 7 9"]
)
async def test_numbers(stage, text):
    reply = await stage.red.ask(text)
    check_steps([100, 25, 3, 2, 7, 9], steps_in(reply), 843)
    assert reply["photo"]
    assert text_of(reply).startswith("843 in 4 steps, the fewest possible.")
    assert "Puzzle: 100 25 3 2 7 9 target 843" in text_of(reply)


@pytest.mark.parametrize("text", [GRID, "\n".join(ROWS), f"/sudoku\n```\n{GRID}\n```"])
async def test_sudoku(stage, text):
    reply = await stage.red.ask(text)
    assert reply["photo"]
    assert "".join(re.findall(r"^\d{9}$", text_of(reply), re.MULTILINE)) == SOLVED


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1 1 2 2 3 3 = 999", "81 is the closest, 918 away. That is proven"),
        ("25 3 = 25", "25 is one of the tiles"),
        (IMPOSSIBLE, "has no solution"),
        (SEVERAL, "a clue may be missing. Two of them differ at r"),
        (CLASH, "Row 1 has 1 at r1c1 and r1c2."),
        ("1" * 81, "The picture marks 22 more."),
        (SOLVED, "Already solved"),
    ],
)
async def test_answers_say_how_sure_they_are(stage, text, said):
    reply = await stage.red.ask(text)
    assert (said in text_of(reply), "photo" in reply) == (True, True)


async def test_a_puzzle_after_an_unknown_command_is_solved(stage):
    assert len(steps_in(await stage.red.ask("/solve 100 25 3 2 7 9 843"))) == 4


async def test_one_step_is_not_repeated_as_an_expression(stage):
    assert text_of(await stage.red.ask("/numbers 100 25 = 125")).count("100 + 25") == 1


@pytest.mark.parametrize("blank", "*_")
async def test_blanks_that_the_client_ate_are_restored(stage, blank):
    request = stage.red.say("\n".join(ROWS).replace(".", blank))
    assert len(request["text"]) < 89
    assert GRID in text_of(await stage.red.answer_to(request))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/help numbers", "Send up to 10 tiles"),
        ("/sudoku", "Send nine rows"),
        ("999983 999979 999961 999959 999953 999931 999917 999907 999883 7 1 = 12345", "11 tiles"),
        ("/numbers 1 2 <b>3</b> & 4", "“<”"),
        ("1 2 3 4 5 6 7 8 9 10 11 12", "I take up to 10"),
        ("\n".join([*ROWS[:8], "123"]), "Row 9 has 3 cells"),
        ("/numbers 100**25**3 = 75", "code block"),
        ("/sudoku esay", "a level: easy, medium, hard, expert."),
        ("/help numbres", "/numbers – "),
        ("/hunt 100 25 3 2 7 9 843", "Did you mean /hint?"),
        ("/soduku", "Send nine rows"),
        ("I have 2 cats", "Is it one of these?"),
    ],
)
async def test_a_private_chat_always_gets_help_with_examples(stage, text, said):
    reply = await stage.red.ask(text)
    assert said in text_of(reply)
    assert buttons_of(reply)


async def test_a_picture_gets_a_plain_answer_and_a_caption_is_read(stage):
    Image.new("RGB", (40, 40)).save(png := BytesIO(), "PNG")
    photo = Upload("a.png", png.getvalue())
    assert "can't find a 9×9" in text_of(await stage.red.ask("", upload=photo))
    assert "can't read pictures" in text_of(await stage.red.ask("/letters", upload=photo))
    assert len(steps_in(await stage.red.ask(NUMBERS, upload=photo))) == 4


@pytest.mark.parametrize("command", ["/help", "/start from-a-link"])
async def test_the_overview_names_every_command(stage, command):
    listed = re.findall(r"^/(\w+) – ", text_of(await stage.red.ask(command)), re.MULTILINE)
    assert sorted(listed) == sorted(manual.topics())


async def test_each_button_of_the_welcome_leads_somewhere(stage):
    welcome = await stage.red.ask("/start")
    assert len(buttons_of(welcome)) == 5
    for label in buttons_of(welcome):
        assert buttons_of(await stage.red.open(welcome, label))


async def test_each_button_of_the_overview_runs_its_example(stage):
    overview = await stage.red.ask("/help")
    assert len(buttons_of(overview)) == 2 * len(PUZZLES) + 2
    for label in buttons_of(overview):
        assert_is_an_answer(await stage.red.open(overview, label))


@pytest.mark.parametrize("command", manual.topics())
async def test_every_command_has_help_whose_examples_work(stage, command):
    usage = await stage.red.ask(f"/help {command}")
    assert text_of(usage).startswith(f"/{command} – ")
    for label in buttons_of(usage):
        assert_is_an_answer(await stage.red.open(usage, label))
        stage.red.say("/cancel")
        await stage.quiet()


def assert_is_an_answer(reply):
    has_media = reply.keys() & {"photo", "animation", "document"}
    assert has_media or re.search(
        "Puzzle|Likeliest|Synonyms|Tiles|Letters|counts|Slide|words match|list of your|your "
        "pick|along|remind|combinations",
        text_of(reply),
    )


@pytest.mark.parametrize(
    "data",
    [
        "",
        "try:numbers:99",
        "try:chess:0",
        "try:numbers:-1",
        "\0:é",
        "v:numbers:deal:0:1 2=3",
        "v:numbers:all:1:x",
        "do:/dance",
    ],
)
async def test_any_button_data_is_answered(stage, data):
    assert "no longer works" in await stage.red.send_data(await stage.red.ask("/help"), data)


async def test_the_menu_is_registered(stage):
    menu = await eventually(lambda: stage.telegram.world.menu_in(1))
    assert [entry["command"] for entry in menu] == list(manual.topics())


async def test_an_edit_updates_the_answer_in_place(stage):
    request = stage.red.say("/numbers 100 25 3 2 7 9 taget 843")
    first = await stage.red.answer_to(request, "taget")
    for target in (843, 844):
        stage.red.edit(request["message_id"], f"/numbers 100 25 3 2 7 9 target {target}")
        assert await stage.red.answer_to(request, f"target {target}\n"[:-1]) is first
        await stage.quiet()
    assert (steps_in(first)[-1][3], "photo" in first) == (844, True)
    assert stage.red.replies() == [first]


async def test_an_edit_that_breaks_the_request_replaces_its_picture(stage):
    request = stage.red.say(NUMBERS)
    await stage.red.answer_to(request)
    stage.red.edit(request["message_id"], "/numbers 1 2 oops")
    await stage.quiet()
    (reply,) = stage.red.replies()
    assert ("“oops”" in text_of(reply), "photo" in reply) == (True, False)


async def test_an_edit_that_changes_nothing_adds_nothing(stage):
    request = stage.red.say("/help")
    reply = await stage.red.answer_to(request)
    stage.red.edit(request["message_id"], "/help me")
    await stage.quiet()
    assert stage.red.replies() == [reply]


async def test_an_edit_after_the_answer_was_deleted_answers_again(stage):
    request = stage.red.say(NUMBERS)
    del stage.red.chat.messages[(await stage.red.answer_to(request))["message_id"]]
    stage.red.edit(request["message_id"], "2 3 = 6")
    await stage.red.answer_to(request, "3 × 2 = 6")
