"""Files as other programs write them: what is read, what is written back, and what is named."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import puz
import pytest

from solvers import NotationError, PuzzleError, crossword

CLUES = {"1 across": "Pet", "3 across": "Grief", "1 down": "Grazer", "2 down": "Digit"}
SAMPLE = crossword.Crossword(crossword.parse("CAT/O#O/WOE"), CLUES, "Small")
REFILLED = crossword.parse("BAT/O#O/WOE")
CIRCLE = {"shapebg": "circle"}
ACROSS_LITE = """\
<ACROSS PUZZLE V2>
<TITLE>
\tSmall
<SIZE>
\t3x3
<GRID>
\tcAT
\tO.O
\tWOE
<REBUS>
\tMARK;
<ACROSS>
\tPet
\tGrief
<DOWN>
\tGrazer
\tDigit
"""
XD_CLUES = "A1. Pet ~ CAT\nA3. Grief ~ WOE\n\nD1. Grazer ~ COW\nD2. Digit ~ TOE\n"
XD = f"Title: Small\nEditor: Ann\nSpecial: circle\n\n\ncAT\nO#O\nWOE\n\n\n{XD_CLUES}"
XD_HEADED = f"## Clues\n\n{XD_CLUES}\n## Metadata\n\ntitle: Small\n\n## Grid\n\nCAT\nO.O\nWOE"


def ipuz(**changes):
    return json.dumps(json.loads(crossword.write_ipuz(SAMPLE)) | changes).encode()


def first_cell(cell, middle="#"):
    return {"puzzle": [[cell, 0, 2], [0, middle, 0], [3, 0, 0]]}


def first_clue(**parts):
    clues = json.loads(ipuz())["clues"]
    clues["Across"][0] = {"number": 1, "clue": "Pet", **parts}
    return {"clues": clues}


def by_cells(base):
    clues = {"Across": [], "Down": []}
    for slot in reversed(SAMPLE.grid.slots):
        cells = [[column + base, row + base] for row, column in slot.cells]
        clue = {"number": "•", "clue": CLUES[slot.name], "cells": cells}
        clues[slot.direction.title()].append(clue)
    return {"clues": clues}


def puz_with(**changes):
    file = puz.load(crossword.write_puz(SAMPLE))
    vars(file).update(changes)
    return file.tobytes()


@pytest.mark.parametrize(
    "data",
    [
        ipuz(solution=[[{"value": one, "cell": 0} for one in row] for row in SAMPLE.grid.rows]),
        ipuz(**by_cells(0)),
        ipuz(**by_cells(1)),
        ipuz(**first_clue(label="1/2D", continued=[{"direction": "Down", "number": "2"}])),
        ipuz(**first_clue(clue="<i>P&#101;t</i>"), date="last Tuesday"),
        ipuz(
            kind=["http://ipuz.org/crossword/diagramless#1"],
            puzzle=[[1, 2, 3], [4, 0, 0], [5, 0, 0]],
        ),
        puz_with(extensions={b"GRBS": bytes(9)}),
        ACROSS_LITE.encode(),
        ACROSS_LITE.replace("\n", "\r\n").encode("utf-16"),
        XD.encode(),
        XD.replace("\n\n\n", "\n\n").encode("utf-8-sig"),
        XD_HEADED.encode(),
        XD.replace("\n", "\r").encode(),
        ipuz(**first_clue(number=1.0)),
        XD.replace(" ~ CAT", "\xa0~\xa0CAT").encode(),
    ],
    ids=range(15),
)
def test_each_way_of_writing_gives_the_same_crossword(data):
    read = crossword.read_file(data)
    assert read == SAMPLE and not read.grid.note
    for write in (crossword.write_puz, crossword.write_ipuz):
        assert crossword.read_file(write(read)) == SAMPLE
        refilled = replace(read, grid=REFILLED, clues=CLUES | {"1 across": "<b> & flier"})
        assert crossword.read_file(write(refilled)) == refilled


def test_a_solution_that_is_none():
    numbering = [[1, ":", 2], [":", "#", ":"], [3, ":", ":"]]
    numbered = crossword.read_file(ipuz(puzzle=numbering, solution=numbering, empty=":"))
    prize = crossword.read_file(puz_with(solution="XXXX.XXXX"))
    assert str(numbered.grid) == str(prize.grid) == "***/*#*/***"
    assert "missing" in prize.grid.note


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        (first_cell({"cell": 1, "style": {"highlight": True}}), "shading"),
        (first_cell({"cell": 1, "value": "C"}), "shown to the solver"),
        (first_cell(1, middle=None), "holes"),
        (first_clue(enumeration="3"), "enumerations"),
        (first_clue(continued=[{"direction": "Down", "number": 2}]), "links"),
        (first_clue(clue="<i>Pet</i>"), "formatting"),
        (first_clue(number=9), "no slot"),
        ({"intro": "Hello"}, "“intro”"),
        ({"org.example:theme": {"a": [1]}}, "“org.example:theme”"),
    ],
)
def test_an_ipuz_keeps_everything_and_a_puz_names_what_it_lacks(changes, named):
    read = crossword.read_file(data := ipuz(**changes))
    assert json.loads(crossword.write_ipuz(read)) == json.loads(data)
    (lost,) = crossword.lost_in(".puz", read)
    assert named in lost and not crossword.lost_in(".ipuz", read)


def test_nothing_of_the_old_solution_is_left_in_a_refill():
    data = ipuz(**first_cell({"cell": 1, "value": "C"}), **first_clue(answer="CAT"), saved=[["C"]])
    refilled = replace(crossword.read_file(data), grid=REFILLED)
    written = json.loads(crossword.write_ipuz(refilled))
    assert written["puzzle"][0][0] == {"cell": 1, "value": "B"}
    assert "saved" not in written and "answer" not in written["clues"]["Across"][0]
    assert len(crossword.lost_in(".ipuz", refilled)) == 2


@pytest.mark.parametrize(
    "data",
    [
        ipuz(**first_cell({"cell": 1, "style": "ring"}), styles={"ring": CIRCLE}),
        puz_with(extensions={b"GEXT": b"\x80" + bytes(8)}),
        ACROSS_LITE.encode(),
        XD.encode(),
    ],
    ids=range(4),
)
def test_circles_last_through_a_refill_and_both_formats(data):
    written = crossword.write_puz(replace(crossword.read_file(data), grid=REFILLED))
    assert puz.load(written).markup().get_markup_squares() == [0]
    again = json.loads(crossword.write_ipuz(crossword.read_file(written)))
    assert again["puzzle"][0] == [{"cell": 1, "style": CIRCLE}, 0, 2]


def test_a_puz_keeps_sections_that_we_do_not_know():
    data = puz_with(extensions={b"XTRA": b"abc", b"LTIM": b"5,1"}, fill="C---.----")
    read = crossword.read_file(data)
    assert crossword.write_puz(read) == data and not crossword.lost_in(".puz", read)
    assert crossword.lost_in(".ipuz", read) == ["the solver's progress", "the section “XTRA”"]
    refilled = replace(read, grid=REFILLED)
    assert puz.load(crossword.write_puz(refilled)).extensions == {b"XTRA": b"abc"}
    assert crossword.lost_in(".puz", refilled) == ["the solver's progress"]


def test_an_old_puz_is_in_windows_1252():
    assert crossword.read_file(puz_with(title="\x93It\x92s\x94")).title == "“It’s”"


@pytest.mark.parametrize(
    "data",
    [
        ipuz().replace(b"Small", b"Caf\xe9"),
        XD.encode().replace(b"Small", b"Caf\xe9"),
        puz_with(title="Café", fileversion=b"2.0\0"),
    ],
    ids=range(3),
)
def test_a_stray_byte_in_a_title_is_named_and_stops_nothing(data):
    read = crossword.read_file(data)
    assert read == replace(SAMPLE, title="Caf\ufffd") and "not UTF-8" in read.grid.note


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (puz_with(extensions={b"GRBS": b"\2" + bytes(8), b"RTBL": b" 1:CAR;"}), "several letters"),
        (ACROSS_LITE.replace("MARK;", "1:CAR:C").encode(), "several letters"),
        (XD.replace("Special: circle", "Rebus: c=CAR").encode(), "several letters"),
        (ACROSS_LITE.replace("\tPet\n", "").encode(), "1 clue across, but its grid has 2"),
        (ACROSS_LITE.replace("\tWOE\n", "").encode(), "its grid is 3×2"),
        (ipuz(kind=["http://ipuz.org/crossword/diagramless#1"], solution=None), "diagramless"),
        (ipuz(kind=["http://ipuz.org/wordsearch#1"]), "not a crossword"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(data, said):
    with pytest.raises(NotationError, match=said):
        crossword.read_file(data)


def test_whatever_is_read_can_be_written():
    rng, read = Random(1), 0
    odd = [None, 0, 1, 1.5, "", "x", "\ud800", [], [1], [[1, 1]], {}, {"style": 1}, {"value": []}]
    for _ in range(1500):
        holder = document = json.loads(ipuz(**first_clue(cells=[[1, 1]]), saved=1, styles={}))
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or rng.random() < 0.3:
                break
            holder = holder[key]
        holder[key], source = rng.choice(odd), None
        with suppress(PuzzleError):
            source = crossword.read_file(json.dumps(document).encode())
        if source:
            read += 1
            refilled = replace(source, grid=source.grid.keeping(()))
            assert crossword.write_puz(refilled) and crossword.write_ipuz(refilled)
            crossword.lost_in(".puz", refilled)
    assert read > 300
