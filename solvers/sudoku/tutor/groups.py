"""Sets of candidates as bits, for the searches that handle thousands of them.

Bit `81 * (digit - 1) + cell` is a candidate. A *group* is some candidates of one digit, and is
true if any of them is.
"""

from functools import lru_cache

from solvers.sudoku.rules import CELLS
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor.board import Board, Marks
from solvers.sudoku.tutor.geometry import DIGITS, cells_in, seeing_all, union


def group_of(digit: int, area: int) -> int:
    return area << CELLS * (digit - 1)


def marks_in(candidates: int) -> Marks:
    return tuple(sorted(Mark(at % CELLS, at // CELLS + 1) for at in cells_in(candidates)))


@lru_cache(maxsize=1)
def candidates_of(board: Board) -> int:
    return union(group_of(digit, places) for digit, places in board.places.items())


@lru_cache(maxsize=4096)
def ruled_out_by(group: int) -> int:
    """Whether they are still candidates or not."""
    digit = (group.bit_length() - 1) // CELLS + 1
    area = group >> CELLS * (digit - 1)
    others = (group_of(other, area) for other in DIGITS if other != digit)
    return group_of(digit, seeing_all(area)) | (union(others) if area.bit_count() == 1 else 0)
