"""How people ask for a crossword to play. `bot.core.phrases` has the notation."""

from collections.abc import Sequence

from bot.core.phrases import LEVELS, Phrase
from bot.core.text import Text, say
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
