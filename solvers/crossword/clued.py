"""A crossword to be solved by a person: its solution, in any alphabet, and its clues."""

import re
from dataclasses import dataclass

from solvers.crossword.rules import BLOCK, OPEN, Grid


@dataclass(frozen=True, slots=True)
class Clued:
    """Cells are counted from 0, row by row."""

    rows: tuple[str, ...]  # A capital or `#` for each cell.
    clues: tuple[str, ...]  # In the order of `blank.slots`. A slot with no clue has "".
    title: str = ""
    notes: str = ""  # Its author, its copyright, and anything else for the solver to read.
    circled: tuple[int, ...] = ()
    given: tuple[int, ...] = ()  # Shown from the start.

    @property
    def blank(self) -> Grid:
        return Grid(tuple(re.sub(f"[^{BLOCK}]", OPEN, row) for row in self.rows))
