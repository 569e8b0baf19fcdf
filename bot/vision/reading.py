"""What was read from a picture, as frozen values. A cell is an index, row by row from 0."""

from dataclasses import dataclass

from solvers.sudoku import Grid


@dataclass(frozen=True, slots=True)
class Entry:
    """A player's own digit, as it stands, right or wrong. It is None if it could not be read."""

    cell: int
    digit: int | None
    clear: bool = True  # If not, `digit` is only the likeliest.


@dataclass(frozen=True, slots=True)
class Reading:
    """`grid` holds the givens alone, and `entries` what a player added to them.

    In `settled` cells the rules overruled the model; `doubtful` ones stay open. No cell is both.
    An entry that is not clear is doubtful too.
    `sure` is False whenever someone should check the reading against the picture.
    """

    grid: Grid
    doubtful: tuple[int, ...] = ()
    settled: tuple[int, ...] = ()
    entries: tuple[Entry, ...] = ()
    sure: bool = False
    several_grids: bool = False
    unread_cages: bool = False

    @property
    def written(self) -> Grid:
        """The entries alone."""
        digits = {entry.cell: entry.digit or 0 for entry in self.entries}
        return Grid(tuple(digits.get(cell, 0) for cell in range(len(self.grid.cells))))
