"""A setter's own word list: naming one, and reducing an upload to a compact, canonical form."""

import gzip
import hashlib
import io
import shutil
from dataclasses import dataclass
from typing import NamedTuple

from solvers.budget import Budget
from solvers.cache import room_for
from solvers.wording import Wording
from solvers.words.surveys import surveyed

LONGEST = 25
GOOD_SCORE, TOP_SCORE = 50, 1000  # By the custom of crossword lists.


@dataclass(frozen=True, slots=True)
class WordList:
    """Our list in a `language`, or a file that replaces it, or one that `extends` it.

    With no language named, it is English unless the letters of a puzzle say otherwise.
    """

    path: str | None = None
    extends: bool = False
    language: str = ""


class Dropped(NamedTuple):
    reason: Wording
    lines: int
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tidied:
    """`data` is sorted `word;score` lines in gzip, which a `WordList` reads as it is."""

    data: bytes
    words: int
    scored: int
    dropped: tuple[Dropped, ...]
    unaccented: tuple[str, ...] = ()  # The first few lines whose accents were taken off.
    foreign: str = ""  # Its letters that none of our languages has.


def tidy(upload: bytes, budget: Budget | None = None) -> Tidied:
    """Lists with the same words and scores give the same bytes, however they were written."""
    from solvers.words.merging import UNSCORED, some_words, spans

    survey = surveyed(upload)
    entries, dropped, unaccented = some_words(upload, survey, budget)
    with gzip.GzipFile("", "wb", 6, packed := io.BytesIO(), 0) as file:
        for some in spans(len(entries)):
            rows = entries[some].tolist()
            text = b"".join(w + b"\n" if s == UNSCORED else b"%b;%d\n" % (w, s) for w, s in rows)
            file.write(survey.alphabet.decoded(text).encode())
    scored = int((entries["score"] != UNSCORED).sum())
    return Tidied(packed.getvalue(), len(entries), scored, dropped, unaccented, survey.foreign)


def digest_of(data: bytes) -> str:
    """Names what the cache holds of a list, whichever release put it there."""
    return hashlib.sha256(data).hexdigest()[:32]


def erase_indexes(data: bytes) -> None:
    """Of the list with these bytes. Any index whose name has no digest goes too: it may be one."""
    prefix = f"own-{digest_of(data)}-"
    for path in room_for("lexicons").glob("own-*"):
        if path.name.startswith(prefix) or path.name.count("-") == 1:
            if path.is_dir():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)
