"""Nothing that was unread, unknown or unused passes in silence."""

import pytest
from msgspec import json

from bot import vision
from bot.core.actions import read_action
from bot.core.jobs import Job, Supplies
from bot.core.messages import Message
from bot.playground import files
from bot.puzzles import work
from bot.puzzles.sudoku import PUZZLE, picture
from bot.vision import Entry, Reading
from solvers import Budget, sudoku
from tests.support.puzzles import GRID, ROWS, SEVERAL, SOLVED
from tests.support.stage import buttons_of, file_of, text_of


def done(job):
    return json.decode(work.perform(job, Budget()), type=Message)


def replied(message, text, command=None):
    return done(PUZZLE.follow_up(message.subject, command, text))


def pressed(message, label):
    data = next(one.data for row in message.buttons for one in row if str(one.label) == label)
    action = read_action(data)
    return done(PUZZLE.handler(action.task).task.reread(action.payload))


@pytest.fixture
def page(monkeypatch):
    """A page on which r1c2 holds a right 9, and r1c4 and r1c5 cannot be read."""
    entries = Entry(1, 9), Entry(3, None), Entry(4, None)
    reading = Reading(sudoku.parse(GRID), entries=entries)
    monkeypatch.setattr(vision, "read_sudoku", lambda *_: reading)
    photo = Supplies(b"\xff\xd8\xff")
    return lambda task: done(Job("sudoku", "file", f"{task} ", supplies=photo))


@pytest.mark.parametrize("task", ["check", "hint", "solve"])
def test_unread_cells_are_asked_for_until_they_are_given(page, task):
    first = page(task)
    hint = replied(first, "", "hint")
    later = [replied(first, "", "check"), hint, pressed(hint, "Candidates")]
    for message in (first, *later):
        assert "could not read 2 cells</b> of your photo: r1c4, r1c5" in message.text.html()
        assert (
            "are right" not in message.text.html()
            and "No mistakes so far" not in message.text.html()
        )
    one_left = replied(later[0], "r1c5 5")
    assert "could not read 1 cell</b> of your photo: r1c4." in one_left.text.html()
    assert replied(one_left, "r1c4 7").text.html() == "<b>1 of your 3 entries is wrong.</b>"


def test_a_check_of_a_photo_never_shows_the_solution(page):
    first = page("check")
    broken = replied(first, "r1c1 1")
    mended = replied(broken, "r1c1 8")
    assert (
        "givens clash" in broken.text.html()
        and "Of the 1 digit that I could read" in mended.text.html()
    )
    assert not any(
        SOLVED[:9] in one.text.html() or "Solved" in one.text.html() for one in (first, mended)
    )


def test_entries_outlast_steps_and_a_corrected_given(page):
    solved = page("solve")
    for message in (pressed(solved, "Steps"), replied(solved, "r1c6 2")):
        assert "Of the 1 digit" in replied(message, "", "check").text.html()


async def test_a_check_of_no_entries_says_so(stage):
    assert text_of(await stage.red.ask(f"/check {GRID}")).startswith("I see no entries")
    await stage.red.open(await stage.red.ask(GRID), "Steps")
    await stage.quiet()
    assert text_of(await stage.red.ask("/check")).startswith("I see no entries")


async def test_teaching_warns_of_several_solutions(stage):
    hint = await stage.red.ask(f"/hint {SEVERAL}")
    assert "several solutions" in text_of(hint)
    await stage.red.turn(hint, "Candidates")
    steps = await stage.red.open(await stage.red.ask(SEVERAL), "Steps")
    assert "several solutions" in text_of(hint) and "several solutions" in text_of(steps)


async def test_a_rule_that_we_lack_is_refused_by_name(stage):
    photo = files.Upload("a.png", picture.board(sudoku.parse_attempt(GRID)))
    plain = files.Upload("a.txt", GRID.encode())
    titled = files.Upload("a.txt", "\n".join(["Windoku no. 3", *ROWS]).encode())
    for text, upload, rule in [
        (f"/sudoku anti-diagonal {GRID}", None, "anti-diagonal"),
        (f"/sudoku XV {GRID}", None, "XV"),
        (f"/hint {GRID} anti-queen", None, "anti-queen"),
        (f"thermo {GRID}", None, "thermo"),
        ("/sudoku samurai hard", None, "samurai"),
        ("/check jigsaw", photo, "jigsaw"),
        ("x", photo, "x"),
        ("diagonal", plain, "diagonal"),
        ("", titled, "Windoku"),
    ]:
        assert f"the rule “{rule}”" in text_of(await stage.red.ask(text, upload=upload))


async def test_no_word_is_ignored(stage):
    file = files.Upload("a.sdk", GRID.encode())
    for text, upload, said in [
        ("/sudoku 2 large", None, "“2 large”"),
        ("/sudoku hard 2 large", None, "“2 large”"),
        ("/sudoku easy hard", None, "“easy” and “hard”"),
        ("/sudoku print 4 hard landscape", None, "“landscape”"),
        (f"/sudoku 2 large {GRID}", None, "I did not use “2 large”"),
        (f"/hint quickly {GRID}", None, "I did not use “quickly”"),
        ("/sudoku hard", file, "I did not use “hard”"),
    ]:
        assert said in text_of(await stage.red.ask(text, upload=upload))
    reply = await stage.red.ask(f"can you solve this sudoku please? {GRID}")
    assert "did not use" not in text_of(reply) and "Hint" in buttons_of(reply)


async def test_a_short_link_is_read_when_pasted(stage):
    link = "https://sudokuexchange.com/play/?s=8" + "o" * 13 + "A"
    assert "8" + "." * 80 in text_of(await stage.red.ask(link))


async def test_a_damaged_line_keeps_its_place(stage):
    crosses = GRID.replace(".", "x")
    content = "\n".join(["My three", crosses, crosses + "x", crosses]).encode()
    reply = await stage.red.ask("", upload=files.Upload("a.txt", content))
    first, second, third = file_of(stage, reply).decode().splitlines()
    assert first == third == SOLVED and "82 cells" in second and "“My three”" in text_of(reply)
