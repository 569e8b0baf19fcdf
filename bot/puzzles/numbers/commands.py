"""From what people type to a job or a game."""

import re
from contextlib import suppress

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import UNMISTAKABLE, Command, Example
from bot.core.rules import Play
from bot.core.text import say
from bot.puzzles.common import text_files
from bot.puzzles.common.orders import asks_to_play, only_orders, read_play
from bot.puzzles.common.sharing import CHECK_SUMMARY, HINT_SUMMARY
from bot.puzzles.numbers import tasks
from bot.puzzles.numbers.game import GAME, is_a_working, with_a_target
from solvers import NotationError, PuzzleError, numbers
from solvers.numbers import Puzzle
from solvers.numbers.notation import parse_countle, parse_tiles
from solvers.numbers.rules import check_surveyable
from solvers.numbers.working import examine

_FOR_A_VERB = {"hint": tasks.HINT, "steps": tasks.SOLVE, "giveup": tasks.SOLVE, "all": tasks.ALL}
_FIRST_STEP = re.compile(r"(?i)[( ]{0,24}\b\d+ ?(?:[-−+*×x/÷]|times|plus|minus) ?[\d(]")


def _read(text: str) -> Job | Play:
    if asks_to_play(text) or (not re.search(r"\d\d", text) and only_orders(GAME, text)):
        return read_play(GAME, text)
    if tiles := parse_tiles(text):
        check_surveyable(tiles)
        return tasks.MAP.job(tiles)
    return tasks.SOLVE.job(numbers.parse(text))


def follow_up(subject: Subject, verb: str | None, text: str) -> Job | None:
    if not text.strip():
        if verb == "targets":
            return tasks.MAP.job(numbers.parse(subject.spelling).tiles)
        task = _FOR_A_VERB.get(verb or "")
        return task.reread(subject.spelling) if task else None
    if verb not in (None, "check") or not is_a_working(text):
        return None
    if verb and _puzzle_and_working(text):  # It brings its own tiles.
        return None
    return _check(numbers.parse(subject.spelling), text)


def _check(puzzle: Puzzle, working: str) -> Job:
    examine(puzzle, working)
    return tasks.CHECK.job(tasks.Working(str(puzzle), working))


def _read_check(text: str) -> Job:
    if not (found := _puzzle_and_working(text)):
        raise NotationError(say("To check a working, send the tiles, the target and the working."))
    return _check(*found)


def _puzzle_and_working(text: str) -> tuple[Puzzle, str] | None:
    """The working starts at its first step, or else ends the first line."""
    step, (first, _, rest) = _FIRST_STEP.search(text), text.strip().partition("\n")
    for puzzle, working in (
        ((text[: step.start()], text[step.start() :]), (rest, first)) if step else ()
    ):
        with suppress(PuzzleError):
            return with_a_target(puzzle.rstrip(" :,;")), working
    return None


def _resemblance(text: str) -> float:
    count = len(re.findall(r"\d+", text))
    if count and "target" in text.lower():
        return 0.9
    if re.fullmatch(r"\d \d \d", text.strip()):  # With a board open, it is a mistaken move.
        return 0.45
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
        "check",
        CHECK_SUMMARY,
        say("For a numbers round, send the tiles, the target and your working."),
        (Example(say("Check a working"), "100 25 3 2 7 9 target 843: (100-7)*9+3*2"),),
        _read_check,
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
