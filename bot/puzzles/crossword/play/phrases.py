"""How people ask for a crossword to play. `bot.core.phrases` has the notation."""

import re
from collections.abc import Sequence

from bot.core.phrases import LEVELS, Phrase
from bot.core.text import Text, say
from bot.locales import catalogues, spoken
from bot.puzzles.crossword.play.tasks import NAME

_CROSSWORD = say("crossword/crosswords/xword, cross word")


def _to_play(options: Sequence[str]) -> str | None:
    """Without a word that asks for a game, it is for a setter."""
    is_asked = {"play", *LEVELS}.intersection(options)
    return " ".join(dict.fromkeys(["play", *options])) if is_asked else None


DEAL = Phrase(NAME, _CROSSWORD, LEVELS, compose=_to_play)
PLAY = Phrase(
    NAME,
    _CROSSWORD,
    {
        "play": say("play/deal, to solve/do, do a/the, solve a, have a go at"),
        "5x5": say("mini/small/tiny/little"),
        "7x7": say("midi/big/bigger/large/larger"),
        "#x#": say("# x/×/by #"),
        # These are passed on to be refused, or a setter's blank grid would come in silence.
        "american": say("american"),
        "british": say("british/uk/cryptic"),
        **{side: Text(side) for side in ("9", "13", "15")},
        **LEVELS,
    },
    compose=_to_play,
)

# Translators: pairs that respell a move in a crossword. Give your words for across, down, reveal,
# check, erase and is, as in “waagerecht=across”.
_IN_A_MOVE = say("accross=across, dwn=down, uncover=reveal")


def in_english(line: str) -> str:
    """Capitals are an answer, and so is a last word that does not follow a number."""
    pairs = (pair.split("=") for pair in _IN_A_MOVE.html(spoken(), catalogues.PHRASES).split(","))
    meanings = {theirs.strip(): ours for theirs, ours in pairs}
    theirs = "|".join(map(re.escape, meanings))
    return re.sub(
        rf"(?i)(?<=\d) ?({theirs})\b|\b({theirs})(?= +\S)",
        lambda it: it[0] if it[0].isupper() else f" {meanings.get(it[0].strip().lower(), it[0])}",
        line,
    )
