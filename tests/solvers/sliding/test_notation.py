from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import AmbiguousError, LimitError, NotationError, PuzzleError, numbers
from solvers.sliding import Board, Likeness, likeness, parse, parse_size

EIGHT = Board(3, 3, (1, 2, 3, 4, 0, 6, 7, 5, 8))
TWELVE = "1 2 3 4 5 6 7 8 9 10 0 11"


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 / 4 0 6 / 7 5 8",
        "1 2 3\r\n\r\n4 _ 6\r\n\r\n7 5 8\r\n",
        "1\t2\t3\n4\t\t6\n7\t5\t8",
        "1,2,3,,\n4,,6,,\n7,5,8,,\n,,,,",
        "1;2;3\n4;X;6\n7;5;8",
        '"1","2","3"\n"4","","6"\n"7","5","8"',
        "1.0,2.0,3.0\n4.0,0.0,6.0\n7.0,5.0,8.0",
        "1 2 3; 4 . 6; 7 5 8",
        "1 2 3, 4 0 6, 7 5 8",
        "1 2 3 | 4 0 6 | 7 5 8",
        "1 2 3 / 4 9 6 / 7 5 8",
        "123496758",
        "123406758 goal 123\n456\n780",
        "1 2 3 4 x 6 7 5 8",
        "1 2 3\n4 x 6\n7 5 8",
        "1\n2\n3\n4\n0\n6\n7\n5\n8",
        "01 02 03 04 00 06 07 05 08",
        "123406758",
        "1234x6758",
        "1234.6758",
        "123406758.",
        "123/4x6/758",
        "123\n4_6\n758",
        "123 406 758",
        "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
        "[[1 2 3]\n [4 0 6]\n [7 5 8]]",
        "(1,2,3,4,0,6,7,5,8)",
        "[1][2][3]\n[4][ ][6]\n[7][5][8]",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
        "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│ │6│\n│7│5│8│\n└─┴─┴─┘",
        "```\n1 2 3\n4 0 6\n7 5 8\n```",
        "Puzzle 12\n1 2 3\n4 0 6\n7 5 8\nThanks!",
        "Saved 2024-01-02 10:30\n1 2 3\n4 0 6\n7 5 8",
        "Game 3 of 10\n123406758",
        "a,b,c\n1,2,3\n4,0,6\n7,5,8",
        "Row 1: 1 2 3\nRow 2: 4 0 6\nRow 3: 7 5 8",
        "Solve 1 2 3\n4 0 6\n7 5 8 please",
        "8-puzzle 1 2 3 / 4 0 6 / 7 5 8.",
        "board = [1,2,3,4,0,6,7,5,8]",
        "3x3 123406758",
        "3 x 3\n1 2 3 4 0 6 7 5 8",
        "My 3×3 board:\n1 2 3\n4 0 6\n7 5 8",
        "1️⃣2️⃣3️⃣\n4️⃣⬜6️⃣\n7️⃣5️⃣8️⃣",
        "１２３／４０６／７５８",
        "1 2 3 / 4 0 6 / 7 5 8 blank last",
        "123406758 goal 123456780",
        "123406758 -> 1 2 3 / 4 5 6 / 7 8 0",
        "1 2 3 4 0 6 7 5 8 target 1 2 3 4 5 6 7 8 0",
        "1-2-3-4-0-6-7-5-8",
        "1 2 3\n4 blank 6\n7 5 8",
        "[[1, 2, 3], [4, None, 6], [7, 5, 8]]",
        "8 puzzle 123406758",
        "3 x 3 1 2 3 4 0 6 7 5 8",
        "1 2 3 4 0 6 7 5 8 3x3.",
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert parse(text) == EIGHT
    assert likeness(text) == Likeness.CERTAIN


