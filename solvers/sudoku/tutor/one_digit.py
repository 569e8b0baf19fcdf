"""Short chains on one digit, most of which have names.

A strong link splits the digit's places in a unit into two ends, one of which must be true. An end
is a cell, or a group of cells that share both a box and a line.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.alternation import open_chain
from solvers.sudoku.tutor.board import Board, Finding, Marks
from solvers.sudoku.tutor.geometry import (
    ALL_UNITS,
    CROSSING,
    LINES,
    seeing_all,
    union,
    units_around,
)
from solvers.wording import say, sentences

_EXTRA_FOR_LINKS = {3: 0, 4: 4}
_EXTRA_FOR_GROUPS = 3
_CROSSINGS = [(u, [other.area for other in CROSSING[u]]) for u in ALL_UNITS]


class _Strong(NamedTuple):
    start: int
    end: int
    kind: str  # Of its unit.


_Path = tuple[_Strong, ...]


def two_links(name: str, board: Board) -> Iterator[Finding]:
    for digit, places in board.places.items():
        for path in _paths(places, 2):
            if _name(path) == name:
                finding = _finding(board, digit, path)
                yield _with_fin(finding, digit, path) if name == "finned X-wing" else finding


def _name(path: _Path) -> str | None:
    """The shapes with no name only repeat what easier techniques find."""
    kinds = {link.kind for link in path}
    grouped = {link.kind for link in path if _is_grouped(link)}
    if "box" in kinds:
        if len(kinds) == 2 and grouped == {"box"}:
            return "empty rectangle"
        return None if grouped else "turbot fish"
    if len(kinds) == 2:
        return "grouped kite" if grouped else "two-string kite"
    return "finned X-wing" if grouped else "skyscraper"


def _with_fin(finding: Finding, digit: int, path: _Path) -> Finding:
    """Begin with the X-wing that the chain nearly is. The fin is what lines up with nothing."""
    corner, group = sorted((path[0].start, path[1].end), key=int.bit_count)
    across = union(line.area for line in LINES if line.area & corner)
    opening = say(
        "In {lines}, {digit} nearly makes an X-wing, but for a fin at {cells:and}.",
        lines=prose.lines(sorted(finding.units)),
        digit=digit,
        cells=prose.cells(group & ~across or group),
    )
    return replace(finding, text=lambda: sentences(opening, finding.text()))


def x_chains(board: Board) -> Iterator[Finding]:
    for extra, digit, path in _longer_paths(board):
        yield _finding(board, digit, path, extra)


def colourings(board: Board) -> Iterator[Finding]:
    """X-chains in which every link joins the only two places in a unit."""
    for extra, digit, path in _longer_paths(board):
        nodes = [node for link in path for node in link[:2]]
        if all(_are_twins(board.places[digit], a | b) for a, b in pairwise(nodes)):
            finding = _finding(board, digit, path, extra)
            yield replace(
                finding,
                text=partial(_colouring_text, digit, nodes, finding.remove),
                links=tuple(link._replace(strong=True) for link in finding.links),
            )


def _colouring_text(digit: int, nodes: list[int], remove: Marks) -> str:
    reason = say(
        "Follow {digit} through {route}. Each cell and the next are the only two places for "
        "{digit} in a row, column or box, so just one of the two is {digit}. Give the cells two "
        "colours by turns: every cell of one colour is {digit}. The ends, {ends:and}, differ in "
        "colour, so no cell that sees both can be {digit}.",
        digit=digit,
        route=", ".join(name for node in nodes for name in prose.cells(node)),
        ends=prose.cells(nodes[0] | nodes[-1]),
    )
    return sentences(reason, prose.removal(remove), prose.SEEING)


def _are_twins(places: int, area: int) -> bool:
    return area.bit_count() == 2 and any(places & u.area == area for u in units_around(area))


def _longer_paths(board: Board) -> Iterator[tuple[int, int, _Path]]:
    for length, extra in _EXTRA_FOR_LINKS.items():
        yield from sorted(
            (extra + _extra_for_shape(path), digit, path)
            for digit, places in board.places.items()
            for path in _paths(places, length)
        )


def _extra_for_shape(path: _Path) -> int:
    """Parallel lines are the easiest to see, and each other kind of unit adds a tenth."""
    if any(map(_is_grouped, path)):
        return _EXTRA_FOR_GROUPS
    kinds = {link.kind for link in path}
    return 1 if kinds == {"box"} else len(kinds) - 1


def _is_grouped(link: _Strong) -> bool:
    return (link.start | link.end).bit_count() > 2


def _finding(board: Board, digit: int, path: _Path, extra: int = 0) -> Finding:
    chain = [board.marks_of(digit, node) for link in path for node in (link.start, link.end)]
    return open_chain(board, chain, extra)


@lru_cache(maxsize=128)
def _paths(places: int, length: int) -> list[_Path]:
    """The chains of `length` strong links that remove something, each in one direction."""
    onward = _onward_links(places)
    growing: list[tuple[_Path, int, int]] = [
        ((link,), link.start | link.end, targets)
        for link in onward
        if (targets := places & seeing_all(link.start) & ~link.end)
    ]
    for _ in range(length - 1):
        growing = [
            ((*path, link), used | area, targets & ~area)
            for path, used, targets in growing
            for link, area in onward[path[-1]]
            if not used & area and targets & ~area
        ]
    return [
        path
        for path, _, targets in growing
        if path[0].start < path[-1].end and targets & seeing_all(path[-1].end)
    ]


@lru_cache(maxsize=32)
def _onward_links(places: int) -> dict[_Strong, list[tuple[_Strong, int]]]:
    """Each strong link, with those whose start its end sees, and their areas."""
    links = [(link, link.start | link.end) for link in dict.fromkeys(strong_links(places))]
    return {
        link: [pair for pair in links if not pair[0].start & unseen]
        for link, _ in links
        for unseen in [~seeing_all(link.end)]
    }


def strong_links(places: int) -> Iterator[_Strong]:
    for unit, crossings in _CROSSINGS:
        inside = places & unit.area
        if inside.bit_count() == 2:
            starts = [inside & -inside]
        else:
            parts = [part for area in crossings if (part := inside & area) and part != inside]
            starts = [a for a in parts if any(a | b == inside for b in parts)]
        for start in starts:
            yield _Strong(start, inside ^ start, unit.kind)
            yield _Strong(inside ^ start, start, unit.kind)
