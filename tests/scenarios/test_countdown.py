"""Solutions, hints, letters, and puzzles dealt to be answered in the chat."""

import re

import pytest

from solvers import letters
from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import best_answer, dealt
from tests.support.stage import buttons_of, spoilers_of, text_of


async def test_all_solutions_are_paged_in_one_message(stage):
    reply = await stage.red.ask(NUMBERS)
    assert "It has 11 solutions. Difficulty: " in text_of(reply)
    page = await stage.red.open(reply, "All solutions")
    assert re.search("(?s)11 solutions.*Simplest.*Most outlandish.*\n10\\. ", text_of(page))
    await stage.red.turn(page, "Next")
    assert ("\n11. " in text_of(page), list(buttons_of(page))) == (True, ["Previous"])
    await stage.red.turn(page, "Previous")
    assert stage.red.replies() == [reply, page]


async def test_a_hint_gives_one_step_at_a_time(stage):
    hint = await stage.red.ask("/hint 100 25 3 2 7 9 843")
    for shown in (1, 2, 3):
        assert text_of(hint).count(" = ") == shown
        await stage.red.turn(hint, "Next step")
    assert ("= 843" in text_of(hint), buttons_of(hint)) == (True, {})


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (NUMBERS, "900"),
        ("/hint 100 25 3 2 7 9 843", "900"),
        ("/letters gyhdnoeur", "GREYHOUND"),
        ("/conundrum pipeatone", "APPOINTEE"),
        ("/anagram dormitory", "DIRTY ROOM"),
    ],
)
async def test_in_a_group_the_answer_is_a_spoiler(stage, text, secret):
    reply = await stage.telegram.in_group(stage.red).ask(text)
    assert text_of(reply).count(secret) == spoilers_of(reply).count(secret) > 0
    assert spoilers_of(await stage.red.ask(text)) == ""


async def test_a_groups_buttons_lead_to_the_private_chat(stage):
    reply = await stage.telegram.in_group(stage.red).ask(NUMBERS)
    assert "11 solutions" in text_of(await stage.green.follow(reply, "All solutions"))
    assert "Step 1 of 4" in text_of(await stage.green.follow(reply, "Hint"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/numbers 100 75 50 25 6 3", "832 of the 900 targets"),
        ("/numbers 3 3 8 8 targets", "In reach: "),
        ("/numbers 3 3 8 8 = 24, all tiles, fractions", "3 − 8/3 = 1/3\n8 ÷ 1/3 = 24"),
        (
            "/countle Countle #412\n96\n\n100\n25\n3\n2\n7\n9\n=\nShare",
            "Puzzle: 100 25 3 2 7 9 target 96",
        ),
        ("/numbers 7 large", "0 to 4 large"),
        ("gyhdnoeur", "9: GREYHOUND"),
        ("/letters G Y H D N O E U ?", "GREYHOUND"),
        ("/letters qqq", "no word"),
        ("/word Mice", "MICE counts.\n\nnoun, from mouse"),
        ("/word blorp", "does not count"),
        ("/conundrum tionacude", "CAUTIONED"),
        ("/conundrum abc", "nine letters"),
        ("/a 5", "No puzzle is waiting"),
    ],
)
async def test_requests(stage, text, said):
    reply = text_of(await stage.red.ask(text))
    assert said in reply


async def test_every_word_is_behind_the_button(stage):
    reply = await stage.red.ask("/letters gyhdnoeur")
    page = await stage.red.open(reply, next(iter(buttons_of(reply))))
    listed = []
    while True:
        listed += re.findall("[A-Z]+", text_of(page).partition("Letters:")[0])
        if not any(label.startswith("Next") for label in buttons_of(page)):
            break
        await stage.red.turn(page, "Next")
    entries = letters.solve(letters.parse("gyhdnoeur"))
    assert listed == [entry.word.upper() for entry in entries if not entry.offensive]


@pytest.mark.parametrize("command", ["/numbers", "/letters", "/conundrum"])
async def test_a_dealt_puzzle_is_answered_in_the_chat_even_after_a_restart(stage, command):
    deal = await stage.red.ask(command)
    await stage.quiet()
    await stage.stop()
    await stage.start()
    done = await stage.red.ask(best_answer(deal))
    assert "Well done" in text_of(done)
    assert "is over" in await stage.red.tap(deal, "Hint")
    assert type(dealt(await stage.red.open(done, "Another"))) is type(dealt(deal))


async def test_a_deal_takes_orders_and_explains_wrong_answers(stage):
    deal = await stage.red.ask("/numbers 4 large hard")
    await stage.quiet()
    assert ({25, 50, 75, 100} < set(dealt(deal).tiles), "hard" in text_of(deal)) == (True, True)
    for answer, said in [("100-75", "25, "), ("100*100", "used twice"), ("(100+75", "bracket")]:
        assert said in text_of(await stage.red.ask(answer))
    assert "Hint 1 of" in text_of(await stage.red.ask("/hint"))
    assert "843 in 4 steps" in text_of(await stage.red.ask(NUMBERS.removeprefix("/numbers")))
    assert "Hint 2 of" in text_of(await stage.red.ask("/hint", reply_to=deal["message_id"]))
    assert "Best possible" in text_of(await stage.red.open(deal, "Show the answer"))


async def test_in_a_group_a_reply_picks_its_puzzle(stage):
    red, green = map(stage.telegram.in_group, (stage.red, stage.green))
    first, second = await red.ask("/numbers"), await red.ask("/conundrum")
    await stage.quiet()
    assert "Only the person who asked" in await green.tap(first, "Show the answer")
    chatter = green.say("that looks hard", reply_to=first["message_id"])
    assert "Well done" in text_of(await green.ask(best_answer(first), reply_to=first["message_id"]))
    assert "Well done" in text_of(await green.ask(f"/a {best_answer(second)}"))
    assert green.reply_to(chatter) is None


async def test_a_forgotten_deal_is_dropped_after_two_days(stage):
    await stage.red.ask("/letters")
    await stage.quiet()
    stage.clock.advance(2 * 24 * 3600)
    await eventually(lambda: not stage.sql("SELECT * FROM states"))