@pytest.mark.parametrize(
    ("text", "spelled"),
    [
        (f"3x4 {TWELVE}", "1 2 3 4 / 5 6 7 8 / 9 10 0 11"),
        (f"Puzzle 4 by 3\n{TWELVE}", "1 2 3 / 4 5 6 / 7 8 9 / 10 0 11"),
        (f"{TWELVE} 2X6", "1 2 3 4 5 6 / 7 8 9 10 0 11"),
        ("2 x 3 / 1 4 5", "2 0 3 / 1 4 5"),
        ("123405 2x3 goal 123/450", "1 2 3 / 4 0 5"),
        ("2x3 123405", "1 2 3 / 4 0 5"),
        ("3x2 1 2 3 / 4 0 5", "1 2 3 / 4 0 5"),
        ("12 34 56 70", "1 2 / 3 4 / 5 6 / 7 0"),
        ("123456789ABCDE0F", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 0 15"),
        ("Blank first: 1 0 2 3", "1 0 / 2 3 blank first"),
        ("1 4 / 2 3, goal: blank first", "1 0 / 2 3 blank first"),
        ("1 0 2 3 goal 0 1 2 3", "1 0 / 2 3 blank first"),
        ("1 2 3 / 4 0 5 goal 5 4 3 _ 2 1", "1 2 3 / 4 0 5 goal 5 4 3 / 0 2 1"),
        ("Start:\n1 2\n3 0\nGoal state:\n3 0\n2 1", "1 2 / 3 0 goal 3 0 / 2 1"),
        ("Goal:\n3 0\n2 1\nStart:\n1 2\n3 0", "1 2 / 3 0 goal 3 0 / 2 1"),
    ],
)
def test_sizes_and_goals(text, spelled):
    assert str(parse(text)) == spelled


@pytest.mark.parametrize(
    ("text", "error", "complaint"),
    [
        ("", NotationError, "no board"),
        ("1 2 3 / 4 0 6 / 7 6 8", NotationError, "5 is missing; 6 is repeated"),
        ("123/4x6/768", NotationError, "5 is missing; 6 is repeated"),
        ("1 2 3 / 4 0 6 / 7 0 8", NotationError, "5 is missing; the blank is repeated"),
        ("1 2 3 / 4 0 6 / 7 9 8", NotationError, "5 is missing; 9 is out of range"),
        ("1 2 3 / 4 6 / 7 5 8", NotationError, "Row 2 has 2 cells.*Write the blank as 0"),
        ("1 2 3 4 / 0 6 / 7 5 8", NotationError, "Row 2 has 2 cells"),
        ("solve 7 8\n1 2 3\n4 5 0", NotationError, "Row 1 has 2 cells"),
        ("1 2 3 / 4 o 6 / 7 5 8", NotationError, "“o”"),
        ("1 2 3\n4 5 0\n7 b 8", NotationError, "“b”"),
        ("1 2 3\n4 5 0\n7 6 b", NotationError, "Row 3"),
        (TWELVE, NotationError, "12 cells, which is not a square"),
        (f"3x5 {TWELVE}", NotationError, "12 cells, but a 3×5 board has 15"),
        ("4x4 1 2 / 3 0", NotationError, "size says 4×4"),
        ("1 2 / 3 0 goal 1 1 / 3 0", NotationError, "goal, 2 is missing"),
        ("1 2 3 / 4 5 0 goal 1 2 / 3 4 / 5 0", NotationError, "its goal is 3×2"),
        ("1 2 / 3 0 goal", NotationError, "After “goal”"),
        ("1 2 / 3 0 blank first goal 1 2 3 0", AmbiguousError, "more than one goal"),
        (" ".join(map(str, range(81))), LimitError, "9×9"),
        ("1 " * 5000, LimitError, "too long"),
    ],
)
def test_a_fault_is_named(text, error, complaint):
    with pytest.raises(error, match=complaint):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1",
        "1 . . 4\n. . 1 .\n2 . . .\n. 3 . .",
        "1..4..1.2....3..",
        "1004001020000300",
        "1004/0010/2000/0300",
        "1 2 3 target 4",
        "1 2 3 4 target 10",
        "target 24\n1 2 3 4",
        "1 2 3 4\n24",
        "1 2 3 = 4",
        "make 4 from 1 2 3",
        "make 24 with 1 2 3 4",
        "1+2+3+4",
        "get 24: 1 2 3 4",
        "1 2 3 4\ntotal 10",
        "1 2 3 4 5 6",
        "see you at 10",
    ],
)
def test_other_puzzles_are_not_boards(text):
    with pytest.raises(PuzzleError):
        parse(text)
    assert likeness(text) == Likeness.NONE


def test_no_dealt_numbers_puzzle_is_a_board():
    rng = Random(1)
    for _ in range(100):
        deal = numbers.Puzzle(tuple(rng.sample(range(1, 7), 6)), rng.randint(1, 999))
        bare = " ".join(map(str, (*deal.tiles, deal.target)))
        assert likeness(str(deal)) == likeness(bare) == Likeness.NONE


def test_likeness_tells_doubtful_and_flawed_boards():
    assert likeness("3 1 2 4") == likeness("2013") == likeness("123 456") == Likeness.POSSIBLE
    assert likeness("1 2 3 / 4 0 6 / 7 6 8") == likeness("1 2 3\n4 6\n7 5 8") == Likeness.FLAWED
    assert likeness("1 2 3 4 9 6 7 5 8") == Likeness.POSSIBLE
    assert likeness("1 2 3 / 4 5 0") == Likeness.CERTAIN


def test_a_size_alone():
    assert [parse_size(text) for text in ("3x4", " 3 × 4 ", "5")] == [(3, 4), (3, 4), (5, 5)]
    with pytest.raises(LimitError):
        parse_size("9x9")
    with pytest.raises(NotationError):
        parse_size("big")


@given(st.lists(st.sampled_from([*"0123456789 \n/,|x._[]:²", "goal", "3x3", "blank first", "é"])))
def test_any_text_gives_a_board_or_a_puzzle_error(pieces):
    text = "".join(pieces)
    is_board = likeness(text) >= Likeness.POSSIBLE
    with suppress(PuzzleError):
        board = parse(text)
        assert is_board
        assert parse(str(board)) == board
