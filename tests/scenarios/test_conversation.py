"""Plain phrases, several puzzles open at once, and what people say next."""

import re
from random import Random

import pytest

from bot.playground.files import Upload
from bot.puzzles.sudoku import picture
from solvers import letters, sudoku
from tests.scenarios.test_inline import offered
from tests.support.puzzles import GRID, NUMBERS, ROWS, SOLVED
from tests.support.rounds import best_answer, dealt, start
from tests.support.slides import beside_the_gap, board_on
from tests.support.stage import buttons_of, text_of

RACK = "/letters play gyhdnoeur"


@pytest.fixture
def say(stage):
    """Red's message, and the bot's last once it is quiet."""

    async def say(text, **options):
        before = stage.red.replies()[-1:]
        stage.red.say(text, **options)
        await stage.quiet()
        assert stage.red.replies()[-1:] != before or not before, f"no reply to {text}"
        return stage.red.replies()[-1]

    return say


async def test_a_reading_that_was_not_plain_is_shown(say):
    assert "I read that" not in text_of(await say("two large four small"))
    assert "I read that as /sudoku hard" in text_of(
        await say("a hard sudokoo for the train please")
    )
    assert "I read that as /word qi" in text_of(await say("settle a bet: is qi a word"))


async def test_small_talk_gets_a_line_in_private_and_nothing_in_a_group(stage, club, say):
    for text, reply in (("hello", "Hello!"), ("thanks!", "welcome"), ("good night", "Bye")):
        assert reply in text_of(said := await say(text)) and not buttons_of(said)
    posted = await club[0].ask("/privacy")
    for text in ("hello", "sudoku", "hint"):
        club[1].say(text)
    for text in ("thanks", "nice sudoku", "what is this about"):
        club[1].say(text, reply_to=posted["message_id"])
    await stage.quiet()
    assert club[0].replies() == [posted]
    assert "QI" in text_of(await club[1].ask("is qi a word", reply_to=posted["message_id"]))


async def test_what_is_not_understood_gets_two_or_three_choices(stage, say):
    for text in ("chocolate", "my gran loves sudoku", "where is my hat"):
        assert len(buttons_of(await say(text))) in (2, 3)
    assert "Sudoku" in buttons_of(await say("my gran loves sudoku"))
    assert "cocoa" in text_of(await stage.red.open(await say("chocolate"), "Look up CHOCOLATE"))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how does scoring work", "7 within 5"),
        ("how do I play sudoku?", "/sudoku – "),
        ("what is an x-wing", "In this example"),
        ("how do naked pairs work?", "Naked pair."),
        ("/help swordfish", "Swordfish."),
        ("why was that unranked", "I warn you first"),
        ("can I add you to a group", "Add me to a group"),
    ],
)
async def test_questions_about_the_bot(say, question, answer):
    assert answer in text_of(await say(question))


async def test_an_open_letters_deal_takes_only_what_is_meant_for_it(stage, say):
    await say(RACK)
    assert "Hello!" in text_of(await say("hello"))
    assert "Hint 1 of" in text_of(await say("hint"))
    assert "BASEMENT" in text_of(await say("tnemsaebu"))
    assert "HYDROGEN, 8 letters" in text_of(await say("hydrogen"))
    refusal = text_of(await say("/a hydrogens"))
    assert "There is no S" in refusal and "letters round gyhdnoeur" in refusal
    closed = await say("/cancel")
    assert "Closed: letters round" in text_of(closed)
    assert "No puzzle is waiting" in text_of(await say("/a greyhound"))
    await stage.red.open(closed, "Reopen")
    assert "Well done" in text_of(await say("greyhound"))


async def test_the_dailys_answer_reaches_it_past_a_newer_round(stage, say):
    daily = await say("/daily numbers")
    await say("/numbers play 11 12 13 target 156")
    assert "Solver no. 1" in text_of(await say(best_answer(daily)))


async def test_a_hint_in_reply_to_the_daily_warns_and_then_helps(stage, club, say):
    daily = await say("/daily numbers")
    await say("/sudoku easy")
    assert "not ranked" in text_of(await say("/hint", reply_to=daily["message_id"]))
    assert "Hint 1" in text_of(await say("/hint", reply_to=daily["message_id"]))
    assert "Unranked" in text_of(await say(best_answer(daily)))
    post = await club[0].ask("/daily numbers")
    assert "A nudge" in text_of(await club[0].ask("/hint", reply_to=post["message_id"]))


async def test_closing_a_daily_does_not_restart_its_clock(stage, say):
    daily = await say("/daily numbers")
    await say("stop")
    stage.clock.advance(90)
    await say("/daily numbers")
    assert "1:30" in text_of(await say(best_answer(daily)))


