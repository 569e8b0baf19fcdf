"""The next message after a grid: moves, mending, undo and steps."""

import pytest

from bot.core.messages import Subject
from bot.puzzles.sudoku import PUZZLE
from bot.puzzles.sudoku.rules import SudokuDeal, SudokuRules
from solvers import PuzzleError
from tests.scenarios.test_photos import screenshot
from tests.scenarios.test_sudoku_games import board_for, progress, tapped, typed
from tests.scenarios.test_sudoku_honesty import done, replied
from tests.support.puzzles import GRID, HARD, SEVERAL, SOLVED
from tests.support.stage import buttons_of, spoilers_of, text_of

TWO_RIGHT, ONE_WRONG = "8916" + GRID[4:], "8917" + GRID[4:]
TYPO = GRID[:19] + "4" + GRID[20:]  # For the 3 at r3c2.
SIX = "3...5.....3...6..52..4...1.....6...1"


def answer(text, command="sudoku"):
    return done(next(one for one in PUZZLE.commands if one.name == command).read(text))


async def asked(stage, text, **options):
    reply = await stage.red.ask(text, **options)
    await stage.quiet()
    return reply


async def test_a_game_takes_moves_in_words(stage):
    await board_for(stage, stage.red, GRID)
    for text in ("put 9 in row 1 column 2", "1 4 6", "five at A5 and r1c6 is 2", "erase r1c5"):
        await typed(stage, stage.red, text)
    assert progress(stage)[:6] == "8916.2"


async def test_a_group_is_overheard_only_when_a_move_is_plain(stage, club):
    board = await board_for(stage, club[0], GRID)
    rules, deal = SudokuRules(), SudokuDeal(spelling=GRID, solved=SOLVED)
    assert not any(rules.is_no_chatter(deal, text) for text in ("1 2 9", "B12 thanks", GRID))
    assert all(rules.is_no_chatter(deal, text) for text in ("9 in r1c2", "A2 9", TWO_RIGHT))
    await typed(stage, club[1], "1 2 9", reply_to=board["message_id"])
    assert progress(stage)[:3] == "891"


async def test_a_whole_grid_is_one_move(stage):
    board = await board_for(stage, stage.red, GRID)
    board = await typed(stage, stage.red, TWO_RIGHT, reply_to=board["message_id"])
    assert progress(stage) == TWO_RIGHT
    await tapped(stage, stage.red, board, "Undo")
    assert progress(stage) == GRID
    end = await typed(stage, stage.red, f"done! {SOLVED}", reply_to=board["message_id"])
    assert text_of(end).startswith("Solved in")


@pytest.mark.parametrize(
    "text", [GRID, HARD, TYPO, f"hint {TWO_RIGHT}", f"solve {TWO_RIGHT}", "hi"]
)
def test_no_other_grid_is_a_try(text):
    assert not SudokuRules().is_a_try(SudokuDeal(spelling=GRID, solved=SOLVED), text)


@pytest.mark.parametrize("command", ["check", "hint"])
def test_a_mended_grid_is_checked(command):
    first = answer(f"{GRID} {ONE_WRONG}", command)
    assert replied(first, TWO_RIGHT).text.plain().startswith("All 2 entries are right")
    assert not any(PUZZLE.follow_up(first.subject, None, text) for text in (GRID, HARD, "hello"))
    mended = replied(answer(TYPO, command), GRID)
    assert "one solution" in mended.text.plain() and SOLVED[:9] not in mended.text.plain()


async def test_a_typo_has_a_button_that_mends_it(stage):
    reply = await asked(stage, TYPO)
    assert "reply with a cell and its digit, such as r3c2 " in text_of(reply)
    await stage.red.turn(reply, "Make r3c2 3")
    assert spoilers_of(reply).replace("\n", "") == SOLVED


async def test_a_check_mends_without_telling_a_digit(stage):
    reply = await asked(stage, f"/check {SOLVED[:27]}{GRID[27:79]}1{GRID[80:]}")
    assert list(buttons_of(reply)) == ["Rub out r9c8"]
    await stage.red.turn(reply, "Rub out")
    assert "one solution" in text_of(reply) and SOLVED[-9:] not in text_of(reply)


async def test_other_sizes_are_mended_too(stage):
    reply = await asked(stage, "/sudoku 33" + SIX[2:])
    assert "To mend it" in text_of(reply) and buttons_of(reply)
    assert "only solution" in text_of(await asked(stage, "erase r1c2"))
    assert "whole grid again" in text_of(await asked(stage, "/sudoku 11" + "." * 254))


