"""Pictures in the chat. The reader's own tests are in tests/bot/vision."""

from io import BytesIO

import pytest
from PIL import Image

from bot import vision
from bot.core.jobs import Job, Supplies
from bot.playground.files import Upload
from bot.puzzles.sudoku import picture
from bot.vision import Entry, Reading
from solvers import sudoku
from tests.bot.vision.scenes import as_heic
from tests.scenarios.test_sudoku_honesty import done, pressed, replied
from tests.support.puzzles import GRID, SOLVED
from tests.support.stage import buttons_of, file_of, spoilers_of, text_of


def screenshot(text):
    return Upload("screen.png", picture.board(sudoku.parse_attempt(text)))


async def test_a_photo_shows_what_was_read_and_is_not_kept(stage):
    reply = await stage.red.ask("", upload=screenshot(GRID))
    assert text_of(reply).startswith("I read 30 givens.") and GRID in text_of(reply)
    assert spoilers_of(reply).replace("\n", "") == SOLVED
    assert list(buttons_of(reply)) == ["Hint", "Steps", "Play", "Solution"]
    await stage.quiet()
    assert not any(b"JFIF" in file.read_bytes() for file in stage.folder.iterdir())


async def test_the_bot_reads_its_own_picture_and_leaves_its_answers_out(stage):
    own = file_of(stage, await stage.red.ask(f"/sudoku {GRID}"))
    reply = await stage.green.ask("/sudoku", upload=Upload("a.jpg", own))
    assert GRID in text_of(reply) and "left out 51 digits" in text_of(reply)
    assert not spoilers_of(reply)


async def test_a_doubtful_reading_is_said_to_be_so_and_a_reply_corrects_it(stage):
    reply = await stage.red.ask("/hint", upload=screenshot("." * 18 + GRID[18:]))
    assert "not sure" in text_of(reply)
    await stage.quiet()
    moves = "r1c1 8, r1c3 1, r1c8 7, r2c3 4, r2c5 3, r2c7 9, r2c9 2"
    corrected = text_of(await stage.red.ask(moves, reply_to=reply["message_id"]))
    assert "30 givens" in corrected and "one solution" in corrected and SOLVED[:9] not in corrected


async def test_a_players_entries_are_checked_and_never_corrected(club):
    sent = club[0].say("", upload=screenshot(f"{GRID} r1c2 9, r2c1 7"))
    reply = await club[0].ask("/hint", reply_to=sent["message_id"])
    assert text_of(reply).startswith("1 of your 2 entries is wrong")
    assert club[0].reply_to(sent) is None


async def test_a_damaged_picture_is_refused(stage):
    upload = Upload("a.jpg", b"\xff\xd8\xff" + bytes(500))
    assert "damaged" in text_of(await stage.red.ask("", upload=upload))


async def test_a_given_can_be_corrected_after_a_hint_and_a_caption_can_hold_moves(stage):
    reply = await stage.red.ask("/hint", upload=screenshot(GRID))
    await stage.quiet()
    assert "29 givens" in text_of(await stage.red.ask("r1c8 0", reply_to=reply["message_id"]))
    assert "is wrong" in text_of(await stage.red.ask("/check r1c4 7", upload=screenshot(GRID)))


async def test_a_heic_file_shows_the_players_digits_and_offers_to_check_them(stage):
    page = Image.open(BytesIO(picture.board(sudoku.parse_attempt(f"{GRID} r1c2 9, r2c1 7"))))
    page = page.convert("RGB")
    reply = await stage.red.ask("", upload=Upload("IMG_1.HEIC", as_heic(page, tile_size=512)))
    assert GRID in text_of(reply) and "I read 2 of your own digits" in text_of(reply)
    assert "Check mine" in buttons_of(reply)


def answer_to(reading, task, monkeypatch):
    monkeypatch.setattr(vision, "read_sudoku", lambda *_: reading)
    return done(Job("sudoku", "file", f"{task} ", supplies=Supplies(b"\xff\xd8\xff")))


@pytest.mark.parametrize("task", ["solve", "check", "hint"])
def test_an_unclear_entry_is_mended_by_one_tap_or_one_reply(task, monkeypatch):
    entries = Entry(1, 9), Entry(3, 7, clear=False)
    first = answer_to(Reading(sudoku.parse(GRID), (3,), entries=entries), task, monkeypatch)
    assert "best guess is <code>r1c4 7</code>" in first.text.html()
    assert "entries is wrong" not in first.text.html()
    assert "1 of your 2 entries is wrong" in pressed(first, "Your guess is right").text.html()
    assert replied(first, f"r1c4 {SOLVED[3]}").text.html().startswith("<b>All 2 entries are right")


@pytest.mark.parametrize("task", ["solve", "check", "hint"])
def test_other_grids_and_unread_cages_are_named(task, monkeypatch):
    reading = Reading(sudoku.parse(GRID), several_grids=True, unread_cages=True)
    text = answer_to(reading, task, monkeypatch).text.html()
    assert text.startswith("<b>This grid has cages") and "more than one grid" in text
