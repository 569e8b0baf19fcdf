"""A grid's open slots, and the words that the list and the options leave for them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.options import Options
from solvers.crossword.rules import OPEN, Grid, Slot
from solvers.words.lexicon import BLOCK, NEVER_OFFERED, Flags, Letters, Lexicon


class Problem:
    """Words are known by their place in the lexicon. A slot that is full already is left out."""

    def __init__(self, grid: Grid, lexicon: Lexicon, options: Options, *, offering: bool) -> None:
        """When `offering` words, offensive ones are held back whatever the minimum score."""
        self.grid, self.options = grid, options
        self._found: dict[str, int] = {}
        self.lexicon = lexicon.including(options.required, {s.length for s in grid.slots})
        self.slots = [slot for slot in grid.slots if OPEN in grid.pattern(slot)]
        self.given = {s: grid.pattern(s) for s in grid.slots if OPEN not in grid.pattern(s)}
        self.required = [word for word in options.required if word not in self.given.values()]
        blocks = -(-np.diff(self.lexicon.starts[:, 1]) // BLOCK)
        self.first_blocks = np.cumsum(blocks) - blocks  # Of each length.
        self.roots, self.spellings = self.lexicon.roots, self.lexicon.spellings
        lowest = NEVER_OFFERED + offering
        if options.min_score is not None:
            lowest = max(options.min_score, 0)
        self.allowed: Flags = self.lexicon.scores >= lowest
        self.allowed[self.places(options.required)] = True
        self.allowed[self.places(options.banned)] = False
        if not options.repeats:
            self.allowed[self.places(self.given.values())] = False

    def places(self, words: Iterable[str]) -> list[int]:
        """Of those that the list has."""
        return [place for word in words for place in self.matching(word).tolist()]

    def place(self, word: str) -> int:
        """Of a word that the list has."""
        if word not in self._found:
            self._found[word] = int(self.matching(word)[0])
        return self._found[word]

    def matching(self, pattern: str) -> NDArray[np.int64]:
        first: int = self.lexicon.span(len(pattern)).start
        return first + self.lexicon.matching(pattern)

    def choices(self, slot: Slot) -> int:
        return int(self.allowed[self.matching(self.grid.pattern(slot))].sum())

    def letters(self, length: int, without: Iterable[str] = ()) -> Letters:
        allowed = self.allowed.copy()
        allowed[self.places(without)] = False
        return self.lexicon.letters(length).compress(allowed[self.lexicon.span(length)], axis=0)
