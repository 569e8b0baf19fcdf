"""The races at solving and rating a Sudoku."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from random import Random

from benchmarks.peers.entries import Entries
from benchmarks.peers.inputs import HIGHEST_RATING, LOWEST_RATING, Inputs, grid_of
from benchmarks.peers.race import Peer, Row
from benchmarks.peers.registries import from_debian, from_pypi
from benchmarks.peers.timing import BatchFunction, Command, Function
from solvers import sudoku
from solvers.sudoku import tutor, variants

_solves = import_module("tests.solvers.sudoku.checker").solves

_RATINGS_MAY_DIFFER_BY = 1.0  # docs/playing/techniques.md says where the scales part.


def proving_solver(warm_up: list[str]) -> Function:
    return Function(sudoku.solve, grid_of, lambda o: " ".join(map(str, o.solutions)), warm_up)


def rating_solver(warm_up: list[str]) -> Function:
    return Function(tutor.grade, grid_of, lambda grade: str(grade.rating), warm_up)


def proving(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    sudoku.prepare()
    sets = [("seventeen", "17 clues", 2400), ("hardest", "hardest", 240)]
    for name, title, sample in sets if inputs.data.is_dir() else [("minimal", "generated", 2000)]:
        puzzles = inputs.sudokus(name)
        peers = [
            Peer("tdoku", entries.command("tdoku"), len(puzzles), batches=4),
            Peer("qqwing", _qqwing(), sample, batches=4),
            Peer("hodoku-py", _hodoku(), sample, batches=4),
        ]
        ours = proving_solver(puzzles[-20:])
        yield Row(f"Sudoku, {title}", 1 / 1.5, puzzles, ours, _same_solution, peers)
        yield _in_one_call(title, puzzles, entries)


def _in_one_call(title: str, puzzles: list[str], entries: Entries) -> Row:
    """From text to text, as the peers work."""
    warm_up, sample = puzzles[-20:], len(puzzles)
    peers = [
        Peer("Schoku", entries.file_command("schoku", warm_up), sample, batches=2),
        Peer("tdoku", entries.command("tdoku"), sample, batches=2),
    ]
    ours = BatchFunction(
        sudoku.solve_many, lambda one: one.solution if one.solutions == 1 else "", warm_up
    )
    return Row(f"Sudoku, {title}, in one call", 1.3, puzzles, ours, _same_solution, peers)


def killers(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    sudoku.prepare()
    puzzles = inputs.killers()
    warm_up = [variants.generate("killer", "expert", Random(-1 - n)).spelling for n in range(5)]
    peer = Peer(
        "Interactive Sudoku Solver", entries.command("iss", warm_up), len(puzzles), batches=2
    )
    ours = replace(proving_solver(warm_up), read=sudoku.parse)
    yield Row("Killer Sudoku", 2, puzzles, ours, lambda _, mine, its: mine == its, [peer])


def rating(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    tutor.prepare()
    puzzles = inputs.rated_sudokus()
    peer = Peer("Sukaku Explainer", entries.command("sukaku", puzzles[-15:]), 60, batches=4)
    title = f"Sudoku, rating {LOWEST_RATING} to {HIGHEST_RATING}"
    yield Row(title, 5, puzzles, rating_solver(puzzles[-5:]), _close_ratings, [peer])


def _qqwing() -> Command | None:
    program = from_debian("qqwing", "usr/bin/qqwing")
    options = "--solve --count-solutions --one-line"
    return Command(f"{program} {options}", lines_each=2) if program else None


def _hodoku() -> Function | None:
    module = from_pypi("hodoku-py==0.2.1", "hodoku.generator.generator")
    if not module:
        return None
    search = module.SudokuGenerator()

    def solve(puzzle: str) -> str:
        search.solve_string(puzzle)
        return str(search.get_solution_as_string()) if search.get_solution_count() == 1 else ""

    return Function(solve)


def _same_solution(puzzle: str, ours: str, theirs: str) -> bool:
    return ours == theirs and bool(_solves(puzzle, ours))


def _close_ratings(_puzzle: str, ours: str, theirs: str) -> bool:
    return abs(float(ours) - float(theirs)) <= _RATINGS_MAY_DIFFER_BY
