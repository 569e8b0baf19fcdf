"""From what people type to a job or a game."""

import re

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import UNMISTAKABLE, Command, Example
from bot.core.rules import Play
from bot.core.text import say
from bot.puzzles.common import text_files
from bot.puzzles.common.orders import asks_to_play, only_orders, read_play
from bot.puzzles.common.sharing import HINT_SUMMARY
from bot.puzzles.numbers import tasks
from bot.puzzles.numbers.game import GAME, with_a_target
from solvers import numbers
from solvers.numbers.notation import parse_countle, parse_tiles
from solvers.numbers.rules import check_surveyable


def _read(text: str) -> Job | Play:
    if asks_to_play(text) or (not re.search(r"\d\d", text) and only_orders(GAME, text)):
        return read_play(GAME, text)
    if tiles := parse_tiles(text):
        check_surveyable(tiles)
        return tasks.MAP.job(tiles)
    return tasks.SOLVE.job(numbers.parse(text))


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    return tasks.HINT.reread(subject.spelling) if command == "hint" and not text.strip() else None


def _resemblance(text: str) -> float:
    count = len(re.findall(r"\d+", text))
    if count and "target" in text.lower():
        return 0.9
    if count >= 3 and re.search(r"(?:=|->) *\d+\W*$", text):
        return 0.8 if re.search(r"\d[ ,]+\d+[ ,]+\d", text) else 0.5
    return 0.5 if count >= max(3, len(re.findall(r"[^\W\d_]{2,}", text)) / 2) else 0


def _is_a_round(text: str) -> bool:
    return numbers.parse(text).as_on_television or _resemblance(text) >= UNMISTAKABLE


COMMANDS = (
    Command(
        "numbers",
        say("Countdown numbers"),
        say(
            "Send up to 10 tiles and a target, or nothing to be dealt a round. To try your own "
            "tiles, put “play” first.\nFor a variant, add “all tiles”, “must use 25” or "
            "“fractions”. To see which targets the tiles reach, add “targets”."
        ),
        (
            Example(say("Make 843"), "100 25 3 2 7 9 target 843"),
            Example(say("Deal numbers"), "2 large"),
        ),
        _read,
        Play(GAME.name),
        _resemblance,
        text_files.files("numbers", _is_a_round),
        inline=("solve", "map"),
    ),
    Command(
        "hint",
        HINT_SUMMARY,
        say("For a numbers round, send the tiles and the target."),
        (Example(say("A hint for 952"), "25 50 75 100 3 6 target 952"),),
        lambda text: tasks.HINT.job(with_a_target(text)),
    ),
    Command(
        "countle",
        say("Solve a pasted Countle"),
        say("Paste the puzzle from Countle's page: the target, and then the tiles."),
        (Example(say("Solve a Countle"), "537\n75\n25\n8\n6\n3\n2"),),
        lambda text: tasks.COUNTLE.job(parse_countle(text)),
        files=text_files.files("countle"),
    ),
)
