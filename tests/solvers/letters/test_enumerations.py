from itertools import product

import pytest

from solvers import PuzzleError, letters
from tests.solvers.letters.checker import plain_scan, rarities


@pytest.mark.parametrize(
    "text", ["astronomer (4,6)", "ASTRONOMER 4 6", "astronomer, 4-6", "(4, 6) astronomer"]
)
def test_lengths_as_people_give_them(text):
    found = letters.anagrams(text)
    assert "moon starer" in found.phrases and not found.words
    assert {tuple(map(len, phrase.split())) for phrase in found.phrases} == {(4, 6)}


@pytest.mark.parametrize("lengths", [(3, 3, 3), (2, 4, 3), (3, 2, 2, 2)])
def test_lengths_against_a_plain_search(lengths):
    common = [word for word in plain_scan("estimator") if int(rarities()[word]) <= 50]
    choices = product(*([word for word in common if len(word) == n] for n in lengths))
    expected = {
        tuple(sorted(one)) for one in choices if sorted("".join(one)) == sorted("estimator")
    }
    found = letters.anagrams(f"aeimorstt {lengths}")
    made = sorted(tuple(sorted(phrase.split())) for phrase in found.phrases[len(found.known) :])
    assert made == sorted(expected - {tuple(sorted(one.split())) for one in found.known}) != []


@pytest.mark.parametrize("text", ["race mice", "racemice (3,5)"])
def test_a_phrase_of_the_dictionary_comes_first_and_once(text):
    phrases = letters.anagrams(text).phrases
    assert phrases[0] == "ice cream" and {"ice cream", "cream ice"}.isdisjoint(phrases[1:])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("astronomer (4,5)", "add up to 9"),
        ("cat 0 3", "one letter"),
        ("garden 1 1 1 1 1 1", "5 words"),
    ],
)
def test_lengths_that_cannot_be(text, why):
    with pytest.raises(PuzzleError, match=why):
        letters.anagrams(text)
