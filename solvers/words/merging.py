"""A whole list as one array. As Python objects, a million words would not fit in a worker."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.budget import Budget, Meter
from solvers.errors import LimitError, NotationError
from solvers.wording import Wording, say, sentences
from solvers.words.alphabets import Alphabet
from solvers.words.cleaning import REPEAT, TOTAL, Cleaned, clean, too_long
from solvers.words.lines import lines_of
from solvers.words.lists import LONGEST, TOP_SCORE, Dropped
from solvers.words.surveys import Survey

ENTRY = np.dtype([("word", f"S{LONGEST}"), ("score", np.int16)])
UNSCORED = -1

_CHARACTERS_AT_ONCE = 50_000  # Cleaning takes far more memory than its result.
_EXAMPLES, _EXAMPLE_WIDTH = 3, 40
_WORDS_AT_ONCE = 20_000


class Merged(NamedTuple):
    entries: NDArray[Any]  # Encoded, and in alphabetical order.
    dropped: tuple[Dropped, ...]
    unaccented: tuple[str, ...]  # The first few lines whose accents were taken off.


def merged(
    data: bytes,
    survey: Survey,
    budget: Budget | None = None,
    longest: int = LONGEST,
    spare: int = 0,
) -> Merged:
    """The entries are the start of an array, their `base`, that has `spare` rows more at least."""
    meter, dropped, unaccented = Meter(budget), dict[str, Dropped](), list[str]()
    entries = np.empty(survey.lines + spare, [("word", f"S{longest}"), ("score", np.int16)])
    alphabet, count = survey.alphabet, 0
    for number, lines in enumerate(_batches(data)):
        if not meter.allows(say("Reading your word list.")):
            raise LimitError(say("Time ran out before I had read that list. Try a shorter one."))
        if _is_tidy(text := "".join(lines), alphabet) and not (lines and TOTAL.match(lines[-1])):
            parts = (line.partition(b";") for line in alphabet.encoded(text.lower()).split())
            rows = [(word, int(score or UNSCORED)) for word, _, score in parts]
        else:
            cleaned = clean(lines, may_have_title=number == 0, alphabet=alphabet)
            rows = _rows(cleaned, alphabet, longest, dropped)
            unaccented += cleaned.unaccented[: _EXAMPLES - len(unaccented)]
        entries[count : count + len(rows)] = np.array(rows, entries.dtype)
        count += len(rows)
    entries = _without_repeats(entries[:count], alphabet, dropped)
    return Merged(entries, tuple(dropped.values()), tuple(unaccented))


def some_words(data: bytes, survey: Survey, budget: Budget | None = None, spare: int = 0) -> Merged:
    found = merged(data, survey, budget, spare=spare)
    if not len(found.entries):
        why = (say("Left out {n:,}, as {why}.", n=it.lines, why=it.reason) for it in found.dropped)
        how = say("Put one on each line, as WORD or WORD;50.")
        raise NotationError(sentences(say("I found no words there."), *why, how))
    return found


def _is_tidy(text: str, alphabet: Alphabet) -> bool:
    """Whether these lines need no cleaning. A capital may have two small forms, unless in ASCII."""
    letters = alphabet.letters + "".join(filter(str.isascii, alphabet.letters)).upper()
    return bool(re.fullmatch(rf"(?:[{letters}]{{1,{LONGEST}}}+(?:;[0-9]{{1,3}}+)?\n)*+", text))


def _batches(data: bytes) -> Iterator[list[str]]:
    batch, size = list[str](), 0
    for line in lines_of(io.BytesIO(data)):
        batch.append(line)
        if (size := size + len(line)) >= _CHARACTERS_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def _rows(
    cleaned: Cleaned, alphabet: Alphabet, longest: int, dropped: dict[str, Dropped]
) -> list[tuple[bytes, int]]:
    long = [word for word in cleaned.scores if len(word) > longest]
    for reason, lost in [*cleaned.dropped.items(), (too_long(longest), long)]:
        _note(dropped, reason, len(lost), lost)
    return [
        (alphabet.encoded(word), UNSCORED if score is None else min(max(score, 0), TOP_SCORE))
        for word, score in cleaned.scores.items()
        if len(word) <= longest
    ]


def _note(dropped: dict[str, Dropped], reason: Wording, count: int, lines: Sequence[str]) -> None:
    if count:
        _, before, examples = dropped.get(reason, Dropped(reason, 0, ()))
        examples += tuple(line[:_EXAMPLE_WIDTH] for line in lines[: _EXAMPLES - len(examples)])
        dropped[reason] = Dropped(reason, before + count, examples)


def _without_repeats(
    entries: NDArray[Any], alphabet: Alphabet, dropped: dict[str, Dropped]
) -> NDArray[Any]:
    """A repeat keeps its best score."""
    as_bytes(entries).sort()
    is_first = np.ones(len(entries), np.bool_)
    is_first[1:] = entries["word"][1:] != entries["word"][:-1]
    repeats = np.flatnonzero(~is_first)
    examples = [alphabet.decoded(word) for word in entries["word"][repeats[:_EXAMPLES]].tolist()]
    _note(dropped, REPEAT, len(repeats), examples)
    if len(repeats):
        firsts = np.flatnonzero(is_first)
        entries["score"][firsts] = np.maximum.reduceat(entries["score"], firsts)
    return kept(entries, is_first)


def as_bytes(entries: NDArray[Any]) -> NDArray[np.bytes_]:
    """A view that is in the order of the words, and so is sorted or searched with no copy."""
    return entries.view(f"S{entries.itemsize}")


def kept(entries: NDArray[Any], flags: NDArray[np.bool_]) -> NDArray[Any]:
    """Those flagged, moved to the front in place."""
    count = 0
    for some in spans(len(entries)):
        rows = entries[some][flags[some]]
        entries[count : count + len(rows)] = rows
        count += len(rows)
    return entries[:count]


def spans(count: int) -> Iterator[slice]:
    return (slice(start, start + _WORDS_AT_ONCE) for start in range(0, count or 1, _WORDS_AT_ONCE))
