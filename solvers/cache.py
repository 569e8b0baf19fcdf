"""The folder for what can be rebuilt, and a way to build into it once and notice damage."""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import platformdirs

_SEAL = "seal"
_may_build = ContextVar("may_build", default=True)


class NotBuiltError(Exception):
    pass


@contextmanager
def building_nothing() -> Iterator[None]:
    """Within this, whatever the cache lacks raises `NotBuiltError`."""
    before = _may_build.set(False)
    try:
        yield
    finally:
        _may_build.reset(before)


def cache_dir() -> Path:
    chosen = os.environ.get("PUZZLEBOT_CACHE_DIR", "").strip()
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("puzzlebot")


def room_for(purpose: str) -> Path:
    """A folder in the cache. A read-only home makes every start slow, but does not stop it."""
    folder = cache_dir() / purpose
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return _stand_in_for(folder)
    return folder


@cache
def _stand_in_for(folder: Path) -> Path:
    stand_in = Path(tempfile.mkdtemp(prefix=f"puzzlebot-{folder.name}-"))
    atexit.register(shutil.rmtree, stand_in, ignore_errors=True)
    return stand_in


def build_unless_sealed(folder: Path, build: Callable[[], object]) -> None:
    """Run `build` on an emptied `folder`, unless it holds just what an earlier build left.

    The seal is a checksum written last, so a build that was killed half-way counts as damage.
    Other processes wait for the builder rather than repeat its work.
    """
    if is_sealed(folder):
        return
    if not _may_build.get():
        raise NotBuiltError(folder)
    from filelock import FileLock  # Slow to import, and a warm start has no need of it.

    with FileLock(folder.with_suffix(".lock")):
        if not is_sealed(folder):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True, exist_ok=True)
            build()
            (folder / _SEAL).write_bytes(_checksum(folder))


def is_sealed(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name != _SEAL:
            with path.open("rb") as file:  # In pieces, as a table can be large.
                digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest().encode()
