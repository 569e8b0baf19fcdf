"""Nine regions of any shape replace the boxes. An extra region stands beside them."""

from collections.abc import Iterator

from solvers.sudoku.rules import SIDE, cell_name
from solvers.sudoku.variants.constraints import DIGITS, Cells, Constraint, Different
from solvers.sudoku.variants.geometry import BOXES, centre, is_connected
from solvers.sudoku.variants.rule import Clue, Clues, Rule, each_group
from solvers.sudoku.variants.shapes import Badge, Cage, Shape
from solvers.wording import say


def regions_of(clues: Clues) -> tuple[Cells, ...]:
    return tuple(clue.cells for clue in clues if clue.rule == REGION.name) or BOXES


def _region(clue: Clue, _: Clues) -> Iterator[Constraint]:
    # Translators: A jigsaw Sudoku's region. It fills {unit} as it is.
    yield Different(clue.cells, say("the region at {cell}", cell=cell_name(min(clue.cells))))


def _extra(clue: Clue, _: Clues) -> Iterator[Constraint]:
    name = say("the extra region at {cell}", cell=cell_name(min(clue.cells)))
    yield Different(clue.cells, name)


def _pieces(clue: Clue) -> Iterator[Shape]:
    """Thick lines cannot show which pieces belong together."""
    if not is_connected(clue.cells):
        yield from (Badge("corner", *centre(c), cell_name(min(clue.cells))) for c in clue.cells)


def _outlined(clue: Clue) -> Iterator[Shape]:
    yield Cage(clue.cells, "≠")


REGION = Rule(
    "region",
    say("jigsaw regions"),
    _region,
    each_group,
    _pieces,
    (SIDE,),
    words=r"jigsaws?|irregular|squiggly|nonomino",
)
EXTRA = Rule(
    "extraregion",
    say("extra regions"),
    _extra,
    each_group,
    _outlined,
    DIGITS,
    words=r"extra\W?regions?",
)
