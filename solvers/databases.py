"""Read-only SQLite files in the cache. None stays open, so they cost an idle process nothing."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, closing
from functools import cached_property
from pathlib import Path

from solvers.cache import build_unless_sealed, is_sealed, room_for


class Database:
    """`fill` is given it empty, and its folder for other files. A changed source makes it anew."""

    def __init__(
        self, name: str, sources: Iterable[Path], fill: Callable[[sqlite3.Connection, Path], object]
    ) -> None:
        self._name, self._sources, self._fill, self._is_built = name, tuple(sources), fill, False

    @cached_property
    def folder(self) -> Path:
        digest = hashlib.sha256()
        for source in self._sources:
            digest.update(source.read_bytes())
        return room_for("databases").absolute() / f"{self._name}-{digest.hexdigest()[:16]}"

    @cached_property
    def _file(self) -> Path:
        return self.folder / f"{self._name}.sqlite3"

    def is_built(self) -> bool:
        self._is_built = self._file.exists() and (self._is_built or is_sealed(self.folder))
        return self._is_built

    def build(self) -> None:
        if not self.is_built():
            build_unless_sealed(self.folder, self._write)
            self._is_built = True

    def _write(self) -> None:
        with closing(sqlite3.connect(self._file)) as database, database:
            self._fill(database, self.folder)

    def opened(self) -> AbstractContextManager[sqlite3.Connection]:
        self.build()
        return closing(sqlite3.connect(f"{self._file.as_uri()}?immutable=1", uri=True))


def table(
    name: str,
    key: Sequence[str],
    sources: Iterable[Path],
    rows: Callable[[], Iterable[Sequence[str]]],
) -> Database:
    """A database of one table, which has a `text` for each key."""

    def fill(database: sqlite3.Connection, _: Path) -> None:
        columns = ", ".join(key)
        database.execute(
            f"CREATE TABLE {name} ({columns}, text, PRIMARY KEY ({columns})) WITHOUT ROWID"
        )
        database.executemany(f"INSERT INTO {name} VALUES ({'?, ' * len(key)}?)", rows())

    return Database(name, sources, fill)
