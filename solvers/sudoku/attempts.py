"""A puzzle with a player's entries, and reading the two from one text."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from solvers.errors import AmbiguousError, IllegalError, NotationError, PuzzleError
from solvers.sudoku import collection
from solvers.sudoku.moves import split_moves
from solvers.sudoku.notation import parse, runs_in
from solvers.sudoku.rules import CELLS, SIDE, Grid, cell_name
from solvers.sudoku.saved import unpacked
from solvers.sudoku.steps import Mark
from solvers.sudoku.variants.constraints import mask_of, masks_adding_up
from solvers.sudoku.variants.notation import take_rules
from solvers.sudoku.variants.puzzle import Variant
from solvers.wording import plural, say

_WITH_PLUSES = re.compile(rf"(?<![0-9.+])(?:\+[1-9]|[0-9.]){{{CELLS}}}(?![0-9.+])")
_LONG_RUN = re.compile(r"[0-9.]{50,}")
_FEWEST_GIVENS, _MOST_GIVENS = 17, 50  # Of a classic puzzle.
_MOST_CAGES_SLIPPED = 2
_MOST_GAPS_TRIED = 2  # Those nearest the middle. Each costs two readings.


@dataclass(frozen=True, slots=True)
class Attempt:
    """`progress` has the givens and the entries. `str()` puts a `+` before each entry, at 9×9."""

    puzzle: Grid
    progress: Grid

    def __str__(self) -> str:
        puzzle, entries = self.puzzle, self.entries
        if puzzle.side == SIDE:
            cells = "".join("+" * (c in entries) + d for c, d in enumerate(str(self.progress)))
            return puzzle.with_rules(cells)
        return f"{puzzle} {puzzle.spell(self.progress)}" if entries else str(puzzle)

    @property
    def entries(self) -> tuple[int, ...]:
        pairs = enumerate(zip(self.puzzle.cells, self.progress.cells, strict=True))
        return tuple(cell for cell, (given, digit) in pairs if digit and not given)

    def wrong(self, solution: Grid) -> tuple[int, ...]:
        return tuple(c for c in self.entries if self.progress.cells[c] != solution.cells[c])

    def after(self, moves: Iterable[Mark]) -> "Attempt":
        """Raises `IllegalError` if a move would change a given."""
        progress = self.progress
        for cell, digit in moves:
            if self.puzzle.cells[cell] not in (0, digit):
                given = self.puzzle.symbols[self.puzzle.cells[cell]]
                name = cell_name(cell, self.puzzle.side)
                raise IllegalError(
                    say(
                        "{cell} is a given {digit}, which cannot be changed.",
                        cell=name,
                        digit=given,
                    )
                )
            progress = progress.with_digit(cell, digit)
        return Attempt(self.puzzle, progress)


def parse_attempt(text: str) -> Attempt:
    """A puzzle, and any progress: as a second grid, as moves, or as a `+` before each entry."""
    if stated := take_rules(text):
        attempt = parse_attempt(stated.rest)
        return replace(
            attempt, puzzle=stated.on(attempt.puzzle), progress=stated.on(attempt.progress)
        )
    text = unpacked(text, with_progress=True)
    grids, moves = split_moves(text)
    attempt = _with_pluses(grids) or _from_grids(grids)
    if moves and attempt.puzzle.side != SIDE:  # Its cells are numbered otherwise.
        moves = split_moves(text, attempt.puzzle.side)[1]
    return attempt.after(moves)


@lru_cache(maxsize=1)  # One message may be tried on many open puzzles.
def attempt_in(text: str) -> Attempt | None:
    with suppress(PuzzleError):
        return parse_attempt(text)
    return None


def progress_in(text: str, puzzle: Grid) -> Grid | None:
    """The grid in `text`, if it is `puzzle` with at least one entry."""
    typed = attempt_in(text)
    if not typed or not typed.progress.extends(puzzle) or typed.progress.cells == puzzle.cells:
        return None
    progress = puzzle.with_cells(typed.progress.cells)
    has_other_rules = isinstance(typed.progress, Variant) and typed.progress != progress
    is_bare = not isinstance(typed.progress, Variant)
    return None if has_other_rules or (is_bare and _is_another_puzzle(progress)) else progress


def _is_another_puzzle(grid: Grid) -> bool:
    """Any grid extends a killer with no givens, but a player's digits fit nearly every cage."""
    if not isinstance(grid, Variant) or not _FEWEST_GIVENS <= grid.givens <= _MOST_GIVENS:
        return False
    held = {
        cage: mask_of(filter(None, (grid.cells[c] for c in cage.cells)))
        for cage in grid.rules.cages
    }
    fit = [
        any(mask & digits == digits for mask in masks_adding_up(len(cage.cells), cage.value))
        for cage, digits in held.items()
        if digits
    ]
    return fit.count(False) > max(_MOST_CAGES_SLIPPED, len(fit) / 6)


def attempt_at(puzzle: Grid, progress: Grid) -> Attempt:
    """`progress` may leave out the givens."""
    if puzzle.side != progress.side:
        raise NotationError(say("Those two grids are of different sizes."))
    entries = (Mark(cell, digit) for cell, digit in enumerate(progress.cells) if digit)
    return Attempt(puzzle, puzzle).after(entries)


def _with_pluses(text: str) -> Attempt | None:
    runs = [run for run in _WITH_PLUSES.findall(text) if "+" in run]
    if len(runs) != 1:
        return None
    return Attempt(parse(re.sub(r"\+.", ".", runs[0])), parse(runs[0].replace("+", "")))


def _from_grids(text: str) -> Attempt:
    if pair := _two_grids(text):
        first, second = pair
        return attempt_at(second, first) if first.extends(second) else attempt_at(first, second)
    puzzle = _lone_grid(text)
    return Attempt(puzzle, puzzle)


def _two_grids(text: str) -> tuple[Grid, Grid] | None:
    for first, second in _halvings(text):
        with suppress(NotationError):
            return parse(first), parse(second)
    return None


def _lone_grid(text: str) -> Grid:
    """`parse` would pass over a damaged second grid as a note, but here it must be named."""
    if len(runs_in(text)) == 1 and len(pieces := list(collection.split(text))) > 1:
        _check_each(pieces)
        raise AmbiguousError(say("Give one puzzle, and then your progress."))
    if len(runs_in(text)) > 1 and (count := len(list(collection.split(text)))) > 2:
        raise AmbiguousError(
            plural(
                "I see {n} puzzle there. Give one at a time.",
                "I see {n} puzzles there. Give one at a time.",
                count,
            )
        )
    puzzle = parse(text)
    if puzzle.side == SIDE and len(runs := _LONG_RUN.findall(text)) == 2:
        _check_each(runs)
    return puzzle


def _check_each(texts: Iterable[str]) -> None:
    for text in texts:
        parse(text)


def _halvings(text: str) -> Iterator[list[str]]:
    for pieces in (runs_in(text), list(islice(collection.split(text), 3)), text.split()):
        if len(pieces) == 2:
            yield pieces
    gaps = sorted(re.finditer(r"\n\s*\n", text), key=lambda gap: abs(2 * gap.end() - len(text)))
    for gap in gaps[:_MOST_GAPS_TRIED]:
        yield [text[: gap.start()], text[gap.end() :]]
