"""Each solver beside the plain Python that checks it in the tests, on the same inputs."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any

from solvers import letters, numbers, sudoku

_PEER_SAMPLE = 30  # The peers are slow, so they get only the first few.


def milliseconds_each(work: Callable[[Any], object], puzzles: Sequence[object]) -> float:
    work(puzzles[0])
    began = time.process_time()
    for puzzle in puzzles:
        work(puzzle)
    return 1000 * (time.process_time() - began) / len(puzzles)


def main() -> None:
    brute_force = import_module("tests.solvers.numbers.checker").brute_force
    count_solutions = import_module("tests.solvers.sudoku.checker").count_solutions
    plain_scan = import_module("tests.solvers.letters.checker").plain_scan

    rng = Random(1)
    tiles = [numbers.generate(None, rng).tiles for _ in range(1000)]
    deals = [numbers.Puzzle(six, rng.randint(100, 999)) for six in tiles]
    racks = [letters.generate(None, rng) for _ in range(1000)]
    grids = [sudoku.generate("expert", rng) for _ in range(100)]

    def exhaust(deal: numbers.Puzzle) -> object:
        return brute_force(deal.tiles, deal.target)

    cases: dict[str, tuple[Callable[[Any], object], Callable[[Any], object], Sequence[object]]] = {
        "numbers, best solution": (numbers.solve, exhaust, deals),
        "numbers, all solutions": (numbers.survey, exhaust, deals),
        "letters": (letters.solve, lambda rack: plain_scan(rack.letters), racks),
        "sudoku, with proof": (sudoku.solve, lambda grid: count_solutions(str(grid)), grids),
    }
    print(f"{'mean CPU time (ms)':26}{'puzzlebot':>10}{'plain':>10}{'ratio':>8}")
    for name, (ours, peer, puzzles) in cases.items():
        mine, plain = (
            milliseconds_each(ours, puzzles),
            milliseconds_each(peer, puzzles[:_PEER_SAMPLE]),
        )
        print(f"{name:26}{mine:10.2f}{plain:10.2f}{plain / mine:7.1f}×")


if __name__ == "__main__":
    main()
