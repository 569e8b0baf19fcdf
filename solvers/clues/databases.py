"""Read-only SQLite files in the cache. None stays open, so they cost an idle process nothing."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from solvers.cache import build_unless_sealed, room_for


def built(name: str, sources: Iterable[Path], fill: Callable[[sqlite3.Connection], object]) -> Path:
    """The file that `fill` makes, which is made again if any of `sources` changes."""
    digest = hashlib.sha256()
    for source in sources:
        digest.update(source.read_bytes())
    file = room_for("clues").absolute() / f"{name}-{digest.hexdigest()[:16]}" / f"{name}.sqlite3"

    def build() -> None:
        with closing(sqlite3.connect(file)) as database, database:
            fill(database)

    build_unless_sealed(file.parent, build)
    return file


def opened(file: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True))
