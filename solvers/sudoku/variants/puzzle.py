"""A grid with extra rules. It goes wherever a `Grid` does, and keeps them through every change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from solvers.errors import LimitError
from solvers.sudoku.rules import CELLS, Grid, units_of
from solvers.sudoku.variants.ruleset import Ruleset
from solvers.sudoku.variants.shapes import Drawing
from solvers.sudoku.variants.spelling import spell
from solvers.wording import say

_KINDS = {"killer": {"killercage"}, "jigsaw": {"region"}, "x": {"diagonal+", "diagonal-"}}


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant(Grid):
    """`str()` gives only its cells, and `spelling` its rules too."""

    rules: Ruleset
    only_drawn: tuple[str, ...] = field(default=(), compare=False)  # Kinds of mark with no rule.
    marks: Mapping[int, int] = field(default_factory=dict, compare=False)  # As `MarkedGrid` has.

    def __post_init__(self) -> None:
        Grid.__post_init__(self)
        if len(self.cells) != CELLS:
            raise LimitError(say("I know extra rules only on the 9×9 grid."))

    def with_rules(self, cells: str) -> str:
        return spell(self.rules, cells)

    def with_cells(self, cells: tuple[int, ...]) -> "Variant":
        return replace(self, cells=cells)

    def seen_from(self, cell: int) -> set[int]:
        return {self.cells[peer] for peer in self.rules.peers[cell]} - {0}

    def groups(self) -> list[tuple[str, tuple[int, ...]]]:
        return [(group.name, group.cells) for group in self.rules.groups]


def kind_of(puzzle: Grid) -> str:
    """Any of `killer`, `jigsaw` and `x`, or else `variant`. It is empty for a classic grid."""
    names = set(puzzle.rules.names) if isinstance(puzzle, Variant) else set()
    kinds = [kind for kind, rules in _KINDS.items() if rules <= names]
    return " ".join(kinds) if sum(len(_KINDS[kind]) for kind in kinds) == len(names) else "variant"


def drawing_of(puzzle: Grid) -> Drawing:
    """The regions, cages, lines and badges of any grid. A classic one has only its boxes."""
    if isinstance(puzzle, Variant):
        return puzzle.rules.drawing
    return Drawing(tuple(units_of(puzzle.side).values())[2 * puzzle.side :])
