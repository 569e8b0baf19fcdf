"""Keeping arrays in the cache, in a folder named by all that they were built from."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.words.entries import WORDS_FILE


def fingerprint(own_list: bytes) -> str:
    """Of a list, our own words, and the code of this package."""
    digest = hashlib.sha256(own_list)
    for source in (WORDS_FILE, *sorted(Path(__file__).parent.glob("*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def save(arrays: Mapping[str, NDArray[Any]], folder: Path) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)


def mapped(names: Iterable[str], folder: Path) -> list[NDArray[Any]]:
    """Read-only, and shared with every other process that maps them."""
    return [np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in names]
