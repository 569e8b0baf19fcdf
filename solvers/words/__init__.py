"""The dictionary: a broad list to accept, common words to set and show first, and meanings."""

from solvers.words.cleaning import Cleaned, clean
from solvers.words.entries import Entry, Meaning
from solvers.words.lookup import define, look_up, prepare

__all__ = ["Cleaned", "Entry", "Meaning", "clean", "define", "look_up", "prepare"]
