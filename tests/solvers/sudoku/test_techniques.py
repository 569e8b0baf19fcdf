"""Each technique on an open grid that holds just its pattern, and on one that nearly does.

A position is a list of limits: `r1c1: 12` gives a cell its candidates, and `5 in row 1: r1c15`
gives a digit its places, where `r1c15` is r1c1 and r1c5. What follows a `+` spoils the pattern.
A move is a list too: `5 r23c1` removes a digit from cells, and `r2c2=5` places one.
"""

import re
from collections import Counter
from itertools import product

import pytest

from solvers.sudoku.rules import UNITS, Grid
from solvers.sudoku.steps import TRIAL, Mark
from solvers.sudoku.tutor import position_of, prose
from solvers.sudoku.tutor.board import Board
from solvers.sudoku.tutor.ideas import IDEAS
from solvers.sudoku.tutor.techniques import TECHNIQUES
from solvers.wording import markup
from tests.solvers.sudoku import reglib
from tests.support.shared import needs_outside_data

FIND = {technique.name: technique.find for technique in TECHNIQUES}
OPEN = Board(position_of(Grid((0,) * 81)))
FLOOR = "r1c1: 12; r1c4: 12"
THREE_ROWS = "5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c27 + r7c5"
WING = "r1c1: 12; r1c4: 23"
SET = "r1c1: 167; r2c2: 267; r3c3: 67 + 8"

