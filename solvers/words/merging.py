"""A whole list as one array. As Python objects, a million words would not fit in a worker."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.budget import Budget, Meter
from solvers.errors import LimitError, NotationError
from solvers.words.cleaning import clean
from solvers.words.lines import lines_of
from solvers.words.lists import LONGEST, TOP_SCORE, Dropped

ENTRY = np.dtype([("word", f"S{LONGEST}"), ("score", np.int16)])
UNSCORED = -1

_CHARACTERS_AT_ONCE = 50_000  # Cleaning takes far more memory than its result.
_EXAMPLES, _EXAMPLE_WIDTH = 3, 40
_REPEAT = "a repeat"


class Merged(NamedTuple):
    entries: NDArray[Any]  # In alphabetical order.
    dropped: tuple[Dropped, ...]
    unaccented: tuple[str, ...]  # The first few lines whose accents were taken off.


def merged(data: bytes, budget: Budget | None = None) -> Merged:
    meter, dropped, unaccented = Meter(budget), dict[str, Dropped](), list[str]()
    # This first pass refuses a list that is past a limit before any work is done on it.
    entries, count = np.empty(sum(1 for _ in lines_of(io.BytesIO(data))), ENTRY), 0
    for number, lines in enumerate(_batches(data)):
        if not meter.allows("Reading your word list."):
            raise LimitError("Time ran out before I had read that list. Try a shorter one.")
        cleaned = clean(lines, may_have_title=number == 0)
        too_long = [word for word in cleaned.scores if len(word) > LONGEST]
        for reason, lost in [*cleaned.dropped.items(), (f"over {LONGEST} letters", too_long)]:
            _note(dropped, reason, len(lost), lost)
        unaccented += cleaned.unaccented[: _EXAMPLES - len(unaccented)]
        batch = _rows(cleaned.scores)
        entries[count : count + len(batch)] = np.array(batch, ENTRY)
        count += len(batch)
    if not count:
        raise NotationError(_no_words(dropped))
    entries = _without_repeats(entries[:count], dropped)
    return Merged(entries, tuple(dropped.values()), tuple(unaccented))


def _batches(data: bytes) -> Iterator[list[str]]:
    batch, size = list[str](), 0
    for line in lines_of(io.BytesIO(data)):
        batch.append(line)
        if (size := size + len(line)) >= _CHARACTERS_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def _rows(scores: dict[str, int | None]) -> list[tuple[str, int]]:
    return [
        (word, UNSCORED if score is None else min(max(score, 0), TOP_SCORE))
        for word, score in scores.items()
        if len(word) <= LONGEST
    ]


def _note(dropped: dict[str, Dropped], reason: str, count: int, lines: Sequence[str]) -> None:
    if count:
        _, before, examples = dropped.get(reason, Dropped(reason, 0, ()))
        examples += tuple(line[:_EXAMPLE_WIDTH] for line in lines[: _EXAMPLES - len(examples)])
        dropped[reason] = Dropped(reason, before + count, examples)


def _no_words(dropped: dict[str, Dropped]) -> str:
    why = "".join(f" Left out {one.lines:,}, as {one.reason}." for one in dropped.values())
    return f"I found no words there.{why} Put one on each line, as WORD or WORD;50."


def _without_repeats(entries: NDArray[Any], dropped: dict[str, Dropped]) -> NDArray[Any]:
    """A repeat keeps its best score."""
    sort(entries)
    is_first = np.concatenate(([True], entries["word"][1:] != entries["word"][:-1]))
    repeats = np.flatnonzero(~is_first)
    _note(dropped, _REPEAT, len(repeats), entries["word"][repeats[:_EXAMPLES]].astype(str).tolist())
    if not len(repeats):
        return entries
    best = np.maximum.reduceat(entries["score"], np.flatnonzero(is_first))
    entries = entries[is_first]
    entries["score"] = best
    return entries


def sort(entries: NDArray[Any]) -> None:
    """By word, in place. Rows are compared as bytes, which is far quicker than field by field."""
    entries.view(f"S{ENTRY.itemsize}").sort()
