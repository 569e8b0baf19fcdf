import pytest

from solvers import IllegalError, LimitError, NotationError, OutOfTimeError, crossword
from solvers.crossword import Options
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import list_of, scores, stopping_after

CHRISTMAS = ["CHRISTMAS", "TURKEY", "SANTA", "HOLLY"]


@pytest.mark.parametrize(
    ("theme", "level", "side"),
    [
        (CHRISTMAS, None, 13),
        (CHRISTMAS, "american", 15),
        (["WATERMELON", "PINEAPPLE"], "american15", 15),
        (["CONGRATULATIONS", "ANNIVERSARY"], "american15", 15),
        (["THANKSGIVING", "CRANBERRYSAUCE", "PUMPKINPIES"], "british15", 15),
        (["SUPERCALIFRAGILISTIC"], "british", 21),
        (["ZORBLAX"], "american9", 9),
        (["CAT", "DOG"], "mini", 5),
    ],
)
def test_a_standard_grid_holds_the_theme_and_is_filled(theme, level, side):
    outcome = crossword.around(theme, level)
    puzzle, lattice = str(outcome.puzzle), (level or "british").startswith("british")
    assert outcome.puzzle.width == side
    assert checker.faults_of_layout(puzzle, lattice) == []
    assert sorted(word for word in checker.entries(puzzle) if "*" not in word) == sorted(theme)
    assert checker.is_fill(puzzle, str(outcome.fill), scores().keys() | theme)


def test_words_of_one_length_lie_opposite_and_a_seed_repeats_the_grid():
    grids = [crossword.around(CHRISTMAS, options=Options(seed=n)).puzzle for n in (0, 1, 2, 0)]
    assert len(set(grids)) == 3
    for grid in grids:
        turned = {(12 - row, 12 - column) for row, column in grid.slot("santa").cells}
        assert turned == set(grid.slot("holly").cells)


def test_a_theme_is_read_as_typed_and_the_options_hold():
    options = Options(required=("holly",), min_score=55)
    fill = crossword.around(["mince pie", "Noël"], options=options).fill
    others = set(fill.words.values()) - {"MINCEPIE", "NOEL", "HOLLY"}
    assert len(others) == len(fill.slots) - 3
    assert min(map(scores().get, others)) >= 55


@pytest.mark.parametrize(
    ("theme", "level", "error", "text"),
    [
        ([], None, IllegalError, "Give me a theme word"),
        (["OX"], None, IllegalError, "OX is too short"),
        (["R2D2"], None, NotationError, "not a word"),
        (["CAT"], "french", NotationError, "The levels are"),
        (["WATERMELON"], "american9", LimitError, "WATERMELON has 10 letters"),
        (["SANTA", "HOLLY", "ANGEL", "CAROL"], "mini", LimitError, "20 letters in all"),
    ],
)
def test_a_theme_that_cannot_be_placed_is_refused(theme, level, error, text):
    with pytest.raises(error, match=text):
        crossword.around(theme, level)


def test_the_search_ends_with_its_budget_or_by_itself(tmp_path):
    with pytest.raises(OutOfTimeError, match="Time ran out"):
        crossword.around(CHRISTMAS, "american15", stopping_after(1))
    with pytest.raises(OutOfTimeError, match="I found no grid"):
        crossword.around(["OCEAN"], "mini", words=list_of(tmp_path, ["cat"]))
