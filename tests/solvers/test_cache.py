import os
import subprocess
import sys

import pytest

from solvers.cache import build_unless_sealed
from tests.support.puzzles import GRID, SOLVED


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


def solve_in_a_new_process(cache):
    code = f"from solvers import sudoku as s; print(s.solve(s.parse({GRID!r})).solutions[0])"
    environment = {**os.environ, "PUZZLEBOT_CACHE_DIR": str(cache)}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip()


def test_kernels_are_reused_and_survive_truncation(tmp_path):
    def compiled():
        return {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nb[ci]")}

    assert solve_in_a_new_process(tmp_path) == SOLVED
    first = compiled()
    assert solve_in_a_new_process(tmp_path) == SOLVED
    assert compiled() == first != {}
    for file in first:
        os.truncate(file, 40)
    assert solve_in_a_new_process(tmp_path) == SOLVED


def test_an_unusable_cache_folder_only_costs_time(tmp_path):
    (tmp_path / "a file").touch()
    assert solve_in_a_new_process(tmp_path / "a file") == SOLVED
