import pytest

from solvers import AmbiguousError, NotationError
from solvers.letters.remarks import find_word, is_offered

LEGAL = ("greyhound", "hydrogen", "hound", "dog", "one", "her")


def found(message):
    return find_word(message, "gyhdnoeur", LEGAL)


@pytest.mark.parametrize(
    ("message", "word"),
    [
        ("greyhound for 9", "greyhound"),
        ("I've got GREYHOUND ✓", "greyhound"),
        ("a nine: greyhound :)", "greyhound"),
        ("dog for three", "dog"),
        ("how about one?", "one"),
        ("hound or hydrogen", "hydrogen"),
        ("nothing better than DOG here", "dog"),
        ("I got greyhund", "greyhund"),
        ("surely greyhund counts", "greyhund"),
    ],
)
def test_the_word_is_found_in_the_talk(message, word):
    assert found(message) == word


@pytest.mark.parametrize("message", ["greyhund, or else hound", "this one looks bad"])
def test_a_word_that_may_not_be_the_one_meant_is_asked_about(message):
    with pytest.raises(AmbiguousError):
        found(message)


def test_talk_with_no_word_from_the_rack():
    with pytest.raises(NotationError, match="can't find a word"):
        found("that looks difficult")


def test_only_a_word_that_is_put_forward_is_offered():
    talk = ("dog", "I got dog", "dog 3", "a dog", "walking her dog")
    assert [is_offered(text) for text in talk] == [True, True, True, False, False]
