"""Hints, checks, steps and files."""

import re

import pytest

from bot.playground.files import Upload
from bot.playground.refusal import RefusedError
from tests.solvers.sudoku.checker import solves
from tests.support.puzzles import CLASH, GRID, HARD, NUMBERS, ROWS, SEVERAL, SOLVED
from tests.support.stage import buttons_of, file_of, spoilers_of, text_of

ONE_WRONG = "8917" + GRID[4:]


async def test_a_pasted_grid_hides_its_solution_and_the_command_shows_it(stage):
    pasted, asked = await stage.red.ask(GRID), await stage.red.ask(f"/sudoku {GRID}")
    assert (pasted["has_media_spoiler"], spoilers_of(pasted).replace("\n", "")) == (True, SOLVED)
    assert "has_media_spoiler" not in asked and not spoilers_of(asked)
    assert list(buttons_of(pasted)) == ["Hint", "Steps", "Play"]
    assert re.search(r"Grade: 1\.\d, \w+\. It takes: .*hidden single", text_of(asked))


async def test_steps_turn_in_one_message(stage):
    steps = await stage.red.open(await stage.red.ask(HARD), "Steps")
    assert text_of(steps).startswith("Step 1 of") and "Previous" not in buttons_of(steps)
    first, picture = text_of(steps), steps["photo"]
    await stage.red.turn(steps, "Next")
    assert text_of(steps).startswith("Step 2 of") and steps["photo"] != picture
    await stage.red.turn(steps, "Previous")
    assert text_of(steps) == first
    await stage.red.turn(steps, "Next hard")
    assert float(re.search(r"\((\d\.\d)\)", text_of(steps))[1]) > 1.5
    assert len(stage.red.replies()) == 2


async def test_a_hint_goes_from_a_nudge_to_the_move_and_on(stage):
    hint = await stage.red.ask(f"/hint {GRID}")
    assert text_of(hint).startswith("A nudge.") and not re.search(r"r\dc\d", text_of(hint))
    await stage.red.turn(hint, "Which technique")
    assert "single" in text_of(hint) and not re.search(r"r\dc\d", text_of(hint))
    await stage.red.turn(hint, "Show the move")
    move = text_of(hint)
    assert re.search(r"r\dc\d", move) and SOLVED[:9] not in move
    for label in ("Next hint", "Which technique", "Show the move"):
        await stage.red.turn(hint, label)
    assert text_of(hint) != move
    await stage.red.turn(hint, "Candidates")
    assert text_of(hint).startswith("Candidates.") and len(stage.red.replies()) == 1


async def test_a_bare_hint_is_about_the_puzzle_replied_to_or_else_the_latest(stage):
    red = stage.red
    mine = red.say("\n".join(ROWS))
    ours = await red.answer_to(mine)
    await stage.quiet()
    assert "A nudge" in text_of(await red.ask("/hint"))
    await red.ask(NUMBERS)
    await stage.quiet()
    assert "843" in text_of(await red.ask("/hint"))
    for replied in (mine, ours):
        assert "A nudge" in text_of(await red.ask("/hint", reply_to=replied["message_id"]))


@pytest.mark.parametrize("command", ["/check", "/hint"])
async def test_mistakes_are_counted_and_then_placed_but_never_corrected(stage, command):
    reply = await stage.red.ask(f"{command} {GRID}\n{ONE_WRONG}")
    assert text_of(reply) == "1 of your 2 entries is wrong."
    await stage.red.turn(reply, "Show where")
    assert text_of(reply) == "1 of your 2 entries is wrong. Look again at r1c4."
    await stage.red.turn(reply, "Rub out")
    assert text_of(reply).startswith("No mistakes so far.\nA nudge")


async def test_progress_may_come_as_a_reply_or_after_the_puzzle(stage):
    red = stage.red
    mine = red.say(GRID)
    ours = await red.answer_to(mine)
    await stage.quiet()
    for replied in (None, mine["message_id"], ours["message_id"]):
        reply = await red.ask(f"/check {ONE_WRONG}", reply_to=replied)
        assert "1 of your 2" in text_of(reply)
    await stage.quiet()
    assert "All 2 entries are right" in text_of(await red.ask("r1c4 6"))
    assert "Well done" in text_of(await red.ask(f"/check {GRID} {SOLVED}"))


