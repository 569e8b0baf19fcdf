"""Telling whether two machines would give the same answers."""

import hashlib
from pathlib import Path

import bot
import solvers
from bot.runtime.workers.child import Workload
from solvers.words.entries import own_list


def release_of(workload: Workload) -> str:
    """A hash of the code, its data and the word list. A version number would miss most changes."""
    digest = hashlib.sha256(repr((workload.perform.__qualname__, workload.puzzles)).encode())
    files = [file for package in (bot, solvers) for file in _files_in(Path(package.__path__[0]))]
    if words := own_list():
        files.append(Path(words).expanduser())
    for file in files:
        with file.open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()[:12]


def _files_in(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return sorted(file for file in files if file.parent.name != "__pycache__")
