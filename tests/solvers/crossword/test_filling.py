from collections import ChainMap
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from solvers import IllegalError, LimitError, NotationError, crossword
from solvers.crossword import Options, attempt
from solvers.crossword.generator import _TOP_HALVES
from solvers.words import WordList
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import EIGHT_SLOTS, lawful, list_of, rarities, stopping_after
from tests.support import shared

GRID = crossword.parse(EIGHT_SLOTS)
SQUARE = crossword.parse("*****/" * 5)


def filled(grid, **steering):
    fill = crossword.solve(grid, options=Options(**steering)).fill
    known = ChainMap(rarities(), dict.fromkeys(steering.get("required", ())))
    assert checker.is_fill(str(grid), str(fill), known, steering.get("repeats"))
    return fill


def steering_for(rng, words, fills):
    required = set(rng.choices(rng.choice(fills or [words]), k=rng.choice([0, 0, 1, 2])))
    banned = set(rng.choices(words, k=rng.randrange(2))) - required
    return Options(rng.random() < 0.4, tuple(required), tuple(banned), seed=rng.randrange(9))


def test_every_fill_is_listed_once_even_across_restarts(cases, monkeypatch):
    monkeypatch.setattr(attempt, "_FIRST_PATIENCE", 0)
    rng = Random(2)
    for grid, file, words, fills in cases:
        options = steering_for(rng, words, fills)
        stream = crossword.fills(grid, words=file, options=options)
        listed = [sorted(checker.entries(str(fill))) for fill in stream]
        assert sorted(listed) == sorted(map(sorted, lawful(fills, options))), (grid, options)
        assert stream.complete


def test_a_grid_is_filled_or_impossible_as_brute_force_says(cases):
    rng = Random(3)
    for grid, file, words, fills in cases:
        options = steering_for(rng, words, fills)
        outcome = crossword.solve(grid, words=file, options=options)
        assert outcome.complete
        assert outcome.impossible == (not lawful(fills, options)), (grid, options)
        if outcome.fill:
            assert checker.is_fill(str(grid), str(outcome.fill), words, options.repeats)
            assert lawful([checker.entries(str(outcome.fill))], options)


def test_the_slots_to_blame_have_no_fill_even_alone(cases):
    blamed = [(g, words, crossword.solve(g, words=file).blame) for g, file, words, _ in cases]
    blamed = [case for case in blamed if case[2]]
    assert len(blamed) > 15
    for grid, words, blame in blamed:
        slots = [grid.slot(name).cells for name in blame.slots]
        taken = {grid.pattern(slot) for slot in grid.slots if slot.name not in blame.slots}
        free = [word for word in words if word not in taken]
        assert not any(checker.brute_force(str(grid), free, only=slots)), (grid, blame)
        assert set(blame.cells) == {cell for slot in slots for cell in slot}


def test_listing_agrees_with_counting_on_real_words():
    grid, options = crossword.parse("S***/****/****/*E**"), Options(min_score=70)
    listed = list(crossword.fills(grid, options=options))
    assert len(set(listed)) == len(listed) == crossword.count(grid, options=options).at_least > 20


@pytest.mark.parametrize(
    ("grid", "steering", "text"),
    [
        ("QX***/*####", {}, "No word fits 1 across (QX???)."),
        ("XYZZY/*####", {}, "1 across is XYZZY, which is not in the word list."),
        ("CAT/A##/T##", {}, "CAT is in 1 across and 1 down, and no word may appear twice."),
        ("CAT/*##", {"banned": ["cat"]}, "1 across is CAT, which is banned."),
        ("***/*##", {"required": ["horse"]}, "HORSE fits no open slot."),
        ("***/*##/*##", {"required": ["cat", "dog"]}, "No fill has CAT and DOG in it."),
        ("*UIZ#***/E#####*#/B#####*#/R#######/A#######", {}, "No words fit 1 across and 1 down"),
    ],
)
def test_what_is_to_blame(grid, steering, text):
    outcome = crossword.solve(crossword.parse(grid), options=Options(**steering))
    assert outcome.impossible and outcome.fill is None
    assert outcome.blame.text.startswith(text)


def test_out_of_time_is_not_impossible():
    outcome = crossword.solve(crossword.parse(f"{'*' * 8}/" * 8), stopping_after(8))
    assert (outcome.fill, outcome.impossible, outcome.complete) == (None, False, False)
    stream = crossword.fills(SQUARE, stopping_after(5))
    assert len(list(stream)) <= 5 and not stream.complete


def test_a_stream_left_early_is_not_complete():
    stream = crossword.fills(GRID)
    assert len(set(islice(stream, 100))) == 100 and not stream.complete


def test_common_words_are_preferred():
    assert all(rarities()[word] <= 50 for word in filled(SQUARE).words.values())


@pytest.mark.parametrize("piece", [("***", "*#*", "***"), ("**", "*#"), ("***", "***", "***")])
def test_many_separate_pieces_share_out_the_words(piece):
    band = ["#".join([row] * 6) for row in piece]
    grid = crossword.parse(f"/{'#' * len(band[0])}/".join(["/".join(band)] * 6))
    fill = crossword.solve(grid, stopping_after(200)).fill
    assert fill and checker.is_fill(str(grid), str(fill), rarities())


