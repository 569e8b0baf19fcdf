"""A setter's own word list: naming one, and reducing an upload to a compact, canonical form."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import solvers.text  # noqa: F401  Registers the fallback for Windows text.
from solvers.errors import LimitError, NotationError
from solvers.words.cleaning import best_score, clean

MAX_LINES = 1_000_000
MAX_BYTES = 64 * 2**20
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
    for number, lines in enumerate(_batches(_unpacked(data))):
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
    if sum(1 for _ in islice(_lines(data), MAX_LINES + 1)) > MAX_LINES:
        raise LimitError(f"That list is too long: I read up to {MAX_LINES:,} lines.")
    lines = _lines(data)
    while batch := list(islice(lines, _LINES_AT_ONCE)):
        yield batch


def _unpacked(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise NotationError("That compressed list is damaged.") from error
    if len(data) > MAX_BYTES:
        raise LimitError(f"That list is too large: I read up to {MAX_BYTES // 2**20} MB.")
    return data


def _lines(data: bytes) -> Iterator[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return io.TextIOWrapper(io.BytesIO(data), "utf-16", "replace")
    if b"\0" in data:
        raise NotationError("That is not a text file. Save the list as plain text or CSV.")
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "windows-fallback")
