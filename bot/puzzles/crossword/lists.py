"""A setter's own list as it is stored, and its copy in the cache, which is indexed for a search."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, msgpack

from bot.core.tasks import Work
from bot.core.text import Text, say, sentences
from bot.puzzles.common import languages
from bot.puzzles.common.timing import announce_long
from bot.puzzles.crossword import messages
from bot.puzzles.crossword.drafts import BY_HAND, Draft
from solvers import wording
from solvers.cache import room_for
from solvers.words import WordList
from solvers.words.languages import language_of
from solvers.words.lists import digest_of, erase_indexes

QUICK_BYTES = 100_000  # A longer list can take more than a trial's time to read.

_COPIES_KEPT = 16
_MOST_NAMED = 4


class Kept(Struct, frozen=True):
    data: bytes  # Tidied.
    name: str
    words: int
    scored: int
    extends: bool


def kept_for(work: Work) -> Kept | None:
    stored = work.job.supplies.word_list
    return msgpack.decode(stored, type=Kept) if stored else None


def words_for(work: Work, language: str, letters: str) -> WordList:
    """The list to search: in that language, unless the letters call for another."""
    languages.make_time_for(language := language_of(letters, language), work, for_grids=True)
    if not (kept := kept_for(work)):
        return WordList(language=language)
    if len(kept.data) > QUICK_BYTES:
        announce_long(work.budget, wording.say("Opening your word list."))
    return WordList(str(_copied(kept.data)), kept.extends, language)


def mark_of(work: Work) -> str:
    """Tells the asker's list from another, and from itself in another role."""
    stored = work.job.supplies.word_list
    return digest_of(stored)[:8] if stored else ""


def credit(work: Work, draft: Draft | None = None, but_for: Sequence[str] = ()) -> Text:
    """Which list was used, unless it goes without saying. Each asker in a group has their own."""
    is_another = draft and draft.fill and draft.filled_from not in (mark_of(work), BY_HAND)
    change = say("The fill before came from another list.") if is_another else Text()
    if not (kept := kept_for(work)):
        return change and sentences(say("I used my built-in list."), change)
    whose = say("the asker's own list") if work.reply.in_group else say("your list")
    used = say("{it} and mine", it=whose) if kept.extends else say("{it} alone", it=whose)
    if words := messages.first_of(but_for, _MOST_NAMED):
        return sentences(say("I used {lists}, but for {words}.", lists=used, words=words), change)
    return sentences(say("I used {lists}.", lists=used), change)


def dictionary(work: Work, language: str) -> Text:
    """The language of our words, if it is not the reader's."""
    kept = kept_for(work)
    return Text() if kept and not kept.extends else languages.shown(language, for_grids=True)


def erase_copies(stored: bytes) -> None:
    """Remove what this machine's cache holds of a list. The front process may call it."""
    erase(msgpack.decode(stored, type=Kept))


def erase(kept: Kept) -> None:
    for copy in room_for("lists").glob(f"{digest_of(kept.data)}.*"):  # Even half written.
        copy.unlink(missing_ok=True)
    erase_indexes(kept.data)


def _copied(data: bytes) -> Path:
    path = room_for("lists") / f"{digest_of(data)}.gz"
    with suppress(OSError):
        if path.read_bytes() == data:
            return path
    with suppress(OSError):  # Another worker is pruning too.
        newest_first = sorted(path.parent.iterdir(), key=lambda one: -one.stat().st_mtime)
        for old in newest_first[_COPIES_KEPT:]:
            old.unlink()
    unfinished = path.with_suffix(f".{os.getpid()}")
    unfinished.write_bytes(data)
    return unfinished.replace(path)
