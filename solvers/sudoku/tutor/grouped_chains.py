"""Chains whose nodes may be groups, and whose strong links may pass through almost-locked sets.

The search runs from every group at once. After `n` rounds, it knows for each group all that a
chain of up to `n` strong links rules out if that group is false. Whatever the group also rules out
if it is true can go, and only then is the chain itself traced.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from operator import or_
from typing import NamedTuple

from solvers.sudoku.tutor import one_digit
from solvers.sudoku.tutor.almost_locked import sets_on
from solvers.sudoku.tutor.alternation import closed_chain, open_chain
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.chains import extra_for
from solvers.sudoku.tutor.geometry import DIGITS_IN, cells_in, union
from solvers.sudoku.tutor.groups import candidates_of, group_of, marks_in, ruled_out_by

_MOST_LINKS = 8  # Strong ones. A longer chain does not fit in a caption.
_MOST_LINKS_WITH_SETS = 6

# If the first group is false, the second is true. The area is the set's that says so, or else 0.
_Links = dict[int, dict[int, int]]


class _Path(NamedTuple):
    groups: tuple[int, ...]  # False and true by turns.
    areas: tuple[int, ...]  # For each strong link.

    @property
    def clutter(self) -> tuple[bool, int]:
        """Sets that overlap are sound, but hard to follow."""
        overlaps = sum(self.areas) != union(self.areas)
        return overlaps, sum(part.bit_count() for part in (*self.groups, *self.areas))

    @property
    def remove(self) -> int:
        return ruled_out_by(self.groups[0]) & ruled_out_by(self.groups[-1])


class Graph:
    """The groups that have a strong link, by index."""

    def __init__(self, board: Board, links: _Links) -> None:
        self._links, self.groups, self._present = links, list(links), candidates_of(board)
        index = {group: at for at, group in enumerate(self.groups)}
        self._ruled_out = [ruled_out_by(group) & self._present for group in self.groups]
        self._strong = [[index[end] for end in ends] for ends in links.values()]
        self._by_last: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for group, at in index.items():
            self._by_last[group.bit_length() - 1].append((at, group))
        within = {out: self._within(out) for out in set(self._ruled_out)}
        self.weak = [within[out] for out in self._ruled_out]
        self._rounds = [[0] * len(links)]

    def _within(self, candidates: int) -> list[int]:
        near = [pair for last in cells_in(candidates) for pair in self._by_last[last]]
        return [at for at, group in near if group & candidates == group]

    def _reach(self, length: int) -> list[int]:
        while len(self._rounds) <= length:
            onward = _gathered(self.weak, self._rounds[-1])
            self._rounds.append(_gathered(self._strong, list(map(or_, self._ruled_out, onward))))
        return self._rounds[length]

    def _targets(self, length: int) -> list[int]:
        return [a & b for a, b in zip(self._ruled_out, self._reach(length), strict=True)]

    def ruled_out_without(self, candidates: int) -> int:
        """What one strong link rules out, if these candidates are false."""
        reach = self._reach(1)
        return union([reach[at] for at in self._within(candidates & self._present)])

    def paths(self, length: int) -> Iterator[_Path]:
        """Plainest first, a chain for each candidate that no shorter chain removes."""
        targets, done = self._targets(length), union(self._targets(length - 1))
        while left := [(start, new) for start, one in enumerate(targets) if (new := one & ~done)]:
            paths = (self._traced(start, new & -new, length) for start, new in left)
            for path in sorted(paths, key=lambda path: path.clutter):
                if path.remove & self._present & ~done:
                    done |= path.remove
                    yield path

    def _traced(self, start: int, target: int, length: int) -> _Path:
        route = [start]
        for reach in self._rounds[length - 1 : 0 : -1]:
            onward = ((a, b) for a in self._strong[route[-1]] for b in self.weak[a])
            route += next((a, b) for a, b in onward if reach[b] & target)
        route.append(next(a for a in self._strong[route[-1]] if self._ruled_out[a] & target))
        groups = tuple(self.groups[at] for at in route)
        areas = (self._links[a][b] for a, b in zip(groups[::2], groups[1::2], strict=True))
        return _Path(groups, tuple(areas))


def _gathered(neighbours: list[list[int]], values: list[int]) -> list[int]:
    """For each list of indexes, the union of the values there. This is the inner loop."""
    gathered = []
    for indexes in neighbours:
        joint = 0
        for index in indexes:
            joint |= values[index]
        gathered.append(joint)
    return gathered


def _plain_links(board: Board) -> _Links:
    links: _Links = defaultdict(dict)
    for cell in board.pairs:
        for first, second in permutations(DIGITS_IN[board.masks[cell]]):
            links[group_of(first, 1 << cell)][group_of(second, 1 << cell)] = 0
    for digit, places in board.places.items():
        for start, end in _links_on(digit, places):
            links[start][end] = 0
    return links


@lru_cache(maxsize=32)
def _links_on(digit: int, places: int) -> list[tuple[int, int]]:
    return [(group_of(digit, a), group_of(digit, b)) for a, b, _ in one_digit.strong_links(places)]


def _with_sets(board: Board, links: _Links) -> _Links:
    """A group that rules nothing out can be in no chain."""
    present = candidates_of(board)
    for one in sets_on(board):
        useful = [group for group in one.groups if ruled_out_by(group) & present]
        for start, end in permutations(useful, 2):
            links[start].setdefault(end, one.area)
    return links


@lru_cache(maxsize=1)
def graph_of_sets(board: Board) -> Graph:
    return Graph(board, _with_sets(board, defaultdict(dict)))


def set_wings(sets: int, board: Board) -> Iterator[Finding]:
    """Chains of just so many almost-locked sets."""
    for path in graph_of_sets(board).paths(sets):
        yield open_chain(board, list(map(marks_in, path.groups)), sets=path.areas)


def grouped_chains(board: Board) -> Iterator[Finding]:
    graph = Graph(board, _plain_links(board))
    for length in range(2, _MOST_LINKS + 1):
        for path in graph.paths(length):
            if any(group.bit_count() > 1 for group in path.groups):
                yield _finding(board, path)


def set_chains(board: Board) -> Iterator[Finding]:
    graph = Graph(board, _with_sets(board, _plain_links(board)))
    for length in range(2, _MOST_LINKS_WITH_SETS + 1):
        yield from (_finding(board, path) for path in graph.paths(length) if any(path.areas))


def _finding(board: Board, path: _Path) -> Finding:
    first, last = path.groups[0], path.groups[-1]
    explained = open_chain if first & ~ruled_out_by(last) else closed_chain
    chain = list(map(marks_in, path.groups))
    return explained(board, chain, extra_for(len(chain) + 2), path.areas)
