"""Reading what someone wants dealt."""

import re
from collections.abc import Sequence

from bot.core.games import Game
from bot.core.rules import Order, Play
from bot.core.text import Text, Values, say, tagged
from bot.locales import spoken
from bot.puzzles.common.languages import take_language, with_tag
from solvers import AmbiguousError, NotationError
from solvers.text import quoted
from solvers.words.languages import language_of

PLAY_TASK = "play"  # On a button, it stands for a game of the puzzle that the button carries.
PLAY = re.compile(r"\b(?:(?:let['’]?s|i want to) )?(?:play|deal|new)\b:?", re.IGNORECASE)

_LEVEL = re.compile(r"\b(easy|medium|hard|expert)\b")
_RATING = re.compile(r"^difficulty: \w+$", re.MULTILINE)  # As in a round's own caption.
_ASKING = re.compile(
    r"[\s,.!]|\ban?(?= )|\b(?:and|please|pls|thanks|give|me|start|another|random|one|with|of"
    r"|game|round|puzzle|level|difficulty|tiles)\b:?"
)


def take_level(text: str) -> tuple[str | None, str]:
    return sole(_LEVEL.findall(text), say("level")), _LEVEL.sub(" ", text)


def read_order(game: Game, text: str) -> tuple[Order, str]:
    """A level and the game's own options, and the text that is left."""
    level, text = take_level(text.lower())
    if level and level not in game.levels:
        raise no_such_level(game, level)
    language, text = take_game_language(game, text)
    options, rest = game.take_options(text)
    return Order(level, options, language=language), rest


def take_game_language(game: Game, text: str) -> tuple[str, str]:
    return take_language(text, bare=True) if game.has_words else ("", text)


def no_such_level(game: Game, level: str) -> NotationError:
    named: Values = {"game": game.noun, "level": quoted(level)}
    if not game.levels:
        return NotationError(say("A {game} has no levels, so leave out {level}.", **named))
    levels = tuple(tagged("code", one) for one in game.levels)
    return NotationError(say("A {game} is {levels:or}, not {level}.", levels=levels, **named))


def only_orders(game: Game, text: str) -> bool:
    """Whether it asks for a deal, and holds no puzzle."""
    text = take_game_language(game, text)[1]
    rest = game.take_options(_LEVEL.sub(" ", PLAY.sub(" ", text.lower())))[1]
    return not _ASKING.sub("", re.sub(rf"\b{game.name}\b:?", " ", rest).strip())


def asks_to_play(text: str) -> bool:
    """Beside a puzzle, `new` may be only part of a title."""
    return bool(re.search(r"\b(?:play|deal)\b", text, re.IGNORECASE))


def read_play(game: Game, text: str) -> Play:
    """What to deal, or else the puzzle to play."""
    text = PLAY.sub(" ", text)
    if only_orders(game, text):
        return Play(game.name, read_order(game, text)[0])
    check_no_level(text)
    language = take_game_language(game, text)[0]
    return Play(game.name, Order(given=spell_typed(game, text), language=language))


def spell_typed(game: Game, text: str) -> str:
    """Its words are the reader's, unless it names others or its letters call for them."""
    if not game.has_words:
        return game.spell(text)
    named, text = take_language(text, bare=True)
    return game.spell(with_tag(text.strip(), named or language_of(text, spoken()), always=True))


def check_no_level(puzzle: str) -> None:
    if level := _LEVEL.search(_RATING.sub("", puzzle.lower())):
        rest = quoted(" ".join(_LEVEL.sub(" ", puzzle.lower()).split()))
        raise NotationError(
            say(
                "{level} is a level for a puzzle that I deal, so it can't go with {rest}. "
                "Give one or the other.",
                level=quoted(level[0]),
                rest=rest,
            )
        )


def sole(found: Sequence[str], noun: Text) -> str | None:
    """The one choice that was made, however often."""
    first, *others = dict.fromkeys(found or [""])
    if others:
        both: Values = {"first": quoted(first), "second": quoted(others[0]), "noun": noun}
        raise AmbiguousError(say("I see both {first} and {second}. Give one {noun}.", **both))
    return first or None
