"""Where pattern tables are kept in the cache, and whether they are whole."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from solvers.cache import build_unless_sealed, cache_dir, is_sealed, room_for
from solvers.sliding.partitions import Partition

_FORMAT = 1  # Raise this when the order or the meaning of a table's bytes changes.
_checked: dict[Path, tuple[int, ...]] = {}


def file_of(partition: Partition) -> Path:
    return _room(cache_dir()) / f"v{_FORMAT}-{partition.drawing}" / "tables"


def is_ready(partition: Partition) -> bool:
    """Never waits for a builder, and reads a file again only if it has changed."""
    file = file_of(partition)
    try:
        status = file.stat()
    except OSError:
        return False
    stamp = status.st_ino, status.st_size, status.st_mtime_ns
    if _checked.get(file) != stamp and is_sealed(file.parent):
        _checked[file] = stamp
    return _checked.get(file) == stamp


def stock(partition: Partition, tables: Iterator[memoryview]) -> None:
    """`tables` is left untouched if the file is ready, or if another process builds it first."""
    file = file_of(partition)

    def write() -> None:
        with file.open("wb") as stream:
            stream.writelines(tables)

    if not is_ready(partition):
        file.parent.parent.mkdir(parents=True, exist_ok=True)
        build_unless_sealed(file.parent, write)


@cache
def _room(_cache: Path) -> Path:
    """Remembered, as asking tests the folder by writing to it, and each search asks."""
    return room_for("sliding")
