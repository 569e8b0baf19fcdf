import json

import pytest

from solvers import OutOfTimeError, PuzzleError
from solvers.sudoku import collection, parse, parse_attempt
from solvers.sudoku.remarks import unused_words
from tests.solvers.sudoku.test_notation import LAYOUTS, numbers, rows_of
from tests.support.puzzles import GRID, HARD, ROWS, SOLVED

PROGRESS = "89" + GRID[2:]
CELLS = list(zip(GRID.replace(".", "0"), PROGRESS.replace(".", "0"), strict=True))
IPUZ = {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": numbers(ROWS)}
EXPORTED = "version: 1&#10;" + "".join(f"{now}|-|{int(given == '0')}|" for given, now in CELLS)
PACKED = "".join(
    f"0{given}" if given != "0" else "2i" if now == "0" else "0i" for given, now in CELLS
)
GAMES = {
    "sdk": "\n".join(["[Puzzle]", *ROWS, "[State]", *rows_of(PROGRESS)]),
    "sdk of an old Mac": "\r".join(["[Puzzle]", *ROWS, "[State]", *rows_of(PROGRESS)]),
    "ipuz": json.dumps(
        IPUZ | {"saved": numbers(rows_of(PROGRESS)), "solution": numbers(rows_of(SOLVED))}, indent=4
    ),
    "opensudoku": f'<opensudoku><folder name="A"><game data="{EXPORTED}" /></folder></opensudoku>',
    "sudokuwiki": f"https://www.sudokuwiki.org/sudoku.htm?bd=S9B{PACKED}",
}


@pytest.mark.parametrize("kind", GAMES)
def test_a_saved_game_is_one_puzzle_with_progress(kind):
    (piece,) = collection.split(GAMES[kind])
    for text in (piece, GAMES[kind]):
        assert (str(parse(text)), str(parse_attempt(text).progress)) == (GRID, PROGRESS)


@pytest.mark.parametrize(
    "text",
    [
        "https://sudokuexchange.com/play/?s=If" + GRID[7:].replace(".", "0") + "&d=1",
        "\n".join([f"{ROWS[0]}  from the paper", *ROWS[1:8], f"{ROWS[8]} (not sure)"]),
        "g = [" + "\n,".join(",".join(row) for row in ROWS).replace(".", "", 50) + "];",
        f"[{', '.join(GRID).replace('.', 'undefined')}]",
        f"# diagonal symmetry, needs an x-wing\n{GRID}",
        "x " + " ".join(HARD[1:]).replace(".", "0"),
    ],
)
def test_links_remarks_and_lists(text):
    assert str(parse(text)) in (GRID, "." + HARD[1:])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"xv {GRID}", "“xv”"),
        (f"# Consecutive\n{GRID}", "“Consecutive”"),
        (f"https://example.com/killersudoku.aspx?bd={GRID}", "“killersudoku”"),
        (json.dumps(IPUZ | {"kind": ["http://ipuz.org/sudoku/hypersudoku#1"]}), "“hypersudoku”"),
        (json.dumps(IPUZ | {"boxes": False}), "no boxes"),
        (json.dumps(IPUZ)[:-9], "damaged"),
        (GAMES["sudokuwiki"][:-2], "80 cells"),
    ],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


@pytest.mark.parametrize("blank", ".0x-_*")
@pytest.mark.parametrize("between", ["", " ", "/"])
@pytest.mark.parametrize("kept", [12, 20, 50, 80])
def test_damaged_lines_keep_their_places(blank, between, kept):
    whole = between.join(ROWS).replace(".", blank)
    lines = [whole[:kept], whole, whole[:kept], whole[:kept], whole, whole.replace("3", "z"), whole]
    assert list(collection.split("\n".join(lines))) == lines


def test_a_title_states_a_rule_for_all_beneath_it():
    first, *ruled, last = collection.split(
        f"{GRID}\n# Jigsaw\n{GRID}\nNo. 2\n{HARD}\nClassic\n{GRID}"
    )
    assert parse(first) == parse(last) and len(ruled) >= 2
    for piece in ruled:
        with pytest.raises(PuzzleError, match="jigsaw"):
            parse(piece)


def test_splitting_stops_when_time_is_up():
    def check_time():
        raise OutOfTimeError

    with pytest.raises(OutOfTimeError):
        next(collection.split("1\n" * 1000, check_time))


@pytest.mark.parametrize("layout", ["x for blanks", "labels", "numbered", "code block", "python"])
def test_notation_is_not_taken_for_words(layout):
    assert unused_words(LAYOUTS[layout](ROWS)) == []
