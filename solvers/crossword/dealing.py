"""Making a small crossword to solve: common words only, each with a clue from the dictionary."""

import re
from collections.abc import Sequence
from random import Random

from solvers.budget import Budget, Meter
from solvers.crossword import deal_clues
from solvers.crossword.clued import Clued
from solvers.crossword.generator import MINIS, from_a_top_half
from solvers.errors import LimitError, OutOfTimeError
from solvers.levels import check_level
from solvers.wording import say

_LOWEST_SCORES = {"easy": 65, "medium": 60, "hard": 55}
LEVELS = tuple(_LOWEST_SCORES)

_TOP_HALVES = {
    5: MINIS,
    7: (
        "***#***/***#***/*******/##***##",
        "##***##/#*****#/*******/***#***",
        "****###/*****##/******#/***#***",
        "#****##/*****##/******#/***#***",
        "#****##/#****##/*******/***#***",
        "#****##/*****##/*******/***#***",
        "#****##/#*****#/*******/***#***",
        "*****##/*****##/******#/***#***",
    ),
}
_TRIES_A_GRID = 40  # Or the grid that is easiest to fill would be dealt every time.


def deal(
    side: int = 5, level: str | None = None, rng: Random | None = None, budget: Budget | None = None
) -> Clued:
    """A 5×5 or a 7×7, in which no clue holds an answer. The default level is medium."""
    from solvers.crossword import deal_search

    check_level(level, LEVELS)
    if side not in _TOP_HALVES:
        raise LimitError(say("I deal crosswords of 5×5 and 7×7."))
    deal_search.load()
    rng, meter = rng or Random(), Meter(budget)
    while meter.allows():
        blank = from_a_top_half(_TOP_HALVES[side], rng)
        for _ in range(_TRIES_A_GRID):
            fill = deal_search.fill_for(blank, _LOWEST_SCORES[level or "medium"], rng, meter)
            if fill and (clues := _clues_for(list(fill.words.values()))):
                return Clued(fill.rows, clues)
    raise OutOfTimeError(say("I ran out of time making a crossword. Please ask again."))


def _clues_for(words: Sequence[str]) -> tuple[str, ...]:
    """All different, and with no word of the grid. There are none if that cannot be."""
    clues: list[str] = []
    for word in words:
        offered = deal_clues.by_word()[word.lower()]
        usable = (one for one in offered if one not in clues and not _holds(one, words))
        if not (clue := next(usable, "")):
            return ()
        clues.append(clue)
    return tuple(clues)


def _holds(clue: str, words: Sequence[str]) -> bool:
    return not set(words).isdisjoint(re.findall(r"[A-Z]+", clue.upper()))
