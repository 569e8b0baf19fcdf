"""The grid on a touch board. A hint comes a stage at a time, and never ahead of time."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec import json

from bot.core.jobs import Job
from bot.core.rules import HINT, Move
from bot.core.tasks import Task, Work, as_json
from bot.core.text import sentences
from bot.core.touch import Json, Sight, TouchView
from bot.puzzles.sudoku import keypad, marking, messages, tasks, teaching, view
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.sudoku.rules import STAGES, Entry, Filling, SudokuDeal
from solvers import sudoku
from solvers.sudoku import Attempt, Grid, Step
from solvers.sudoku.rules import units_of
from solvers.sudoku.variants import drawing_of

# An attempt, a page of its hint, and the player's notes.
STEP = Task(tasks.NAME, "step", as_json(tuple[str, int, dict[int, int]]))

_MOST_MOVES_SENT = 20  # That the board can undo before it hears from us.
_MOST_CREDITED = 3


class SudokuTouch(TouchView[SudokuDeal, Filling]):
    folder = Path(__file__).with_name("board")
    keys: Mapping[str, str] = {
        **{key: key for key in (keypad.REDO, keypad.STEPS, keypad.ALL_NOTES)},
        "giveup": keypad.SURRENDER,  # The board has asked already.
    }

    def data(self, sight: Sight[SudokuDeal, Filling]) -> Json:
        deal, position = sight.deal, sight.position
        if sight.is_paused:
            blank = Grid((0,) * deal.side**2)
            return _grids(Attempt(blank, blank))
        asks_where = position.asked[1] > 1
        return _grids(position.grids) | {
            "notes": [position.notes.get(cell, 0) for cell in range(deal.side**2)],
            "wrong": view.wrong_if_asked(deal, position) if asks_where else (),
            "note": view.note_on(deal, position).plain() if _is_told(deal, position) else "",
            "undo": _own(position.moves, sight.player),
            "redo": _own(position.undone, sight.player),
            "others": _latest_of_others(position, sight.names),
        }

    def work(self, sight: Sight[SudokuDeal, Filling]) -> Job | None:
        position, (asked, times) = sight.position, sight.position.asked
        if asked != HINT or sight.is_paused or _is_told(sight.deal, position):
            return None
        return STEP.job((position.attempt, times, position.notes))

    def draft(self, spelling: str) -> Json:
        asked = Asked.parse(spelling)
        doubtful = sorted({*asked.doubtful, *asked.unread})
        return _grids(asked.attempt) | {
            "doubtful": doubtful,
            "theirs": sorted(asked.theirs),
            "spelling": asked.attempt.puzzle.with_rules("{cells}"),
            "from_photo": asked.from_photo,
        }


def _is_told(deal: SudokuDeal, position: Filling) -> bool:
    """Whether to say how the entries stand. A hint has to wait until they are right."""
    return position.asked[0] == keypad.CHECK or bool(view.wrong_if_asked(deal, position))


def _grids(attempt: Attempt) -> Json:
    """The board draws a thick line around each of `regions`, and no digit may repeat in a unit."""
    puzzle, drawing = str(attempt.puzzle), drawing_of(attempt.puzzle)
    pairs = zip(puzzle, str(attempt.progress), strict=True)
    return {
        "puzzle": puzzle,
        "entries": "".join(digit if given == "." else "." for given, digit in pairs),
        "units": [cells for _, cells in attempt.puzzle.groups()],
        "regions": drawing.regions,
        "cages": drawing.cages,
        "lines": [line.cells for line in drawing.lines],
    }


def _own(moves: Iterable[tuple[Entry, ...]], player: int) -> list[list[tuple[int, ...]]]:
    theirs = [move for move in moves if move[0].player == player][-_MOST_MOVES_SENT:]
    return [
        [(one.cell, one.before, one.notes_before, one.digit, one.notes) for one in move]
        for move in theirs
    ]


def _latest_of_others(position: Filling, names: Mapping[int, str]) -> list[Json]:
    entries = (entry for move in position.moves[-_MOST_MOVES_SENT:] for entry in move)
    latest: dict[int, Entry] = {}
    for entry in entries:
        if entry.player in names and entry.is_of_a_digit:
            latest.pop(entry.player, None)
            latest[entry.player] = entry
    return [
        {"name": names[one.player], "cell": one.cell, "digit": one.digit}
        for one in list(latest.values())[-_MOST_CREDITED:]
    ]


def find_step(asked: tuple[str, int, dict[int, int]], work: Work) -> Move:
    progress = sudoku.parse_attempt(asked[0]).progress
    notes = teaching.open_cells_of(asked[2], progress)
    usable, remark = marking.for_a_hint(notes, progress, work.budget)
    steps = teaching.steps_to_a_digit(progress, work.budget, usable)
    index, stage = divmod(min(asked[1], STAGES * len(steps)) - 1, STAGES)
    step, units = steps[index], units_of(progress.side)
    texts = (asked[1] == 1 and remark, step.nudge), (step.idea, step.nudge), (step.text,)
    shown = {
        "stage": stage + 1,
        "title": messages.technique_of(step).plain() if stage else "",
        "text": sentences(*texts[stage]).plain(),
        "digits": step.before.grid.cells,
        "candidates": step.before.masks if index or not step.place else None,
        "lit": [*step.area, *(cell for unit in step.nudged for cell in units[unit])],
    }
    whole = _whole(step, units) if stage == STAGES - 1 else {}
    return Move(help=json.encode(shown | whole).decode())


def _whole(step: Step, units: Mapping[str, tuple[int, ...]]) -> Json:
    return {
        "lit": [*step.area, *(cell for unit in step.units for cell in units[unit])],
        "sets": step.sets,
        "candidates": step.before.masks if step.pattern or step.remove or step.links else None,
        **{
            name: getattr(step, name) for name in ("place", "remove", "cells", "pattern", "opposed")
        },
        "links": step.links,
    }
