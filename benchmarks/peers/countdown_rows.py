"""The races at numbers and letters."""

import contextlib
import io
import re
from collections.abc import Iterable, Iterator
from importlib import import_module

from benchmarks.peers.entries import Entries
from benchmarks.peers.inputs import Inputs, dealt, racks
from benchmarks.peers.race import Peer, Row
from benchmarks.peers.registries import from_pypi
from benchmarks.peers.timing import Function
from solvers import letters, numbers

_checker = import_module("tests.solvers.numbers.checker")
_plain_scan = import_module("tests.solvers.letters.checker").plain_scan


def best_solver(warm_up: list[str]) -> Function:
    return Function(numbers.solve, numbers.parse, lambda best: best.expression, warm_up)


def distinct_solver(warm_up: list[str]) -> Function:
    def show(survey: numbers.Survey) -> str:
        return ";".join(solution.expression for solution in survey.solutions)

    return Function(numbers.survey, numbers.parse, show, warm_up)


def best(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    numbers.prepare()
    deals = inputs.deals()
    peers = [
        Peer("panzi/numbers", entries.command("panzi"), 200, batches=4),
        Peer("Quantum Tombola", entries.command("tombola", deals[-20:]), 200, batches=4),
        Peer("countdown-numbers-solver", _countdown_numbers_solver(), 24),
    ]
    yield Row("Numbers, best solution", 20, deals, best_solver(dealt(100)), _as_good, peers)


def distinct(inputs: Inputs, entries: Entries) -> Iterator[Row]:
    numbers.prepare()
    deals = inputs.deals()
    peer = Peer("Quantum Tombola", entries.command("tombola-all", deals[-1:]), 32, batches=4)
    yield Row("Numbers, all solutions", 30, deals, distinct_solver(deals[-1:]), _same_set, [peer])


def words(_inputs: Inputs, _entries: Entries) -> Iterator[Row]:
    dealt_racks = racks(1100)
    rounds, spare = dealt_racks[100:], dealt_racks[:100]  # A new process must touch its pages.
    ours = Function(
        letters.solve, letters.Rack, lambda found: _listed(e.word for e in found), spare
    )
    peer = Peer("a dict of every word", Function(_plain_scan, str, _listed, spare), 200, batches=4)
    yield Row("Letters", None, rounds, ours, lambda _, mine, its: mine == its, [peer])


def _listed(found: Iterable[str]) -> str:
    return " ".join(sorted(found))


def _countdown_numbers_solver() -> Function | None:
    module = from_pypi("countdown-numbers-solver==1.0.0", "countdown_numbers_solver")

    def solve(deal: numbers.Puzzle) -> str:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            module.solve(deal.tiles, deal.target)
        workings = printed.getvalue().replace("x", "*").splitlines()[:-1]
        return ";".join(working.partition("=")[0] for working in workings)

    return Function(solve, numbers.parse) if module else None


def _workings(answer: str) -> list[str]:
    return [working.strip() for working in answer.split(";") if working.strip()]


def _as_good(line: str, ours: str, theirs: str) -> bool:
    """As close and as short. A peer that lists only exact workings has none if we are off."""
    deal = numbers.parse(line)

    def score(working: str) -> tuple[int, int]:
        value, steps = _checker.steps_of(working)
        _checker.check_steps(deal.tiles, steps, value)
        return abs(value - deal.target), len(steps)

    if workings := _workings(theirs):
        return score(ours) == score(min(workings, key=lambda w: len(re.findall(r"\d+", w))))
    return score(ours)[0] > 0


def _same_set(_line: str, ours: str, theirs: str) -> bool:
    mine, its = (list(map(_checker.shape, _workings(answer))) for answer in (ours, theirs))
    return len(mine) == len(its) and set(mine) == set(its)
