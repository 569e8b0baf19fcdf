"""The peers that PyPI and Debian have, installed on first use into a folder of their own."""

import re
import shlex
import subprocess
import sys
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[2] / ".peers"


@cache
def from_pypi(requirement: str, module: str) -> Any:
    """The module, or None. It runs on our NumPy, whatever version it asks for."""
    target = FOLDER / requirement
    try:
        if not target.exists():
            _run(sys.executable, "-m", "pip", "install", "--no-deps", "-t", target, requirement)
        sys.path.append(str(target))
        return import_module(module)
    except (OSError, subprocess.CalledProcessError, ImportError) as error:
        _tell(requirement, error)
        return None


@cache
def from_debian(package: str, program: str) -> str | None:
    """The command that runs `program`, a path within the package, or None."""
    root = FOLDER / package
    try:
        if not (root / program).exists():
            _unpack(package, root)
    except (OSError, subprocess.CalledProcessError) as error:
        _tell(package, error)
        return None
    libraries = ":".join(str(folder) for folder in root.glob("**/lib/*-linux-*"))
    return shlex.join(["env", f"LD_LIBRARY_PATH={libraries}", str(root / program)])


def _unpack(package: str, root: Path) -> None:
    """With whatever it needs that the machine lacks. None of this takes root."""
    plan = _run("apt-get", "install", "--simulate", "--no-install-recommends", package)
    needed = {package, *re.findall(r"^Inst (\S+)", plan, re.MULTILINE)}
    with tempfile.TemporaryDirectory() as downloads:
        _run("apt-get", "download", *needed, folder=downloads)
        root.mkdir(parents=True, exist_ok=True)
        for archive in Path(downloads).glob("*.deb"):
            _run("dpkg", "-x", archive, root)


def _run(*words: str | Path, folder: str | None = None) -> str:
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=True).stdout


def _tell(name: str, error: Exception) -> None:
    cause = (getattr(error, "stderr", "") or str(error)).strip().splitlines()[-1]
    print(f"Could not install {name}: {cause}", file=sys.stderr)
