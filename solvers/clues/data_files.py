"""The files that ship with this package. `scripts/clues` builds them."""

import re
from pathlib import Path

from solvers.text import unaccented

DATA = Path(__file__).with_name("data")
SUGGESTIONS = DATA / "suggestions.tsv.xz"  # entry, and its clues


def joined_up(text: str) -> str:
    """As in a grid, but in lower case."""
    return re.sub(r"[\W_]", "", unaccented(text).lower())
