"""The techniques for variants, the easiest first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import TRIAL, Mark
from solvers.sudoku.variants import singles, sums
from solvers.sudoku.variants.board import Board, Finding
from solvers.wording import say, sentences

LEVELS = ("easy", "medium", "hard", "expert")
EASY, MEDIUM, HARD, EXPERT = range(len(LEVELS))

_LONGEST_CHAIN = 10


class Technique(NamedTuple):
    name: str
    level: int
    rating: float  # That of its nearest kin in a classic Sudoku.
    find: Callable[[Board], Iterator[Finding]]
    idea: str


def _chains(board: Board) -> Iterator[Finding]:
    """A cell has two candidates, and singles lead from one of them to a cell with none."""
    for mark in board.marks(cell for cell, mask in enumerate(board.masks) if mask.bit_count() == 2):
        tried, chain = board.copy(), [mark]
        while len(chain) <= _LONGEST_CHAIN:
            tried.place(*chain[-1])
            if stuck := [c for c, mask in enumerate(tried.masks) if not mask | tried.digits[c]]:
                text = partial(_dead_end, chain, stuck[0])
                yield Finding(
                    text, cell_name(mark.cell), (mark.cell,), (), (mark,), tuple(chain[1:])
                )
                return
            forced = next(sums.last_cells(tried), None) or next(singles.naked_singles(tried), None)
            if not (forced := forced or next(singles.hidden_singles(tried), None)):
                break
            chain += forced.place


def _dead_end(chain: list[Mark], stuck: int) -> str:
    first, *rest = (f"{cell_name(cell)} = {digit}" for cell, digit in chain)
    return sentences(
        say("Suppose {claim}.", claim=first),
        say("That forces {moves:and}, in turn.", moves=rest) if rest else "",
        say("Then no digit is left for {cell}.", cell=cell_name(stuck)),
    )


_SUBSET = say(
    "Some cells of a group have only as many digits between them, so no other cell has those."
)
_HIDDEN = say("Some digits of a house have only as many cells between them, so they fill those.")
_FORTY_FIVE = say(
    "A row, a column or a box adds up to 45. Set that against the cages that cover it."
)
TECHNIQUES = (
    Technique(
        say("last cell of a cage"),
        EASY,
        1.0,
        sums.last_cells,
        say("A cage's last cell makes up its sum."),
    ),
    Technique(
        say("hidden single"),
        EASY,
        1.2,
        singles.hidden_singles,
        say("A digit that has one place left in a house goes there."),
    ),
    Technique(
        say("naked single"),
        EASY,
        2.3,
        singles.naked_singles,
        say("A cell that has one digit left takes it."),
    ),
    Technique(
        say("cage combinations"),
        EASY,
        2.3,
        sums.cage_combinations,
        say("Only some sets of different digits make a cage's sum, and fit its cells."),
    ),
    Technique(say("rule of 45"), MEDIUM, 2.4, sums.one_left_over, _FORTY_FIVE),
    Technique(
        say("locked candidates"),
        MEDIUM,
        2.6,
        singles.intersections,
        say("A cell that sees every place for a digit in some house cannot hold that digit."),
    ),
    Technique(
        say("digit locked in a cage"),
        HARD,
        2.6,
        sums.cage_needs,
        say(
            "A digit that is in all of a cage's combinations is barred from cells that see all "
            "its places."
        ),
    ),
    Technique(say("naked pair"), HARD, 3.0, partial(singles.naked_subsets, 2), _SUBSET),
    Technique(say("hidden pair"), HARD, 3.4, partial(singles.hidden_subsets, 2), _HIDDEN),
    Technique(say("naked triple"), HARD, 3.6, partial(singles.naked_subsets, 3), _SUBSET),
    Technique(say("hidden triple"), HARD, 4.0, partial(singles.hidden_subsets, 3), _HIDDEN),
    Technique(
        say("rule of 45, on several cells"), EXPERT, 4.6, sums.several_left_over, _FORTY_FIVE
    ),
    Technique(
        say("forcing chain"),
        EXPERT,
        7.0,
        _chains,
        say("Suppose one of a cell's two digits, and follow the singles to a dead end."),
    ),
)
LOOKING_UP = Technique(
    TRIAL,
    len(LEVELS),
    7.5,
    lambda _: iter(()),
    say("None of my techniques finds a step here, so I take a digit from the solution."),
)
