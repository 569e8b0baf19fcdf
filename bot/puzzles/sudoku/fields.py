"""A Sudoku's answer as JSON, in which rows and columns count from 1."""

from collections.abc import Iterable

from bot.puzzles.sudoku.solving import Answer
from bot.vision import Reading
from solvers.sudoku import Step
from solvers.sudoku.rules import SIDE


def of_answer(answer: Answer) -> dict[str, object]:
    outcome, mistakes, lesson = answer
    first = outcome.puzzle.spell(outcome.solutions[0]) if outcome.solutions else None
    fields: dict[str, object] = {"solutions": len(outcome.solutions), "solution": first}
    if mistakes:
        fields["suspects"] = _places((one.cell for one in mistakes), outcome.puzzle.side)
    if lesson:
        fields["rating"] = lesson.grade and lesson.grade.rating
        fields["level"] = lesson.grade and lesson.grade.level
        fields["steps"] = list(map(_of_step, lesson.steps))
    return fields


def of_reading(reading: Reading) -> dict[str, object]:
    return {
        "sure": reading.sure,
        "doubtful": _places(reading.doubtful),
        "settled": _places(reading.settled),
        "left_out": _places(entry.cell for entry in reading.entries),
    }


def _of_step(step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "rating": step.rating,
        "text": step.text,
        "place": [[*_place(cell), digit] for cell, digit in step.place],
        "remove": [[*_place(cell), digit] for cell, digit in step.remove],
    }


def _places(cells: Iterable[int], side: int = SIDE) -> list[list[int]]:
    return [_place(cell, side) for cell in cells]


def _place(cell: int, side: int = SIDE) -> list[int]:
    return [cell // side + 1, cell % side + 1]
