"""The kernels, run as plain Python, must answer as they do when compiled."""

import multiprocessing
import warnings
from concurrent.futures import ProcessPoolExecutor

from solvers import numbers
from solvers.numbers import solver

PUZZLES = (
    "100 25 3 2 7 9 target 843",
    "100 75 50 25 6 3 target 952",
    "1 1 2 2 3 3 target 999",
    "50 25 100 75 2 2 target 821",
    "999983 999979 999961 999959 target 123456789",
    "7 7 target 7",
)


def answers():
    puzzles = list(map(numbers.parse, PUZZLES))
    surveys = [numbers.survey(puzzle) for puzzle in puzzles[:2]]
    return list(map(numbers.solve, puzzles)), surveys, numbers.reachable((100, 7, 3, 2))


def interpreted_answers():
    warnings.simplefilter("error")
    solver.interpret()
    return answers()


def test_the_answers_are_the_same_and_nothing_is_compiled(tmp_path, monkeypatch):
    compiled = answers()
    monkeypatch.setenv("PUZZLEBOT_CACHE_DIR", str(tmp_path))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        assert elsewhere.submit(interpreted_answers).result() == compiled
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
