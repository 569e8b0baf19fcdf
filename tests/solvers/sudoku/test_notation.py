import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import PuzzleError
from solvers.sudoku import Grid, parse
from solvers.sudoku.rules import BOX_SHAPES
from tests.solvers.sudoku.checker import peers
from tests.support import shared
from tests.support.puzzles import GRID, ROWS, SOLVED


def rows_of(grid):
    return [grid[start : start + 9] for start in range(0, 81, 9)]


def lines(rows, between="", blank="."):
    return "\n".join(between.join(blank if c == "." else c for c in row) for row in rows)


def boxed(rows, top, middle, bottom, bar, blank="."):
    drawn = [
        f"{bar} " + f" {bar} ".join(" ".join(row[i : i + 3]) for i in (0, 3, 6)) + f" {bar}"
        for row in (row.replace(".", blank) for row in rows)
    ]
    return "\n".join([top, *drawn[:3], middle, *drawn[3:6], middle, *drawn[6:], bottom])


def numbers(rows, blank=0):
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows]


PLUS = "+-------+-------+-------+"
LAYOUTS = {
    "one line": "".join,
    **{f"{b} for blanks": lambda rows, b=b: lines(rows, blank=b) for b in "0_xX*?-o·⬜"},
    **{f"one line of {b}": lambda rows, b=b: "".join(rows).replace(".", b) for b in "0_x*?"},
    **{
        f"split by {s!r}": lambda rows, s=s: lines(rows, s)
        for s in (" ", ",", ", ", "\t", ";", "|")
    },
    **{f"empty between {s!r}": lambda rows, s=s: lines(rows, s, "") for s in (",", "\t", ";")},
    **{f"rows split by {s!r}": s.join for s in (" ", "/", " / ", ",", ";", "|", "\r\n", "\n\n")},
    "all by spaces": lambda rows: " ".join("".join(rows)),
    "one a line": lambda rows: "\n".join("".join(rows)),
    "three lines": lambda rows: "\n".join("".join(rows[i : i + 3]) for i in (0, 3, 6)),
    "plus borders": lambda rows: boxed(rows, PLUS, PLUS, PLUS, "|"),
    "dashes in borders": lambda rows: boxed(rows, PLUS, PLUS, PLUS, "|", "-"),
    "spaces in borders": lambda rows: boxed(rows, PLUS, PLUS, PLUS, "|", " "),
    "star corners": lambda rows: boxed(
        rows, "*-----------*", "|---+---+---|", "*-----------*", "|"
    ),
    "dot corners": lambda rows: boxed(rows, ".---.---.---.", ":---+---+---:", "'---'---'---'", "|"),
    "nine-dash borders": lambda rows: boxed(rows, "", "---------", "", ""),
    "box drawing": lambda rows: boxed(rows, "╔═══╤═══╤═══╗", "╟───┼───┼───╢", "╚═══╧═══╧═══╝", "│"),
    "keycaps": lambda rows: lines(rows, "", "0").translate(
        {ord(digit): f"{digit}\ufe0f\u20e3" for digit in "0123456789"}
    ),
    "full width": lambda rows: "".join(
        c if c == "\n" else chr(ord(c) + 0xFEE0) for c in lines(rows)
    ),
    "ellipses": lambda rows: lines(rows).replace("...", "…"),
    "long dashes": lambda rows: lines(rows, blank="-").replace("--", "—"),
    "code block": lambda rows: f"```text\n{lines(rows)}\n```",
    "title": lambda rows: f"Sudoku no. 1234 (hard)\n2026-03-01\n\n{lines(rows)}\nGood luck!",
    "title and one line": lambda rows: f"Today's puzzle: {''.join(rows)}",
    "title and dashes": lambda rows: f"Grid 01\n{lines(rows, blank='-')}",
    "labels": lambda rows: (
        "  1 2 3 4 5 6 7 8 9\n"
        + "\n".join(f"{name} {' '.join(row)}" for name, row in zip("ABCDEFGHI", rows, strict=True))
    ),
    "numbered": lambda rows: "\n".join(f"Row {n}: {row}" for n, row in enumerate(rows, 1)),
    "words before row 1": lambda rows: f"Solve this sudoku: {lines(rows)}",
    "in a sentence": lambda rows: f"can you solve {''.join(rows).replace('.', '0')}?",
    "bullets": lambda rows: "\n".join(f"- {row}" for row in rows),
    "a header alone": lambda rows: "1 2 3 4 5 6 7 8 9\n" + lines(rows, " "),
    "underscore borders": lambda rows: boxed(rows, "", "_" * 21, "", ""),
    "81 fields": lambda rows: ",".join("".join(rows)).replace(".", ""),
    "named list of rows": lambda rows: f"grid = {rows}",
    "matlab": lambda rows: "A = [" + lines(rows, " ", "0").replace("\n", ";\n") + "]",
    "rust": lambda rows: str(numbers(rows)).replace("[", "vec!["),
    "python": lambda rows: f"board2 = {numbers(rows)}",
    "python None": lambda rows: str(numbers(rows, None)),
    "strings": lambda rows: json.dumps([list(row) for row in rows]),
    "empty strings": lambda rows: json.dumps(numbers(rows, "")),
    "list of rows": lambda rows: json.dumps(rows, indent=2),
    "flat list": lambda rows: f"grid = {[cell for row in numbers(rows) for cell in row]}",
    "indented json": lambda rows: json.dumps({"grid": numbers(rows)}, indent=2),
    "c": lambda rows: "int g[9][9] = " + str(numbers(rows)).translate(str.maketrans("[]", "{}")),
    "numpy": lambda rows: "np.array(" + str(numbers(rows)).replace("],", "]\n").replace(",", ""),
}
# The second has empty rows, which look like borders in some layouts.
GRIDS = [GRID, "." * 9 + GRID[9:36] + "." * 9 + GRID[45:72] + "." * 9]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_the_same_puzzle(layout, grid):
    assert str(parse(LAYOUTS[layout](rows_of(grid)))) == grid


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_cell_moved_to_the_next_row_is_never_another_puzzle(layout):
    slipped = [*ROWS[:3], ROWS[3][:-1], "4" + ROWS[4], *ROWS[5:]]
    text = LAYOUTS[layout](slipped)
    if text == LAYOUTS[layout](rows_of("".join(slipped))):
        assert str(parse(text)) == "".join(slipped)  # The layout shows no rows.
    else:
        with pytest.raises(PuzzleError):
            parse(text)


