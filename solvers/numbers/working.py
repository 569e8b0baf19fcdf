"""Checking a player's working: one expression, steps, or the running style `100+25=125x7=875`."""

import re
from collections import Counter
from contextlib import suppress

from solvers.errors import AmbiguousError, IllegalError, LimitError, NotationError, PuzzleError
from solvers.numbers.expression import Expression, numbers_in, read_expression
from solvers.numbers.remarks import MAX_CHARACTERS, Found, find_working
from solvers.numbers.rules import Number, Puzzle, result_of
from solvers.text import quoted
from solvers.wording import plural, say

_BETWEEN_STEPS = re.compile(r"[\n,;]|\.\s")
_EQUALS = re.compile(r"[-=]+>|=+|→")
_VALUE_IN_BRACKETS = re.compile(r"\( *(\d+) *\)\Z")
_RESULT_THEN_STEP = re.compile(r"(= *\d+) +(?=[\d(])")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")


def check(puzzle: Puzzle, working: str) -> Number:
    """The value that `working` reaches, on target or not.

    Raises `NotationError` if it cannot be read, `IllegalError` if it breaks a rule, and
    `LimitError` if it is too long. A run such as `3-7+100` is legal, as it can be reordered.
    """
    return examine(puzzle, working)[0]


def examine(puzzle: Puzzle, working: str) -> tuple[Number, list[int]]:
    """As `check`, with the tiles that went into the value."""
    if len(working) > MAX_CHARACTERS:
        raise LimitError(
            plural(
                "A working has up to {n} character.",
                "A working has up to {n} characters.",
                MAX_CHARACTERS,
            )
        )
    found = find_working(working, puzzle.target)
    value, tiles = _read(puzzle, found.working)
    if value != puzzle.target:  # Once it is on target, no remark could have been a further step.
        _check_remarks(found, value)
    return value, tiles


def _check_remarks(found: Found, value: Number) -> None:
    if found.unclear:
        raise AmbiguousError(
            say(
                "I followed that as far as {value}, but not {typed}. Send it all again, in "
                "numbers and signs.",
                value=str(value),
                typed=quoted(found.unclear),
            )
        )
    if value not in found.claims and found.claims:
        raise AmbiguousError(
            say(
                "I make that {value}, but you also wrote {claim}. Send the whole working again.",
                value=str(value),
                claim=found.claims[-1],
            )
        )


def _read(puzzle: Puzzle, text: str) -> tuple[Number, list[int]]:
    if (stated := _VALUE_IN_BRACKETS.search(text)) and int(stated[1]) not in puzzle.tiles:
        text = f"{text[: stated.start()]}={stated[1]}"
    text = _RESULT_THEN_STEP.sub(r"\1\n", text)
    if _THOUSANDS_COMMA.search(text):
        with suppress(PuzzleError):
            return _value_of(puzzle, _THOUSANDS_COMMA.sub("", text))
    return _value_of(puzzle, text)


def _value_of(puzzle: Puzzle, text: str) -> tuple[Number, list[int]]:
    declared = re.match(r"(\d+) *[:,;\n]\s*(?=\S)", text)  # As in "843: 100 × 9 …".
    declared = declared or re.match(rf"({puzzle.target}) +(?:- +|(?=[\d(]))", text)
    if declared and int(declared[1]) not in puzzle.tiles:
        text = text[declared.end() :]
    else:
        declared = None
    lines = [line.strip() for line in _BETWEEN_STEPS.split(text) if line.strip()]
    if not lines:
        raise NotationError(say("I found no working there."))
    sheet = _Sheet(puzzle)
    for line in lines:
        sheet.work(line.replace(":", "/"))
    if declared and int(declared[1]) != sheet.value:
        raise IllegalError(
            say("That makes {value}, not {claim}.", value=str(sheet.value), claim=declared[1])
        )
    if unused := Counter(puzzle.required) - Counter(sheet.tiles):
        raise IllegalError(say("You must use {tiles:and}.", tiles=list(unused)))
    return sheet.value, sorted(sheet.tiles)


class _Sheet:
    """The numbers at hand, each with the tiles that went into it. The latest result is last."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._at_hand: list[tuple[Number, list[int]]] = [(tile, [tile]) for tile in puzzle.tiles]
        self._ever_had: Counter[Number] = Counter(puzzle.tiles)
        self._latest: Expression | None = None

    @property
    def value(self) -> Number:
        return self._at_hand[-1][0]

    @property
    def tiles(self) -> list[int]:
        return self._at_hand[-1][1]

    def work(self, line: str) -> None:
        goes_on = self._latest is not None and line[0] in "+-*/="
        typed = _EQUALS.split(f"{self.value}{line}" if goes_on else line)
        sides = [read_expression(side) for side in typed if side.strip()]
        if len(sides) > 1 and isinstance(sides[0], int) and not goes_on:  # As in "843 = 100 × 9 …".
            sides = [sides[1], sides[0], *sides[2:]]
        if not sides:
            raise NotationError(say("I found no working there."))
        self._step(sides[0])
        for side in sides[1:]:
            self._after_equals(side)

    def _after_equals(self, side: Expression) -> None:
        """The result, or the next step from it, or the same sum in fewer terms."""
        if _evaluated(side, fractions=True) == self.value:
            return
        if isinstance(side, int) or self.value not in numbers_in(side):
            claim = side if isinstance(side, int) else numbers_in(side)[0]
            raise IllegalError(
                say(
                    "{step} is {value}, not {claim}.",
                    step=str(self._latest),
                    value=str(self.value),
                    claim=claim,
                )
            )
        self._step(side)

    def _step(self, expression: Expression) -> None:
        if isinstance(expression, int) and expression not in self._ever_had:
            raise IllegalError(
                say("{step} is not a tile. Show how you make it.", step=str(expression))
            )
        tiles = [tile for number in numbers_in(expression) for tile in self._take(number)]
        value = _evaluated(expression, fractions=self._puzzle.fractions)
        self._at_hand.append((value, tiles))
        self._ever_had[value] += not isinstance(expression, int)
        self._latest = expression

    def _take(self, number: int) -> list[int]:
        for index in reversed(range(len(self._at_hand))):
            if self._at_hand[index][0] == number:
                return self._at_hand.pop(index)[1]
        had = self._ever_had[number]
        if not had:
            raise IllegalError(say("{number} is not one of the tiles.", number=number))
        if had == 1:
            raise IllegalError(say("{number} is used twice, and there is only one.", number=number))
        if had == 2:
            raise IllegalError(
                say("{number} is used three times, and there are only two.", number=number)
            )
        raise IllegalError(say("{number} is used too often.", number=number))


def _evaluated(expression: Expression, *, fractions: bool) -> Number:
    if isinstance(expression, int):
        return expression
    values = [(sign, _evaluated(term, fractions=fractions)) for sign, term in expression.terms]
    if ("/", 0) in values:
        raise IllegalError(say("{step} divides by zero.", step=str(expression)))
    total: Number = 0 if expression.is_sum else 1
    for sign, value in values:
        total = result_of(total, sign, value)
    if total == 0:
        raise IllegalError(
            say("{step} is zero, and every step must be positive.", step=str(expression))
        )
    if total < 0:
        raise IllegalError(
            say(
                "{step} is negative (−{value}), and every step must be positive.",
                step=str(expression),
                value=str(-total),
            )
        )
    if total.denominator != 1 and not fractions:
        raise IllegalError(
            say("{step} is a fraction, and every step must be whole.", step=str(expression))
        )
    return total
