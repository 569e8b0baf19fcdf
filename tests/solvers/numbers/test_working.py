from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import AmbiguousError, IllegalError, LimitError, NotationError, PuzzleError
from solvers.numbers import check, parse
from tests.solvers.numbers.checker import made_from_all
from tests.support import shared

PUZZLE = parse("100 25 3 2 7 9 target 875")


@pytest.mark.parametrize(
    "working",
    [
        "(100+25)*7",
        "(100 + 25) x 7 = 875",
        "875 = [100＋25] X 7",
        "875: {100+25}·7.",
        "7(100+25)",
        "I got 875: (100+25)*7 🎉",
        "875 ((100+25)*7)",
        "875 - (100+25)*7?",
        "100+25=125 125x7=875 exactly",
        "1. 100+25=125\n2. 125x7=875",
        "- 100+25=125\n- 125x7=875",
        "100 times 9 minus 25",
        "100+25=125x7=875",
        "100+25=125, 125×7=875",
        "100 + 25 = 125; 7 * 125",
        "100+25=125\r\n\r\n125x7=875\n",
        "100+25\nx7\n= 875",
        "100+25 = 125 then 125x7 = 875",
        "(100+25)x7 = 125x7 = 875",
        "(100+25)×7×(3—2)",
        "(100+25)×7:(3–2)",
        "7÷(3−2)×(25+100)",
        "100×9−25",
        "100*9-25 = 875 yes!",
        "100*9-25 ✓",
        "100*9-25:)",
        "100*9-25 :-D",
        "100*9-25 (875)",
        "100*9-25 (I think)",
        "100*9-25 - easy, take that",
        "(mine) 100*9-25, in 2 steps for 10 points",
        "I got 875! It's 100*9-25",
        "Got it in 20s - 100*9-25. Nice - 875",
        "100 times 9 take away 25",
        "100 multiplied by 9, then subtract 25",
        "100 plus 25 gives 125, and times that by 7",
        "100+25 is 125, which times 7 makes 875",
    ],
)
def test_ways_to_write_it(working):
    assert check(PUZZLE, working) == 875


@pytest.mark.parametrize(
    ("working", "value"),
    [
        ("3-7+100", 96),
        ("100+(3-7)", 96),
        ("7/2*100", 350),
        ("100", 100),
        ("only 900 here, 100*9 :(", 900),
        ("100x9, 25 off", 900),
        ("100x9=900 (25 away)", 900),
        ("100x25=2,500, 2,500/2=1,250", 1250),
        ("3+2=5,100x5=500", 500),
        ("9-7=2, 2x2=4", 4),
    ],
)
def test_what_is_legal_need_not_be_on_target(working, value):
    assert check(PUZZLE, working) == value


@pytest.mark.parametrize(
    ("working", "error", "cause"),
    [
        ("(100+25*7", NotationError, "A closing bracket is missing"),
        ("100+25)*7", NotationError, "An opening bracket is missing"),
        ("100 25", NotationError, "A sign is missing before 25"),
        ("100+*7", NotationError, "A number is missing before “×”"),
        ("100+", NotationError, "at the end"),
        ("__import__('os')", NotationError, "no working"),
        ("2.5*100", NotationError, "not a whole number"),
        ("", NotationError, "no working"),
        ("875", IllegalError, "Show how"),
        ("100*8", IllegalError, "8 is not one of the tiles"),
        ("7*7", IllegalError, "7 is used twice"),
        ("100+25=125, 125+100", IllegalError, "100 is used twice"),
        ("100+25=125, 125*7=875, 875+125", IllegalError, "125 is used twice"),
        ("7/2+100", IllegalError, "7 ÷ 2 is a fraction"),
        ("100+(3-7)*2", IllegalError, "3 − 7 is negative"),
        ("100/(9-7-2)", IllegalError, "9 − 7 − 2 is zero"),
        ("100+25=135x7", IllegalError, "100 + 25 is 125, not 135"),
        ("100+25x7=875", IllegalError, "100 + 25 × 7 is 275, not 875"),
        ("875 = 100*9", IllegalError, "is 900, not 875"),
        ("25+2 is 27, times 9 is 243, double it", AmbiguousError, "243, but not “double it”"),
        ("100*9 take away a few", AmbiguousError, "as far as 900"),
        ("100*9 minus seven", AmbiguousError, "but not “minus seven”"),
        ("twice 100*3", AmbiguousError, "but not “twice”"),
        ("100*9 plus the rest", AmbiguousError, "but not “plus the rest”"),
        ("100*9 with the 25", AmbiguousError, "you also wrote 25"),
        ("I got 875 from 100*9", AmbiguousError, "I make that 900"),
        ("100*9 (875)", IllegalError, "is 900, not 875"),
        ("9**9**9", IllegalError, "Powers"),
        ("3²", IllegalError, "Powers"),
        ("9" * 100, LimitError, "too large"),
        ("(" * 50 + "9" + ")" * 50, LimitError, "deep"),
        ("1+" * 400, LimitError, "500 characters"),
    ],
)
def test_what_is_wrong_is_named(working, error, cause):
    with pytest.raises(error) as caught:
        check(PUZZLE, working)
    assert cause in str(caught.value)


def test_a_required_tile_must_be_part_of_the_result():
    with pytest.raises(IllegalError, match="must use 3"):
        check(parse("100 25 3 2 = 125 must use 3"), "3+2=5, 100+25")


@given(
    st.lists(st.sampled_from([*"+-x/()=,;\n 237", "5", "6", "14", "21", "42", "43"]), max_size=14)
)
def test_no_text_reaches_what_the_tiles_cannot(tokens):
    possible = {2, 3, 7}.union(*map(made_from_all, [(2, 3), (2, 7), (3, 7), (2, 3, 7)]))
    with suppress(PuzzleError):
        assert check(parse("2 3 7 = 43"), "".join(tokens)) in possible


@shared.needs_outside_data
def test_workings_as_fans_typed_them():
    """The file calls 05 a syntax error, as Python does. To a person it is 5."""
    disagreements = []
    for row in shared.table("numbers/workings.tsv"):
        puzzle = parse(f"{row['tiles']} target {row['target']}")
        try:
            fits = {"ok" if check(puzzle, row["working"]) == puzzle.target else "wrong_value"}
        except NotationError:
            fits = {"syntax"}
        except IllegalError as error:  # The file names a wrong value before a wrong tile.
            of_tiles = "tile" in str(error) or "used" in str(error)
            fits = {"syntax"} if "Powers" in str(error) else {"wrong_value"}
            fits |= {"not_the_tiles"} if of_tiles else set()
        if row["verdict"] not in fits:
            disagreements.append(row["working"])
    assert disagreements == ["(50-2)*7-05"]
