"""Reading the options of /race and /match."""

import re
from itertools import cycle, islice

from bot.commands.leftovers import game_names, take_game
from bot.core.actions import RunCommand
from bot.core.games import Game
from bot.core.preferences import Plan, Preferences
from bot.core.rules import Order, Play
from bot.core.text import Values, say
from bot.puzzles import GAMES, MATCHES, TIEBREAK, USUAL_GAME
from bot.puzzles.common import orders
from solvers import LimitError, NotationError
from solvers.text import plain, quoted

_MOST_SECONDS, _MOST_ROUNDS, _MOST_TILES = 600, 20, 12
_CLOCK = re.compile(r"(?<![\w.:])(\d{1,6}) ?(?:(s|secs?|seconds?)|m|mins?|minutes?)\b")
_ODD_CLOCK = re.compile(
    r"\b\d+[.:]\d+ ?(?:s|secs?|seconds?|m|mins?|minutes?)\b|\b\d+m\d+s?\b|(?<!\S)\d:\d\d(?!\S)"
)
_BARE_NUMBER = re.compile(r"(?<!\S)\d{1,6}(?![^\s,])(?! ?rounds?\b)")
_ASKING = re.compile(r"\b(?:please|and|then|with|of|each)\b|[,.!]")


def raced() -> list[Game]:
    return [game for game in GAMES.values() if not game.view.has_board]


def read(command: str, text: str, chosen: Preferences, *, repeated: bool = False) -> Plan:
    """The options on an Again button are `repeated`, and may hold some that have no effect."""
    text, given = orders.PLAY.sub(" ", plain(text)), ""
    if command == "match":
        seconds, text = _take_clock(text)
        level, text = orders.take_level(text)
        options, text = _take_options(f"{text} rounds")  # So a bare number is no game's option.
        games = [_game_for(letter) for letter in _read_match(text, chosen.rounds)]
    else:
        game, text = _take_game(text)
        games, (seconds, text) = [game], _take_clock(_with_clock_marked(text))
        level, options, given = _read_race(game, text)
    if not repeated:
        _check_applies(games, level, options)
    level, seconds = level or chosen.level, seconds or chosen.seconds
    rounds = tuple(Play(game.name, _order(game, level, options, given)) for game in games)
    named = "".join(game.letter for game in games) if command == "match" else games[0].name
    level = next(filter(None, (play.order.level for play in rounds)), None)
    again = RunCommand.of(command, named, *options.values(), level, f"{seconds}s").text
    return Plan(rounds, seconds, chosen.zone, command == "match", chosen.finish_all, again=again)


def _order(game: Game, level: str | None, options: dict[str, str], given: str) -> Order:
    fresh = Order(level if level in game.levels else None, options.get(game.name, ""))
    return Order(given=given) if given else fresh


def _take_game(text: str) -> tuple[Game, str]:
    name, rest = take_game(text)
    if (game := GAMES[name or USUAL_GAME]) not in raced():
        names = tuple(one.name for one in raced())
        raise NotationError(say("A race is {games:or}, not {it}.", games=names, it=quoted(name)))
    count = re.match(rf"\s*(\d\d?) {game.name}\b", text)
    if not (count and 4 < int(count[1]) <= _MOST_TILES):
        return game, rest
    if int(count[1]) != game.tiles:
        dealt = {"game": game.name, "it": quoted(count[0].strip())}
        raise NotationError(say("I deal {n} {game}, and not {it}.", n=game.tiles, **dealt))
    return game, rest.replace(count[1], "", 1)


def _with_clock_marked(text: str) -> str:
    """A number that can be no tile, nor one of the game's options, is seconds."""
    masked = _CLOCK.sub(lambda clock: " " * len(clock[0]), text)
    rest = _take_options(orders.take_level(masked)[1])[1]
    if len(bare := _BARE_NUMBER.findall(rest)) != 1 or re.search(r"\d\D+\d", rest):
        return text
    *_, number = (one for one in _BARE_NUMBER.finditer(masked) if one[0] == bare[0])
    return f"{text[: number.end()]}s{text[number.end() :]}"


