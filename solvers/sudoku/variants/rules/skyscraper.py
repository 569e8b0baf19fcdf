"""The number outside counts the digits that are higher than all before them."""

from functools import cache

from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import DIGITS, Options, mask_of
from solvers.sudoku.variants.rule import Rule, each_from_outside, outside
from solvers.wording import say


@cache
def _rows(seen: int, tallest: int = 0, at: int = 0) -> tuple[tuple[int, ...], ...]:
    """The masks from place `at`: each is a new tallest digit, or any digit below the tallest."""
    if at == SIDE:
        return ((),) if tallest == SIDE and not seen else ()
    lower = mask_of(range(1, tallest))
    hidden = [(lower, *rest) for rest in _rows(seen, tallest, at + 1)] if tallest > at else []
    taller = DIGITS[tallest:] if seen else ()
    shown = [(mask_of([d]), *rest) for d in taller for rest in _rows(seen - 1, d, at + 1)]
    return (*hidden, *shown)


SKYSCRAPER = Rule(
    "skyscraper",
    say("skyscrapers"),
    lambda clue, _: [Options(clue.cells, _rows(clue.value))],
    each_from_outside,
    lambda clue: outside(clue, f"[{clue.value}]"),
    (SIDE,),
    DIGITS,
    "skyscrapers?",
)
