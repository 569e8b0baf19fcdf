"""The files that ship with this package. `scripts/clues` builds them."""

import re
from pathlib import Path

from solvers.text import unaccented

DATA = Path(__file__).with_name("data")
SUGGESTIONS = DATA / "suggestions.tsv.xz"  # entry, and its clues
SENSES = DATA / "senses.tsv.xz"  # part of speech, `word=uses|...`, definition, links
FORMS = DATA / "forms.tsv.xz"  # word, part of speech, and each `ending=form`
WORDS = DATA / "words.tsv.xz"  # word, and ten times its Zipf frequency, the commonest first
VECTORS = DATA / "vectors.tsv.xz"  # word, and a character for each dimension
THESAURUS = DATA / "thesaurus.tsv.xz"  # word, and those near it in meaning
PAIRS = DATA / "pairs.tsv.xz"  # word, and each `follower=strength`

WEIGHTS = DATA / "weights.json"  # Of each column of evidence.

DIMENSIONS, ZERO = 128, ord("h")

# A link is one of these marks, and how many rows further on the other sense is.
BROADER, RELATED, OPPOSITE = "@", "&", "!"
WRITTEN = "w"  # In place of links: the definition is a clue from `scripts/clues/written.tsv`.


def joined_up(text: str) -> str:
    """As in a grid, but in lower case."""
    return re.sub(r"[\W_]", "", unaccented(text).lower())
