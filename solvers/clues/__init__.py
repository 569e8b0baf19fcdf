"""Crossword clues: answering them, and suggesting them. See docs/library/clues.md."""

from solvers.clues.suggesting import suggest

__all__ = ["suggest"]
