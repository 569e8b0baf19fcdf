"""One spelling for each variant, which `notation` reads back.

An x, a killer and a jigsaw have their usual forms. Any other clue is a word such as
`whispers=5:11-12-23`: its rule, any value, and the row and column of each cell.
"""

import re
from functools import lru_cache

from solvers.sudoku.rules import CELLS, SIDE
from solvers.sudoku.variants.killers import as_pointers
from solvers.sudoku.variants.rule import Clue
from solvers.sudoku.variants.rules import RULES
from solvers.sudoku.variants.rules.diagonal import FALLING, RISING
from solvers.sudoku.variants.rules.region import REGION, regions_of
from solvers.sudoku.variants.ruleset import Ruleset

DIAGONALS = (Clue(RISING.name), Clue(FALLING.name))
NO_GIVENS = "." * CELLS

_WHOLE_GRID = "|".join(re.escape(name) for name, rule in RULES.items() if 0 in rule.sizes)
_PLACED = "|".join(name for name, rule in RULES.items() if 0 not in rule.sizes)
CLUE = re.compile(
    rf"(?<!\S)(?:({_WHOLE_GRID})|({_PLACED})(?:=(\d{{1,9}}))?:([1-9]{{2}}(?:-[1-9]{{2}})*))(?!\S)"
)


def spell(rules: Ruleset, cells: str) -> str:
    before, after = _around(rules)
    is_implied = cells == NO_GIVENS and not after and before[-2:-1] == ("killer",)
    return " ".join(before if is_implied else (*before, cells, *after))


def clue_from(word: re.Match[str]) -> Clue:
    places = word[4].split("-") if word[4] else []
    cells = tuple((int(row) - 1) * SIDE + int(column) - 1 for row, column in map(tuple, places))
    return Clue(word[1] or word[2], cells, int(word[3] or 0))


@lru_cache(maxsize=32)
def _around(rules: Ruleset) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words before the cells, and after."""
    is_x = set(DIAGONALS) <= set(rules.clues)
    pointers = as_pointers(rules.cages) if rules.cages else None
    spelled = {*DIAGONALS * is_x, *(rules.cages if pointers else ())}
    words = ["x"] * is_x + [
        _word(c) for c in rules.clues if c not in spelled and c.rule != REGION.name
    ]
    words += ["killer", pointers] if pointers else []
    if REGION.name not in rules.names:
        return tuple(words), ()
    labels = {cell: n for n, region in enumerate(regions_of(rules.clues), 1) for cell in region}
    return (*words, "jigsaw"), ("".join(str(labels[cell]) for cell in range(CELLS)),)


def _word(clue: Clue) -> str:
    cells = "-".join(f"{cell // SIDE + 1}{cell % SIDE + 1}" for cell in clue.cells)
    return clue.rule + f"={clue.value}" * bool(clue.value) + f":{cells}" * bool(cells)
