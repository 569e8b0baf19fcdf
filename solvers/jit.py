"""Compiling kernels with Numba, once, into the cache folder.

Numba's own cache misses a change to a helper in another file, and can crash on a damaged file.
So each puzzle gets a folder named by a hash of all that its machine code depends on, and the
folder is checked before anything is loaded from it.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding as llvm
from numba.core import config
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed, room_for

Ints: TypeAlias = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile `function` on first use. It must live in a file named `*kernel.py`."""
    # Numba reads this setting as it decorates. Restoring it leaves a host program's cache alone.
    settings = vars(config)
    previous = settings["CACHE_DIR"]
    settings["CACHE_DIR"] = str(_folder(function.__module__.rpartition(".")[0]))
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    finally:
        settings["CACHE_DIR"] = previous


def load_kernels(package: str, exercise: Callable[[], object]) -> None:
    """Compile or load the kernels of `package`. `exercise` must call every one of them."""
    build_unless_sealed(_folder(package), exercise)
    exercise()


@cache
def _folder(package: str) -> Path:
    home = Path(sys.modules[package].__path__[0])
    machine = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    digest = hashlib.sha256(repr((sys.version, numba.__version__, machine, home)).encode())
    for source in [Path(__file__), *sorted(home.glob("*kernel.py"))]:
        digest.update(source.read_bytes())
    return room_for("kernels") / f"{home.name}-{digest.hexdigest()[:16]}"
