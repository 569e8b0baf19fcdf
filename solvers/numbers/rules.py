"""A numbers puzzle and its solution, as frozen values."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from solvers.errors import LimitError, NotationError
from solvers.wording import plural, say

MAX_TILES = 10
MAX_TILE_DIGITS = 6
MAX_TARGET_DIGITS = 9
MAX_TILES_WITH_FRACTIONS = 6
MAX_TILES_TO_SURVEY = 7  # For all of a puzzle's solutions, or all the targets of its tiles.

LARGE_TILES = (25, 50, 75, 100)
SMALL_TILES = (*range(1, 11), *range(1, 11))
TELEVISION_TILES = 6
TELEVISION_TARGETS = range(100, 1000)

Operator: TypeAlias = Literal["+", "-", "*", "/"]
Number: TypeAlias = int | Fraction


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Tiles, each usable once, and a target. `str()` gives the spelling that `parse` reads.

    A working must use the `required` tiles. With `fractions`, its steps need not be whole.
    """

    tiles: tuple[int, ...]
    target: int
    required: tuple[int, ...] = ()
    fractions: bool = False

    def __post_init__(self) -> None:
        if not self.tiles:
            raise NotationError(
                say("I see the target, {target}, but no tiles.", target=self.target)
            )
        if len(self.tiles) > MAX_TILES:
            raise LimitError(
                plural(
                    "That is {n} tile, and I take up to {most}.",
                    "That is {n} tiles, and I take up to {most}.",
                    len(self.tiles),
                    most=MAX_TILES,
                )
            )
        if min(*self.tiles, self.target) < 1:
            raise NotationError(say("Tiles and the target must be 1 or more."))
        if max(self.tiles) >= 10**MAX_TILE_DIGITS:
            raise LimitError(
                plural(
                    "A tile has up to {n} digit, not {tile}.",
                    "A tile has up to {n} digits, not {tile}.",
                    MAX_TILE_DIGITS,
                    tile=max(self.tiles),
                )
            )
        if self.target >= 10**MAX_TARGET_DIGITS:
            raise LimitError(
                plural(
                    "A target has up to {n} digit, not {target}.",
                    "A target has up to {n} digits, not {target}.",
                    MAX_TARGET_DIGITS,
                    target=self.target,
                )
            )
        if self.required and (missing := Counter(self.required) - Counter(self.tiles)):
            raise NotationError(
                say("I must use {tile}, but there is no such tile to spare.", tile=min(missing))
            )
        if self.fractions and len(self.tiles) > MAX_TILES_WITH_FRACTIONS:
            raise LimitError(
                plural(
                    "With fractions I take up to {n} tile.",
                    "With fractions I take up to {n} tiles.",
                    MAX_TILES_WITH_FRACTIONS,
                )
            )

    def __str__(self) -> str:
        words: list[object] = [*self.tiles, "target", self.target]
        if self.required:
            words += ["all tiles"] if self.uses_all else ["must use", *self.required]
        return " ".join(map(str, words + ["fractions"] * self.fractions))

    @property
    def uses_all(self) -> bool:
        return len(self.required) == len(self.tiles)

    @property
    def as_on_television(self) -> bool:
        plain = not (self.required or self.fractions)
        return plain and is_television_deal(self.tiles) and self.target in TELEVISION_TARGETS


def is_television_deal(tiles: tuple[int, ...]) -> bool:
    return len(tiles) == TELEVISION_TILES and Counter(tiles) <= Counter(LARGE_TILES + SMALL_TILES)


def check_large(count: int | None) -> None:
    if count not in (None, *range(len(LARGE_TILES) + 1)):
        raise NotationError(
            plural(
                "There can be 0 to {n} large tile.",
                "There can be 0 to {n} large tiles.",
                len(LARGE_TILES),
            )
        )


def check_surveyable(tiles: tuple[int, ...]) -> None:
    if len(tiles) > MAX_TILES_TO_SURVEY:
        raise LimitError(
            plural(
                "I can survey up to {n} tile, not {count}.",
                "I can survey up to {n} tiles, not {count}.",
                MAX_TILES_TO_SURVEY,
                count=len(tiles),
            )
        )


class Step(NamedTuple):
    """One line of working, such as `100 + 25 = 125`."""

    left: Number
    operator: Operator
    right: Number
    result: Number

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right} = {self.result}"


@dataclass(frozen=True, slots=True)
class Solution:
    """The best working that a search found.

    `proven` means that no working comes closer to the target, and none as close has fewer steps.
    `finished` is false if the budget ended the search.
    """

    puzzle: Puzzle
    value: Number
    steps: tuple[Step, ...]
    expression: str
    tiles_used: tuple[int, ...]
    proven: bool
    finished: bool

    @property
    def distance(self) -> Number:
        return gap(self.value, self.puzzle.target)

    @property
    def exact(self) -> bool:
        return self.distance == 0


def gap(a: Number, b: Number) -> Number:
    return a - b if a > b else b - a


def result_of(a: Number, operator: Operator, b: Number) -> Number:
    """Exact, and an `int` whenever it is whole."""
    if operator == "/":
        return a // b if a % b == 0 else Fraction(a, b)
    result = a + b if operator == "+" else a - b if operator == "-" else a * b
    return result.numerator if result.denominator == 1 else result
