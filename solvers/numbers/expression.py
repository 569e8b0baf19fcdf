"""Reading one arithmetic expression, as people write them, into runs of terms."""

import re
from typing import NamedTuple, TypeVar

from solvers.errors import LimitError, NotationError
from solvers.numbers.rules import Operator
from solvers.text import quoted
from solvers.wording import say

MAX_DIGITS = 24
MAX_DEPTH = 12

_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|\S")
_Token = TypeVar("_Token", bound=str)
_OPERATORS: dict[bool, tuple[Operator, Operator]] = {True: ("+", "-"), False: ("*", "/")}
_SIGN_OF = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class Run(NamedTuple):
    """A sum or a product: each term with its operator. No term is a run of the same kind."""

    is_sum: bool
    terms: tuple[tuple[Operator, "Run | int"], ...]

    def __str__(self) -> str:
        parts = [
            f"{_SIGN_OF[operator]} {f'({term})' if isinstance(term, Run) and term.is_sum else term}"
            for operator, term in self.terms
        ]
        return " ".join(parts)[2:]


Expression = Run | int


def numbers_in(expression: Expression) -> list[int]:
    if isinstance(expression, int):
        return [expression]
    return [number for _, term in expression.terms for number in numbers_in(term)]


def read_expression(text: str) -> Expression:
    """`text` has only `+ - * / ( )` for signs."""
    tokens = _TOKEN.findall(text)
    _check_tokens(tokens)
    reader = _Reader(tokens)
    expression = reader.run(is_sum=True)
    reader.expect_end()
    return expression


def _check_tokens(tokens: list[str]) -> None:
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if depth < 0:
            raise NotationError(say("An opening bracket is missing."))
        if depth > MAX_DEPTH:
            raise LimitError(say("Brackets go up to {most} deep.", most=MAX_DEPTH))
        if token.isdecimal() and len(token) > MAX_DIGITS:
            raise LimitError(say("{typed} is too large.", typed=quoted(token)))
        if not token.isdecimal() and token not in ("+", "-", "*", "/", "(", ")"):
            raise NotationError(_unreadable(token))
    if depth:
        raise NotationError(say("A closing bracket is missing."))


def _unreadable(token: str) -> str:
    if token[0].isdecimal():
        return say("{typed} is not a whole number.", typed=quoted(token))
    return say("{typed} is not a number or one of + − × ÷.", typed=quoted(token))


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens, self._place = tokens, 0

    def run(self, *, is_sum: bool) -> Expression:
        forwards, backwards = _OPERATORS[is_sum]
        terms: list[tuple[Operator, Expression]] = []
        operator: Operator | None = forwards
        while operator:
            term = self.run(is_sum=False) if is_sum else self._factor()
            if isinstance(term, Run) and term.is_sum == is_sum:  # Its brackets only grouped it.
                terms += [(forwards if op == operator else backwards, t) for op, t in term.terms]
            else:
                terms.append((operator, term))
            operator = self._take(forwards, backwards)
            if not operator and not is_sum and self._next() == "(":  # As in 7(100 + 25).
                operator = forwards
        return terms[0][1] if len(terms) == 1 else Run(is_sum, tuple(terms))

    def expect_end(self) -> None:
        if self._next().isdecimal():
            raise NotationError(say("A sign is missing before {number}.", number=self._next()))

    def _factor(self) -> Expression:
        if self._take("("):
            inner = self.run(is_sum=True)
            self.expect_end()
            self._take(")")
            return inner
        token = self._next()
        if not token:
            raise NotationError(say("A number is missing at the end."))
        if not token.isdecimal():
            sign = _SIGN_OF.get(token, token)
            raise NotationError(say("A number is missing before “{sign}”.", sign=sign))
        self._place += 1
        return int(token)

    def _next(self) -> str:
        return self._tokens[self._place] if self._place < len(self._tokens) else ""

    def _take(self, *wanted: _Token) -> _Token | None:
        taken = next((token for token in wanted if token == self._next()), None)
        self._place += taken is not None
        return taken
