"""Reading the options of /race and /match."""

import re
from itertools import cycle, islice

from msgspec.structs import replace

from bot.commands.leftovers import game_names, take_game
from bot.core.actions import RunCommand
from bot.core.games import Game
from bot.core.preferences import Plan, Preferences
from bot.core.rules import STRENGTHS, Order, Play
from bot.core.text import Values, say, tagged
from bot.puzzles import GAMES, MATCHES, TIEBREAK, USUAL_GAME
from bot.puzzles.common import orders
from bot.puzzles.common.languages import request_for, take_language
from solvers import LimitError, NotationError
from solvers.text import plain, quoted

_MOST_SECONDS, _MOST_ROUNDS, _MOST_TILES = 600, 20, 12
_MOST_SECONDS_FOR_A_BOARD = 3600
_TEAMS = re.compile(r"\b(?:in )?teams?\b")
_RIVAL = re.compile(
    r"\b(?:vs\.?|versus|against) *(?:the |an? )?(?:computer|bot|you)? *"
    r"(?:(novice|contestant|champ(?:ion)?)\b(?: computer)?"
    r"|(?<!computer )(?<!bot )(?<!you )([a-z]+))?"
)
_CLOCK = re.compile(r"(?<![\w.:])(\d{1,6}) ?(?:(s|secs?|seconds?)|m|mins?|minutes?)\b")
_ODD_CLOCK = re.compile(
    r"\b\d+[.:]\d+ ?(?:s|secs?|seconds?|m|mins?|minutes?)\b|\b\d+m\d+s?\b|(?<!\S)\d:\d\d(?!\S)"
)
_BARE_NUMBER = re.compile(r"(?<!\S)\d{1,6}(?![^\s,])(?! ?rounds?\b)")
# A puzzle in one long word, such as a link, keeps its capitals and is not searched for a clock.
# So does a map of letters with its key, in which `l=13 m=5` is not 13 minutes.
_KEY, _MAP = r"[A-Za-z] ?[=:]? ?\d\d?\b", r"(?:(?:[A-Za-z.] ?){8}[A-Za-z.][\s/]*+){9}"
_CODE = re.compile(
    rf"(?<!\S)(?:{_MAP}(?:[\s,;]*+{_KEY})++|(?:{_KEY}[\s,;]++)++{_MAP}"
    r"|(?=\S*[A-Z])\S{60,})"
)
_STAND_IN = "_" * 60
_ASKING = re.compile(r"\b(?:please|and|then|with|of|each)\b|[,.!]")


def read(command: str, text: str, chosen: Preferences, *, repeated: bool = False) -> Plan:
    """The options on an Again button are `repeated`, and may hold some that have no effect."""
    code = "" if command == "match" else next(iter(_CODE.findall(text)), "").rstrip()
    text = text.replace(code, _STAND_IN, 1) if code else text
    text, given, is_match = orders.PLAY.sub(" ", plain(text)), "", command == "match"
    (rival, text), has_teams = _take_rival(text), bool(is_match and _TEAMS.search(text))
    if is_match:
        seconds, text = _take_clock(_TEAMS.sub(" ", text))
        level, text = orders.take_level(text)
        language, text = take_language(text, bare=True)
        options, text = _take_options(f"{text} rounds")  # So a bare number is no game's option.
        games = [_game_for(letter) for letter in _read_match(text, chosen.rounds)]
    else:
        game, text = _take_game(text)
        language = orders.take_game_language(game, text)[0]
        games, (seconds, text) = [game], _take_clock(_with_clock_marked(game, text), game)
        level, options, given = _read_race(game, text.replace(_STAND_IN, code, 1) if code else text)
    if not repeated:
        _check_applies(games, level, options, rival, language)
    rounds = tuple(
        Play(game.name, _order(game, level or chosen.level, options, given, language))
        for game in games
    )
    board_seconds = 0 if is_match and not all(game.seconds for game in games) else seconds or 0
    plan = Plan(rounds, seconds or chosen.seconds, chosen.zone, is_match, chosen.finish_all)
    plan = replace(plan, board_seconds=board_seconds, has_teams=has_teams, rival=rival)
    return replace(plan, again=_again(command, plan, games, options))


def _again(command: str, plan: Plan, games: list[Game], options: dict[str, str]) -> str:
    named = "".join(game.letter for game in games) if plan.is_match else games[0].name
    level = next(filter(None, (play.order.level for play in plan.rounds)), None)
    seconds = plan.board_seconds if all(game.seconds for game in games) else plan.seconds
    rival = plan.rival is not None and f"vs {STRENGTHS[plan.rival]}"
    language = request_for(max(play.order.language for play in plan.rounds))
    choices = *options.values(), level, seconds and f"{seconds}s", plan.has_teams and "teams", rival
    return RunCommand.of(command, named, language, *choices).text