def with_row(number, row):
    return "\n".join([*ROWS[: number - 1], row, *ROWS[number:]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no grid"),
        ("hello there", "no grid"),
        (with_row(4, "....95.8"), "Row 4 has 8 cells"),
        (with_row(1, "8.1"), "Row 1 has 3 cells"),
        ("My puzzle\n" + with_row(9, ".8....6.55"), "Row 9 has 10 cells"),
        (with_row(1, "8.l....7."), "Row 1 has “l”"),
        (with_row(1, "8,n/a,1,0,0,0,0,7,0"), "Row 1 has “n”"),
        (GRID[:30] + "5" + GRID[30:-1] + ".", "82 cells"),
        (with_row(5, "...2<6..."), "Row 5 has “<”"),
        ("\n".join(ROWS[:8]), "8 rows"),
        ("\n".join([*ROWS, ROWS[0]]), "10 rows"),
        ("/".join([*ROWS[:8], ".8....6."]), "Row 9 has 8 cells"),
        (GRID[:-1], "80 cells"),
        (GRID + "5", "82 cells"),
        (GRID[:40] + "z" + GRID[41:], "“z”"),
        (f"{GRID}\n{SOLVED}", "2 puzzles"),
        (f"{GRID[:3]}—{GRID[5:]}?", "one blank or two"),
        ("." * 5000, "4096"),
    ],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(PuzzleError) as caught:
        parse(text)
    assert cause in str(caught.value)


@given(st.lists(st.integers(0, 9), min_size=81, max_size=81), st.sampled_from(sorted(LAYOUTS)))
def test_any_grid_in_any_layout_is_never_misread(cells, layout):
    grid = Grid(tuple(cells))
    try:
        assert parse(LAYOUTS[layout](rows_of(str(grid)))) == grid
    except PuzzleError:
        assert grid.givens < 9


@given(st.text() | st.text("019.-+|,[] \n\t#x", min_size=60))
def test_any_text_is_read_or_refused_in_few_words(text):
    try:
        grid = parse(text)
    except PuzzleError as error:
        assert len(str(error)) < 200
    else:
        assert parse(str(grid)) == grid


@shared.needs_outside_data
def test_real_formats():
    folder = shared.DATA / "sudoku/formats"
    expected = (folder / "line_dots.txt").read_text().strip()
    assert {str(parse(file.read_text())) for file in folder.iterdir()} == {expected}


def pencilled(grid):
    """Each cell's candidates. A lone one gets a false twin, as it would read as a given."""
    marks = [set("123456789") - {grid[other] for other in peers(cell)} for cell in range(81)]
    marks = [m | {"1", "2"} if len(m) == 1 else m for m in marks]
    return [
        given if given != "." else "".join(sorted(m)) for given, m in zip(grid, marks, strict=True)
    ]


def in_nines(cells, between=" "):
    return [between.join(cells[start : start + 9]) for start in range(0, 81, 9)]


MARKS = pencilled(GRID)
PLACES = ["".join(d if d in cell else "." for d in "123456789") for cell in MARKS]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(in_nines(MARKS)),
        "My marks\n\n" + "\r\n".join(in_nines(MARKS, ",")),
        "\n".join([PLUS, *(f"| {row} |" for row in in_nines(MARKS, "   ")), PLUS]),
        "\n".join(in_nines([f"*{cell}" if len(cell) == 2 else cell for cell in MARKS])),
        " ".join(MARKS),
        "".join(PLACES),
        "\n".join(in_nines(PLACES, "")).replace(".", "0"),
        f"{GRID} 7.2 # from the paper",
        f"{GRID}\tED=7.2/1.2/1.2",
        f"{GRID},{SOLVED}",
        f"https://example.com/play?{GRID.replace('.', '0')}",
        f"see www.example.com/s/?p={GRID}&x=1",
        f"https://example.com/#{GRID.replace('.', '0')}-x",
    ],
)
def test_pencil_marks_notes_and_links(text):
    assert str(parse(text)) == GRID


