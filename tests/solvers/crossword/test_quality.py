from random import Random

import pytest

from solvers import IllegalError, crossword
from solvers.crossword import Options, Rated
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import lawful, list_of, scores, stopping_after

TWO = crossword.parse("******/######/******")


def words_in(fill):
    return set(checker.entries(str(fill)))


def standing(entries, score):
    return min(map(score.get, entries)), sum(map(score.get, entries))


def test_an_improved_fill_is_lawful_never_worse_and_mostly_has_the_best_worst(cases, tmp_path):
    rng, lists, raised, missed = Random(1), {}, 0, 0
    for grid, file, words, fills in cases[::2]:
        if file not in lists:
            score = {word: rng.randrange(10, 101, 10) for word in words}
            lists[file] = score, list_of(tmp_path, [f"{w};{s}" for w, s in score.items()])
        (score, scored), options = lists[file], Options(repeats=rng.random() < 0.3)
        if not (fills := lawful(fills, options)) or not any("*" in w for w in words_in(grid)):
            continue
        first = next(crossword.fills(grid, words=file, options=options))
        better = crossword.improve(grid, first, words=scored, options=options)
        assert checker.is_fill(str(grid), str(better), words, options.repeats)
        before, after = (standing(checker.entries(str(one)), score) for one in (first, better))
        assert after >= before
        raised += after > before
        missed += after[0] < max(standing(fill, score) for fill in fills)[0]
    assert raised > 10 and missed <= raised // 10


def test_improving_keeps_what_the_setter_chose():
    puzzle = crossword.parse("#****/*****/*****/*****/****#")
    first = next(crossword.fills(puzzle))
    puzzle, kept = first.keeping(["1a"]), first.pattern(first.slots[-1])
    better = crossword.improve(puzzle, first, stopping_after(60), options=Options(required=kept))
    assert checker.is_fill(str(puzzle), str(better), scores())
    assert kept in words_in(better)
    assert crossword.rate(better).mean > crossword.rate(first).mean
    assert crossword.improve(puzzle, first, stopping_after(0)) == first


@pytest.mark.parametrize("fill", ["COT", "CA*", "CATS", "CAJ"])
def test_only_a_fill_of_the_grid_can_be_improved(tmp_path, fill):
    words = list_of(tmp_path, ["cat", "cot", "cats"])
    with pytest.raises(IllegalError):
        crossword.improve(crossword.parse("CA*"), crossword.parse(fill), words=words)


@pytest.mark.parametrize("seed", range(3))
def test_two_entries_do_not_share_a_root(tmp_path, seed):
    words = list_of(tmp_path, ["walked;90", "walks;90", "ocean;30"])
    grid = crossword.parse("WALK**/######/*****#")
    assert words_in(crossword.solve(grid, words=words, options=Options(seed=seed)).fill) == {
        "WALKED",
        "OCEAN",
    }
    clashing = crossword.parse("WALKED/######/WALKS#")
    assert words_in(crossword.improve(grid, clashing, words=words)) == {"WALKED", "OCEAN"}


def test_a_grid_keeps_to_one_spelling(tmp_path):
    words = list_of(tmp_path, ["colour;90", "center;90", "centre;60", "flavor;90"])

    def filled(grid, **steering):
        return words_in(crossword.solve(grid, words=words, options=Options(**steering)).fill)

    assert filled(TWO.with_word("1a", "colour")) == {"COLOUR", "CENTRE"}
    assert filled(TWO, required=("flavor",)) == {"FLAVOR", "CENTER"}
    assert filled(TWO, spelling="american") == {"FLAVOR", "CENTER"}
    assert filled(TWO, spelling="british") == {"COLOUR", "CENTRE"}
    assert filled(crossword.parse("F*****/######/C*****")) == {"FLAVOR", "CENTER"}


@pytest.mark.parametrize("pair", [["colour", "center"], ["walked", "walking"]])
def test_a_clash_that_cannot_be_mended_is_still_a_fill(tmp_path, pair):
    grid = crossword.parse(f"******#{'*' * len(pair[1])}")
    words = list_of(tmp_path, pair)
    fill = crossword.solve(grid, words=words).fill
    assert words_in(crossword.improve(grid, fill, words=words)) == set(map(str.upper, pair))
    assert crossword.count(grid, words=words).at_least > 0


def test_a_rating_names_what_an_editor_would_query(tmp_path):
    words = list_of(tmp_path, ["color;70", "center;60", "grey;50", "eat;80", "eaten;35", "ait;5"])
    fill = crossword.parse("COLOR#EAT#AIT/#############/CENTER#GREY##/#############/EATEN#QQQ#A**")
    rating = crossword.rate(fill, words=words)
    assert rating.entries[0] == Rated("1 across", "COLOR", 70)
    assert rating.mean == pytest.approx(300 / 7)
    assert rating.worst.word == "QQQ"
    assert [entry.word for entry in rating.weak] == ["QQQ", "AIT", "EATEN"]
    assert [[entry.word for entry in group] for group in rating.same_root] == [["EAT", "EATEN"]]
    assert [entry.word for entry in rating.mixed_spelling] == ["GREY"]
    chosen = crossword.rate(fill, words=words, options=Options(required=("qqq", "ait")))
    assert [entry.word for entry in chosen.weak] == ["EATEN"]
    assert crossword.rate(TWO).worst is None
