"""Each rule must keep just those fillings of a grid that the checker keeps."""

from functools import cache
from random import Random

import pytest

from solvers import sudoku
from solvers.sudoku import variants
from solvers.sudoku.variants.rules import RULES
from tests.solvers.sudoku.variants.checker import (
    ADJACENT,
    PLACES,
    completions,
    item_holds,
    link,
    name,
    obeys,
)
from tests.support import shared
from tests.support.puzzles import SOLVED

LINES = [
    "thermometer",
    "palindrome",
    "renban",
    "whispers",
    "betweenline",
    "zipperline",
    "regionsumline",
]
PLACED = [
    *LINES,
    "killercage",
    "extraregion",
    "odd",
    "even",
    "maximum",
    "minimum",
    "arrow",
    "difference",
    "ratio",
    "xv",
    "quadruple",
    "clone",
    "columnindexer",
    "rowindexer",
    "littlekillersum",
    "sandwichsum",
    "skyscraper",
]
SWITCHES = ["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups", "nonconsecutive"]
OPEN = "".join("." if digit in "159" else digit for digit in SOLVED)
BOX = {(r, c): (r - 1) // 3 * 3 + (c - 1) // 3 for r, c in PLACES}


@cache
def fillings():
    return completions(OPEN)


def any_item(rule, rng):
    path = [name(one) for one in rng.sample(PLACES, rng.randint(2, 5))]
    n, pill = rng.randint(1, 9), rng.choice((1, 1, 2))
    outside = rng.choice((f"R0C{n}", f"R10C{n}", f"R{n}C0", f"R{n}C10"))
    slanted = rng.choice(
        (
            (f"R0C{n - 1}", "DR"),
            (f"R{n + 1}C10", "UL"),
            (f"R{n + 1}C0", "UR"),
            (f"R0C{n + 1}", "DL"),
        )
    )
    two = list(map(name, rng.choice(ADJACENT)))
    special = {
        "killercage": {"cells": path, "value": str(rng.randint(3, 30))},
        "extraregion": {"cells": path},
        "arrow": {"cells": path[:pill], "lines": [path[pill - 1 :] + two]},
        "difference": {"cells": two, "value": str(rng.randint(1, 4))},
        "ratio": {"cells": two, "value": str(rng.randint(2, 3))},
        "xv": {"cells": two, "value": rng.choice("XV")},
        "quadruple": {
            "cells": [name(one) for one in rng.sample(PLACES, 4)],
            "values": rng.choices(range(1, 10), k=2),
        },
        "clone": {"cells": path[:2], "cloneCells": two},
        "columnindexer": {"cells": path[:1]},
        "rowindexer": {"cells": path[:1]},
        "littlekillersum": {
            "cell": slanted[0],
            "direction": slanted[1],
            "value": str(rng.randint(1, 50)),
        },
        "sandwichsum": {"cell": outside, "value": str(rng.randint(0, 35))},
        "skyscraper": {"cell": outside, "value": str(rng.randint(1, 6))},
    }
    return special.get(rule, {"lines": [path]} if rule in LINES else {"cell": path[0]})


def true_item(rule, solution, rng):
    at = dict(zip(PLACES, map(int, solution), strict=True))
    items = (any_item(rule, rng) for _ in range(5000))
    return next(item for item in items if item_holds(rule, item, at, BOX))


def check(fields, givens=OPEN, candidates=None):
    puzzle = sudoku.parse(link(fields, givens))
    expected = {one for one in candidates or fillings() if obeys(one, fields)}
    found = set(map(str, sudoku.solve(puzzle).solutions))
    assert found <= expected and len(found) == min(len(expected), 2), fields
    assert sudoku.parse(puzzle.spelling) == puzzle and variants.drawing_of(puzzle).regions
    return len(found)


def test_no_rule_goes_unchecked():
    others = {"region", "givenPencilMarks", "negative-ratio", "negative-xv"}
    assert {*PLACED, *SWITCHES, *others} == set(RULES) and len(fillings()) > 5


@pytest.mark.parametrize("rule", PLACED)
def test_a_placed_rule(rule):
    rng = Random(rule)
    for count in (1, 2, 3, 5):
        solution = rng.choice(fillings())
        assert check({rule: [true_item(rule, solution, rng) for _ in range(count)]})
    assert 0 in [
        check({rule: [any_item(rule, rng) for _ in range(count)]}) for count in (1, 1, 2, 12)
    ]


@pytest.mark.parametrize(
    "fields", [*({rule: True} for rule in SWITCHES), {"negative": ["xv"]}, {"negative": ["ratio"]}]
)
def test_a_rule_of_the_whole_grid(fields):
    solutions = list(map(str, sudoku.solve(sudoku.parse(link(fields))).solutions))
    assert len(solutions) == 2 and all(obeys(one, fields) for one in solutions)
    givens = "".join("." if digit in "12" else digit for digit in solutions[0])
    assert check(fields, givens, completions(givens)) and not check(fields)


def test_dots_and_letters_are_exempt_from_their_negatives():
    at = dict(zip(PLACES, map(int, SOLVED), strict=True))
    marks = [("difference", {}), ("ratio", {}), ("xv", {"value": "X"}), ("xv", {"value": "V"})]
    fields = {"nonconsecutive": True, "negative": ["ratio", "xv"]}
    for rule, extra in marks:
        items = [{"cells": list(map(name, two)), **extra} for two in ADJACENT]
        fields[rule] = fields.get(rule, []) + [
            one for one in items if item_holds(rule, one, at, BOX)
        ]
    assert check(fields) == 1 and not check(fields | {"xv": fields["xv"][1:]})


def test_given_candidates():
    puzzle = sudoku.parse(
        f"givenPencilMarks=15:{OPEN.index('.') // 9 + 1}{OPEN.index('.') % 9 + 1} {OPEN}"
    )
    assert {one.cells[OPEN.index(".")] for one in sudoku.solve(puzzle).solutions} <= {1, 5}


@pytest.mark.parametrize("seed", range(12))
def test_many_rules_with_no_givens(seed):
    rng = Random(seed)
    fields = {
        rule: [true_item(rule, SOLVED, rng) for _ in range(3)] for rule in rng.sample(PLACED, 12)
    }
    solutions = sudoku.solve(sudoku.parse(link(fields))).solutions
    assert solutions and all(obeys(str(one), fields) for one in solutions)


@shared.needs_outside_data
@pytest.mark.parametrize("file", ["puzzles", "other_rules", "killers"])
def test_published_puzzles(file):
    for line in shared.lines(f"sudoku/variants/{file}.tsv"):
        text, solution, *rest = line.split("\t")
        if "MATHEMAGIC" not in rest[0]:  # `make bench` has these, which take seconds.
            puzzle = sudoku.parse(text)
            assert list(map(str, sudoku.solve(puzzle).solutions)) == [solution]
            assert file == "killers" or set(rest[0].split(",")) <= set(puzzle.rules.names)
