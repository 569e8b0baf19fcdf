"""What a variant draws on its grid, as plain data for any picture or board."""

from typing import Literal, NamedTuple, TypeAlias

from solvers.sudoku.variants.constraints import Cells


class Cage(NamedTuple):
    cells: Cells
    label: str  # Its sum, if it has one.


class Line(NamedTuple):
    """Through the centres of its cells. `kind` is its rule's name, `diagonal` or `pill`."""

    kind: str
    cells: Cells


class Badge(NamedTuple):
    """At a point, counted in cells from the top left corner. It may lie outside the grid."""

    kind: Literal["circle", "square", "white", "black", "text", "corner"]
    x: float
    y: float
    text: str = ""


Shape: TypeAlias = Cage | Line | Badge


class Drawing(NamedTuple):
    regions: tuple[Cells, ...]  # The boxes, or the nine that replace them.
    cages: tuple[Cage, ...] = ()
    lines: tuple[Line, ...] = ()
    badges: tuple[Badge, ...] = ()