def test_a_doubled_key_is_not_taken_for_pencil_marks():
    with pytest.raises(PuzzleError, match="Row 1 has 10 cells"):
        parse("\n".join(in_nines(["89", *SOLVED[1:]])))


def square(side):
    height, width = BOX_SHAPES[side]
    full = [
        (r % height * width + r // height + c) % side + 1 for r in range(side) for c in range(side)
    ]
    return Grid(tuple(digit * (cell % 3 != 1) for cell, digit in enumerate(full)))


@pytest.mark.parametrize("side", [4, 6, 16])
def test_other_sizes(side):
    grid = square(side)
    rows = [str(grid)[start : start + side] for start in range(0, side * side, side)]
    listed = [list(grid.cells[start : start + side]) for start in range(0, side * side, side)]
    spaced = ["| " + " ".join(f"{digit or '.':>2}" for digit in row) + " |" for row in listed]
    for text in (
        str(grid),
        "\n".join(rows),
        "Today's small one\n\n" + lines(rows, " ", "0"),
        " / ".join(rows).lower(),
        lines(rows, ",", ""),
        lines(rows, "\t", "_"),
        lines(rows, blank="-"),
        str(listed),
        "\n".join(["+-----+-----+", *spaced[:2], "|-----+-----|", *spaced[2:]]),
    ):
        assert (parse(text), str(parse(text))) == (grid, str(grid)), text
    with pytest.raises(PuzzleError, match=f"Row 2 has {side - 1} cells"):
        parse("\n".join([rows[0], rows[1][1:], *rows[2:]]))


@pytest.mark.parametrize("symbols", [".0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"])
def test_a_large_grid_keeps_its_symbols(symbols):
    text = "".join(symbols[digit] for digit in square(16).cells)
    assert (parse(text), str(parse(text))) == (square(16), text)


def test_a_digit_too_high_for_a_small_grid_is_named():
    with pytest.raises(PuzzleError, match="up to 4, but I see “5”"):
        parse("1 2 3 4\n5 . . .\n. . . .\n. . . .")


def test_a_heap_of_lines_is_refused_without_trying_other_sizes(monkeypatch):
    monkeypatch.delattr("solvers.sudoku.other_sizes._cells")
    with pytest.raises(PuzzleError):
        parse("1.(*\n" * 46)
