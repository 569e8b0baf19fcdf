"""A crossword as a game holds it. Cells are counted from 0, row by row."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import json

from bot.core.rules import Deal
from bot.core.text import Text
from bot.puzzles.crossword.play import alphabets
from solvers.crossword.clued import Clued
from solvers.crossword.rules import BLOCK

EMPTY = "."


class Clue(NamedTuple):
    number: int
    is_across: bool
    cells: tuple[int, ...]
    text: str

    @property
    def name(self) -> str:
        """As it is typed."""
        return f"{self.number}{'a' if self.is_across else 'd'}"

    def word_in(self, entries: str) -> str:
        return "".join([entries[cell] for cell in self.cells])


class Puzzle:
    def __init__(self, clued: Clued) -> None:
        grid = clued.blank
        self.width, self.height, self.solution = grid.width, grid.height, "".join(clued.rows)
        self.notes, self.circled, self.given = clued.notes, clued.circled, clued.given
        self.clues = tuple(
            Clue(number, way == "across", tuple(r * self.width + c for r, c in cells), text)
            for (number, way, cells), text in zip(grid.slots, clued.clues, strict=True)
        )
        self.named = {clue.name: clue for clue in self.clues}
        self.cells = tuple(cell for cell, letter in enumerate(self.solution) if letter != BLOCK)
        self.keys = alphabets.keys_for(self.solution.replace(BLOCK, ""), "".join(clued.clues))

    @property
    def unsolved(self) -> str:
        shown = {BLOCK: BLOCK}
        return "".join(
            letter if cell in self.given else shown.get(letter, EMPTY)
            for cell, letter in enumerate(self.solution)
        )

    def is_right(self, cell: int, entries: str) -> bool:
        return alphabets.are_alike(entries[cell], self.solution[cell])


class CrosswordDeal(Deal, frozen=True, kw_only=True, tag="crossword"):
    """Its spelling holds the solution, so it is never shown."""

    dictionary: Text = Text()  # Names our language, to a reader of another.

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.spelling)


def spelling_of(clued: Clued) -> str:
    return json.encode(clued).decode()


def clued_of(spelling: str) -> Clued:
    return json.decode(spelling, type=Clued)


@lru_cache(128)
def puzzle_of(spelling: str) -> Puzzle:
    return Puzzle(clued_of(spelling))
