"""The levels that a generator takes."""

from collections.abc import Sequence

from solvers.errors import NotationError
from solvers.wording import say


def check_level(level: str | None, levels: Sequence[str]) -> None:
    if level not in (None, *levels):
        # Translators: The levels stay in English, as they are what to type.
        raise NotationError(say("The levels are {levels}.", levels=", ".join(levels)))
