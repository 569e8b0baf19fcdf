import pytest

from bot.puzzles.letters.games import ConundrumDeal, ConundrumRules, LettersDeal, LettersRules
from bot.puzzles.numbers.game import NumbersDeal, NumbersRules

NUMBERS, LETTERS, CONUNDRUM = NumbersRules(), LettersRules(), ConundrumRules()


def numbers_deal(tiles, target):
    return NumbersDeal(
        spelling=f"{tiles} target {target}", tiles=tuple(tiles.split()), target=target
    )


def letters_deal(*words, kind=LettersDeal):
    return kind(spelling="gyhdnoeur", tiles=tuple("GYHDNOEUR"), words=words)


@pytest.mark.parametrize(("away", "points"), [(0, 10), (1, 7), (5, 7), (6, 5), (10, 5), (11, 0)])
@pytest.mark.parametrize("side", [-1, 1])
def test_numbers_score_as_on_television(away, side, points):
    assert NUMBERS.judge(numbers_deal("100 5", 500 + side * away), "100x5").points == points


def test_words_score_as_on_television():
    deal = letters_deal("greyhound", "hydrogen")
    assert [LETTERS.judge(deal, word).points for word in deal.words] == [18, 8]
    assert CONUNDRUM.judge(letters_deal("greyhound", kind=ConundrumDeal), "greyhound").points == 10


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
    deal = numbers_deal("100 5 2 3 1 7", 500)
    assert NUMBERS.copies(NUMBERS.judge(deal, text), NUMBERS.judge(deal, "100x5")) == is_copy


@pytest.mark.parametrize(
    "text", ["hound 5", "Hound (5)", "5 letters: hound", "H O U N D", "hound 🎉"]
)
def test_a_word_as_people_declare_it(text):
    deal = letters_deal("greyhound", "hound")
    assert (LETTERS.is_a_try(deal, text), LETTERS.judge(deal, text).merit) == (True, 5)
