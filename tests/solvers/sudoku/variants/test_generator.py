from random import Random

import pytest

from solvers import Budget, LimitError, OutOfTimeError, sudoku
from solvers.sudoku import variants
from tests.solvers.sudoku.variants.checker import PLACES, name, obeys
from tests.support.puzzles import GRID


@pytest.mark.parametrize("level", sudoku.LEVELS)
@pytest.mark.parametrize("kind", variants.KINDS)
def test_a_puzzle_is_proper_and_its_hints_are_sound(kind, level):
    puzzle = variants.generate(kind, level, Random(1))
    (solution,), drawing = sudoku.solve(puzzle).solutions, variants.drawing_of(puzzle)
    regions = [next(n for n, one in enumerate(drawing.regions) if c in one) for c in range(81)]
    cages = [
        {"cells": [name(PLACES[c]) for c in one.cells], "value": one.label} for one in drawing.cages
    ]
    fields = {"diagonal+": True, "diagonal-": True} if kind == "x" else {"killercage": cages}
    assert obeys(str(solution), fields, regions) and variants.kind_of(puzzle) == kind
    lesson, hint = sudoku.explain(puzzle), sudoku.next_steps(puzzle)
    assert lesson.grade.level == level and lesson.grade.exact and hint[-1].place
    assert sum(len(step.place) for step in lesson.steps) == 81 - puzzle.givens
    for step in (*lesson.steps, *hint):
        assert all(solution.cells[cell] == digit for cell, digit in step.place)
        assert all(solution.cells[cell] != digit for cell, digit in step.remove)
        assert all(
            digit in step.before.candidates(cell) for cell, digit in step.remove + step.place
        )


def test_a_seed_gives_the_same_puzzle():
    assert variants.generate("jigsaw", None, Random(2)) == variants.generate(
        "jigsaw", None, Random(2)
    )


def test_no_hint_leaves_a_rule_out():
    with pytest.raises(LimitError, match="thermometers"):
        sudoku.next_steps(sudoku.parse(f"thermometer:13-12 {GRID}"))


def test_a_long_search_heeds_its_budget():
    with pytest.raises(OutOfTimeError):
        sudoku.solve(
            sudoku.parse("anti-knight anti-king diagonal non-consecutive " + "." * 81), Budget(0)
        )
