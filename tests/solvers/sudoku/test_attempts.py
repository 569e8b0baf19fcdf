import pytest

from solvers import PuzzleError
from solvers.sudoku import collection, parse
from solvers.sudoku.attempts import parse_attempt
from solvers.sudoku.moves import is_moves, parse_moves
from tests.solvers.sudoku.test_notation import LAYOUTS, rows_of
from tests.support.puzzles import GRID, SEVERAL, SOLVED

PROGRESS = "8917" + GRID[4:]  # The 9 is right, and the 7 is wrong.
ENTRIES = ".9.7" + "." * 77


def laid_out(layout, grid):
    return LAYOUTS[layout](rows_of(grid))


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID} {PROGRESS}",
        f"Puzzle: {GRID}\nMine: {PROGRESS}",
        f"{PROGRESS}\n{GRID}",
        f"{GRID}\n{ENTRIES}",
        f"{GRID}\n{laid_out('0 for blanks', PROGRESS)}",
        f"{laid_out('0 for blanks', GRID)}\n{laid_out('0 for blanks', PROGRESS)}",
        f"{laid_out('plus borders', GRID)}\nSo far:\n{laid_out('plus borders', PROGRESS)}",
        f"{laid_out('labels', GRID)}\n\n{laid_out('labels', PROGRESS)}",
        f"{GRID} r1c2 9, A4=7",
        f"{GRID}\nr1c2-9 and r1c4 7 please?",
        f"8+91+7{GRID[4:]}",
        f"{GRID} put 9 in row 1 column 2, then a seven at A4. Thanks!",
        f"{laid_out('0 for blanks', GRID)}\n9 in r1c2 and r1c4 should be 7",
    ],
)
def test_a_puzzle_and_progress(text):
    attempt = parse_attempt(text)
    assert (str(attempt.puzzle), str(attempt.progress)) == (GRID, PROGRESS)
    assert (attempt.entries, attempt.wrong(parse(SOLVED))) == ((1, 3), (3,))
    assert parse_attempt(str(attempt)) == attempt


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_grid_has_no_entries(layout):
    attempt = parse_attempt(laid_out(layout, GRID))
    assert (str(attempt.puzzle), attempt.entries) == (GRID, ())


def test_small_grids_take_progress_too():
    attempt = parse_attempt("1..4\n....\n....\n2..3\n\n13.4\n....\n....\n2..3")
    assert (attempt.entries, parse_attempt(str(attempt))) == ((1,), attempt)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{GRID}\n7{PROGRESS[1:]}", "r1c1 is a given 8"),
        (f"{GRID} r1c2 9, r1c4", "r1c4"),
        (f"{GRID} r1c2, r1c4 7", "r1c2"),
        (f"{GRID} r1c4 7 I think", "i think"),
        (f"{GRID} {PROGRESS[:-1]}", "80 cells"),
        (f"{GRID} put it in row 1 column 2", "row 1 column 2"),
        (f"{GRID} r1c1 0", "r1c1 is a given 8"),
        (f"{GRID}\n{PROGRESS[:-1]}", "80 cells"),
        (f"{GRID}\n" + "\n".join(rows_of(PROGRESS)[:8]), "8 rows"),
        (f"{GRID}\n{PROGRESS}\n{SOLVED}", "3 puzzles"),
    ],
)
def test_progress_that_does_not_fit_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_attempt(text)


@pytest.mark.parametrize(
    "text",
    [
        *("r4c7 5", "R4C7=5", "r4 c7: 5", "D7 5", "d7=5", "d75", "row 4, column 7 is 5."),
        *("put 5 in row 4 column 7", "5 in r4c7", "4 7 5", "4, 7, 5 please", "row 4 col 7 is 5"),
        *("column 7 row 4 = 5", "c7r4 5", "place a five at D7", "r4c7 should be 5", "r4c7 is a 5"),
        *("Please set r4c7 to five, thanks!", "can you put the number 5 in cell D7?"),
        *("row four column seven is five", "5 goes in the 4th row, seventh column"),
    ],
)
def test_a_move(text):
    assert is_moves(text)
    assert parse_moves(text) == ((33, 5),)


