import re
from random import Random

import pytest

from solvers import clues
from solvers.clues import Basis
from solvers.clues.data_files import SUGGESTIONS
from solvers.words.entries import OFFENSIVE, WORDS_FILE, rows_of
from solvers.words.listings import all_listings


def solved(text, limit=10):
    return clues.solve(clues.parse(text), limit=limit)


@pytest.mark.parametrize(
    ("text", "word", "basis"),
    [
        ("Capital of Peru (4)", "LIMA", Basis.DEFINITION),
        ("Feline pet C?T", "CAT", Basis.DEFINITION),
        ("Feline pets (4)", "CATS", Basis.DEFINITION),
        ("Purchased (6)", "BOUGHT", Basis.SYNONYM),
        ("Frozen dessert (3,5)", "ICECREAM", Basis.DEFINITION),
        ("Once in a ___ moon (4)", "BLUE", Basis.PHRASE),
        ("Spill the _____ (5)", "BEANS", Basis.PHRASE),
        ("Cart horse arranged for musicians (9)", "ORCHESTRA", Basis.ANAGRAM),
        ("Fruit found in simple money (5)", "LEMON", Basis.HIDDEN),
    ],
)
def test_the_first_answer_and_its_basis(text, word, basis):
    first = solved(text)[0]
    assert (first.word, first.basis) == (word, basis) and first.reason


def test_synonyms_are_only_that():
    found = solved("synonyms for happy, 5 letters", 30)
    assert {"MERRY", "JOLLY"} <= {one.word for one in found}
    assert "HAPPY" not in {one.word for one in found}
    assert solved("synonyms for qzxqzx") == solved("qzxqzx (5)") == ()


def test_an_answer_that_only_fits_says_so():
    assert [(one.word, one.basis) for one in solved("qzxqzx ZEB?A")] == [("ZEBRA", Basis.LETTERS)]


def test_every_answer_fits_and_none_is_repeated():
    rng = Random(1)
    for _ in range(15):
        clue = clues.generate(None, rng)
        word = clues.solve(clue)[0].word
        pattern = "".join(rng.choice((letter, "?")) for letter in word)
        words = [one.word for one in solved(f"{clue} {pattern}", 50)]
        assert word in words and len(set(words)) == len(words)
        assert all(re.fullmatch(pattern.replace("?", "."), one) for one in words)


@pytest.mark.parametrize(
    "text", ["the (3)", "___ a ___ (2)", "a (1)", "Long (25)", "x '' (4)", "pet C*"]
)
def test_a_strange_clue_is_no_error(text):
    assert all(one.word.isupper() for one in solved(text))


@pytest.mark.parametrize(
    ("text", "insult"),
    [
        ("Large African animal (8)", "SUDANESE"),
        ("Terrorist (4)", "ARAB"),
        ("African person (3)", "APE"),
    ],
)
def test_no_answer_insults_a_people(text, insult):
    words = [one.word for one in solved(text, 20)]
    assert len(words) == 20 and insult not in words


@pytest.mark.parametrize(
    ("text", "insult"), [("Terrorist AR?B", "ARAB"), ("Black person M?NK?Y", "MONKEY")]
)
def test_no_insult_comes_back_as_one_that_only_fits_the_letters(text, insult):
    assert insult not in [one.word for one in solved(text, 20)]


def test_a_phrase_with_no_synonyms_is_read_as_a_definition():
    assert "EXHAUSTED" in [one.word for one in solved("synonyms for very tired (9)")]


def test_no_suggestion_holds_its_answer_and_nothing_offends():
    offensive = {row[0] for row in rows_of(WORDS_FILE) if int(row[1]) == OFFENSIVE}
    for entry, *some in rows_of(SUGGESTIONS):
        text = " | ".join(some).lower()
        assert entry not in text and offensive.isdisjoint((entry, *re.findall("[a-z]+", text)))
    assert offensive.isdisjoint(one.word.lower() for one in solved("Excrement S?IT", 50))


def test_nearly_every_printable_entry_has_a_suggestion():
    clued = {entry for entry, *_ in rows_of(SUGGESTIONS)}
    short = [one.word for one in all_listings() if one.score >= 50 and len(one.word) <= 7]
    assert len(clued.intersection(short)) > 0.9 * len(short)
    assert all(map(clues.suggest, ("WATERMELON", "Reba", "NRA", "I hope so", "breadwinner")))


def test_a_suggestion_is_inflected_as_its_entry_is():
    assert [clues.suggest(word)[0] for word in ("cub", "CUBS")] == ["Young bear", "Young bears"]
    assert [clues.suggest(word)[0] for word in ("eat", "ate", "eating")] == [
        "Have a meal",
        "Had a meal",
        "Having a meal",
    ]
    assert clues.suggest("At sea") == clues.suggest("ATSEA") != () == clues.suggest("qzx")
