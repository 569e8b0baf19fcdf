"""The levels that a generator takes."""

from collections.abc import Sequence

from solvers.errors import NotationError


def check_level(level: str | None, levels: Sequence[str]) -> None:
    if level not in (None, *levels):
        raise NotationError(f"The levels are {', '.join(levels)}.")