async def test_a_broken_grid_names_its_mistake_and_takes_a_correction(stage):
    reply = await stage.red.ask(SOLVED[:27] + GRID[27:79] + "1" + GRID[80:])
    assert "The likeliest mistake is the 1 at r9c8" in text_of(reply)
    await stage.quiet()
    assert "Solved" in text_of(await stage.red.ask("r9c8 0", reply_to=reply["message_id"]))


async def test_a_groups_hints_are_hidden_and_go_on_in_private(stage, club):
    hint = await club[0].ask(f"/hint {GRID}")
    assert hint["has_media_spoiler"] and "A nudge" in spoilers_of(hint)
    assert "single" in text_of(await stage.red.follow(hint, "Which technique?"))


async def test_buttons_outlast_a_restart_but_not_a_month(stage):
    reply = await stage.red.ask(GRID)
    await stage.quiet()
    await stage.stop()
    await stage.start()
    assert "Step 1" in text_of(await stage.red.open(reply, "Steps"))
    await stage.quiet()
    await stage.stop()
    stage.clock.advance(31 * 24 * 3600)
    await stage.start()
    await stage.until_sql("SELECT 1 WHERE NOT EXISTS (SELECT * FROM spellings)")
    assert "no longer works" in await stage.red.tap(reply, "Steps")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1..4\n..1.\n.1..\n4..1", 4),
        ("/sudoku " + "." * 35 + "6", 6),
        ("/sudoku 1G" + "." * 254, 16),
    ],
)
async def test_other_sizes_are_solved_and_drawn(stage, text, rows):
    reply = await stage.red.ask(text)
    assert len(re.findall(rf"^[1-9A-G]{{{rows}}}$", text_of(reply), re.MULTILINE)) == rows
    assert reply["photo"] and not buttons_of(reply)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.sdk", ("#AAnon\r\n" + "\r\n".join(ROWS)).encode()),
        ("a.CSV", "\n".join(",".join(row) for row in ROWS).replace(".", "").encode("utf-8-sig")),
        ("notes", GRID.encode("utf-16")),
    ],
)
async def test_a_file_of_one_puzzle(stage, name, content):
    reply = await stage.red.ask("", upload=Upload(name, content))
    assert spoilers_of(reply).replace("\n", "") == SOLVED


async def test_a_file_of_many_gets_a_file_in_the_same_order(stage):
    content = "\n".join([GRID, CLASH, GRID[:-1], SEVERAL, HARD] * 40).encode()
    reply = await stage.red.ask("", upload=Upload("many.sdm", content))
    lines = file_of(stage, reply).decode().splitlines()
    assert "200 puzzles" in text_of(reply) and "One solution: 80" in text_of(reply)
    assert lines[:2] == [SOLVED, "# no solution"] and "80 cells" in lines[2]
    assert solves(SEVERAL, lines[3][:81]) and solves(HARD, lines[4]) and lines == lines[:5] * 40


async def test_a_command_takes_the_file_that_it_replies_to(club):
    sent = club[1].say("", upload=Upload("a.txt", GRID.encode()))
    assert "A nudge" in text_of(await club[0].ask("/hint", reply_to=sent["message_id"]))


async def test_files_that_cannot_be_had_or_read(stage):
    red = stage.red
    assert "can't find a puzzle" in text_of(await red.ask("", upload=Upload("a.txt", b"hello")))
    assert "neither text" in text_of(await red.ask("/sudoku", upload=Upload("a", b"\0\1\2")))
    assert "20 MB" in text_of(await red.ask("", upload=Upload("a.sdm", b"." * 21 * 2**20)))
    assert len(stage.telegram.calls_to("getFile")) == 2
    stage.telegram.fail("getFile", RefusedError("wrong file_id"))
    assert "send it again" in text_of(await red.ask("", upload=Upload("a.sdk", GRID.encode())))


async def test_a_booklet(stage):
    reply = await stage.red.ask("/sudoku print 5 easy")
    assert text_of(reply).startswith("5 easy Sudokus")
    assert file_of(stage, reply).count(b"/Type /Page\n") == 3
    assert "1 to 24" in text_of(await stage.red.ask("/sudoku pdf 500"))
