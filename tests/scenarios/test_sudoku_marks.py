"""Help that starts from a player's own pencil marks."""

import re

import pytest

from bot.puzzles.sudoku import teaching
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, sudoku
from tests.solvers.sudoku.marked import GRID, KNOWN, MARKS, PUZZLE, SLIP, SLIPPED, masks_of, written
from tests.support.stage import text_of

RUBBED_OUT = f"You rubbed out the true digit at {SLIP.name}."


async def test_a_hint_does_not_repeat_what_the_marks_show(stage):
    plain, marked = (
        await stage.red.ask(f"/hint {GRID}"),
        await stage.red.ask(f"/hint\n{written(MARKS)}"),
    )
    assert text_of(marked).startswith("I start from your pencil marks.\nA nudge.")
    for hint in (plain, marked):
        await stage.red.turn(hint, "Which technique")
        await stage.red.turn(hint, "Show the move")
    assert KNOWN[0].text in text_of(plain)
    assert not any(step.text in text_of(marked) for step in KNOWN)


async def test_a_hint_names_the_cell_of_a_slip_once_and_never_its_digit(stage):
    hint = await stage.red.ask(f"/hint\n{written(SLIPPED)}")
    assert text_of(hint).startswith(f"{RUBBED_OUT} I put back every candidate there")
    for _ in range(9):
        for label in ("Which technique", "Show the move", "Next hint"):
            await stage.red.turn(hint, label)
        if text_of(hint).startswith("Your entry is right"):
            break
    assert "right.\nI start from your pencil marks." in text_of(hint)


async def test_the_steps_of_a_pasted_grid_put_a_true_digit_back(stage):
    steps = await stage.red.open(await stage.red.ask(written(SLIPPED)), "Steps")
    assert f"which I put back: {SLIP.digit} at {SLIP.name}." in text_of(steps)
    assert KNOWN[0].text not in text_of(steps) and "Grade" not in text_of(steps)


@pytest.mark.parametrize("before", ["", f"{PUZZLE}\n", f"{PUZZLE}\n\n"])
async def test_a_check_reads_the_marks_too(stage, before):
    good = await stage.red.ask(f"/check {before}{written(MARKS)}")
    assert text_of(good).endswith("Your pencil marks have every true digit.")
    assert text_of(await stage.red.ask(f"/check {before}{written(SLIPPED)}")).endswith(RUBBED_OUT)


async def test_marks_may_come_as_a_reply_and_outlast_a_move(stage):
    asked = await stage.red.ask(f"/hint {PUZZLE}")
    reply = await stage.red.ask(f"/hint {written(SLIPPED)}", reply_to=asked["message_id"])
    assert re.match(rf"All \d+ entries are right.\n{RUBBED_OUT}", text_of(reply))
    assert RUBBED_OUT in text_of(await stage.red.ask("/check"))
    mended = await stage.red.ask(f"{SLIP.name} {SLIP.digit}")
    assert text_of(mended).endswith("Your pencil marks have every true digit.")


async def test_mended_marks_are_checked_and_not_solved(stage):
    await stage.red.ask(f"/hint\n{written(SLIPPED)}")
    assert text_of(await stage.red.ask(written(MARKS))).endswith("have every true digit.")


async def test_marks_are_set_aside_if_there_are_several_solutions(stage):
    rows = "\n".join([" ".join(["123456789"] * 9)] * 9)
    assert "can't check your pencil marks" in text_of(await stage.red.ask(f"/hint\n{rows}"))


def test_a_game_may_mark_only_some_cells():
    attempt, masks = sudoku.parse_attempt(GRID), masks_of(SLIPPED)
    hint = teaching.hint_for(attempt, 1, Budget(), marks={SLIP.cell: masks[SLIP.cell]})
    assert hint.text.plain().startswith(RUBBED_OUT)
    assert hint.step == KNOWN[0]


def test_marks_survive_their_spelling():
    asked = Asked(sudoku.parse_attempt(GRID), True, (3,), marks=masks_of(MARKS))
    later = asked.told([sudoku.Mark(SLIP.cell, SLIP.digit)])
    assert Asked.parse(str(later)) == later and later.undone() == asked
