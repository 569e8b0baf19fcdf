"""The races at proving the fewest moves for a 4×4 board."""

import signal
from collections.abc import Iterator
from importlib import import_module
from random import Random

from benchmarks.peers.entries import Entries
from benchmarks.peers.inputs import Inputs
from benchmarks.peers.race import Peer, Row
from benchmarks.peers.registries import from_pypi
from benchmarks.peers.timing import Answer, Function
from solvers import sliding

_checker = import_module("tests.solvers.sliding.checker")

_SECONDS = 4  # For a peer in Python, which might otherwise take hours.


def board_of(line: str) -> sliding.Board:
    return sliding.Board(4, 4, tuple(map(int, line.split())))


def shortest_solver(warm_up: list[str]) -> Function:
    def show(solution: sliding.Solution) -> str:
        sound = solution.optimal and _checker.leads_home(solution.board, solution.moves)
        return str(len(solution.moves)) if sound else "no proven way home"

    return Function(sliding.solve, board_of, show, warm_up)


def shortest(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    sliding.prepare()
    boards = inputs.fifteens()
    medium = [sliding.generate("medium", Random(seed)).tiles for seed in range(21)]
    *easy, spare = (" ".join(map(str, tiles)) for tiles in medium)
    ours = shortest_solver([spare])
    nearest = sorted(boards, key=_manhattan)
    peers = [
        Peer("MichaelKim/15puzzle", entries.command("fifteen"), 40, batches=4),
        Peer("slidingpuzzle, easiest", _slidingpuzzle(), 4, puzzles=nearest),
    ]
    title = "Korf's boards" if inputs.data.is_dir() else "random 4×4"
    yield Row(f"Sliding, {title}", 10, boards, ours, _same_length, peers)
    plain = Peer("plain Python", Function(_checker.fewest_moves, board_of), 20, batches=4)
    yield Row("Sliding, medium 4×4", None, easy, ours, _same_length, [plain])


def _manhattan(line: str) -> int:
    board = board_of(line)
    return int(_checker.manhattan(board.tiles, board.goal, 4))


def _slidingpuzzle() -> Function | None:
    module = from_pypi("slidingpuzzle==0.1.5", "slidingpuzzle")

    def give_up(*_: object) -> None:
        raise TimeoutError

    def solve(board: sliding.Board) -> Answer:
        signal.signal(signal.SIGPROF, give_up)
        signal.setitimer(signal.ITIMER_PROF, _SECONDS)
        try:
            return str(len(module.search(module.from_iter(4, 4, board.tiles)).solution))
        except TimeoutError:
            return None
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    return Function(solve, board_of, lambda answer: answer) if module else None


def _same_length(_board: str, ours: str, theirs: str) -> bool:
    return ours == theirs
