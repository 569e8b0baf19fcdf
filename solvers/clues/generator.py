"""A clue to solve."""

from random import Random

from solvers.clues.notation import Clue
from solvers.clues.suggesting import suggest
from solvers.errors import NotationError
from solvers.wording import say
from solvers.words.entries import common_words

_LENGTHS = range(4, 9)


def generate(level: str | None = None, rng: Random | None = None) -> Clue:
    """For a common word."""
    if level is not None:
        raise NotationError(say("A clue has no levels."))
    rng, words = rng or Random(), sorted(word for word in common_words() if len(word) in _LENGTHS)
    while not (found := suggest(word := rng.choice(words))):
        pass
    return Clue(found[0], lengths=(len(word),))
