"""A working as a tree, and writing one out as a solution."""

from typing import NamedTuple, TypeAlias

from solvers.numbers.rules import Number, Operator, Puzzle, Solution, Step, result_of

# The operators that need brackets on the left, and on the right, of each operator.
_BRACKETED = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-"), "/": ("+-", "+-*/")}


class Operation(NamedTuple):
    """An inner node of an expression, whose leaves are tiles."""

    left: "Term"
    operator: Operator
    right: "Term"
    value: Number


Term: TypeAlias = int | Operation


def value_of(term: Term) -> Number:
    return term if isinstance(term, int) else term.value


def combined(first: Term, operator: Operator, second: Term) -> Operation:
    """Join two terms, the larger first: the only order that keeps − and ÷ positive and whole."""
    a, b = value_of(first), value_of(second)
    if a < b:
        return Operation(second, operator, first, result_of(b, operator, a))
    return Operation(first, operator, second, result_of(a, operator, b))


def applied(left: Term, operator: Operator, right: Term) -> Operation:
    return Operation(left, operator, right, result_of(value_of(left), operator, value_of(right)))


def written_out(puzzle: Puzzle, term: Term, *, proven: bool, finished: bool) -> Solution:
    steps: list[Step] = []
    tiles: list[int] = []
    value, expression = _write(term, "", steps, tiles)
    return Solution(puzzle, value, tuple(steps), expression, tuple(tiles), proven, finished)


def _write(term: Term, bracketed: str, steps: list[Step], tiles: list[int]) -> tuple[Number, str]:
    """The term's value and expression. Its steps and tiles are added to the lists, in order."""
    if isinstance(term, int):
        tiles.append(term)
        return term, str(term)
    left, operator, right, value = term
    on_left, on_right = _BRACKETED[operator]
    a, first = _write(left, on_left, steps, tiles)
    b, second = _write(right, on_right, steps, tiles)
    steps.append(Step(a, operator, b, value))
    text = f"{first} {operator} {second}"
    return value, f"({text})" if operator in bracketed else text
