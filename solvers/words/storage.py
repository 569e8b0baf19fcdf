"""Keeping arrays in the cache, in a folder named by all that they were built from."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.lib.format import dtype_to_descr, write_array_header_1_0
from numpy.typing import NDArray

from solvers.cache import room_for
from solvers.words.entries import CROSSWORD_FILE, words_file


def sources(language: str) -> list[Path]:
    """Our own words, and the code of this package."""
    return [words_file(language), CROSSWORD_FILE, *sorted(Path(__file__).parent.glob("*.py"))]


def fingerprint(own_list: bytes, language: str) -> str:
    digest = hashlib.sha256(own_list)
    for source in sources(language):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def index_folder(own_list: bytes, language: str) -> Path:
    return room_for("words") / f"index-{fingerprint(own_list, language)}"


def lexicon_folder(language: str) -> Path:
    return room_for("lexicons") / f"built-in-{fingerprint(b'', language)}"


def save(pieces: Iterable[Mapping[str, NDArray[Any]]], folder: Path) -> None:
    """Each array from its pieces, in order, so that none need be held whole."""
    with ExitStack() as stack:
        files, rows = dict[str, BinaryIO](), Counter[str]()
        for piece in pieces:
            for name, array in piece.items():
                if name not in files:
                    files[name] = stack.enter_context((folder / f"{name}.npy").open("wb"))
                rows[name] += len(array)
                _append(files[name], array, rows[name])


def _append(file: BinaryIO, array: NDArray[Any], rows: int) -> None:
    """NumPy leaves room in the header for the number of rows to grow."""
    shape = rows, *array.shape[1:]
    file.seek(0)
    write_array_header_1_0(
        file, {"descr": dtype_to_descr(array.dtype), "fortran_order": False, "shape": shape}
    )
    file.seek(0, os.SEEK_END)
    file.write(array.tobytes())


def mapped(names: Iterable[str], folder: Path) -> list[NDArray[Any]]:
    """Read-only, and shared with every other process that maps them."""
    return [np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in names]