async def test_a_move_goes_to_the_newer_grid_and_not_to_an_old_board(say):
    await say("/sudoku easy")
    await say(f"/check {GRID}")
    assert "Your entry is right" in text_of(await say("r1c2 9"))


async def test_games_lists_what_is_open_to_resume_or_close(stage, say):
    assert "No game is open" in text_of(await say("/games"))
    for text in ("/slide 3x3", RACK, "/sudoku easy"):
        await say(text)
    listed = await say("what games are open")
    assert re.search(r"1\. Sudoku, easy.*\n2\. Letters round.*\n3\. Slide 3×3", text_of(listed))
    assert "G Y H D" in text_of(await stage.red.open(listed, "Resume 2"))
    await stage.red.open(listed, "Close 3")
    assert re.search(r"1\. Letters.*\n2\. Sudoku.*\Z", text_of(await say("/games")))


async def test_only_its_starter_closes_a_groups_game(stage, club):
    await club[0].ask("/numbers")
    await stage.quiet()
    assert "no game open" in text_of(await club[1].ask("/cancel"))
    assert "Only the person" in await club[1].tap(await club[1].ask("/games"), "Close 1")


async def test_verbs_in_a_game_and_after_it(say):
    await say("/numbers easy")
    assert "Best possible" in text_of(await say("I give up"))
    assert "Difficulty: medium" in text_of(await say("harder"))
    assert "Difficulty: medium" in text_of(await say("another one please"))
    assert "fewest possible" in text_of(await say("show me the steps"))
    board = await say("/slide 3x3 hard")
    assert "hardest" in text_of(await say("harder"))
    assert "1 move" in text_of(await say(str(beside_the_gap(board_on(board))[0])))
    assert "0 moves" in text_of(await say("oops, undo"))


async def test_carrying_on_with_a_sudoku(stage, say):
    await say(f"/check {GRID}")
    assert "entry is right" in text_of(await say("put 9 in row 1 column 2"))
    assert "1 of your 2 entries is wrong" in text_of(await say("1 4 7"))
    assert "entry is right" in text_of(await say("undo"))
    assert "All 2 entries are right" in text_of(await say("8916" + GRID[4:]))
    assert "Step 1 of" in text_of(await say("steps"))
    assert SOLVED[:9] in text_of(await say("I give up"))
    await stage.red.open(await say(f"/sudoku {GRID}"), "Play")
    assert "to go" in text_of(await say("9 in r1c2"))
    assert "entry is right" in text_of(await say("check"))
    assert "Are you sure" in text_of(await say("give up"))
    assert "Well done" in text_of(await say(SOLVED))


async def test_a_caption_asks_for_a_check_or_a_hint(say):
    photo = Upload("grid.png", picture.board(sudoku.parse_attempt(GRID)))
    assert "no entries to check" in text_of(await say("where did I go wrong?", upload=photo))
    assert "A nudge" in text_of(await say("stuck, hint please", upload=photo))


@pytest.mark.parametrize(
    "text", ["is there a solution?", "my answer", "I'm working on it", "my answer: education"]
)
async def test_talk_of_an_answer_gives_nothing_away(say, text):
    await say("/conundrum play pipeatone")
    assert "APPOINTEE" not in text_of(await say(text))
    assert "Well done" in text_of(await say("appointee"))


async def test_a_daily_is_not_given_up_at_one_word(say):
    await say("/daily numbers")
    assert "ask again" in text_of(await say("give up"))
    assert "You gave up" in text_of(await say("give up"))


async def test_a_verb_keeps_to_the_game_that_is_named_replied_to_or_timed(stage, say):
    numbers = await say("/numbers")
    for text in (RACK, "/sudoku easy"):
        await say(text)
    assert "Hint 1" in text_of(await say("hint for the numbers"))
    refusal = await say("check", reply_to=numbers["message_id"])
    assert "can't do that for numbers round" in text_of(refusal)
    assert "Closed: letters" in text_of(await say("close the letters game"))
    assert "Closed: numbers" in text_of(await say("/cancel", reply_to=numbers["message_id"]))
    assert "Sudoku, easy" in text_of(await say("another sudoku"))
    await say("/race 30")
    assert "can't do that for the round" in text_of(await say("check"))
    for text in ("hint", "/hint"):
        assert "no hints against the clock" in text_of(await say(text))


async def test_an_edited_verb_does_not_act_twice(stage, say):
    for text in ("/slide 3x3", RACK):
        await say(text)
    stop = stage.red.say("stop")
    await stage.quiet()
    stage.red.edit(stop["message_id"], "stop please")
    assert "1. Slide" in text_of(await say("/games"))


