"""A checker and a brute force for numbers puzzles, which share no code with the solver."""

import ast
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import prod
from operator import add, mul, sub, truediv

import numpy as np

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def check_steps(tiles, steps, value):
    """Each step is right, positive and whole, uses what is at hand, and is needed."""
    at_hand = Counter(tiles)
    for left, sign, right, result in steps:
        assert OPERATIONS[sign](Fraction(left), right) == result > 0
        assert Counter((left, right)) <= at_hand
        at_hand = at_hand - Counter((left, right)) + Counter([result])
    assert steps[-1][3] == value if steps else value in tiles
    assert at_hand - Counter([value]) <= Counter(tiles)


def steps_of(expression):
    """An expression's steps, as Python would work it out."""
    steps = []

    def work_out(node):
        if isinstance(node, ast.Constant):
            return node.value
        left, sign, right = work_out(node.left), _SIGNS[type(node.op)], work_out(node.right)
        result = OPERATIONS[sign](Fraction(left), right)
        assert result.denominator == 1
        steps.append((left, sign, right, int(result)))
        return int(result)

    return work_out(ast.parse(expression, mode="eval").body), steps


def check_expression(tiles, expression, value):
    result, steps = steps_of(expression)
    assert result == value
    check_steps(tiles, steps, value)
    return steps


def shape(expression):
    """Equal for two expressions that differ only by order and grouping."""

    def of(node):
        if isinstance(node, ast.Constant):
            return node.value
        kind = isinstance(node.op, ast.Add | ast.Sub)
        sides = [of(node.left), of(node.right)]
        left, right = (
            s[1:] if isinstance(s, tuple) and s[0] == kind else ((s,), ()) for s in sides
        )
        right = right[::-1] if isinstance(node.op, ast.Sub | ast.Div) else right
        return kind, *(tuple(sorted(a + b, key=repr)) for a, b in zip(left, right, strict=True))

    return of(ast.parse(expression, mode="eval").body)


def splits(tiles):
    """Each way to part sorted `tiles` in two, the smaller side first."""
    return {
        (some, tuple(sorted((Counter(tiles) - Counter(some)).elements())))
        for size in range(1, len(tiles) // 2 + 1)
        for some in set(combinations(tiles, size))
    }


@lru_cache(4096)
def made_from_all(tiles):
    """Every value of a working that uses each of the sorted `tiles`, as a sorted array."""
    kind = np.int64 if prod(tile + 1 for tile in tiles) < 2**63 else object
    if len(tiles) == 1:
        return np.array(tiles, kind)
    pairs = [(made_from_all(some), made_from_all(rest)) for some, rest in splits(tiles)]
    x = np.concatenate([xs.repeat(len(ys)) for xs, ys in pairs]).astype(kind)
    y = np.concatenate([ys for xs, ys in pairs for _ in xs]).astype(kind)
    a, b = np.maximum(x, y), np.minimum(x, y)
    made = np.sort(np.concatenate((a + b, a * b, (a - b)[a > b], (a // b)[a % b == 0])))
    return made[np.diff(made, prepend=0) > 0]


def brute_force(tiles, target):
    """The least distance, the fewest steps at that distance, and the values that have both."""
    nearest = []
    for size in range(1, len(tiles) + 1):
        made = np.concatenate(list(map(made_from_all, set(combinations(sorted(tiles), size)))))
        distances = abs(made - target)
        nearest.append((distances.min(), size - 1, set(made[distances == distances.min()])))
    return min(nearest)
