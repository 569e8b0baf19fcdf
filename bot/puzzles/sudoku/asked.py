"""What a job, a button or a subject spells: an attempt, and what a photo of it left open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solvers import sudoku
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.rules import CELLS

_PHOTO = re.compile(r" photo ([\d,]*)/([\d,]*)\Z")


@dataclass(frozen=True)
class Asked:
    attempt: Attempt
    from_photo: bool = False  # So any given may have been misread.
    unread: tuple[int, ...] = ()  # Cells in which the player wrote what we could not read.
    doubtful: tuple[int, ...] = ()  # Cells that may hold a given after all.

    def __str__(self) -> str:
        cells = "/".join(",".join(map(str, one)) for one in (self.unread, self.doubtful))
        return f"{self.attempt} photo {cells}" if self.from_photo else str(self.attempt)

    @classmethod
    def parse(cls, spelling: str) -> "Asked":
        if not (found := _PHOTO.search(spelling)):
            return cls(sudoku.parse_attempt(spelling))
        unread, doubtful = (
            tuple(cell for cell in range(CELLS) if str(cell) in listed.split(","))
            for listed in found.groups()
        )
        return cls(sudoku.parse_attempt(spelling[: found.start()]), True, unread, doubtful)

    def at(self, attempt: Attempt) -> "Asked":
        return replace(self, attempt=attempt)

    def told(self, moves: Sequence[Mark], *, as_givens: bool = False) -> "Asked":
        """After the player's own moves, which `as_givens` correct all but their entries."""
        attempt, named = self.attempt, {cell for cell, _ in moves}
        theirs = {*attempt.entries, *self.unread} - set(self.doubtful)
        for cell, digit in moves:
            is_given = bool(attempt.puzzle.cells[cell])
            if (as_givens and cell not in theirs) or (self.from_photo and is_given):
                grids = attempt.puzzle, attempt.progress
                attempt = Attempt(*(grid.with_digit(cell, digit) for grid in grids))
            else:
                attempt = attempt.after([Mark(cell, digit)])
        unread = tuple(cell for cell in self.unread if cell not in named)
        return replace(self, attempt=attempt, unread=unread)
