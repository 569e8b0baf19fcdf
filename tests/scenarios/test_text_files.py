"""Numbers, letters and sliding tiles, pasted or in a text file."""

import pytest

from bot.playground.files import Upload
from bot.puzzles import COMMANDS
from tests.support.stage import text_of

ROUND = "Target: 843\nAvailable: [100, 25, 3, 2, 7, 9]\n"


def file(text, encoding="utf-8"):
    return Upload("mine.txt", text.encode(encoding))


@pytest.mark.parametrize(
    ("command", "text", "answer"),
    [
        ("/numbers", ROUND, "843 in 4 steps"),
        ("/letters", "G Y H D N O E U R\n", "GREYHOUND"),
        ("/slide", "1 2 3\n4 0 6\n7 5 8\n", "Solved in 2 moves"),
        ("/slide", "3\n 1  2  3\n 4  0  6\n 7  5  8\n", "Solved in 2 moves"),
        ("/slide", "1-2-3\n4-_-6\n7-5-8\n", "Solved in 2 moves"),
        ("/slide", "first = State([[1, 2, 3], [4, 0, 6], [7, 5, 8]])\n", "Solved in 2 moves"),
    ],
)
async def test_pasted_or_as_a_file_with_or_without_its_command(stage, command, text, answer):
    for caption, upload in ((text, None), ("", file(text)), (command, file(text, "utf-16"))):
        reply = await stage.red.answer_to(stage.red.say(caption, upload=upload), answer)
        assert answer in text_of(reply)


async def test_the_rest_of_a_caption_is_used(stage):
    reply = await stage.red.ask("/numbers must use 3", upload=file("100 25 3 2 7 9\n843"))
    assert "target 843 must use 3" in text_of(reply)
    assert "“quickly”" in text_of(await stage.red.ask("/numbers quickly", upload=file(ROUND)))
    board = file("3\n1 2 3\n4 0 6\n7 5 8")
    assert "Slide 5." in text_of(await stage.red.ask("/slide hint", upload=board))


async def test_own_letters_are_dealt_to_play(stage):
    dealt = text_of(await stage.red.ask("/letters play GYHDNOEUR"))
    assert ("Letters: G Y H D N O E U R" in dealt, "GREYHOUND" in dealt) == (True, False)


async def test_a_file_meets_the_lock_on_a_live_round(stage):
    stage.red.say("/race numbers 100 25 3 2 7 9 target 843 60s")
    await stage.quiet()
    assert "live round" in text_of(await stage.red.ask("/numbers", upload=file(ROUND)))


@pytest.mark.parametrize(
    ("content", "cause"), [(b"\0\1\2", "plain text"), (b"\n", "empty"), (b"1 " * 9000, "4096")]
)
async def test_a_file_that_is_no_puzzle_is_refused(stage, content, cause):
    assert cause in text_of(await stage.red.ask("/slide", upload=Upload("a.txt", content)))


@pytest.mark.parametrize(
    "text",
    [
        "1..4\n..1.\n2...\n.3..",
        "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1",
        "4\n1-3-\n-4-2\n2-4-\n-3-1",
        "cow\na#e\npub",
        "c?t/???/d?g",
        "cat\nare\nten",
        "greyhound\nappointee\n",
        "target;50\napple;40\npear;30\nplum;20\nfig;10",
    ],
)
def test_other_files_are_not_claimed(text):
    for name in ("numbers", "letters", "slide"):
        assert not COMMANDS[name].files.recognises(text.encode())
