import pytest

from bot.core.questions import NumbersQuestion, WordQuestion


@pytest.mark.parametrize(("away", "points"), [(0, 10), (1, 7), (5, 7), (6, 5), (10, 5), (11, 0)])
@pytest.mark.parametrize("side", [-1, 1])
def test_numbers_score_as_on_television(away, side, points):
    assert NumbersQuestion((100, 5), 500 + side * away).judge("100x5").points == points


def test_words_score_as_on_television():
    question = WordQuestion("gyhdnoeur", ("greyhound", "hydrogen"))
    assert [question.judge(word).points for word in question.words] == [18, 8]
    assert WordQuestion("gyhdnoeur", ("greyhound",), conundrum=True).judge("greyhound").points == 10


@pytest.mark.parametrize(
    ("text", "is_copy"),
    [
        ("5*100=500", True),
        ("100x5x1", True),
        ("100x5x(3-2)", True),
        ("100x(2+3)", False),
        ("100x(7-2)", False),
    ],
)
def test_a_reordered_or_padded_answer_is_a_copy(text, is_copy):
    question = NumbersQuestion((100, 5, 2, 3, 1, 7), 500)
    assert question.judge(text).copies(question.judge("100x5")) == is_copy


@pytest.mark.parametrize(
    "text", ["hound 5", "Hound (5)", "5 letters: hound", "H O U N D", "hound 🎉"]
)
def test_a_word_as_people_declare_it(text):
    question = WordQuestion("gyhdnoeur", ("greyhound", "hound"))
    assert (question.is_a_try(text), question.judge(text).merit) == (True, 5)
