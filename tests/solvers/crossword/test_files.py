import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import puz
import pytest

from solvers import LimitError, NotationError, PuzzleError, crossword

SAMPLE = crossword.Crossword(
    crossword.parse("CAT/O#O/W*E"),
    {"1 across": "Café pet", "1 down": "Grazer", "2 down": "Digit"},
    title="Small",
    author="A. Setter",
    copyright="©",
    notes="A note",
)
WRITERS = pytest.mark.parametrize("write", [crossword.write_puz, crossword.write_ipuz])


def ipuz_with(**changes):
    return json.dumps(json.loads(crossword.write_ipuz(SAMPLE)) | changes).encode()


@WRITERS
@pytest.mark.parametrize("title", ["Small", "“Curly” — 十", ""])
def test_what_is_written_is_read_back(write, title):
    assert crossword.read_file(write(replace(SAMPLE, title=title))) == replace(SAMPLE, title=title)


def test_the_library_gives_each_clue_to_the_same_slot():
    numbering = puz.load(crossword.write_puz(SAMPLE)).clue_numbering()
    assert [(clue["num"], clue["clue"]) for clue in numbering.down] == [(1, "Grazer"), (2, "Digit")]


def test_a_locked_solution_is_not_taken_for_letters():
    file = puz.load(crossword.write_puz(replace(SAMPLE, grid=crossword.parse("CAT/O#O/WOE"))))
    file.lock_solution(1234)
    read = crossword.read_file(file.tobytes())
    assert (str(read.grid), read.clues) == ("***/*#*/***", SAMPLE.clues)
    assert "locked" in read.grid.note


def test_other_ways_to_write_ipuz():
    data = ipuz_with(
        block="X",
        puzzle=[[{"cell": "1", "value": "c"}, 0, 7], [{"style": {}}, None, 0], [9, 0, "X"]],
        solution=[[0, 0, 0], [{"value": "o"}, None, 0], [0, 0, "X"]],
        clues={"Across:Clues": ["First"], "Down": [{"number": 7, "clue": "Seventh"}]},
    )
    read = crossword.read_file(f"ipuz({data.decode()})\r\n".encode("utf-16"))
    assert str(read.grid) == "C**/O#*/**#"
    assert read.clues == {"1 across": "First", "2 down": "Seventh"}


@pytest.mark.parametrize(
    ("data", "error", "said"),
    [
        (b"", NotationError, "neither"),
        (b" " * 2**21, LimitError, "too large"),
        (crossword.write_puz(SAMPLE).replace(b"CAT", b"CUT"), NotationError, "damaged"),
        (b'{"ipuz":' + b"[" * 10**5, NotationError, "damaged"),
        (ipuz_with(puzzle=[[1]]), NotationError, "damaged"),
        (ipuz_with(dimensions={"width": 10**9, "height": 3}), LimitError, "up to 25×25"),
        (ipuz_with(solution=[["HEART"] * 3] * 3), NotationError, "one letter"),
        (ipuz_with(puzzle=[[{"style": {"barred": "T"}}] * 3] * 3), NotationError, "bars"),
        (ipuz_with(kind=["http://example.org/maze#1"]), NotationError, "not a crossword"),
    ],
    ids=range(9),
)
def test_refusals(data, error, said):
    with pytest.raises(error, match=said):
        crossword.read_file(data)


@WRITERS
def test_damage_raises_only_our_own_errors(write):
    data, rng = write(SAMPLE), Random(1)
    for at in range(len(data)):
        with suppress(PuzzleError):
            crossword.read_file(data[:at] + bytes([rng.randrange(128)]) + data[at + 1 :])
    for at in range(0, len(data) // 2, 7):
        with pytest.raises(PuzzleError):
            crossword.read_file(data[:at])
