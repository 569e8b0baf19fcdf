"""From what people type to a job."""

import re

from bot.core.values import Job, Order
from bot.puzzles import text_files
from bot.puzzles.kind import UNMISTAKABLE, Command, Example
from bot.puzzles.orders import PLAY, asks_to_play, only_orders, read_deal
from solvers import NotationError, numbers
from solvers.numbers import Puzzle
from solvers.numbers.notation import parse_countle, parse_tiles
from solvers.numbers.rules import TELEVISION_TILES, check_large, check_surveyable


def job_for(puzzle: Puzzle, task: str = "solve") -> Job:
    is_big = len(puzzle.tiles) > TELEVISION_TILES or max(puzzle.tiles) > 9999
    is_variant = puzzle.fractions or bool(puzzle.required)
    return Job("numbers", str(puzzle), task, may_be_long=is_big or is_variant)


def deal_for(order: Order, given: str = "") -> Job:
    check_large(order.large)
    if not given:
        return Job("numbers", task="deal", order=order)
    puzzle = _with_a_target(given)
    if puzzle.fractions:
        raise NotationError("A round is played in whole numbers.")
    return Job("numbers", str(puzzle), "deal", order=order, may_be_long=job_for(puzzle).may_be_long)


def read_numbers(text: str) -> Job:
    if only_orders(text) or asks_to_play(text):
        return deal_for(*read_deal(PLAY.sub(" ", text)))
    if tiles := parse_tiles(text):
        check_surveyable(tiles)
        return Job("numbers", " ".join(map(str, tiles)), "map")
    return job_for(numbers.parse(text))


def _with_a_target(text: str) -> Puzzle:
    """Of six tiles alone, the last must not pass for a target."""
    if tiles := parse_tiles(text):
        spelled = " ".join(map(str, tiles))
        raise NotationError(f"I see the tiles {spelled}, and for this I need a target too.")
    return numbers.parse(text)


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
        "Countdown numbers",
        "Send up to 10 tiles and a target, or nothing to be dealt a round. To try your own tiles, "
        "put “play” first.\n"
        "For a variant, add “all tiles”, “must use 25” or “fractions”. To see which targets the "
        "tiles reach, add “targets”.",
        (Example("Make 843", "100 25 3 2 7 9 target 843"), Example("Deal numbers", "2 large")),
        read_numbers,
        deal_for(Order()),
        _resemblance,
        text_files.files("numbers", "numbers", _is_a_round),
        inline=("solve", "map"),
    ),
    Command(
        "hint",
        "A nudge, not the answer",
        "For a numbers round, send the tiles and the target.",
        (Example("A hint for 952", "25 50 75 100 3 6 target 952"),),
        lambda text: job_for(_with_a_target(text), "hint"),
    ),
    Command(
        "countle",
        "Solve a pasted Countle",
        "Paste the puzzle from Countle's page: the target, and then the tiles.",
        (Example("Solve a Countle", "537\n75\n25\n8\n6\n3\n2"),),
        lambda text: job_for(parse_countle(text), "countle"),
        files=text_files.files("numbers", "countle"),
    ),
)
