import os
import subprocess
import sys

import pytest

from solvers.cache import build_unless_sealed, room_for


@pytest.fixture
def builds(tmp_path):
    folder, done = tmp_path / "table", []

    def build():
        done.append(sorted(folder.iterdir()))
        (folder / "data").write_bytes(b"0123456789")

    def ensure():
        build_unless_sealed(folder, build)
        return done

    return folder, ensure


def test_built_once(builds):
    _, ensure = builds
    ensure()
    assert ensure() == [[]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "data").write_bytes(b"01234"),
        lambda folder: (folder / "data").write_bytes(b"0123456780"),
        lambda folder: (folder / "data").unlink(),
        lambda folder: (folder / "seal").unlink(),
    ],
)
def test_rebuilt_from_empty_when_damaged(builds, damage):
    folder, ensure = builds
    ensure()
    damage(folder)
    assert ensure() == [[], []]


def test_an_unusable_cache_has_one_stand_in_for_each_purpose(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("PUZZLEBOT_CACHE_DIR", str(tmp_path / "a file"))
    assert room_for("words") == room_for("words") != room_for("lists")


KERNEL = """
from solvers.jit import kernel
from tiny.helper_kernel import step

@kernel
def answer(number):
    return step(number)
"""
HELPER = """
from solvers.jit import kernel

@kernel
def step(number):
    return number + 1
"""
PROGRAM = """
from solvers.jit import load_kernels
from tiny.kernel import answer

load_kernels("tiny", lambda: answer(0))
print(answer(41))
"""


@pytest.fixture
def package(tmp_path):
    """A puzzle's package in small, so that it compiles in a moment."""
    (folder := tmp_path / "tiny").mkdir()
    for name, source in {"__init__": "", "kernel": KERNEL, "helper_kernel": HELPER}.items():
        (folder / f"{name}.py").write_text(source)
    return folder


def answer_in_a_new_process(package, cache):
    environment = {**os.environ, "PUZZLEBOT_CACHE_DIR": str(cache)}
    command = [sys.executable, "-B", "-c", PROGRAM]
    return int(subprocess.check_output(command, env=environment, cwd=package.parent))


def test_kernels_are_reused_until_they_are_damaged_or_a_helper_changes(package, tmp_path):
    def compiled():
        return {file: file.stat().st_mtime_ns for file in cache.rglob("*.nb[ci]")}

    cache = tmp_path / "cache"
    assert answer_in_a_new_process(package, cache) == 42
    first = compiled()
    assert answer_in_a_new_process(package, cache) == 42
    assert compiled() == first != {}
    for file in first:
        os.truncate(file, 40)
    assert answer_in_a_new_process(package, cache) == 42
    (package / "helper_kernel.py").write_text(HELPER.replace("+ 1", "+ 2"))
    assert answer_in_a_new_process(package, cache) == 43


def test_an_unusable_cache_folder_only_costs_time(package, tmp_path):
    (tmp_path / "a file").touch()
    assert answer_in_a_new_process(package, tmp_path / "a file") == 42