async def test_a_check_of_a_grid_that_is_mended_is_still_a_check(say):
    await say("\n".join(["where did I go wrong?", *ROWS[:4], ROWS[4][:-1], *ROWS[5:]]))
    assert "no entries to check" in text_of(await say(f"oops {ROWS[4]}"))


async def test_a_greeting_that_is_overheard_is_no_answer(stage, club):
    club[0].chat.bot_is_admin = True
    await club[0].ask(RACK)
    await stage.quiet()
    club[1].say("hey")
    await club[1].ask("hydrogen")
    assert len(club[0].replies()) == 2


async def test_a_verb_with_nothing_open_says_so(say):
    assert "no puzzle open" in text_of(await say("undo"))


async def test_another_after_a_race_is_a_race(stage, say):
    await say(best_answer(await start(stage, stage.red, "/race conundrum 45s")))
    assert re.search("Race.*nine-letter.*45 s", text_of(await say("again")))


@pytest.mark.parametrize(
    ("first", "text", "reply"),
    [
        (NUMBERS, "(100-7)*9+3*2", "Correct: that makes 843"),
        (NUMBERS, "100*9-25*2-7=843", "Correct"),
        (NUMBERS, "100*9-25", "875, 32 away"),
        (NUMBERS, "100*10", "I took that to be for: numbers round 100 25 3 2 7 9=843"),
        (NUMBERS, "/check 100*9-25*2-7", "Correct"),
        ("gyhdnoeur", "is hydrogen ok", "HYDROGEN counts"),
        ("gyhdnoeur", "dronge", "DRONGE does not count"),
        ("gyhdnoeur", "is dragon ok?", "There is no A"),
        ("hello", "/check 100 25 3 2 7 9 target 843 (100-7)*9+3*2", "Correct"),
        (
            f"/sudoku {GRID}",
            "/check 100 25 3 2 7 9 = 843\n100 * 9 = 900\n900 - 25 = 875",
            "32 away",
        ),
        ("hello", "/check gyhdnoeur hydrogen", "8 letters"),
    ],
)
async def test_your_own_answer_is_checked(say, first, text, reply):
    await say(first)
    assert reply in text_of(await say(text))


@pytest.mark.parametrize(
    ("command", "rows", "at", "reply"),
    [
        ("", ROWS, 4, SOLVED[:9]),
        ("/sudoku", ["1..4", "..1.", ".1..", "4..1"], 2, "olution"),
        ("/sudoku", ["..3.1.", "56.32.", ".542.3", "2.645.", ".12.45", ".4.1.."], 0, "olution"),
        ("/slide", ["1 2 3 4", "5 6 7 8", "9 10 0 11", "13 14 15 12"], 1, "Solved in 2"),
        ("/crossword", [".....", ".#.#.", ".....", ".#.#.", "....."], 3, "fill"),
    ],
)
async def test_a_refused_grid_is_mended_by_its_short_row(say, command, rows, at, reply):
    short = [row[:-2] if n == at else row for n, row in enumerate(rows)]
    assert "just that row" in text_of(await say("\n".join([command, *short])))
    mended = await say(rows[at])
    assert "photo" in mended or "animation" in mended
    assert reply in text_of(mended) or command == "/crossword"


async def test_two_short_rows_are_mended_one_by_one(say):
    await say("\n".join([ROWS[0][:-1], *ROWS[1:8], ROWS[8][:-1]]))
    assert "Row 9 has 8" in text_of(await say(ROWS[0]))
    assert SOLVED[:9] in text_of(await say(f"sorry, row 9 is {ROWS[8]}"))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (f"stuck, hint please\n{GRID}", "A nudge"),
        ("\n".join([*ROWS, "any chance of a hint?"]), "A nudge"),
        (f"where did I go wrong? {GRID} r1c2 4", "Your entry is wrong"),
        ("just a hint for 100 25 3 2 7 9 target 843 please", "Step 1 of 4"),
        ("/crossword 15x15", "15×15"),
        ("/conundrum hard", "nine-letter"),
        ("/sudoku 6x6", "6×6"),
        ("/sudoku print six", "6 "),
        ("/race 30", "30 s"),
    ],
)
async def test_a_request_does_what_it_says(say, text, reply):
    said = text_of(await say(text))
    assert reply in said and SOLVED[:9] not in said


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("1 2 3 / 4 0 6 / 7 5 8", "Puzzle: 1 2 3 /"),
        ("/pattern c???", "only the start"),
        ("gyhdnoeur", "the best 14 of"),
    ],
)
async def test_an_inline_answer_has_its_puzzle_and_says_if_it_is_cut(club, query, words):
    assert words in text_of(club[0].choose(await offered(club[0], query), "0"))