def _take_clock(text: str) -> tuple[int | None, str]:
    if odd := _ODD_CLOCK.search(text):
        raise NotationError(
            say("In place of {it}, give whole seconds, such as 90s.", it=quoted(odd[0]))
        )
    clock = orders.sole([one[0] for one in _CLOCK.finditer(text)], say("clock"))
    return read_seconds(clock) if clock else None, _CLOCK.sub(" ", text)


def _take_options(text: str) -> tuple[dict[str, str], str]:
    found = {}
    for game in raced():
        found[game.name], text = game.take_options(text)
    return {name: options for name, options in found.items() if options}, text


def _read_race(game: Game, text: str) -> tuple[str | None, dict[str, str], str]:
    level, rest = orders.take_level(text)
    options, rest = _take_options(rest)
    if orders.only_orders(game, rest):
        return level, options, ""
    if re.search(r"\brounds?\b", rest):
        words = quoted(" ".join(rest.split()))
        raise NotationError(say("I don't know what {words} means for a race.", words=words))
    return None, {}, orders.read_play(game, text).order.given


def _read_match(text: str, usual: str | None) -> str:
    names, usual = game_names(), usual or MATCHES["short"]
    of_a_game = re.compile(
        rf"(?:\b([1-9]\d?) ?(?:x ?|rounds? (?:of )?)?)?\b({'|'.join(names)})\b(?: only\b)?"
    )
    kinds = [(n, GAMES[names[word]].letter) for n, word in of_a_game.findall(text)]
    rest = " ".join(re.sub(r"rounds?\b", " ", _ASKING.sub(" ", of_a_game.sub(" ", text))).split())
    if not kinds:
        return read_rounds(rest) if rest else usual
    if len(kinds) == 1 and not kinds[0][0] and (not rest or rest.isdigit() or rest in MATCHES):
        kinds, rest = [(len(read_rounds(rest) if rest else usual), kinds[0][1])], ""
    if rest:
        raise NotationError(
            say("The rounds are named already, so leave out {it}.", it=quoted(rest))
        )
    return read_rounds("".join(letter * int(n or 1) for n, letter in kinds))


def _check_applies(games: list[Game], level: str | None, options: dict[str, str]) -> None:
    """Some round must be one that each choice can change."""
    if level and not any(level in game.levels for game in games):
        raise orders.no_such_level(games[0], level)
    for name in options.keys() - {game.name for game in games}:
        choice: Values = {"game": GAMES[name].noun, "it": quoted(options[name])}
        raise NotationError(say("Only a {game} can have {it}.", **choice))


def _game_for(letter: str) -> Game:
    return next(game for game in GAMES.values() if game.letter == letter)


def read_seconds(text: str) -> int:
    found = _CLOCK.fullmatch(text) or _CLOCK.fullmatch(f"{text}s")
    if not found:
        raise NotationError(say("Give the clock in seconds, such as 45s."))
    seconds = int(found[1]) * (1 if found[2] else 60)
    if not 1 <= seconds <= _MOST_SECONDS:
        raise LimitError(say("The clock runs for 1 to {n} seconds.", n=_MOST_SECONDS))
    return seconds


def read_rounds(text: str) -> str:
    """A name, a number of rounds, or the letter of each round's game."""
    text = re.sub(r"rounds?", "", text).strip()
    named = MATCHES | {str(len(rounds)): rounds for rounds in MATCHES.values()}
    rounds = named.get(text, re.sub(r"[\s,]+(?!\d)", "", text).upper())
    if re.fullmatch(r"[1-9]\d?", rounds):
        rounds = (
            "".join(islice(cycle(MATCHES["short"][:-1]), int(rounds) - 1)) + GAMES[TIEBREAK].letter
        )
    letters = tuple(sorted(game.letter for game in raced()))
    if not rounds or not set(rounds).issubset(letters):
        choices: Values = {"it": quoted(text), "initials": letters}
        raise NotationError(
            say("{it} is not “short”, “full”, a number, or {initials:and}.", **choices)
        )
    if len(rounds) > _MOST_ROUNDS:
        raise LimitError(say("A match has up to {n} rounds.", n=_MOST_ROUNDS))
    return rounds
