"""Reading the options of /race and /match."""

import re
from itertools import islice

from msgspec.structs import replace

from bot.core.preferences import FULL_MATCH, SHORT_MATCH, Preferences
from bot.core.values import Order, Plan
from bot.modes.contest.state import CONUNDRUM, LETTERS, NUMBERS
from bot.puzzles import PUZZLES
from bot.puzzles.letters import commands as letters
from bot.puzzles.numbers import commands as numbers
from bot.puzzles.orders import PLAY, only_orders, read_deal, read_order, sole
from solvers import LimitError, NotationError
from solvers.numbers.rules import LARGE_TILES, check_large
from solvers.text import plain, quoted

_MOST_SECONDS, _MOST_ROUNDS = 600, 20
_KINDS = {"numbers": NUMBERS, "letters": LETTERS, "conundrum": CONUNDRUM}
_DEALERS = {NUMBERS: numbers.deal_for, LETTERS: letters.deal_for, CONUNDRUM: letters.conundrum_for}
_KIND = re.compile(r"\b(number|letter|conundrum)s?\b:?")
_USUAL_COUNT = re.compile(r"^\s*(?:9 (?=letters)|6 (?=numbers))")
_OTHER_COUNT = re.compile(r"\s*(?:1[0-2]|[5-9]) (?:letters|numbers)\b")
_CLOCK = re.compile(r"(?<![\w.:])(\d{1,6}) ?(?:(s|secs?|seconds?)|m|mins?|minutes?)\b")
_ODD_CLOCK = re.compile(
    r"\b\d+[.:]\d+ ?(?:s|secs?|seconds?|m|mins?|minutes?)\b|\b\d+m\d+s?\b"
    r"|(?<!\S)\d:\d\d(?!\S)"
)
_BARE_NUMBER = re.compile(r"(?<!\S)\d{1,6}(?![^\s,])(?! ?(?:large|big|small|l|from|rounds?)\b)")
_ROUNDS_OF_A_KIND = re.compile(
    rf"(?:\b([1-9]\d?) ?(?:x ?|rounds? (?:of )?)?)?{_KIND.pattern}(?: rounds?\b| only\b)?"
)
_ASKING = re.compile(r"\b(?:please|and|then|with|of|each)\b|[,.!]")


def read(command: str, text: str, chosen: Preferences, *, repeated: bool = False) -> Plan:
    """The options on an Again button are `repeated`, and may hold a level that has no effect."""
    text = PLAY.sub(" ", plain(text))
    if command == "match":
        seconds, text = _take_clock(text)
        (rounds, order), given = _read_match(text, chosen.rounds), ""
    else:
        rounds, text = _take_kind(text)
        seconds, text = _take_clock(_with_clock_marked(text, rounds))
        order, given = _read_race(text, rounds)
    check_large(order.large)
    if not repeated:
        _check_applies(order, rounds)
    level = None if given or set(rounds) == {CONUNDRUM} else order.level or chosen.level
    order = Order(level, order.large if NUMBERS in rounds else None)
    plan = Plan(rounds, seconds or chosen.seconds, order, chosen.zone, command == "match")
    job = _DEALERS[rounds](order, given) if given else None
    return replace(plan, finish_all=chosen.finish_all, given=job)


def _take_kind(text: str) -> tuple[str, str]:
    text = _USUAL_COUNT.sub("", text)
    if count := _OTHER_COUNT.match(text):
        raise NotationError(f"I deal 9 letters or 6 numbers, and not {quoted(count[0].strip())}.")
    if others := (PUZZLES.keys() - _KINDS) & set(re.findall(r"\w+", text)):
        raise NotationError(f"A race is numbers, letters or conundrum, not {quoted(min(others))}.")
    kind = sole([_name_of(stem) for stem in _KIND.findall(text)], "kind")
    return _KINDS[kind or "numbers"], _KIND.sub(" ", text, 1)


def _name_of(stem: str) -> str:
    return next(name for name in _KINDS if name.startswith(stem))


def _with_clock_marked(text: str, kind: str) -> str:
    """A number that can be no tile, nor a count of large ones, is seconds."""
    bare = _BARE_NUMBER.finditer(_CLOCK.sub(lambda clock: "s" * len(clock[0]), text))
    for number in islice(bare, 2):  # A count of large tiles may come first. More would be tiles.
        before, after = text[: number.start()], text[number.end() :]
        is_alone = only_orders(_CLOCK.sub(" ", before + after))
        if kind != NUMBERS or (is_alone and int(number[0]) > len(LARGE_TILES)):
            return f"{before}{number[0]}s{after}"
    return text


def _take_clock(text: str) -> tuple[int | None, str]:
    if odd := _ODD_CLOCK.search(text):
        raise NotationError(f"In place of {quoted(odd[0])}, give whole seconds, such as 90s.")
    clock = sole([one[0] for one in _CLOCK.finditer(text)], "clock")
    return read_seconds(clock) if clock else None, _CLOCK.sub(" ", text)


def _read_race(text: str, kind: str) -> tuple[Order, str]:
    rest = read_order(text)[1]
    if kind == NUMBERS and not only_orders(text) and len(re.findall(r"\d+", rest)) < 2:
        raise NotationError(f"I don't know what {quoted(' '.join(rest.split()))} means for a race.")
    return read_deal(text)


def _read_match(text: str, usual: str) -> tuple[str, Order]:
    kinds = _ROUNDS_OF_A_KIND.findall(text)
    # With a word after it, a bare number counts rounds, and not large tiles.
    order, rest = read_order(f"{_ASKING.sub(' ', _ROUNDS_OF_A_KIND.sub(' ', text))} rounds")
    rest = " ".join(re.sub(r"rounds?\b", " ", rest).split())
    if not kinds:
        return read_rounds(rest) if rest else usual, order
    if len(kinds) == 1 and not kinds[0][0]:
        kinds = [(len(read_rounds(rest) if rest else usual), kinds[0][1])]
        rest = "" if rest.isdigit() or rest in ("short", "full") else rest
    if rest:
        raise NotationError(f"The rounds are named already, so leave out {quoted(rest)}.")
    return read_rounds("".join(_KINDS[_name_of(kind)] * int(n or 1) for n, kind in kinds)), order


def _check_applies(order: Order, rounds: str) -> None:
    """Some round must be one that each choice can change."""
    if set(rounds) == {CONUNDRUM}:
        letters.conundrum_for(order)
    elif NUMBERS not in rounds:
        letters.deal_for(order)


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
    text = re.sub(r"rounds?", "", text).strip()
    named = {"short": SHORT_MATCH, "full": FULL_MATCH, "15": FULL_MATCH}
    rounds = named.get(text, re.sub(r"[\s,]+(?!\d)", "", text).upper())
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
