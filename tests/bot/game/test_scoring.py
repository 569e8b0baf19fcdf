import pytest

from bot.game.questions import NumbersQuestion, WordQuestion


@pytest.mark.parametrize(("away", "points"), [(0, 10), (1, 7), (5, 7), (6, 5), (10, 5), (11, 0)])
@pytest.mark.parametrize("side", [-1, 1])
def test_numbers_score_as_on_television(away, side, points):
    assert NumbersQuestion((100, 5), 500 + side * away).judge("100x5").points == points


def test_words_score_as_on_television():
    question = WordQuestion("gyhdnoeur", ("greyhound", "hydrogen"))
    assert [question.judge(word).points for word in question.words] == [18, 8]
    assert WordQuestion("gyhdnoeur", ("greyhound",), conundrum=True).judge("greyhound").points == 10


def test_a_reordered_copy_is_the_same_answer():
    question = NumbersQuestion((100, 5, 2, 3), 500)
    first, copy, other = map(question.judge, ("100x5", "5*100=500", "100x(2+3)"))
    assert first.identity == copy.identity != other.identity
