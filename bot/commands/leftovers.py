"""Reading the few words after one of the bot's own commands, and naming those that are not used."""

import re

from bot.core.text import Text, say, sentences
from bot.puzzles import GAMES
from bot.puzzles.common.orders import sole
from solvers import NotationError
from solvers.text import plain, quoted

_FILLER = re.compile(
    r"\b(?:please|pls|thanks|now|show|me|my|the|this|that|it|for|of|game|round|search|puzzle)\b"
)


def game_names() -> dict[str, str]:
    """Each game's name, by each way in which it is written."""
    forms = ((name, name.removesuffix("s"), name.removesuffix("e")) for name in GAMES)
    return {one: name for name, bare, stem in forms for one in (bare, f"{bare}s", f"{stem}ing")}


def take_game(text: str) -> tuple[str, str]:
    """The game that is named, if any, and the text that is left."""
    names, text = game_names(), plain(text)
    word = re.compile(rf"\b({'|'.join(names)})\b:?")
    game = sole([names[one] for one in word.findall(text)], say("kind"))
    return game or "", word.sub(" ", text, 1)


def check_nothing_left(text: str, advice: Text, known: str = "") -> None:
    """`known` is a pattern for the words that the command does understand."""
    text = re.sub(rf"\b(?:{known})\b", " ", plain(text)) if known else plain(text)
    if left := re.findall(r"\w+", _FILLER.sub(" ", text)):
        unknown = say("I don't know what {words} means here.", words=quoted(" ".join(left)))
        raise NotationError(sentences(unknown, advice))
