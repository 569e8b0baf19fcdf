"""The crossword's touch board, through its routes and in a real browser."""

import json

import pytest
from playwright.async_api import expect

from tests.bot.web.test_pages import (  # noqa: F401
    PHONES,
    browser,
    fits,
    key,
    pytestmark,
    settled,
    tap,
    visit,
)
from tests.support.boards import Board, daily
from tests.support.browser import DESKTOP
from tests.support.crosswords import MINI, RUSSIAN, as_ipuz, dealt_rows, large, words_in

# ruff: noqa: F811


async def board_for(stage, *args, **fields):
    stage.red.say("play", upload=as_ipuz(*args, **fields))
    await stage.quiet()
    return Board.on(stage, stage.red, stage.red.replies()[-1])


async def spell(page, letters):
    await tap(page, *(f"{letter}$" for letter in letters))


async def test_the_view_holds_no_letter_of_the_solution_until_it_is_revealed(stage):
    board = await daily(stage, stage.red, "crossword")
    words, view = words_in(dealt_rows(stage)), await board.look()
    del view["keys"], view["task"]
    assert set(view["entries"]) == {"#", "."}
    assert not any(word in json.dumps(view) for word in words.values())
    status, refused = await board.send("reveal 1a")
    assert status == 422 and "not ranked" in refused["error"]
    view = await board.play("reveal 1a")
    assert view["entries"].replace(".", "").replace("#", "") == words["1a"]
    assert "clues" not in await board.play("pause")


@pytest.mark.parametrize("theme", PHONES)
async def test_it_is_typed_checked_and_won_through_a_cut_connection(stage, visit, theme):
    page = await visit((await board_for(stage)).address(theme), theme)
    await spell(page, "SPASTARM")  # A full word goes on to the next.
    await expect(page.locator(".current")).to_have_text("6 Across Clue for 6a")
    await tap(page, "Check$", "Check the whole grid")
    await expect(key(page, "Row 2, column 3, A, wrong")).to_be_visible()
    await tap(page, "Row 3, column 2,", "Row 3, column 2,", "Reveal$", "Reveal this letter")
    await expect(key(page, "Row 3, column 2, A")).to_be_visible()
    await fits(page, "crossword")
    await page.reload()
    await settled(page)
    await expect(page.locator(".current")).to_have_text("1 Down Clue for 1d")
    await page.context.set_offline(True)
    await tap(page, "Clues", "4 Clue for 4a", "Row 2, column 3,", "Erase")
    await spell(page, "O" + "PUSE" + "ARROW" + "TSX")
    await page.context.set_offline(False)
    await expect(page.locator(".note")).to_have_text("The grid is full, but not quite right.")
    await spell(page, "N")
    await expect(page.locator(".panel")).to_contain_text("with 2 hints or checks")
    await fits(page, "crossword-won")


async def test_a_keyboard_plays_it_in_another_alphabet(stage, visit):
    board = await board_for(stage, RUSSIAN)
    page = await visit(board.address())
    await spell(page, "КОТ")
    await settled(page)
    await fits(page, "crossword-russian")
    board = await board_for(stage, MINI)
    page = await visit(board.address(), **DESKTOP)
    await settled(page)
    for pressed in ("s", "ArrowDown", "ArrowDown", "t", "x", "Backspace", "a", "r", "Control+z"):
        await page.keyboard.press(pressed)
    await settled(page)
    assert (await board.look())["entries"] == "#S..#..T....A.......#...#"


async def test_a_large_grid_zooms_and_follows_the_cursor(stage, visit):
    board = await board_for(stage, large(), lambda name: f"A long clue for {name}, " * 4)
    page = await visit(board.address())
    await tap(page, "Previous clue")
    await expect(page.locator("[aria-selected=true]")).to_be_in_viewport(ratio=1)
    await expect(key(page, "Row 1, column 1,")).not_to_be_in_viewport()
    await tap(page, "Zoom")
    await fits(page, "crossword-large")


async def test_the_daily_says_so_and_warns_before_a_reveal(stage, visit):
    board = await daily(stage, stage.red, "crossword")
    await board.play("pause")
    page = await visit(board.address())
    await tap(page, "Resume", "Reveal$", "Reveal this word")
    await expect(page.get_by_role("heading")).to_contain_text("Daily: Crossword")
    await tap(page, "Help me anyway")
    await expect(page.locator(".revealed")).to_have_count(len(words_in(dealt_rows(stage))["1a"]))
    await fits(page, "crossword-daily")
