"""The dictionary: a broad list to accept, common words to set and show first, and meanings."""

from solvers.words.cleaning import Cleaned, clean
from solvers.words.entries import Entry, Meaning
from solvers.words.house_rules import HouseRules
from solvers.words.languages import LANGUAGES
from solvers.words.listings import Listing, listing_of, listings_of
from solvers.words.lists import Dropped, Tidied, WordList, tidy
from solvers.words.lookup import define, look_up, prepare, written

__all__ = [
    "LANGUAGES",
    "Cleaned",
    "Dropped",
    "Entry",
    "HouseRules",
    "Listing",
    "Meaning",
    "Tidied",
    "WordList",
    "clean",
    "define",
    "listing_of",
    "listings_of",
    "look_up",
    "prepare",
    "tidy",
    "written",
]