def a_move_for(kind, message, rng):
    """A legal one that does not end the game, and what the reply to it must hold."""
    if kind == "numbers":
        a, b, c = rng.sample(dealt(message).tiles, 3)
        spellings = (
            f"{a} + {b} + {c}",
            f"{a}+{b}+{c} = {a + b + c}",
            f"{a}+{b}={a + b}\n{a + b}+{c}",
        )
        return rng.choice(spellings), f"{a + b + c}, "
    if kind == "letters":
        entries = [one for one in letters.solve(dealt(message)) if not one.offensive]
        word = rng.choice([one.word for one in entries if len(one.word) < len(entries[0].word)])
        return word, f"{word.upper()}, "
    if kind == "slide":
        return str(rng.choice(beside_the_gap(board_on(message)))), "Slide 5×5"
    cell = rng.choice([at for at, digit in enumerate(GRID) if digit == "."])
    return f"r{cell // 9 + 1}c{cell % 9 + 1} {rng.randint(1, 9)}", "to go"


@pytest.mark.parametrize("seed", range(4))
async def test_every_legal_move_finds_its_puzzle(stage, say, seed):
    rng = Random(seed)
    commands = [
        ("numbers", "/numbers play 31 32 33 34 target 900"),
        ("numbers", "/numbers play 51 52 53 54 target 901"),
        ("letters", RACK),
        ("letters", "/letters play catsblimp"),
        ("slide", "/slide 5x5 hard"),
        ("sudoku", None),
    ]
    shown = {}
    for kind, command in rng.sample(commands, len(commands)):
        if command is None:
            await stage.red.open(await say(f"/sudoku {GRID}"), "Play")
        shown[kind, command] = await say(command) if command else None
    for _ in range(25):
        key = rng.choice(list(shown))
        move, expected = a_move_for(key[0], shown[key], rng)
        reply = await say(move)
        assert expected in text_of(reply), move
        shown[key] = reply if key[0] == "slide" else shown[key]
        if rng.random() < 0.2:
            await say(rng.choice(["thanks!", "is qi a word", "2 3 4 = 10", "/stats"]))


async def test_a_round_of_one_step_has_a_hint(say):
    await say("/numbers play 100 7 target 700")
    assert "one step" in text_of(await say("hint"))


@pytest.mark.parametrize(
    ("puzzle", "words", "game"),
    [
        (GRID, "play", GRID),
        (GRID, "/play", GRID),
        ("1 2 3 / 4 0 6 / 7 5 8", "let me try it", "Slide 3×3 · 0 moves"),
    ],
)
async def test_play_opens_the_puzzle_that_was_just_solved(say, puzzle, words, game):
    await say(puzzle)
    opened = await say(words)
    assert game in text_of(opened) and "Undo" in buttons_of(opened)


async def test_play_with_nothing_to_open_offers_the_games(stage, say):
    assert "Make " in text_of(await stage.red.open(await say("let's play a game"), "Numbers"))
    assert "What would you like to play?" in text_of(await say("play"))
    await say("/letters play playhouse")
    assert "PLAY, 4 letters" in text_of(await say("play"))


async def test_solve_alone_is_the_solve_button(say):
    await say("/slide play 1 2 3 / 4 0 6 / 7 5 8")
    assert "Solved in 2 moves" in text_of(await say("solve"))


async def test_a_murmur_in_a_game_is_not_offered_a_puzzle(say):
    assert "when you want a puzzle" in text_of(await say("hmm"))
    await say("/conundrum play dnuohyerg")
    assert "Take your time" in text_of(await say("hmm"))
    assert text_of(await say("hint")) == "Hint 1 of 4\nIt starts G."


async def test_the_buttons_under_a_solved_round_can_be_said(say):
    for words, reply in (
        ("all solutions", "11 solutions\n"),
        ("is there another way?", "11 solutions\n"),
        ("all targets", "reach every target"),
        ("explain", "843 in 4 steps"),
    ):
        await say("100 25 3 2 7 9 843")
        assert reply in text_of(await say(words))
    await say("gyhdnoeur")
    assert "UNGORED" in text_of(await say("all words"))


async def test_a_board_is_shown_again_or_skipped_and_hears_a_mistaken_quick_move(say):
    assert "1 1 target 3" in text_of(await say("1 1 3"))
    await say(f"/sudoku play {GRID}")
    assert "r1c1 is a given" in text_of(await say("1 1 3"))
    assert GRID in text_of(await say("where is the board"))
    assert "to go" in text_of(other := await say("skip")) and GRID not in text_of(other)