def test_several_moves_and_rubbing_out():
    moves = parse_moves("a1 0, r1c2 x; J9 clear\nI8 3 and r2c1 .")
    assert moves == ((0, 0), (1, 0), (80, 0), (79, 3), (9, 0))


def test_moves_in_words_mix_with_the_others():
    moves = parse_moves("erase r1c6 and r2c1, r1c2 3 then 9 in a3 5 in a4; rub out row 9 column 9")
    assert moves == ((5, 0), (9, 0), (1, 3), (2, 9), (3, 5), (80, 0))


@pytest.mark.parametrize(
    "text", ["1 6", "1 6 9 2", "169", "1 16 9", "1 6 9 . . .", ". 1 6 9", "5 in a row", "clear off"]
)
def test_what_is_no_move(text):
    assert not is_moves(text)


def test_moves_on_other_sizes():
    assert parse_moves("r2c1 6, F6 1", 6) == ((6, 6), (35, 1))
    assert parse_attempt("1..4\n....\n....\n2..3\n3 in r2c1").entries == (4,)
    for text, side, cause in ("r1c7 1", 6, "1 to 6"), ("1 1 5", 4, "no 5"), ("a1 1", 16, "9×9"):
        with pytest.raises(PuzzleError, match=cause):
            parse_moves(text, side)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("r4c7", "r4c7"),
        ("put 5 in r1c10", "can't read"),
        ("put 15 in r1c1", "can't read"),
        ("5 in r1c1 and r2c2", "r2c2"),
        ("erase r1c2 9", "can't read"),
        ("0 6 9", "off the grid"),
        ("r10c1 5", "off the grid"),
        ("a0 5", "off the grid"),
        ("d7 5, e2", "e2"),
        ("d7 55", "d7 55"),
    ],
)
def test_a_bad_move_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_moves(text)


@pytest.mark.parametrize(
    "layout", ["one line", "one line of 0", "title and dashes", "plus borders", "split by ','"]
)
def test_a_collection_is_split(layout):
    grids = [GRID, SOLVED, PROGRESS]
    text = "# Three\nquizzes\n" + "\r\n".join(laid_out(layout, grid) for grid in grids)
    assert [str(parse(piece)) for piece in collection.split(text)] == grids


def test_a_damaged_puzzle_keeps_its_place():
    assert list(collection.split(f"{GRID}\n{GRID[:-2]}\n\n{SEVERAL}")) == [GRID, GRID[:-2], SEVERAL]
    short = "\n".join(rows_of(GRID)[:8])
    pieces = collection.split(f"Grid 1\n{short}\nGrid 2\n{laid_out('0 for blanks', GRID)}")
    assert [piece.count("\n") for piece in pieces] == [7, 8]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "layout", ["empty between ','", "empty between '\\t'", "- for blanks", "a header alone"]
)
def test_empty_rows_and_headers_never_shift_the_grids_that_follow(layout, between):
    grids = [GRID[:36] + "." * 9 + GRID[45:], GRID, PROGRESS]
    text = between.join(laid_out(layout, grid) for grid in grids)
    assert [str(parse(piece)) for piece in collection.split(text)] == grids


def test_a_missing_row_never_borrows_from_the_next_grid():
    short, whole = "\n".join(rows_of(GRID)[:8]), "\n".join(rows_of(SOLVED))
    assert list(collection.split(f"{short}\n\n{whole}")) == [short, whole]
    assert list(collection.split(f"{short}\n{whole}")) == [f"{short}\n{whole}"]
    assert len(list(collection.split(f"{GRID}\n{GRID[:50]}\n1..4..1..1..4..1"))) == 3


def test_many_gaps_cost_few_readings(monkeypatch):
    readings = []
    monkeypatch.setattr(
        "solvers.sudoku.attempts.parse", lambda text: readings.append(text) or parse(text)
    )
    with pytest.raises(PuzzleError):
        parse_attempt("1.(*\n\n" * 20)
    assert len(readings) <= 4
