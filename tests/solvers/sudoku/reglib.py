"""HoDoKu's regression library: positions, each with the move that one technique makes there."""

from typing import NamedTuple

from solvers.sudoku import solve
from solvers.sudoku.rules import Grid
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor import position_of
from solvers.sudoku.tutor.board import Board
from solvers.sudoku.tutor.techniques import TECHNIQUES
from tests.support.shared import lines

_TWO_LINKS = ("skyscraper", "two-string kite", "turbot fish")

# Our techniques for each of its codes.
CODES = {
    "0000": ("full house",),
    "0002": ("hidden single",),
    "0003": ("naked single",),
    "0100": ("pointing",),
    "0101": ("claiming",),
    "0110": ("naked pair",),
    "0111": ("naked triple",),
    "0200": ("naked pair",),
    "0201": ("naked triple",),
    "0202": ("naked quad",),
    "0210": ("hidden pair",),
    "0211": ("hidden triple",),
    "0212": ("hidden quad",),
    "0300": ("X-wing",),
    "0301": ("swordfish",),
    "0302": ("jellyfish",),
    "0310": ("finned X-wing",),
    "0320": ("finned X-wing", "skyscraper"),
    **dict.fromkeys(("0311", "03111", "0321", "03211"), ("finned swordfish",)),
    **dict.fromkeys(("0312", "03121", "0322", "03221"), ("finned jellyfish",)),
    "0400": ("skyscraper",),
    "0401": ("two-string kite",),
    "0402": ("empty rectangle", "turbot fish"),
    "0403": _TWO_LINKS,
    "0404": ("two-string kite",),
    "0405": ("empty rectangle", "turbot fish"),
    "0500": ("colouring", *_TWO_LINKS),
    "0501": ("colouring", "long X-chain"),
    "0502": ("long X-chain",),
    "0503": ("long X-chain",),
    "0600": ("unique rectangle",),
    "0601": ("unique rectangle",),
    "0602": ("unique rectangle",),
    "0603": ("unique rectangle",),
    "0604": ("unique rectangle",),
    "0605": ("hidden rectangle",),
    "0606": ("hidden rectangle",),
    "0610": ("BUG",),
    "0701": ("X-chain", "long X-chain"),
    "0702": ("XY-chain",),
    "0703": ("XY-chain",),
    "0706": ("alternating loop",),
    "0707": ("alternating chain",),
    "0708": ("alternating chain",),
    **dict.fromkeys(("0709", "0710", "0711"), ("grouped chain", "alternating chain", "ALS chain")),
    "0800": ("XY-wing",),
    "0801": ("XYZ-wing",),
    "0803": ("W-wing",),
    "0901": ("ALS-XZ",),
    "0902": ("ALS-XY-wing", "ALS-XZ"),
    "0903": ("ALS chain", "ALS-XY-wing", "ALS-XZ"),
    "0904": ("death blossom",),
    "1101": ("Sue de Coq",),
}


class Case(NamedTuple):
    code: str  # With its variant, such as `0600-1`. In variant `x`, nothing should be found.
    board: Board
    remove: frozenset[Mark]
    place: frozenset[Mark]


def cases():
    for line in lines("sudoku/reglib-1.3.txt"):
        if line.startswith(":"):
            code, _, cells, deleted, remove, place = line.split(":")[1:7]
            grid = Grid(tuple(map(int, cells.replace("+", "").replace(".", "0"))))
            board = Board(position_of(grid)).after((), tuple(_marks(deleted)))
            yield Case(code, board, _marks(remove), _marks(place))


def _marks(text):
    triples = (map(int, word) for word in text.split())
    return frozenset(Mark(9 * row + column - 10, digit) for digit, row, column in triples)


def passes(case):
    """Whether the matching techniques, between them, make every part of the expected move."""
    names = CODES[case.code.partition("-")[0]]
    findings = [f for t in TECHNIQUES if t.name in names for f in t.find(case.board)]
    if case.code.endswith("-x"):
        return not findings
    placed = {mark for finding in findings for mark in finding.place}
    removed = {mark for finding in findings for mark in finding.remove}
    removed.update(rival for mark in placed for rival in case.board.rivals(mark))
    return case.place <= placed and case.remove <= removed


def unsound(case):
    """Each finding of any technique, needed here or not, that goes against the solution."""
    solutions = solve(case.board.position.grid).solutions
    true = set(enumerate(solutions[0].cells))
    for technique in TECHNIQUES:
        if len(solutions) == 1 or not technique.needs_one_solution:
            findings = technique.find(case.board)
            yield from (f for f in findings if true & set(f.remove) or set(f.place) - true)
