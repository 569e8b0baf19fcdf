"""Digits differ a knight's move apart, or a king's."""

from collections.abc import Iterator

from solvers.sudoku.variants.constraints import (
    Constraint,
    Different,
)
from solvers.sudoku.variants.geometry import pairs_apart
from solvers.sudoku.variants.rule import Rule
from solvers.wording import say


def _anti(piece: str, title: str, move: str, *steps: tuple[int, int]) -> Rule:
    def constraints(*_: object) -> Iterator[Constraint]:
        return (Different(two, move) for two in pairs_apart(*steps))

    words = rf"anti\W?{piece}s?|{piece}\W?s?\W?moves?"
    return Rule(f"anti{piece}", title, constraints, words=words)


KNIGHT = _anti(
    "knight", say("anti-knight"), say("a knight's move"), (1, -2), (1, 2), (2, -1), (2, 1)
)
KING = _anti("king", say("anti-king"), say("a king's move"), (1, -1), (1, 1))