def _take_rival(text: str) -> tuple[int | None, str]:
    if not (found := _RIVAL.search(text)):
        return None, text
    if found[2]:
        names = tuple(tagged("code", name) for name in STRENGTHS)
        raise NotationError(
            say("I play as {names:or}, and not as {it}.", names=names, it=quoted(found[2]))
        )
    strengths = (n for n, name in enumerate(STRENGTHS) if name.startswith(found[1] or "contestant"))
    return next(strengths), _RIVAL.sub(" ", text, 1)


def _order(
    game: Game, level: str | None, options: dict[str, str], given: str, language: str
) -> Order:
    fresh = Order(level if level in game.levels else None, options.get(game.name, ""))
    return replace(Order(given=given) if given else fresh, language=language * game.has_words)


def _take_game(text: str) -> tuple[Game, str]:
    name, rest = take_game(text)
    game = GAMES[name or USUAL_GAME]
    count = re.match(rf"\s*(\d\d?) {game.name}\b", text)
    if not (count and 4 < int(count[1]) <= _MOST_TILES):
        return game, rest
    if int(count[1]) != game.tiles:
        dealt: Values = {"game": game.called, "it": quoted(count[0].strip())}
        raise NotationError(say("I deal {n} {game}, and not {it}.", n=game.tiles, **dealt))
    return game, rest.replace(count[1], "", 1)


def _with_clock_marked(game: Game, text: str) -> str:
    """A number that can be no tile, nor one of the game's options, is seconds."""
    masked = _CLOCK.sub(lambda clock: " " * len(clock[0]), text)
    rest = _take_options(orders.take_level(masked)[1], game)[1]
    if len(bare := _BARE_NUMBER.findall(rest)) != 1 or re.search(r"\d\D+\d", rest):
        return text
    *_, number = (one for one in _BARE_NUMBER.finditer(masked) if one[0] == bare[0])
    return f"{text[: number.end()]}s{text[number.end() :]}"


def _take_clock(text: str, game: Game | None = None) -> tuple[int | None, str]:
    if odd := _ODD_CLOCK.search(text):
        raise NotationError(
            say("In place of {it}, give whole seconds, such as 90s.", it=quoted(odd[0]))
        )
    clock = orders.sole([one[0] for one in _CLOCK.finditer(text)], say("clock"))
    most = _MOST_SECONDS_FOR_A_BOARD if game and game.seconds else _MOST_SECONDS
    return read_seconds(clock, most) if clock else None, _CLOCK.sub(" ", text)


def _take_options(text: str, named: Game | None = None) -> tuple[dict[str, str], str]:
    """A board's size could be any board's, so it counts only in a race that names its game."""
    found = {}
    is_a_board = named is not None and named.view.has_board
    for game in [named] if named and is_a_board else GAMES.values():
        if game.view.has_board == is_a_board:
            found[game.name], text = game.take_options(text)
    return {name: options for name, options in found.items() if options}, text


def _read_race(game: Game, text: str) -> tuple[str | None, dict[str, str], str]:
    level, rest = orders.take_level(text)
    options, rest = _take_options(rest, game)
    if orders.only_orders(game, rest):
        return level, options, ""
    is_no_board = game.view.has_board and len(rest.strip()) < 16 and re.search("[a-z]", rest)
    if is_no_board or re.search(r"\brounds?\b", rest):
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


def _check_applies(
    games: list[Game], level: str | None, options: dict[str, str], rival: int | None, language: str
) -> None:
    """Some round must be one that each choice can change."""
    for game in (game for game in games if rival is not None and game.rival is None):
        raise NotationError(say("The computer cannot play a {game}.", game=game.noun))
    if level and not any(level in game.levels for game in games):
        raise orders.no_such_level(games[0], level)
    if language and not any(game.has_words for game in games):
        raise NotationError(say("None of those rounds has words, so leave out the language."))
    for name in options.keys() - {game.name for game in games}:
        choice: Values = {"game": GAMES[name].noun, "it": quoted(options[name])}
        raise NotationError(say("Only a {game} can have {it}.", **choice))


def _game_for(letter: str) -> Game:
    return next(game for game in GAMES.values() if game.letter == letter)


def read_seconds(text: str, most: int = _MOST_SECONDS) -> int:
    found = _CLOCK.fullmatch(text) or _CLOCK.fullmatch(f"{text}s")
    if not found:
        raise NotationError(say("Give the clock in seconds, such as 45s."))
    seconds = int(found[1]) * (1 if found[2] else 60)
    if not 1 <= seconds <= most:
        raise LimitError(say("The clock runs for 1 to {n} seconds.", n=most))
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
    letters = tuple(sorted(game.letter for game in GAMES.values()))
    if not rounds or not set(rounds).issubset(letters):
        choices: Values = {"it": quoted(text), "initials": letters}
        raise NotationError(
            say("{it} is not “short”, “full”, a number, or {initials:and}.", **choices)
        )
    if len(rounds) > _MOST_ROUNDS:
        raise LimitError(say("A match has up to {n} rounds.", n=_MOST_ROUNDS))
    return rounds
