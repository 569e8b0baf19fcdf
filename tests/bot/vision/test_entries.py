import numpy as np
import pytest

from bot.vision import Entry
from bot.vision.entries import entries_of, perhaps_missed
from solvers import sudoku
from tests.support.puzzles import GRID, SOLVED

CELL = GRID.index(".")
TRUE = int(SOLVED[CELL])
FALSE = TRUE % 9 + 1


def chances(of_symbols):
    table = np.zeros((81, 11))
    table[:, 0] = 1
    table[CELL] = [of_symbols.get(symbol, 0) for symbol in range(11)]
    return table


@pytest.mark.parametrize(
    ("seen", "digit", "clear"),
    [
        ({FALSE: 0.51, TRUE: 0.49}, FALSE, False),
        ({FALSE: 0.9, TRUE: 0.1}, FALSE, False),
        ({FALSE: 0.999, TRUE: 0.001}, FALSE, True),
        ({TRUE: 0.9, FALSE: 0.1}, TRUE, True),
        ({TRUE: 0.55, FALSE: 0.45}, TRUE, False),
        ({TRUE: 0.2, 10: 0.8}, None, False),
    ],
)
def test_the_solution_casts_doubt_but_never_chooses_the_digit(seen, digit, clear):
    entered = np.arange(81) == CELL
    assert entries_of(sudoku.parse(GRID), chances(seen), entered) == (Entry(CELL, digit, clear),)


def test_a_blank_that_could_be_a_digit_is_doubted():
    missed = perhaps_missed(np.zeros(81), chances({0: 0.6, 4: 0.4}))
    assert np.flatnonzero(missed).tolist() == [CELL]
