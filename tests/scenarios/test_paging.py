"""Turning the pages of a list with words."""

import pytest

from tests.support.stage import buttons_of, text_of

NO_MORE = "I have no more pages to show."


def page_of(message):
    """That which its Next button leads to, less one."""
    (onward,) = (label for label in buttons_of(message) if label.startswith("Next"))
    return int(onward.split("(")[1].split()[0]) - 1


@pytest.mark.parametrize("listing", ["Large bird (5)", "/pattern s???e", "/anagram astronomer"])
async def test_words_do_what_the_buttons_do(stage, listing):
    first = await stage.red.ask(listing)
    assert text_of(await stage.red.ask("previous page")) == "That is the first page."
    for text, page in (("more", 2), ("next page please", 3), ("go back", 2), ("/next", 3)):
        message = await stage.red.ask(text)
        assert page_of(message) == page and text_of(message) != text_of(first)


async def test_more_opens_the_whole_list_and_leaves_its_puzzle_open(stage):
    assert text_of(await stage.red.ask("more")) == NO_MORE
    await stage.red.ask("100 25 3 2 7 9 target 843")
    assert page_of(await stage.red.ask("more")) == 1
    assert "11. " in text_of(await stage.red.ask("show me more"))
    assert text_of(await stage.red.ask("more")) == NO_MORE
    assert "Correct" in text_of(await stage.red.ask("(100-7)*9+3*2"))
    await stage.red.ask("/letters gyhdnoeur")
    assert [page_of(await stage.red.ask("more")) for _ in range(2)] == [1, 2]
    assert "HYDROGEN counts" in text_of(await stage.red.ask("hydrogen"))


async def test_more_can_still_be_an_answer(stage):
    await stage.red.ask("/letters play moreabcde")
    await stage.red.ask("/pattern s???e")
    assert page_of(await stage.red.ask("more")) == 2
    assert "MORE, 4 letters" in text_of(await stage.red.ask("MORE"))


async def test_steps_are_pages_too(stage):
    await stage.red.open(await stage.red.ask("/slide 8 6 7/2 5 4/3 _ 1"), "Step through")
    for text, move in (("next", 2), ("back", 1)):
        assert f"Move {move} of 31" in text_of(await stage.red.ask(text))


async def test_with_no_page_before_go_back_is_an_undo(stage):
    await stage.red.ask("/slide play")
    await stage.red.ask("/pattern s???e")
    assert "undo" in text_of(await stage.red.ask("go back"))


async def test_a_reply_turns_the_page_in_a_group(club):
    first = await club[0].ask("/pattern s???e")
    assert page_of(await club[1].ask("more", reply_to=first["message_id"])) == 2


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "mehr"), ("es", "más"), ("fr", "la suite"), ("pt", "próxima página"), ("ru", "ещё")],
)
async def test_in_each_language(stage, language, text):
    await stage.red.ask(f"/language {language}")
    await stage.red.ask("/pattern s???e in english")
    assert any("(3" in label for label in buttons_of(await stage.red.ask(text)))
