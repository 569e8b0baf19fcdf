"""Every distinct form that reaches a target, worked out backwards through tables of values."""

from collections.abc import Collection, Iterator, Mapping
from itertools import filterfalse

from solvers.numbers.forms import Form, has_useless_part, joined
from solvers.numbers.rules import Number, Operator, Puzzle, result_of
from solvers.numbers.tile_sets import mask_of, splits_of_each_set


class Enumeration:
    def __init__(self, puzzle: Puzzle, made: Mapping[int, Collection[Number]]) -> None:
        """`made` has the values of each canonical set of tiles, but for the set of them all."""
        self._puzzle, self._made, self._tiles = puzzle, made, sorted(puzzle.tiles)
        self._splits = splits_of_each_set(self._tiles)
        self._frugal = not puzzle.required  # Otherwise a step may be there just to use up a tile.
        self._known: dict[tuple[int, Number], set[Form]] = {}

    def batches(self) -> Iterator[set[Form]]:
        """Forms a few at a time, fewest tiles first. One may come more than once."""
        required = mask_of(self._puzzle.required, self._tiles)
        for whole in self._splits:
            if whole & required == required:
                yield from self._batches(whole, self._puzzle.target)

    def _forms(self, whole: int, value: Number) -> set[Form]:
        if (whole, value) not in self._known:
            self._known[whole, value] = set().union(*self._batches(whole, value))
        return self._known[whole, value]

    def _batches(self, whole: int, value: Number) -> Iterator[set[Form]]:
        if whole.bit_count() == 1 and self._tiles[whole.bit_length() - 1] == value:
            yield {Form(value)}
        for part, rest in self._splits[whole]:
            for a, operator, b, a_is_left in self._last_steps(part, rest, value):
                if self._frugal and value in (a, b):
                    continue  # A step that changes nothing.
                some, others = self._forms(part, a), self._forms(rest, b)
                lefts, rights = (some, others) if a_is_left else (others, some)
                forms = {joined(x, operator, y, value) for x in lefts for y in rights}
                yield set(filterfalse(has_useless_part, forms)) if self._frugal else forms

    def _last_steps(
        self, part: int, rest: int, value: Number
    ) -> Iterator[tuple[Number, Operator, Number, bool]]:
        others, fractions = self._made[rest], self._puzzle.fractions
        for a in self._made[part]:
            if (b := value - a if value > a else a - value) in others:
                yield a, "+" if value > a else "-", b, True
            if (b := value + a) in others:
                yield a, "-", b, False
            # Of `x / y` and `y / x`, both 1, only the one with the shorter side first is counted.
            if (b := value * a) in others and (value != 1 or part.bit_count() == rest.bit_count()):
                yield a, "/", b, False
            if (fractions or value % a == 0) and (b := result_of(value, "/", a)) in others:
                yield a, "*", b, True
            if (fractions or a % value == 0) and (b := result_of(a, "/", value)) in others:
                yield a, "/", b, True
