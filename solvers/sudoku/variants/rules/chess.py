"""Digits differ a knight's move apart, or a king's."""

from collections.abc import Iterator

from solvers.sudoku.variants.constraints import (
    Constraint,
    Different,
)
from solvers.sudoku.variants.geometry import pairs_apart
from solvers.sudoku.variants.rule import Rule


def _anti(piece: str, *steps: tuple[int, int]) -> Rule:
    def constraints(*_: object) -> Iterator[Constraint]:
        return (Different(two, f"a {piece}'s move") for two in pairs_apart(*steps))

    words = rf"anti\W?{piece}s?|{piece}\W?s?\W?moves?"
    return Rule(f"anti{piece}", f"anti-{piece}", constraints, words=words)


KNIGHT = _anti("knight", (1, -2), (1, 2), (2, -1), (2, 1))
KING = _anti("king", (1, -1), (1, 1))
