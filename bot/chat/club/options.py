"""Reading the options of /race and /match."""

import re

from msgspec.structs import replace

from bot.game.contest.state import CONUNDRUM, LETTERS, NUMBERS
from bot.game.preferences import FULL_MATCH, SHORT_MATCH, Preferences
from bot.game.values import Plan
from bot.puzzles.letters import commands as letters
from bot.puzzles.numbers import commands as numbers
from bot.puzzles.orders import read_order
from solvers import LimitError, NotationError
from solvers.numbers.rules import check_large
from solvers.text import plain, quoted

_MOST_SECONDS, _MOST_ROUNDS = 600, 20
_KINDS = {"numbers": NUMBERS, "letters": LETTERS, "conundrum": CONUNDRUM}
_DEALERS = {NUMBERS: numbers.deal_for, LETTERS: letters.deal_for, CONUNDRUM: letters.conundrum_for}
_KIND = re.compile(r"\b(number|letter|conundrum)s?\b:?")
_CLOCK = re.compile(r"\b(\d{1,6}) ?(?:(s|secs?|seconds?)|m|mins?|minutes?)\b")


def read(command: str, text: str, chosen: Preferences) -> Plan:
    text = plain(text)
    if command == "match":  # Here a bare number counts rounds, not large tiles.
        text = re.sub(r"^\s*(\d+)(?=\s*$|\s+\d)", r"\1 rounds", text)
    clock, kind = _CLOCK.search(text), _KIND.search(text)
    order, rest = read_order(
        _CLOCK.sub(" ", text if command == "match" else _KIND.sub(" ", text, 1))
    )
    order = replace(order, level=order.level or chosen.level)
    check_large(order.large)
    seconds = read_seconds(clock[0]) if clock else chosen.seconds
    plan = Plan(NUMBERS, seconds, order, chosen.zone, finish_all=chosen.finish_all)
    if command == "match":
        return replace(plan, rounds=read_rounds(rest) if rest else chosen.rounds, is_match=True)
    rounds = next(
        (code for name, code in _KINDS.items() if kind and name.startswith(kind[1])), NUMBERS
    )
    return replace(plan, rounds=rounds, given=_DEALERS[rounds](order, rest) if rest else None)


def read_seconds(text: str) -> int:
    found = _CLOCK.fullmatch(text) or _CLOCK.fullmatch(f"{text}s")
    if not found:
        raise NotationError("Give the clock in seconds, such as 45s.")
    seconds = int(found[1]) * (1 if found[2] else 60)
    if not 1 <= seconds <= _MOST_SECONDS:
        raise LimitError(f"The clock runs for 1 to {_MOST_SECONDS} seconds.")
    return seconds


def read_rounds(text: str) -> str:
    """A name, a number of rounds, or a letter for each: Letters, Numbers or Conundrum."""
    text = re.sub(r"[\s,]|rounds?", "", text)
    rounds = {"short": SHORT_MATCH, "full": FULL_MATCH, "15": FULL_MATCH}.get(text, text.upper())
    if re.fullmatch(r"[1-9]\d?", rounds):
        rounds = ((LETTERS + NUMBERS) * 50)[: int(rounds) - 1] + CONUNDRUM
    if not re.fullmatch("[LNC]+", rounds):
        raise NotationError(f"{quoted(text)} is not “short”, “full”, a number, or L, N and C.")
    if len(rounds) > _MOST_ROUNDS:
        raise LimitError(f"A match has up to {_MOST_ROUNDS} rounds.")
    return rounds


def spelled(plan: Plan) -> str:
    """The options that ask for the same again, with a fresh deal."""
    kind = next(name for name, code in _KINDS.items() if code == plan.rounds[0])
    large = "" if plan.order.large is None else f"{plan.order.large} large"
    return (
        f"{plan.rounds if plan.is_match else kind} {large} {plan.order.level or ''} {plan.seconds}s"
    )
