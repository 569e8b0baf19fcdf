import string
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from solvers import PuzzleError, sudoku
from solvers.sudoku import collection, variants
from solvers.sudoku.remarks import unused_words
from tests.solvers.sudoku.variants.checker import link
from tests.support.puzzles import GRID

BANDS = "".join(str(cell // 9) for cell in range(81))


def rows(cells, between="\n"):
    return between.join(cells[at : at + 9] for at in range(0, 81, 9))


@cache
def killer():
    return variants.generate("killer", "medium", Random(0))


def as_map(puzzle):
    cages = dict(zip(string.ascii_letters, puzzle.rules.cages, strict=False))
    letters = {cell: letter for letter, cage in cages.items() for cell in cage.cells}
    sums = ", ".join(f"{letter}={cage.value}" for letter, cage in cages.items())
    return f"{rows(''.join(map(letters.get, range(81))))}\n{sums}"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"x {GRID}", "diagonal+ diagonal-"),
        (f"{GRID} X", "diagonal+ diagonal-"),
        (f"Sudoku X\n{rows(GRID)}", "diagonal+ diagonal-"),
        (f"x\n{rows(GRID)}", "diagonal+ diagonal-"),
        (f"diagonal+ {GRID}", "diagonal+"),
        (f"x anti-knight {GRID}", "diagonal+ diagonal- antiknight"),
        (f"# Non-consecutive, king's move\n{GRID}", "antiking nonconsecutive"),
        (f"disjoint groups: {GRID}", "disjointgroups"),
        (f"jigsaw {GRID} {BANDS}", "region"),
        (
            f"Irregular\n{rows(GRID)}\n\n{rows(BANDS.translate(str.maketrans('012', 'abc')))}",
            "region",
        ),
        (link({"antiking": True, "antiknight": False, "arrow": []}, GRID), "antiking"),
        (
            link({}, GRID, list(map(int, BANDS)))
            .replace("+", "%2B")
            .replace("www.f-puzzles.com/?load=", "sudokupad.app/fpuzzles"),
            "region",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_rules_are_read(text, names):
    puzzle = sudoku.parse(text)
    assert (str(puzzle), " ".join(puzzle.rules.names), unused_words(text)) == (GRID, names, [])
    attempt = sudoku.parse_attempt(f"{text}\nr1c2 9")
    assert attempt.puzzle == puzzle and attempt.entries == (1,)
    assert sudoku.parse_attempt(str(attempt)) == attempt


def test_each_form_of_a_killer():
    puzzle = killer()
    numbers = {
        c: 256 * cage.value + n for n, cage in enumerate(puzzle.rules.cages) for c in cage.cells
    }
    jsudoku = "3x3::k:" + "".join(f"{numbers[cell]}:" for cell in range(81))
    for text in (
        puzzle.spelling,
        puzzle.spelling[7:],
        jsudoku,
        as_map(puzzle),
        f"Killer:\n{as_map(puzzle)}",
    ):
        assert sudoku.parse(text) == puzzle and not unused_words(text)
        assert sudoku.parse(f"{text}\n{GRID}") == puzzle.with_cells(sudoku.parse(GRID).cells)
        attempt = sudoku.parse_attempt(f"{text}\nr1c1 5, r9c9 3")
        assert attempt.entries == (0, 80) and sudoku.parse_attempt(str(attempt)) == attempt
    both = sudoku.parse(jsudoku.replace("::", ":d:"))
    assert variants.kind_of(both) == "killer x" and sudoku.parse(both.spelling) == both


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (link({"entropicline": [{"lines": [["R1C1", "R1C2"]]}]}), "the rule “entropicline”"),
        (link({"negative": ["difference"]}), "“negative-difference”"),
        (link({"odd": [{"cell": "R0C1"}]}), "damaged"),
        (link({"killercage": [{"cells": ["R1C1"], "value": "?"}]}), "damaged"),
        (link({"killercage": [{"cells": ["R1C1"], "value": "99"}]}), "at r1c1 cannot have that"),
        (link({"title": "a" * 200_000}), "more than I read"),
        (link({"grid": [[{}] * 6] * 6}), "9×9"),
        (link({"antiking": True})[:-20], "cut short"),
        ("https://sudokupad.app/abc123", "never open links"),
        (f"thermo {GRID}", "“thermo”, but not where"),
        (f"not diagonal {GRID}", "leave that word out"),
        (f"killer {GRID}", "one letter for each cage"),
        (f"jigsaw {GRID} {BANDS[:-1]}0", "“0” is on 10 cells"),
        ("killer " + "A<<" * 26 + "A<", "80 characters"),
        ("killer " + "<A<" * 27, "r1c1 points out"),
        ("killer " + "A><" * 27, "go round"),
        ("killer\n" + "aaabbbccd\n" * 9 + "a=3 b=4 c=5", "“d” needs a sum"),
        ("3x3::k:1:2:", "2 cells"),
        ("diagonal 1... .... .... ....", "only on the 9×9"),
    ],
    ids=lambda value: value[:20],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        sudoku.parse(text)


def test_marks_with_no_rule_are_listed():
    line = {"lines": [["R1C1", "R1C2"]]}
    assert sudoku.parse(link({"renban": [line], "line": [line]})).only_drawn == ()
    assert sudoku.parse(link({"line": [line], "text": [{}]})).only_drawn == ("lines", "text")


def test_a_title_states_each_of_its_rules_for_a_file():
    (piece,) = collection.split(f"# Diagonal anti-king\n{GRID}")
    assert sudoku.parse(piece).rules.names == ("diagonal+", "diagonal-", "antiking")


def test_damage_raises_only_our_errors():
    rng = Random(0)
    texts = (
        killer().spelling,
        as_map(killer()),
        f"jigsaw {GRID} {BANDS}",
        link({"odd": [{"cell": "R1C1"}]}),
    )
    for text in texts * 100:
        at = rng.randrange(len(text))
        with suppress(PuzzleError):
            puzzle = sudoku.parse(text[:at] + rng.choice(["", *"aZ09<^.: \né"]) + text[at + 1 :])
            assert sudoku.parse(puzzle.spelling).spelling == puzzle.spelling


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cage 17 in 3 cells without 9", "278 368 458 467"),
        ("three-cell cage of 17 with a 9 but no 1 or 2", "359"),
        ("10/4", "1234"),
        ("cage 20 4 with 1 and 2", "1289"),
        ("cage 2 in 2", ""),
    ],
)
def test_cage_combinations(text, expected):
    question = variants.parse_cage(text)
    assert ["".join(map(str, one)) for one in question.combinations()] == expected.split()
    assert variants.parse_cage(str(question)) == question