async def test_a_move_on_an_empty_cell_is_an_entry_unless_a_button_says_otherwise(stage):
    await asked(stage, GRID)
    reply = await asked(stage, "9 in r1c2")
    assert text_of(reply).startswith("I took r1c2 as your own entry.\n\nYour entry is right.")
    await stage.red.turn(reply, "No, correct the puzzle")
    assert text_of(reply).startswith("I took r1c2 as a correction, so the puzzle has 31 givens.")
    assert spoilers_of(reply).replace("\n", "") == SOLVED
    await stage.red.turn(reply, "No, it is my entry")
    await stage.quiet()
    assert "1 of your 2 entries is wrong" in text_of(await asked(stage, "1 4 7"))


@pytest.mark.parametrize(
    ("grid", "move", "said"),
    [
        (TYPO, "r3c2 should be 3", "I took r3c2 as a correction"),
        (TYPO, "r1c2 9", "I took r1c2 as a correction"),
        (SEVERAL, "r1c1 1", "I took r1c1 as a correction"),
        (GRID, "erase r1c1", "I took r1c1 as a correction, so the puzzle has 29 givens"),
        (GRID, "r1c1 7, r1c2 9", "has 30 givens. I took r1c2 as your own entry."),
    ],
)
def test_what_corrects_the_puzzle(grid, move, said):
    assert said in replied(answer(grid), move).text.plain()


async def test_a_move_on_a_photo_that_was_solved_corrects_it(stage):
    await asked(stage, "", upload=screenshot(GRID))
    reply = await asked(stage, "r1c2 9")
    assert "31 givens" in text_of(reply) and "No, it is my entry" in buttons_of(reply)


def test_undo_takes_back_moves_and_corrections_in_turn():
    last = replied(replied(replied(answer(TYPO), "r3c2 3"), "r1c2 9"), "r1c4 7")
    for said in ("Your entry is right", "no entries", "givens clash"):
        last = replied(last, "", "undo")
        assert said in last.text.plain() and "I took back the move at r" in last.text.plain()
    with pytest.raises(PuzzleError, match="no move"):
        replied(last, "", "undo")


@pytest.mark.parametrize("command", ["/check", "/hint"])
@pytest.mark.parametrize(("grid", "kept"), [(SOLVED[:54] + GRID[54:], 35), (ONE_WRONG, 1)])
async def test_steps_go_on_from_the_right_entries(stage, command, grid, kept):
    steps = await stage.red.open(await asked(stage, f"{command} {GRID} {grid}"), "Steps")
    left = GRID.count(".") - kept
    assert text_of(steps).startswith(f"Step 1 of {left}:") and f"from {kept} entr" in text_of(steps)
    assert ("left out 1 entry" in text_of(steps)) == (grid == ONE_WRONG)
    await stage.red.turn(steps, "Next")
    assert text_of(steps).startswith(f"Step 2 of {left}:")


def test_a_game_is_a_subject_too():
    live, ended = (Subject("sudoku", one, "play") for one in ("8+9" + GRID[2:], _finished()))
    assert "Step 1 of 50" in done(PUZZLE.follow_up(live, "steps", "")).text.plain()
    assert "Step 1 of 51" in done(PUZZLE.follow_up(ended, "steps", "")).text.plain()
    assert SOLVED[:9] in done(PUZZLE.follow_up(ended, "giveup", "")).text.plain()
    assert PUZZLE.follow_up(live, "undo", "") is None
    for subject, move, cause in (live, "r1c1 5", "given"), (ended, "r1c2 1", "full"):
        with pytest.raises(PuzzleError, match=cause):
            PUZZLE.follow_up(subject, None, move)


def _finished():
    return "".join("+" * (given == ".") + digit for given, digit in zip(GRID, SOLVED, strict=True))


def test_a_move_that_is_not_legal_says_why():
    for text, cause in ("r1c2", "can't read"), ("put 7 in r1c2", "no 7"), ("7 1 1", "off the"):
        with pytest.raises(PuzzleError, match=cause):
            PUZZLE.follow_up(Subject("sudoku", SIX), None, text)


async def test_a_forged_move_is_refused(stage):
    reply = await asked(stage, GRID)
    for payload in ("solved//99=1 on 1..4..1..1..4..1", "solved/x/1=1 on 1", ""):
        assert "no longer" in await stage.red.send_data(reply, f"v:sudoku:move:1:{payload}")