CASES = [
    ("hidden single", "5 in box 1: r2c2 + r3c3", "r2c2=5"),
    ("hidden single", "5 in column 4: r2c4 + r9c4", "r2c4=5"),
    ("direct pointing", "5 in box 1: r1c12 + r2c1; 5 in box 2: r1c4 r2c5", "r2c5=5; 5 r1c4"),
    ("direct claiming", "5 in row 1: r1c12 + r1c9; 5 in row 2: r2c37", "r2c7=5; 5 r2c3"),
    ("direct hidden pair", "12 in row 1: r1c15 + r1c7; 3 in row 1: r1c19", "r1c9=3; 3 r1c1"),
    ("naked single", "r5c5: 7 + 8", "r5c5=7"),
    ("direct hidden triple", "123 in row 1: r1c147 + r1c2; 4 in row 1: r1c19", "r1c9=4; 4 r1c1"),
    ("pointing", "5 in box 1: r1c12 + r2c3", "5 r1c456789"),
    ("claiming", "5 in row 1: r1c12 + r1c4", "5 r23c123"),
    ("naked pair", "r1c1: 12; r1c5: 12 + 3", "12 r1c2346789"),
    ("naked pair", "r1c1: 12; r1c2: 12 + 3", "12 r1c3456789 r23c123"),
    ("X-wing", "5 in row 1: r1c15; 5 in row 5: r5c15 + r5c9", "5 r2346789c15"),
    ("X-wing", "5 in column 1: r15c1; 5 in column 5: r15c5 + r9c5", "5 r15c2346789"),
    ("hidden pair", "12 in row 1: r1c15 + r1c9", "3456789 r1c15"),
    ("naked triple", f"{WING}; r1c7: 13 + 4", "123 r1c235689"),
    (
        "swordfish",
        "5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c17 + r7c9",
        "5 r235689c147",
    ),
    ("hidden triple", "123 in row 1: r1c147 + r1c9", "456789 r1c147"),
    ("skyscraper", "5 in row 1: r1c14; 5 in row 5: r5c15 + r5c9", "5 r23c5 r46c4"),
    ("two-string kite", "5 in row 1: r1c27; 5 in column 1: r37c1 + r5c1", "5 r7c7"),
    ("turbot fish", "5 in box 1: r1c1 r3c3 + r2c2; 5 in row 7: r7c37", "5 r1c7"),
    ("XY-wing", "r1c1: 12; r1c5: 13; r5c1: 23 + 4", "3 r5c5"),
    ("finned X-wing", "5 in row 1: r1c15; 5 in row 5: r5c156 + r5c9", "5 r46c5"),
    ("empty rectangle", "5 in box 1: r1c23 r23c1 + r2c2; 5 in row 7: r7c17", "5 r1c7"),
    ("grouped kite", "5 in row 1: r1c237; 5 in column 1: r37c1 + r5c1", "5 r7c7"),
    ("XYZ-wing", "r1c1: 123; r1c5: 13; r2c2: 23 + 4", "3 r1c23"),
    ("unique rectangle", f"{FLOOR}; r2c1: 12 + 5; r2c4: 1234", "12 r2c4"),
    ("unique rectangle", f"{FLOOR}; r2c1: 123; r2c4: 123 + 4", "3 r2c2356789"),
    ("unique rectangle", f"{FLOOR}; r2c1: 123; r2c4: 124; r2c9: 34 + 5", "34 r2c235678"),
    ("unique rectangle", f"{FLOOR}; 1 in row 2: r2c14 + r2c9", "2 r2c14"),
    ("unique loop", "r1c1: 12; r1c4: 12 + 5; r2c47: 12; r3c7: 12; r3c1: 1234", "12 r3c1"),
    ("naked quad", f"{WING}; r1c7: 34; r1c9: 14 + 5", "1234 r1c23568"),
    (
        "jellyfish",
        "5 in row 1: r1c14; 5 in row 2: r2c47; 5 in row 4: r4c79; 5 in row 7: r7c19 + r7c5",
        "5 r35689c1479",
    ),
    ("hidden quad", "1234 in row 1: r1c1479 + r1c2", "56789 r1c1479"),
    (
        "colouring",
        "5 in row 1: r1c14; 5 in column 4: r14c4 + r9c4; 5 in row 4: r4c47; "
        "5 in column 7: r47c7; 5 in row 7: r7c27",
        "5 r23c2 r89c1",
    ),
    ("X-chain", THREE_ROWS, "5 r23c2 r89c1"),
    ("WXYZ-wing", f"{WING}; r1c7: 34; r5c1: 14 + 5", "4 r5c7"),
    (
        "finned swordfish",
        "5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c178 + r7c5",
        "5 r89c7",
    ),
    (
        "finned swordfish",
        "5 in column 1: r14c1; 5 in column 4: r47c4; 5 in column 7: r189c7 + r5c7",
        "5 r7c89",
    ),
    (
        "finned jellyfish",
        "5 in row 1: r1c14; 5 in row 2: r2c47; 5 in row 4: r4c79; 5 in row 7: r7c129 + r7c5",
        "5 r89c1",
    ),
    ("VWXYZ-wing", f"{WING}; r1c5: 34; r1c7: 45; r5c1: 15 + 6", "5 r5c7"),
    (
        "XY-loop",
        "r1c1: 12; r1c5: 23; r5c5: 34; r5c1: 14 + 5",
        "1 r2346789c1; 2 r1c2346789; 3 r2346789c5; 4 r5c2346789",
    ),
    ("UVWXYZ-wing", f"{WING}; r1c5: 34; r1c6: 45; r1c7: 56; r5c1: 16 + 7", "6 r5c7"),
    ("long X-chain", THREE_ROWS, "5 r23c2 r89c1"),
    ("W-wing", "r1c1: 12; r5c5: 12; 2 in row 9: r9c15 + r9c9", "1 r1c5 r5c1"),
    ("hidden rectangle", "r1c1: 12; 1 in row 2: r2c14; 1 in column 4: r12c4 + r9c4", "2 r2c4"),
    ("Sue de Coq", "r1c12: 1234; r1c7: 12; r2c3: 34 + 5", "12 r1c345689; 34 r1c3 r2c12 r3c123"),
    ("Sue de Coq", "r1c123: 12345; r1c7: 12; r2c3: 34 + 6", "125 r1c45689; 345 r2c12 r3c123"),
    ("XY-chain", "r1c1: 12; r1c5: 23; r5c5: 34; r5c9: 14 + 5", "1 r1c9 r5c1"),
    (
        "alternating loop",
        "r1c1: 12 + 3; 2 in column 5: r15c5; 1 in row 5: r5c15",
        "1 r2346789c1; 2 r1c2346789; 3456789 r5c5",
    ),
    ("alternating chain", "r1c1: 12 + 3; 2 in column 5: r15c5; 1 in row 5: r5c59", "1 r1c9"),
    ("TUVWXYZ-wing", f"{WING}; r1c5: 34; r1c6: 45; r1c8: 56; r1c7: 67; r5c1: 17 + 8", "7 r5c7"),
    (
        "Nishio",
        "5 in box 2: r1c45 r2c6; 5 in box 4: r45c1 r6c2; 5 in box 5: r4c6 r6c4 + r5c5",
        "5 r1c1",
    ),
    ("grouped chain", "r1c1: 12 + 3; 2 in box 2: r1c45 r23c6; r7c6: 12", "1 r1c6 r7c1"),
    ("ALS-XZ", f"{WING}; r5c1: 14; r5c7: 34 + 5", "3 r1c7 r5c4"),
    ("ALS-XY-wing", f"{SET}; r1c5: 13; r5c2: 23", "3 r1c2 r5c5"),
    ("death blossom", "r1c1: 123 + 4; r1c5: 19; r5c1: 29; r2c2: 38; r2c5: 89", "9 r5c5"),
    ("ALS chain", f"{SET}; r1c5: 13; 2 in row 5: r5c28; r9c8: 23", "3 r1c8 r9c5"),
    ("multiple forcing chains", "r1c1: 123 + 4; r1c2: 19; r1c4: 29; r1c7: 39", "9 r1c3"),
    ("dynamic contradiction", "r1c5: 13; r1c9: 134; r2c2: 15; r2c8: 45 + 6", "1 r1c1"),
    ("dynamic forcing chains", "r1c1: 12 + 6; r1c5: 13; r1c9: 139; r5c1: 29", "9 r5c9"),
]


def cells_of(text):
    return {
        9 * int(row) + int(column) - 10
        for rows, columns in re.findall(r"r(\d+)c(\d+)", text)
        for row, column in product(rows, columns)
    }


def marks_of(cells, digits):
    return {Mark(cell, int(digit)) for cell in cells for digit in digits}


