import pytest

from solvers.sudoku import solve
from solvers.sudoku.tutor.examples import TABLE, example_of
from tests.solvers.sudoku.checker import solves


@pytest.mark.parametrize("line", TABLE.read_text().splitlines(), ids=lambda it: it.split("\t")[0])
def test_an_example_shows_its_technique_and_is_true(line):
    example = example_of(line.split("\t")[0])
    (solution,), step = solve(example.puzzle).solutions, example.step
    assert str(example) == line and solves(str(step.before.grid), str(solution))
    assert step.place or step.remove
    assert all(solution.cells[cell] == digit for cell, digit in step.place)
    assert all(solution.cells[cell] != digit for cell, digit in (*step.remove, *example.removed))