def test_a_seed_repeats_a_fill():
    assert filled(GRID, seed=5) == filled(GRID, seed=5) != filled(GRID, seed=6)


def test_another_fill_shares_no_word():
    first = filled(SQUARE).words.values()
    assert set(filled(SQUARE, avoided=tuple(first)).words.values()).isdisjoint(first)


def test_avoided_words_are_used_where_there_is_no_other(tmp_path):
    words, grid = list_of(tmp_path, ["cat;90", "cow;90", "cub;1"]), crossword.parse("***/*##/T##")
    outcome = crossword.solve(grid, words=words, options=Options(avoided=("cat", "cow")))
    assert str(outcome.fill) == "CUB/A##/T##"


def test_required_words_appear_even_if_the_list_lacks_them():
    fill = filled(GRID, required=("EMMA", "CONTACT", "ZORRO"))
    assert {"EMMA", "CONTACT", "ZORRO"} <= set(fill.words.values())


def test_a_minimum_score_spares_words_that_are_written_in():
    fill = filled(GRID.with_word("1a", "tabor"), min_score=70)
    assert [word for word in fill.words.values() if rarities()[word] > 30] == ["TABOR"]


def test_keeping_some_and_refilling_the_rest():
    puzzle = GRID.with_word("7 across", "contact")
    first = filled(puzzle)
    second = filled(first.keeping(["1 across"], puzzle), avoided=tuple(first.words.values()))
    same = {name for name, word in first.words.items() if second.words[name] == word}
    assert same == {"1 across", "7 across"}


def test_a_cell_in_no_slot_gets_one_letter_and_adds_no_fills():
    grid = crossword.parse("QUI*#*")
    assert str(filled(grid)).endswith("#A")
    assert crossword.count(grid) == crossword.count(crossword.parse("QUI*"))


def test_offensive_words_are_never_offered(tmp_path):
    words, grid = list_of(tmp_path, ["bullshit;99", "bullring;10"]), crossword.parse("BULL****")
    assert str(crossword.solve(grid, words=words).fill) == "BULLRING"
    assert [match.word for match in crossword.match("bull????", words=words).words] == ["BULLRING"]
    assert crossword.fitting(grid, "1a", words=words).total == 1
    assert crossword.count(grid, words=words).at_least == 2
    assert crossword.count(grid, words=words, options=Options(min_score=0)).at_least == 1
    assert crossword.match("bullshit", words=replace(words, extends=True)).total == 0


def test_patterns_match_common_words_first():
    found = crossword.match("c?o??w??d")
    assert found.words[0].word == "CROSSWORD"
    found = crossword.match("B_.T", limit=5)
    expected = [w for w in rarities() if len(w) == 4 and w[0] == "B" and w[3] == "T"]
    assert found.total == len(expected)
    assert [m.word for m in found.words] == sorted(expected, key=lambda w: (rarities()[w], w))[:5]


def test_the_words_that_still_fit(cases):
    for grid, file, _, fills in cases[::4]:
        fitting = {
            match.word for match in crossword.fitting(grid, grid.slots[0].name, words=file).words
        }
        assert fitting >= {fill[0] for fill in lawful(fills, Options())}
    crossed = crossword.parse("*AT/E##/B##/R##/A##/S##")
    assert crossword.fitting(crossed, "1 across").total < crossword.match("?at").total


@pytest.mark.parametrize(
    ("steering", "error"),
    [
        ({"required": ["r2d2"]}, NotationError),
        ({"required": ["New York"], "banned": ["newyork"]}, IllegalError),
        ({"required": ["a" * n for n in range(2, 20)]}, LimitError),
    ],
)
def test_steering_that_makes_no_sense(steering, error):
    with pytest.raises(error):
        Options(**steering)


@pytest.mark.parametrize("level", crossword.LEVELS)
def test_standard_grids_are_symmetric_and_fillable(level):
    grids = {crossword.generate(level, Random(seed)) for seed in range(200)}
    assert len(grids) >= len(_TOP_HALVES[level])
    for grid in {
        min(grid.rows, tuple(map("".join, zip(*grid.rows, strict=True)))) for grid in grids
    }:
        text = "/".join(grid)
        assert checker.faults_of_layout(text, level.startswith("british")) == []
        assert checker.is_fill(text, str(next(crossword.fills(crossword.parse(text)))), rarities())


@pytest.mark.parametrize("level", ["american15", "british15"])
def test_standard_grids_have_slots_of_every_length(level):
    grids = {crossword.generate(level, Random(seed)) for seed in range(200)}
    assert {slot.length for grid in grids for slot in grid.slots} == set(range(3, 16))


@shared.needs_outside_data
def test_newspaper_patterns():
    for line in (
        shared.lines("crossword/british.txt")[::8] + shared.lines("crossword/american.txt")[:3]
    ):
        filled(crossword.parse(line))


@shared.needs_outside_data
@pytest.mark.parametrize("line", [36, 47, 48])
def test_impossible_newspaper_patterns(line):
    grid = crossword.parse(shared.lines("crossword/american.txt")[line - 1])
    blame = crossword.solve(grid, words=WordList(str(shared.DATA / "crossword/words.txt"))).blame
    assert 0 < len(blame.slots) < len(grid.slots)
