"""All the extra rules of one puzzle, checked and in one order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from solvers.errors import LimitError, NotationError
from solvers.sudoku.rules import CELLS, SIDE, UNITS, cell_name
from solvers.sudoku.variants.constraints import Constraint, Different
from solvers.sudoku.variants.geometry import BOXES
from solvers.sudoku.variants.rule import Clue, Clues
from solvers.sudoku.variants.rules import RULES
from solvers.sudoku.variants.rules.cage import CAGE
from solvers.sudoku.variants.rules.diagonal import FALLING, RISING
from solvers.sudoku.variants.rules.region import REGION, regions_of
from solvers.sudoku.variants.shapes import Badge, Cage, Drawing, Line
from solvers.wording import plural, say

MOST_CLUES = 300
_ORDER = {name: index for index, name in enumerate(RULES)}


@dataclass(frozen=True)
class Ruleset:
    """Make one with `ruleset_of`."""

    clues: Clues

    @property
    def names(self) -> tuple[str, ...]:
        """The fields that f-puzzles has for them."""
        rules = (clue.rule for clue in self.clues)
        return tuple(dict.fromkeys("negative" if r.startswith("negative") else r for r in rules))

    @property
    def titles(self) -> tuple[str, ...]:
        titles = list(dict.fromkeys(RULES[clue.rule].title for clue in self.clues))
        if {RISING.name, FALLING.name} <= set(self.names):
            titles[:2] = [say("both diagonals")]  # They are the first of all the rules.
        return tuple(titles)

    @cached_property
    def cages(self) -> Clues:
        """Those with a sum."""
        return tuple(clue for clue in self.clues if clue.rule == CAGE.name and clue.value)

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        """With those of the rows, the columns and any boxes."""
        is_jigsaw = REGION.name in self.names
        usual = (Different(u, name) for name, u in UNITS.items() if not (is_jigsaw and u in BOXES))
        extra = (one for c in self.clues for one in RULES[c.rule].constraints(c, self.clues))
        return (*usual, *extra)

    @cached_property
    def groups(self) -> tuple[Different, ...]:
        return tuple(one for one in self.constraints if isinstance(one, Different))

    @cached_property
    def houses(self) -> tuple[Different, ...]:
        return tuple(group for group in self.groups if len(group.cells) == SIDE)

    @cached_property
    def peers(self) -> tuple[frozenset[int], ...]:
        """For each cell, those whose digits must differ from its own."""
        peers: list[set[int]] = [set() for _ in range(CELLS)]
        for group in self.groups:
            for cell in group.cells:
                peers[cell].update(group.cells)
        return tuple(frozenset(seen - {cell}) for cell, seen in enumerate(peers))

    def all_differ(self, cells: Iterable[int]) -> bool:
        cells = set(cells)
        return all(len(cells - self.peers[cell]) == 1 for cell in cells)

    @property
    def drawing(self) -> Drawing:
        shapes = dict.fromkeys(one for c in self.clues for one in RULES[c.rule].shapes(c))
        return Drawing(
            regions_of(self.clues),
            tuple(shape for shape in shapes if isinstance(shape, Cage)),
            tuple(shape for shape in shapes if isinstance(shape, Line)),
            tuple(shape for shape in shapes if isinstance(shape, Badge)),
        )


def ruleset_of(clues: Iterable[Clue]) -> Ruleset:
    """Raises a `PuzzleError` if a clue makes no sense."""
    return _checked(frozenset(clues))


@lru_cache(maxsize=32)  # A game reads its rules again at each move.
def _checked(clues: frozenset[Clue]) -> Ruleset:
    if len(clues) > MOST_CLUES:
        raise LimitError(
            plural(
                "That has {n} cage, line or mark. I read up to {most}.",
                "That has {n} cages, lines and marks. I read up to {most}.",
                len(clues),
                most=MOST_CLUES,
            )
        )
    ordered = tuple(sorted(clues, key=lambda clue: (_ORDER[clue.rule], clue)))
    for clue in ordered:
        _check(clue)
    if sorted(cell for region in regions_of(ordered) for cell in region) != list(range(CELLS)):
        raise NotationError(say("A jigsaw needs nine regions of nine cells, which cover the grid."))
    return Ruleset(ordered)


def _check(clue: Clue) -> None:
    rule, size = RULES[clue.rule], len(clue.cells)
    if size not in rule.sizes or (rule is CAGE and len(set(clue.cells)) < size):
        raise NotationError(_wrong_size(clue))
    if clue.value not in rule.values:
        raise NotationError(_wrong_value(clue))


def _wrong_size(clue: Clue) -> str:
    if not clue.cells:
        return say("The rule {rule} cannot have no cells.", rule=clue.rule)
    # Translators: {clues} is such as “thermometers”.
    return plural(
        "Among the {clues}, the one at {cell} cannot have one cell.",
        "Among the {clues}, the one at {cell} cannot have those {n} cells.",
        len(clue.cells),
        clues=RULES[clue.rule].title,
        cell=cell_name(clue.cells[0]),
    )


def _wrong_value(clue: Clue) -> str:
    if not clue.cells:
        return say("The rule {rule} cannot have that value.", rule=clue.rule)
    return say(
        "Among the {clues}, the one at {cell} cannot have that value.",
        clues=RULES[clue.rule].title,
        cell=cell_name(clue.cells[0]),
    )
