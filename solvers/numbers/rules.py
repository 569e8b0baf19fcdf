"""A numbers puzzle and its solution, as frozen values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from solvers.errors import LimitError, NotationError

MAX_TILES = 10
MAX_TILE_DIGITS = 6
MAX_TARGET_DIGITS = 9

Operator: TypeAlias = Literal["+", "-", "*", "/"]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Tiles, each usable once, and a target. `str()` gives the spelling that `parse` reads."""

    tiles: tuple[int, ...]
    target: int

    def __post_init__(self) -> None:
        if not self.tiles:
            raise NotationError(f"I see the target, {self.target}, but no tiles.")
        if len(self.tiles) > MAX_TILES:
            raise LimitError(f"That is {len(self.tiles)} tiles, and I take up to {MAX_TILES}.")
        if min(*self.tiles, self.target) < 1:
            raise NotationError("Tiles and the target must be 1 or more.")
        if max(self.tiles) >= 10**MAX_TILE_DIGITS:
            raise LimitError(f"A tile has up to {MAX_TILE_DIGITS} digits, not {max(self.tiles)}.")
        if self.target >= 10**MAX_TARGET_DIGITS:
            raise LimitError(f"A target has up to {MAX_TARGET_DIGITS} digits, not {self.target}.")

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.tiles))} target {self.target}"


class Step(NamedTuple):
    """One line of working, such as `100 + 25 = 125`."""

    left: int
    operator: Operator
    right: int
    result: int

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right} = {self.result}"


class Operation(NamedTuple):
    """An inner node of an expression, whose leaves are tiles."""

    left: "Term"
    operator: Operator
    right: "Term"
    value: int


Term: TypeAlias = int | Operation


@dataclass(frozen=True, slots=True)
class Solution:
    """The best working that a search found.

    `proven` means that no working comes closer to the target, and none as close has fewer steps.
    `finished` is false if the budget ended the search.
    """

    puzzle: Puzzle
    value: int
    steps: tuple[Step, ...]
    expression: str
    tiles_used: tuple[int, ...]
    proven: bool
    finished: bool

    @property
    def distance(self) -> int:
        return abs(self.value - self.puzzle.target)

    @property
    def exact(self) -> bool:
        return self.distance == 0


def written_out(puzzle: Puzzle, term: Term, *, proven: bool, finished: bool) -> Solution:
    steps, tiles = tuple(_steps(term)), tuple(_tiles(term))
    return Solution(puzzle, value_of(term), steps, _expression(term), tiles, proven, finished)


def value_of(term: Term) -> int:
    return term if isinstance(term, int) else term.value


def combined(first: Term, operator: Operator, second: Term) -> Operation:
    """Join two terms, the larger first: the only order that keeps − and ÷ positive and whole."""
    a, b = value_of(first), value_of(second)
    if a < b:
        first, second, a, b = second, first, b, a
    value = {"+": a + b, "-": a - b, "*": a * b, "/": a // b}[operator]
    return Operation(first, operator, second, value)


def _steps(term: Term) -> Iterator[Step]:
    if isinstance(term, Operation):
        yield from _steps(term.left)
        yield from _steps(term.right)
        yield Step(value_of(term.left), term.operator, value_of(term.right), term.value)


def _tiles(term: Term) -> list[int]:
    return [term] if isinstance(term, int) else _tiles(term.left) + _tiles(term.right)


# The operators that need brackets on the left, and on the right, of each operator.
_BRACKETED = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-"), "/": ("+-", "+-*/")}


def _expression(term: Term, bracketed: str = "") -> str:
    if isinstance(term, int):
        return str(term)
    on_left, on_right = _BRACKETED[term.operator]
    text = f"{_expression(term.left, on_left)} {term.operator} {_expression(term.right, on_right)}"
    return f"({text})" if term.operator in bracketed else text