def board_of(position, spoiled=False):
    gone = set()
    for limit in position.split("; "):
        subject, options = (limit if spoiled else limit.partition(" + ")[0]).split(": ")
        digits, _, unit = subject.partition(" in ")
        if unit:
            gone |= marks_of(set(UNITS[unit]) - cells_of(options), digits)
        else:
            gone |= marks_of(cells_of(subject), set("123456789") - set(options))
    return OPEN.after((), tuple(gone))


def move_of(text):
    place, remove = set(), set()
    for part in text.split("; "):
        if "=" in part:
            place |= marks_of(cells_of(part), part[-1])
        else:
            remove |= marks_of(cells_of(part), part.split()[0])
    return place, remove


def moves(name, board):
    return [(set(finding.place), set(finding.remove)) for finding in FIND[name](board)]


@pytest.mark.parametrize(("name", "position", "move"), CASES)
def test_fires(name, position, move):
    assert move_of(move) in moves(name, board_of(position))


@pytest.mark.parametrize(("name", "position", "move"), CASES)
def test_nearly_fires(name, position, move):
    assert moves(name, board_of(position, spoiled=True)) == []


def test_a_full_house_needs_eight_digits():
    def row(*digits):
        return Board(position_of(Grid(digits + (0,) * (81 - len(digits)))))

    assert moves("full house", row(1, 2, 3, 4, 5, 6, 7, 8)) == [move_of("r1c9=9")]
    assert moves("full house", row(1, 2, 3, 4, 5, 6, 7)) == []


def test_a_grave_needs_every_other_candidate_to_have_a_twin():
    cells = "9..46.817...1..549481759623.139.4..55..37...12.8615.341298374563..296178867541392"
    board = Board(position_of(Grid(tuple(map(int, cells.replace(".", "0"))))))
    assert moves("BUG", board) == [move_of("38 r2c6")]
    assert moves("BUG", board.after((), board.marks(1 << board.pairs[0])[:1])) == []


def test_a_rectangle_across_four_boxes_is_no_trap():
    assert moves("unique rectangle", board_of("r1c14: 12; r4c1: 12; r4c4: 1234")) == []


def test_a_wing_tied_by_both_digits_locks_them_all():
    board = board_of("r1c1: 13; r1c2: 24; r1c7: 34; r2c3: 12")
    assert move_of("12 r1c3 r2c12 r3c123; 34 r1c345689") in moves("WXYZ-wing", board)


def test_a_hidden_rectangle_needs_two_boxes():
    board = board_of("r1c1: 12; 1 in row 4: r4c14; 1 in column 4: r14c4")
    assert moves("hidden rectangle", board) == []


def test_two_sets_tied_twice_lock_their_other_digits():
    board = board_of("r1c1: 13; r1c5: 23; r5c1: 14; r5c5: 24")
    move = move_of("1 r2346789c1; 2 r2346789c5; 3 r1c2346789; 4 r5c2346789")
    assert move in moves("ALS-XZ", board)


def test_a_chain_names_its_sets_in_the_order_of_the_picture():
    finding = next(iter(FIND["ALS-XY-wing"](board_of(f"{SET}; r1c5: 13; r5c2: 23"))))
    for letter, area in zip("ABC", finding.sets, strict=True):
        assert f"Set {letter} is {markup('{it:and}', it=prose.cells(area))}, with" in finding.text()


def test_a_finned_x_wing_names_its_fin():
    board = board_of("5 in row 1: r1c15; 5 in row 5: r5c156")
    (finding,) = FIND["finned X-wing"](board)
    assert finding.text().startswith(
        "In rows 1 and 5, 5 nearly makes an X-wing, but for a fin at r5c6."
    )


def test_every_technique_has_a_case_an_idea_and_its_place_in_the_order():
    assert set(FIND) == {name for name, _, _ in CASES} | {"full house", "BUG"}
    assert set(IDEAS) == {*FIND, TRIAL}
    assert [t.rating for t in TECHNIQUES] == sorted(t.rating for t in TECHNIQUES)


def test_a_long_argument_keeps_its_ends_and_counts_the_rest():
    steps = [f"Step {n} of a very long chain." for n in range(100)]
    text = prose.fitted("Start.", steps, "End.")
    assert len(text) <= prose.MAX_TEXT
    assert text.startswith(f"Start. {steps[0]}") and text.endswith(f"{steps[-1]} End.")
    assert f"({sum(step not in text for step in steps)} more steps" in text


@needs_outside_data
def test_the_regression_library():
    cases = list(reglib.cases())
    tried = [case for case in cases if case.code.partition("-")[0] in reglib.CODES]
    failed = Counter(case.code for case in tried if not reglib.passes(case))
    assert (len(cases), len(tried) - failed.total()) == (1112, 995)
    # Variant 2 of a unique rectangle has a corner that has lost one of the two digits.
    assert {code for code in failed if code < "07"} == {f"060{kind}-2" for kind in range(5)}


@needs_outside_data
def test_every_technique_is_sound_on_its_positions():
    for case in list(reglib.cases())[::100]:
        assert list(reglib.unsound(case)) == []
