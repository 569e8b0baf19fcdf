"""What makes a standard grid, American or British, and which sizes suit a theme."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.crossword.generator import LEVELS
from solvers.crossword.options import SPELLINGS
from solvers.crossword.rules import MAX_SIDE, Cell
from solvers.errors import IllegalError, LimitError
from solvers.levels import check_level
from solvers.wording import say

SHORTEST = 3

_SIZES_TO_TRY = 3
_THEME_SHARE = 0.3  # Of a grid's cells, the most that is worth trying when the size is open.


class Style(NamedTuple):
    """Every letter of an American grid is in two words. A British grid is a lattice."""

    side: int
    lattice: bool

    @property
    def lines(self) -> range:
        """The rows, and likewise the columns, that hold words."""
        return range(0, self.side, 2 if self.lattice else 1)

    @property
    def usual_words(self) -> int:
        if self.lattice:
            return 2 * round(self.side**2 / 17 + 2)
        return 2 * round(self.side**2 / 7.5 + self.side * 0.6 - 1)

    def opposite(self, cell: Cell) -> Cell:
        return self.side - 1 - cell[0], self.side - 1 - cell[1]

    def allows(self, start: int, length: int) -> bool:
        """Whether a word may lie there in its line. In a lattice, half its letters are crossed."""
        return length >= SHORTEST and not (self.lattice and start % 2 and length % 2)


def styles_for(theme: Sequence[str], level: str | None) -> list[Style]:
    """The level's own, or else a few that have room for the theme, smallest first."""
    check_level(level, (*LEVELS, *SPELLINGS))
    if not theme:
        raise IllegalError(say("Give me a theme word to build the grid around."))
    if len(shortest := min(theme, key=len)) < SHORTEST:
        raise IllegalError(
            say("{word} is too short: a standard grid has no word under 3 letters.", word=shortest)
        )
    longest, letters = max(theme, key=len), sum(map(len, theme))
    lattice = (level or "british").startswith("british")
    if level in LEVELS:
        side = 5 if level == "mini" else int(level.removeprefix(SPELLINGS[lattice]))
        _check_room(longest, letters, side)
        return [Style(side, lattice)]
    sides = range(max(13 if lattice else 15, len(longest) | 1), MAX_SIDE + 1, 2)
    roomy = [side for side in sides if letters <= _THEME_SHARE * side**2] or [MAX_SIDE]
    return [Style(side, lattice) for side in roomy[:_SIZES_TO_TRY]]


def _check_room(longest: str, letters: int, side: int) -> None:
    if len(longest) > side:
        raise LimitError(
            say(
                "{word} has {letters} letters, too many for a {side}×{side} grid.",
                word=longest,
                letters=len(longest),
                side=side,
            )
        )
    if letters > side * (side + 1) // 2:
        raise LimitError(
            say(
                "Those words have {letters} letters in all, too many for a {side}×{side} grid.",
                letters=letters,
                side=side,
            )
        )
