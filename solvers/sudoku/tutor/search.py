"""Running the kernel on a position, and reading proofs out of its trees."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np

from solvers.jit import load_kernels
from solvers.sudoku.rules import UNITS
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor import kernel
from solvers.sudoku.tutor.kernel import (
    ANY_CLASH,
    CANDIDATES,
    CELLS,
    CLAIMS,
    DEPTH,
    HOUSES,
    HOUSES_OF,
    NOTHING,
    PARENT,
    SIZE,
    SUM,
    VIA,
    Flags,
    Shorts,
)
from solvers.sudoku.tutor.proofs import DYNAMIC, Fork, Inference, Proof, Refutation, Rules

_MEMBERS = (np.argsort(HOUSES_OF.ravel(), kind="stable") // 4).reshape(HOUSES, 9)
_UNIT_NAMES = tuple(UNITS)


@cache
def load() -> None:
    load_kernels(__package__, _exercise)


def ready(masks: tuple[int, ...], rules: Rules) -> "Search":
    load()
    return Search(masks, rules)


def _exercise() -> None:
    search = Search((0,) * CELLS, DYNAMIC)
    search.fork()
    list(search.refutations())
    list(search.loops())
    search.grow(0, NOTHING)


class Search:
    """Chains in one position under one set of rules. Each kind comes shortest first."""

    def __init__(self, masks: tuple[int, ...], rules: Rules) -> None:
        self._houses = _houses(masks)
        self._dynamic = rules.dynamic
        self._flags: Flags = (*rules,)
        self._tree = np.zeros((3, CLAIMS), np.int16)
        self._work = np.zeros((4, CLAIMS), np.int16)

    def chains(self) -> Iterator[list[Mark]]:
        """Chains that start and end with a strong link, and remove or place something."""
        for start, _ in self._ranked(kernel.refute):
            clash = self.grow(start, ANY_CLASH)
            # One route to the clash, then the other backwards, which also negates it.
            claims = self._route(clash) + self._route(clash ^ 1)[-2::-1]
            yield [_mark(claim) for claim in (claims[1:-1] if start & 1 else claims)]

    def loops(self) -> Iterator[list[Mark]]:
        """Chains whose two ends clash."""
        for house, _ in self._ranked(kernel.close_loops):
            first, second = self._options(house)
            *route, last = self._route(self.grow(2 * first + 1, 2 * second))
            yield [_mark(claim) for claim in (last, *route)]

    def refutations(self) -> Iterator[Refutation]:
        for start, size in self._ranked(kernel.refute):
            clash = self.grow(start, ANY_CLASH)
            proof = self._proof(self._tree, clash, clash ^ 1)
            yield Refutation(size, proof, self._inference(self._tree, clash | 1))

    def fork(self) -> Fork | None:
        trees = np.empty((CANDIDATES, 3, CLAIMS), np.int16)
        size, house, claim = kernel.best_fork(self._houses, self._flags, trees, self._work)
        if house == NOTHING:
            return None
        branches = tuple(self._proof(trees[option], claim) for option in self._options(house))
        return Fork(size, branches, _unit(house))

    def grow(self, start: int, goal: int) -> int:
        return kernel.spread(self._houses, self._flags, start, goal, self._tree, self._work)

    def _ranked(
        self, measure: Callable[[Shorts, Flags, Shorts, Shorts, Shorts], None]
    ) -> Iterator[tuple[int, int]]:
        sizes = np.zeros(CLAIMS, np.int16)
        measure(self._houses, self._flags, self._tree, self._work, sizes)
        found = np.flatnonzero(sizes)
        for index in found[np.argsort(sizes[found], kind="stable")].tolist():
            yield index, int(sizes[index])

    def _options(self, house: int) -> list[int]:
        options: list[int] = self._houses[house, : self._houses[house, SIZE]].tolist()
        return options

    def _route(self, claim: int) -> list[int]:
        route = [claim]
        while self._tree[DEPTH, route[-1]] > 1:
            route.append(int(self._tree[PARENT, route[-1]]))
        return route[::-1]

    def _causes(self, tree: Shorts, claim: int) -> list[int]:
        if tree[DEPTH, claim] == 1:
            return []
        if claim & 1 and self._dynamic:
            return [2 * c for c in self._options(tree[VIA, claim]) if c != claim >> 1]
        return [int(tree[PARENT, claim])]

    def _inference(self, tree: Shorts, claim: int) -> Inference:
        causes = tuple(map(_mark, self._causes(tree, claim)))
        unit = _unit(int(tree[VIA, claim])) if causes else None
        return Inference(_mark(claim), bool(claim & 1), causes, unit)

    def _proof(self, tree: Shorts, *goals: int) -> Proof:
        """Depth first, so that each line of argument is finished before the next begins."""
        proved: dict[int, Inference] = {}

        def prove(claim: int) -> None:
            if claim not in proved:
                for cause in self._causes(tree, claim):
                    prove(cause)
                proved[claim] = self._inference(tree, claim)

        for goal in goals:
            prove(goal)
        return tuple(proved.values())


@lru_cache(maxsize=1)
def _houses(masks: tuple[int, ...]) -> Shorts:
    present = (np.array(masks)[:, None] >> np.arange(9) & 1).ravel()[_MEMBERS]
    houses = np.empty((HOUSES, SUM + 1), np.int16)
    houses[:, :SIZE] = np.take_along_axis(_MEMBERS, np.argsort(-present, kind="stable"), axis=1)
    houses[:, SIZE], houses[:, SUM] = present.sum(axis=1), (present * _MEMBERS).sum(axis=1)
    return houses


def _mark(claim: int) -> Mark:
    return Mark(claim // 18, claim // 2 % 9 + 1)


def _unit(house: int) -> str | None:
    return _UNIT_NAMES[(house - CELLS) // 9] if house >= CELLS else None
