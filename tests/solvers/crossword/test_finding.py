from fnmatch import fnmatchcase
from random import Random

import pytest

from solvers import PuzzleError, crossword
from solvers.crossword.patterns import read_pattern
from solvers.words import WordList


def found(pattern, **more):
    return [match.word for match in crossword.find(pattern, **more).words]


def test_it_agrees_with_the_shell(tmp_path):
    rng = Random(0)
    every = {"".join(rng.choices("QXZ", k=rng.randint(2, 8))) for _ in range(400)}
    (tmp_path / "words").write_text("\n".join(every))
    for _ in range(60):
        pattern = "".join(rng.choices(["Q", "X", "?", "*Z", "*?"], k=rng.randint(1, 5)))
        pattern += rng.choice(("", "*"))
        expected = sorted(word for word in every if fnmatchcase(word, pattern))
        assert sorted(found(pattern, words=WordList(str(tmp_path / "words")))) == expected


def test_phrases_and_lengths():
    assert "CROSSWORD" in found("c*word")
    assert found("n?w ?o?k")[0] == "NEWYORK" and "NETWORK" not in found("n?? ?o?k")
    assert "NETWORK" in found("n???o?k") and found("n*k (3,4)") == found("n?? ???k")
    assert "CONGORIVER" in found("????? river") and "SCREWDRIVER" not in found("* river")
    assert found("c*d, 4 letters") == found("c??d") == found("c**d") == found("c ? ? d")


def test_match_still_takes_a_star_for_one_letter():
    assert crossword.match("c*t") == crossword.match("c?t") == crossword.find("c?t")


@pytest.mark.parametrize("text", ["c?t (4)", "n?w y* (4,4)", "a* b* (2,2,2)", "c* (26)", "", "c$t"])
def test_refusals(text):
    with pytest.raises(PuzzleError):
        read_pattern(text)
