from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from solvers import Budget, PuzzleError, letters
from solvers.letters import Rack
from solvers.letters.generator import scrambles_of
from tests.solvers.letters.checker import plain_scan, rarities
from tests.support import shared


def words(text):
    return [entry.word for entry in letters.solve(letters.parse(text))]


def test_1000_deals_agree_with_a_plain_scan_and_keep_to_the_rules():
    rng = Random(1)
    for _ in range(1000):
        rack = letters.generate(None, rng).letters
        found = words(rack)
        assert set(found) == plain_scan(rack)
        assert list(map(len, found)) == sorted(map(len, set(found)), reverse=True)
        assert (len(rack), sum(map(rack.count, "aeiou")) in (3, 4, 5)) == (9, True)


@pytest.mark.parametrize("rack", ["q?", "???", "zebr??", "abcdefghijklmno"])
def test_blanks_and_long_racks_agree_too(rack):
    assert set(words(rack)) == plain_scan(rack)


def test_known_racks():
    assert words("gyhdnoeur")[0] == "greyhound"
    assert ("banana" in words("BANANA"), "abound" in words("BANANA")) == (True, False)


@shared.needs_outside_data
def test_broadcast_words_that_we_know_are_found():
    offered = [
        (row["letters"], row[player].lower())
        for row in shared.table("letters/rounds.tsv")
        for player in ("player1", "player2")
    ]
    fair = [
        (rack, word)
        for rack, word in offered
        if word.isalpha() and Counter(word) <= Counter(rack.lower())
    ]
    assert all((word in words(rack)) == (word in rarities()) for rack, word in fair)
    assert sum(word in rarities() for _, word in fair) > 0.85 * len(fair)


@pytest.mark.parametrize(
    "text",
    [
        "GYHDNOEUR",
        "g y h d n o e u r",
        "G,Y,H,D,N,O,E,U,R",
        "Letters: G Y H D N O E U R",
        "gyh\ndno\neur",
        "Round 2\ngyhdnoeur",
        "\ufeffgyhdnöéur\r\n",
        "🇬 🇾 🇭 🇩 🇳 🇴 🇪 🇺 🇷",
        "['g','y','h','d','n','o','e','u','r']",
    ],
)
def test_as_people_type_it(text):
    assert letters.parse(text) == Rack("gyhdnoeur")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no letters"),
        ("abc1", "“1”"),
        ("a" * 16, "up to 15"),
        ("a????", "up to 3"),
        ("hello\ngyhdnoeur", "which line"),
    ],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        letters.parse(text)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("hounds", "no S"),
        ("honour", "only one O"),
        ("dhrouy", "not in my dictionary"),
        ("dry-run", "hyphen"),
    ],
)
def test_a_word_is_checked(answer, cause):
    assert letters.check(Rack("gyhdnoeur"), "8: Hydrogen!").word == "hydrogen"
    with pytest.raises(PuzzleError, match=cause):
        letters.check(Rack("gyhdnoeur"), answer)


def test_conundrums_are_common_and_have_one_answer():
    rng = Random(2)
    for _ in range(40):
        rack, answer = letters.conundrum(rng)
        assert [word for word in plain_scan(rack.letters) if len(word) == 9] == [answer]
        assert int(rarities()[answer]) <= 35
        assert not (answer.endswith("s") and answer[:-1] in rarities() and answer[-2] != "s")
        assert any(
            {rack.letters[:cut], rack.letters[cut:]} <= rarities().keys() for cut in range(3, 7)
        )


def test_education_and_plurals_are_never_set():
    assert [scrambles_of(word) for word in ("education", "elephants", "batteries")] == [[], [], []]
    assert "pipeatone" in scrambles_of("appointee")


@pytest.mark.parametrize("text", ["dormitory", "a banana", "listen"])
def test_anagrams_agree_with_a_plain_search(text):
    rack = text.replace(" ", "")
    usable = [w for w in plain_scan(rack) if int(rarities()[w]) <= (50 if len(w) > 2 else 10)]
    expected = {
        tuple(sorted(choice))
        for count in (2, 3)
        for choice in combinations_with_replacement(usable, count)
        if sorted("".join(choice)) == sorted(rack)
    }
    found = letters.anagrams(text)
    assert {tuple(sorted(phrase.split())) for phrase in found.phrases} == expected - {
        ("a", "banana"),
        ("en", "list"),
    }
    assert (found.count, found.complete) == (len(found.phrases), True)


def test_anagrams_put_the_best_first_and_keep_to_a_budget():
    assert letters.anagrams("dormitory").phrases[0] == "dirty room"
    assert "silent" in [entry.word for entry in letters.anagrams("listen").words]
    assert not letters.anagrams("william shakespeare", Budget(0)).complete


@pytest.mark.parametrize("blank", "?_*")
def test_a_blank_inside_a_long_rack_parts_no_words(blank):
    assert letters.parse(f"greyhound{blank}en").letters == "greyhound?en"
