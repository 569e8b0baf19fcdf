"""Making a killer, an x or a jigsaw. A puzzle's level is that of the hardest step that it needs.

Each starts too hard and is eased where the techniques of its level get stuck. That they finish
it proves that it has one solution.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random

from solvers.budget import Meter
from solvers.errors import LimitError, OutOfTimeError
from solvers.levels import check_level
from solvers.sudoku.rules import CELLS, SIDE
from solvers.sudoku.variants.board import Board
from solvers.sudoku.variants.constraints import DIGITS, Cells
from solvers.sudoku.variants.geometry import BOXES, NEIGHBOURS, SIDE_BY_SIDE, is_connected
from solvers.sudoku.variants.hints import advance
from solvers.sudoku.variants.puzzle import Variant
from solvers.sudoku.variants.rule import Clue
from solvers.sudoku.variants.rules.cage import CAGE
from solvers.sudoku.variants.rules.region import REGION
from solvers.sudoku.variants.ruleset import ruleset_of
from solvers.sudoku.variants.solver import solutions_of
from solvers.sudoku.variants.spelling import DIAGONALS
from solvers.sudoku.variants.techniques import LEVELS
from solvers.wording import say

KINDS = ("killer", "x", "jigsaw")
USUAL_LEVEL = "medium"

# For each level:
_FEWEST_GIVENS = (34, 0, 0, 0)
_CAGE_SIZES = ((2, 2, 2, 3), (2, 2, 3, 3, 4), (2, 3, 3, 3, 4), (2, 3, 3, 4, 4))
_SWAPS, _TRIES_A_SOLUTION = 40, 10
_NO_LIMIT = Meter(None)


def generate(kind: str, level: str | None = None, rng: Random | None = None) -> Variant:
    """A puzzle of one of `KINDS`, with one solution."""
    if kind not in KINDS:
        raise LimitError(say("The variants that I make are {kinds}.", kinds=", ".join(KINDS)))
    check_level(level, LEVELS)
    wanted, rng = LEVELS.index(level or USUAL_LEVEL), rng or Random()
    while True:
        with suppress(OutOfTimeError):  # A few jigsaws are slow to fill, or cannot be.
            if puzzle := _attempt(kind, wanted, rng):
                return puzzle


def _attempt(kind: str, level: int, rng: Random) -> Variant | None:
    clues = _regions(rng) if kind == "jigsaw" else DIAGONALS if kind == "x" else ()
    if not (solution := _filled(Variant((0,) * CELLS, rules=ruleset_of(clues)), rng)):
        return None
    for _ in range(_TRIES_A_SOLUTION):
        is_killer = kind == "killer"
        puzzle = _caged(solution.cells, level, rng) if is_killer else _dug(solution, level, rng)
        # Once eased, it may be easier from the start.
        if puzzle and _needs(board := Board(puzzle), level) and board.is_solved:
            return puzzle
    return None


def _needs(board: Board, level: int) -> bool:
    """Advance, and say whether that took a technique of this level."""
    return any(one.level == level for one in advance(board, level))


def _regions(rng: Random) -> tuple[Clue, ...]:
    """The boxes, after neighbours have traded cells."""
    regions, swaps = [set(box) for box in BOXES], 0
    while swaps < _SWAPS:
        given, neighbour = rng.sample(rng.choice(SIDE_BY_SIDE), 2)
        mine, theirs = (next(one for one in regions if cell in one) for cell in (given, neighbour))
        traded = {
            given,
            rng.choice([c for c in sorted(theirs) if not mine.isdisjoint(NEIGHBOURS[c])]),
        }
        if mine is not theirs and is_connected(mine ^ traded) and is_connected(theirs ^ traded):
            mine ^= traded
            theirs ^= traded
            swaps += 1
    return tuple(Clue(REGION.name, tuple(sorted(region))) for region in regions)


def _filled(grid: Variant, rng: Random) -> Variant | None:
    """From a few random digits, so that the solver's own order plays little part."""
    for cell, digit in zip(rng.sample(range(CELLS), SIDE), DIGITS, strict=True):
        grid = grid.with_cells((*grid.cells[:cell], digit, *grid.cells[cell + 1 :]))
    solutions = solutions_of(grid, _NO_LIMIT, slices=2)
    return grid.with_cells(solutions[0].cells) if solutions else None


def _dug(solution: Variant, level: int, rng: Random) -> Variant | None:
    def keeping(cells: set[int]) -> Variant:
        return solution.with_cells(tuple(d * (c in cells) for c, d in enumerate(solution.cells)))

    givens = set(range(CELLS))
    for cell in rng.sample(range(CELLS // 2 + 1), CELLS // 2 + 1):
        fewer = givens - {cell, CELLS - 1 - cell}
        if (
            len(fewer) >= _FEWEST_GIVENS[level]
            and len(solutions_of(keeping(fewer), _NO_LIMIT, 5)) == 1
        ):
            givens = fewer
    is_hard_enough = _needs(board := Board(keeping(givens)), level)
    while empty := board.empty(range(CELLS)):
        for cell in {(chosen := rng.choice(empty)), CELLS - 1 - chosen}:
            givens.add(cell)
            board.place(cell, solution.cells[cell])
        is_hard_enough |= _needs(board, level)
    return keeping(givens) if is_hard_enough else None


def _caged(solution: Cells, level: int, rng: Random) -> Variant | None:
    def killer() -> Variant:
        clues = (
            Clue(CAGE.name, tuple(sorted(one)), sum(solution[c] for c in one)) for one in cages
        )
        return Variant((0,) * CELLS, rules=ruleset_of(clues))

    cages = _cages(solution, lambda: rng.choice(_CAGE_SIZES[level]), rng)
    is_hard_enough = _needs(board := Board(killer()), level)
    while 0 in board.digits:
        cage = max(cages, key=lambda one: (len(board.empty(one)), rng.random()))
        cages = [one for one in cages if one != cage] + _split(cage, board.empty(cage), rng)
        board.rules = killer().rules
        is_hard_enough |= _needs(board, level)
    return killer() if is_hard_enough else None


def _cages(solution: Cells, size: Callable[[], int], rng: Random) -> list[Cells]:
    """Each grows from the most hemmed-in cell, so that few are left on their own."""
    free, cages = set(range(CELLS)), list[Cells]()

    def tightest(cells: Iterable[int]) -> int:
        return min(
            sorted(cells), key=lambda c: len(free.intersection(NEIGHBOURS[c])) + 1.5 * rng.random()
        )

    while free:
        cage, choices = list[int](), free
        for _ in range(size()):
            cage.append(tightest(choices))
            free = free - {cage[-1]}
            digits = {solution[cell] for cell in cage}
            if not (
                choices := {
                    n
                    for c in cage
                    for n in NEIGHBOURS[c]
                    if n in free and solution[n] not in digits
                }
            ):
                break
        cages.append(tuple(cage))
    return cages


def _split(cage: Cells, empty: Cells, rng: Random) -> list[Cells]:
    """Into two connected parts: as even as can be, and each with an empty cell if possible."""
    parts = (
        tuple(c for at, c in enumerate(cage) if bits >> at & 1)
        for bits in range(1, 2 ** (len(cage) - 1))
    )
    splits = [[part, tuple(cell for cell in cage if cell not in part)] for part in parts]

    def merit(two: list[Cells]) -> tuple[bool, int, float]:
        return all(set(part) & set(empty) for part in two), min(map(len, two)), rng.random()

    return max((two for two in splits if all(map(is_connected, two))), key=merit)
