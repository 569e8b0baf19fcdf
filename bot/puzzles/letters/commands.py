"""From what people type to a job."""

import re

from bot.game.values import Job, Order
from bot.puzzles.face import Command, Example
from bot.puzzles.orders import read_order
from solvers import NotationError, letters
from solvers.letters import Rack
from solvers.letters.notation import parse_word
from solvers.letters.phrases import parse_phrase
from solvers.letters.rules import TELEVISION_LETTERS


def job_for(rack: Rack, task: str = "solve") -> Job:
    return Job("letters", rack.letters, task)


def deal_for(order: Order, given: str = "") -> Job:
    rack = letters.parse(given) if given else None
    if rack and rack.blanks:
        raise NotationError("A round is played with no blanks.")
    return Job("letters", rack.letters if rack else "", "deal", order=order)


def conundrum_for(order: Order, given: str = "") -> Job:
    return Job("letters", given and _read_conundrum(given).spelling, "set", order=order)


def _read_letters(text: str) -> Job:
    order, rest = read_order(text)
    return job_for(letters.parse(text)) if rest or not order.level else deal_for(order)


def _read_conundrum(text: str) -> Job:
    rack = letters.parse(text)
    if len(rack.letters) != TELEVISION_LETTERS:
        raise NotationError(f"A conundrum has nine letters, not {len(rack.letters)}. Try /anagram.")
    return job_for(rack, "conundrum")


def read_anagram(text: str) -> Job:
    return Job("letters", parse_phrase(text), "anagram", may_be_long=True)


def _resemblance(text: str) -> float:
    """Nine letters in a run, or any several set apart. Any other word is only talk."""
    rack = r"[a-z][a-z?]{7}[a-z]|(?:letters: *)?[a-z?](?:[ ,]+[a-z?]){5,}"
    return 0.4 if re.fullmatch(rack, text.strip(), re.IGNORECASE) else 0


COMMANDS = (
    Command(
        "letters",
        "Countdown letters",
        "Send up to 15 letters, with ? for a blank, or nothing to be dealt nine.",
        (Example("Find words", "gyhdnoeur"), Example("Deal letters", "medium")),
        _read_letters,
        deal_for(Order()),
        _resemblance,
        inline=("solve",),
    ),
    Command(
        "conundrum",
        "Solve one, or get one",
        "Send nine letters, or nothing to be set a conundrum.",
        (Example("Solve PIPEATONE", "pipeatone"),),
        _read_conundrum,
        conundrum_for(Order()),
    ),
    Command(
        "anagram",
        "Find anagrams",
        "Send a word or a phrase of up to 20 letters.",
        (Example("Anagrams of DORMITORY", "dormitory"),),
        read_anagram,
    ),
    Command(
        "word",
        "Look up a word",
        "Send one word, to see whether it counts and what it means.",
        (Example("Look up GUERDON", "guerdon"),),
        lambda text: Job("letters", parse_word(text), "word"),
    ),
)
