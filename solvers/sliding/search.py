"""Two searches that take turns: a proof that raises the bound, and beams that shorten the way."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, cycle, islice

from solvers.budget import Budget, Meter
from solvers.jit import load_kernels
from solvers.sliding import beam, table_files, tables
from solvers.sliding.bounds import lower_bound
from solvers.sliding.by_lines import solve_by_lines
from solvers.sliding.partitions import LARGE, SMALL, STORED, Partition, upright
from solvers.sliding.proof import Proof
from solvers.sliding.record import Record
from solvers.sliding.rules import MOST_CELLS_PROVEN, Board, Solution
from solvers.sliding.scores import NETWORK_SIDE, Taste, networks_for
from solvers.wording import plural

_SECONDS_UNPROVEN = 1.5
_SLICES_BEFORE_LARGE = 40  # Most boards need fewer, and are spared checking the large tables' seal.


@cache
def load() -> None:
    load_kernels(__package__, _exercise)


def _exercise() -> None:
    board = Board(2, 2, (1, 2, 0, 3))
    quick_distance(board, 1)
    next(beam.Beam(board, 2, 1, Taste()).slices(Record(0)), None)
    board = Board.ordered(NETWORK_SIDE, NETWORK_SIDE)
    next(beam.Beam(board, 2, 1, Taste(), networks_for(board)[0]).slices(Record(0)), None)


def stock(partitions: Iterable[Partition]) -> None:
    for partition in partitions:
        tables.stock(partition)


def search(board: Board, budget: Budget, wait: bool) -> Solution:
    stored = STORED.get(upright(board))
    if stored and wait:
        tables.stock(stored)
    ready = stored if stored and table_files.is_ready(stored) else None
    if board.cells > MOST_CELLS_PROVEN and budget.seconds == math.inf:
        budget = replace(budget, seconds=_SECONDS_UNPROVEN)
    record = Record(lower_bound(board))
    meter, proof = Meter(budget), _proof_slices(board, ready, record)
    next(proof, None)
    if record.moves is None:
        record.offer(solve_by_lines(board))
    turns = _turns(board, proof, beam.slices(board, record, budget.seconds))
    while not record.settled and meter.allows(_note(record)):
        next(next(turns), None)
    return Solution(board, record.moves or (), record.bound, lacked_tables=ready is not stored)


def quick_distance(board: Board, slices: int) -> int | None:
    record = Record(lower_bound(board))
    for _ in islice(_light_proof(board).slices(record), slices):
        pass
    return record.bound if record.settled else None


def _light_proof(board: Board) -> Proof:
    small = SMALL.get(upright(board))
    return Proof(board, (small, tables.in_memory(small)) if small else None)


def _proof_slices(board: Board, stored: Partition | None, record: Record) -> Iterator[None]:
    """The proof, with the best tables there are. A change of tables keeps the bound."""
    first = Proof(board, (stored, tables.mapped(stored))) if stored else _light_proof(board)
    slices, large = first.slices(record), LARGE.get(upright(board))
    yield from islice(slices, _SLICES_BEFORE_LARGE)
    if large and not record.settled and table_files.is_ready(large):
        slices = Proof(board, (large, tables.mapped(large))).slices(record)
    yield from slices


def _turns(board: Board, proof: Iterator[None], beams: Iterator[None]) -> Iterator[Iterator[None]]:
    """Most turns go to the proof where it is likely to finish, and else to the beams.

    A beam often finds the shortest way early, which spares the proof its last and longest pass.
    """
    if board.cells > MOST_CELLS_PROVEN:
        return chain([beams, proof] * 10, cycle([beams] * 9 + [proof]))
    return chain([beams, proof, proof, proof] * 100, cycle([beams] + [proof] * 15))


def _note(record: Record) -> str:
    return plural(
        "Best so far: {n} move. It takes at least {least}.",
        "Best so far: {n} moves. It takes at least {least}.",
        len(record.moves or ()),
        least=record.bound,
    )
