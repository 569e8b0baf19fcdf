"""Crosswords for a person to solve: dealing one, and reading one from a file."""

import re
from random import Random

import pytest

from solvers import Budget, PuzzleError
from solvers.crossword import dealing
from solvers.crossword.formats.to_play import read_to_play
from solvers.words import listing_of
from tests.support.crosswords import MINI, RUSSIAN, as_ipuz, as_puz, words_in


@pytest.mark.parametrize("level", dealing.LEVELS)
@pytest.mark.parametrize("side", [5, 7])
def test_a_deal_is_symmetric_and_of_real_words_that_no_clue_holds(kernels, side, level):
    deals = [dealing.deal(side, level, Random(seed)) for seed in range(3)]
    assert len(set(deals)) == 3 and deals[0] == dealing.deal(side, level, Random(0))
    for clued in deals:
        words, blocks = (
            list(words_in(clued.rows).values()),
            re.sub("[A-Z]", ".", "".join(clued.rows)),
        )
        assert len(blocks) == side**2 and blocks == blocks[::-1]
        assert sum(map(len, words)) == 2 * blocks.count(".")  # Each letter is in two words.
        assert len(set(words)) == len(set(filter(None, clued.clues))) == len(words)
        assert all(len(word) > 2 and listing_of(word).score >= 55 for word in words)
        assert all(listing_of(word).written == word.lower() for word in words)
        assert set(words).isdisjoint(re.findall("[A-Z]+", " ".join(clued.clues).upper()))


def test_a_deal_keeps_to_its_budget(kernels):
    with pytest.raises(PuzzleError, match="ran out of time"):
        dealing.deal(budget=Budget(0))


@pytest.mark.parametrize(
    ("write", "rows"),
    [
        (as_ipuz, RUSSIAN),
        (as_ipuz, ("ねこ", "こめ")),
        (as_puz, ("AÑO", "Ä#S", "SÍO")),
        (as_puz, MINI),
    ],
)
def test_a_file_keeps_its_own_letters_and_clues(write, rows):
    clued = read_to_play(write(rows).data)
    names = [f"{slot.number}{slot.direction[0]}" for slot in clued.blank.slots]
    assert clued.rows == rows and clued.clues == tuple(f"Clue for {name}" for name in names)


def test_circles_given_letters_enumerations_and_credits_are_kept():
    cells = [[1, {"cell": 2, "style": {"shapebg": "circle"}}], [3, {"cell": 0, "value": "O"}]]
    clues = {"Across": [{"number": 1, "clue": "A <i>clue</i>", "enumeration": "1 1"}]}
    clued = read_to_play(as_ipuz(("AN", "SO"), puzzle=cells, clues=clues, author="Me").data)
    assert (clued.circled, clued.given, clued.notes) == ((1,), (3,), "Me")
    assert clued.clues == ("A clue (1,1)", "", "", "")


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (as_ipuz(solution=None), "locked or missing"),
        (as_puz(solution_state=4), "locked or missing"),
        (as_ipuz(clues={}), "no clues"),
        (as_ipuz(("AN", "SO"), solution=[["ANT", "N"], ["S", "O"]]), "several letters"),
        (as_ipuz(clue=lambda _: "x" * 401), "400 characters"),
        (as_ipuz(notes="x" * 40_000), "40,000"),
        (as_ipuz(solution=[["Ж"]]), "damaged"),
    ],
)
def test_what_cannot_be_played_says_why(file, reason):
    with pytest.raises(PuzzleError, match=reason):
        read_to_play(file.data)
