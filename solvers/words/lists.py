"""A setter's own word list: naming one, and reducing an upload to a compact, canonical form."""

import gzip
import hashlib
import io
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from solvers.cache import room_for
from solvers.errors import NotationError
from solvers.words.cleaning import best_score, clean
from solvers.words.lines import lines_of

LONGEST = 25
GOOD_SCORE, TOP_SCORE = 50, 1000  # By the custom of crossword lists.

_LINES_AT_ONCE = 20_000  # Cleaning takes far more memory than its result.
_EXAMPLES, _EXAMPLE_WIDTH = 3, 40


@dataclass(frozen=True, slots=True)
class WordList:
    """The built-in list, or a file that replaces it, or one that `extends` it."""

    path: str | None = None
    extends: bool = False


class Dropped(NamedTuple):
    reason: str
    lines: int
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tidied:
    """`data` is sorted `word;score` lines in gzip, which a `WordList` reads as it is."""

    data: bytes
    words: int
    scored: int
    dropped: tuple[Dropped, ...]


def tidy(upload: bytes) -> Tidied:
    """Lists with the same words and scores give the same bytes, however they were written."""
    scores, dropped = read_scores(upload)
    packed = io.BytesIO()
    with io.TextIOWrapper(gzip.GzipFile("", "wb", 6, packed, 0), "ascii", newline="\n") as text:
        text.writelines(
            f"{word}\n" if scores[word] is None else f"{word};{scores[word]}\n"
            for word in sorted(scores)
        )
    scored = sum(score is not None for score in scores.values())
    return Tidied(packed.getvalue(), len(scores), scored, dropped)


def read_scores(data: bytes) -> tuple[dict[str, int | None], tuple[Dropped, ...]]:
    scores: dict[str, int | None] = {}
    dropped: dict[str, Dropped] = {}
    for number, lines in enumerate(_batches(data)):
        cleaned = clean(lines, may_have_title=number == 0)
        for reason, lost in [*cleaned.dropped.items(), *_merge(cleaned.scores, scores).items()]:
            _, count, examples = dropped.get(reason, Dropped(reason, 0, ()))
            examples += tuple(line[:_EXAMPLE_WIDTH] for line in lost[: _EXAMPLES - len(examples)])
            dropped[reason] = Dropped(reason, count + len(lost), examples)
    if not scores:
        raise NotationError("I found no words there. Put one on each line, as WORD or WORD;50.")
    return scores, tuple(one for one in dropped.values() if one.lines)


def _merge(new: dict[str, int | None], scores: dict[str, int | None]) -> dict[str, list[str]]:
    """Add `new` to `scores`, where a repeat keeps its best score. Gives the words left out."""
    too_long, repeats = [], []
    for word, given in new.items():
        score = None if given is None else min(max(given, 0), TOP_SCORE)
        if len(word) > LONGEST:
            too_long.append(word)
        elif word in scores:
            repeats.append(word)
            scores[word] = best_score(score, scores[word])
        else:
            scores[word] = score
    return {f"over {LONGEST} letters": too_long, "a repeat": repeats}


def _batches(data: bytes) -> Iterator[list[str]]:
    for _ in lines_of(io.BytesIO(data)):  # Refuses a list before any work is done on it.
        pass
    lines = lines_of(io.BytesIO(data))
    while batch := list(islice(lines, _LINES_AT_ONCE)):
        yield batch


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
