"""/wordlist: a setter's own list, kept on their shelf and copied to the cache to be indexed."""

import gzip
import io
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from itertools import islice
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from bot.core.values import Button, File, Job, Message, NewWordList, Upload
from bot.puzzles.crossword.drafts import BY_HAND, NAME, Draft
from bot.puzzles.timing import announce_long
from bot.puzzles.views import rows, view
from solvers import Budget, LimitError, crossword
from solvers.cache import room_for
from solvers.text import decoded, quoted
from solvers.words import Dropped, WordList, tidy
from solvers.words.lines import GZIP, lines_of
from solvers.words.lists import digest_of, erase_indexes

SUFFIXES = (".dict", ".wl")
MOST_BYTES = 10 * 2**20  # Of one list, compressed.
USAGE = (
    "Send a text file with /wordlist as its caption, or reply to one with it. Each line is "
    "<code>WORD</code> or <code>WORD;50</code>, up to 1,000,000 of them, and names and phrases "
    "are kept. It adds to my list; with <code>/wordlist replace</code> I use yours alone."
)

_QUICK_BYTES = 100_000  # A longer list can take more than a trial's time to read.
_COPIES_KEPT = 16
_MOST_NAMED = 4
_LINES_SAMPLED = 1000
_ENTRY = re.compile(r"(?:[^\W\d_]|\ufffd)[^\d;,\t]{0,40}(?:[;,\t ]+\d+.*)?")
_NO_LIST = Message(f"You have no list of your own, so I use mine.\n\n{USAGE}")


class Kept(Struct, frozen=True):
    """What is on a shelf. `data` is a tidied list."""

    data: bytes
    name: str
    words: int
    scored: int
    extends: bool


def words_for(job: Job, budget: Budget) -> WordList:
    """The list to search, indexed and ready."""
    if not (kept := _kept(job)):
        return WordList()
    if len(kept.data) > _QUICK_BYTES:
        announce_long(budget, "Opening your word list.")
    words = WordList(str(_copied(kept.data)), kept.extends)
    crossword.index(words)
    return words


def mark_of(job: Job) -> str:
    """Tells the asker's list from another, and from itself in another role."""
    return digest_of(job.shelf)[:8] if job.shelf else ""


def credit(job: Job, draft: Draft | None = None, but_for: Sequence[str] = ()) -> str:
    """Which list was used, unless it goes without saying. Each asker in a group has their own."""
    kept = _kept(job)
    is_another = draft and draft.fill and draft.filled_from not in (mark_of(job), BY_HAND)
    change = " The fill before came from another list." if is_another else ""
    if not kept:
        return change and f"I used my built-in list.{change}"
    whose = "the asker's own list" if job.in_group else "your list"
    named = ", ".join(but_for[:_MOST_NAMED]) + " and more" * (len(but_for) > _MOST_NAMED)
    extras = named and f", but for {named}"
    return f"I used {whose} {'and mine' if kept.extends else 'alone'}{extras}.{change}"


def erase_copies(shelf_content: bytes) -> None:
    """Remove what this machine's cache holds of a stored list. The front process may call it."""
    _erase(msgpack.decode(shelf_content, type=Kept).data)


def _erase(data: bytes) -> None:
    for copy in room_for("lists").glob(f"{digest_of(data)}.*"):  # With any that is half written.
        copy.unlink(missing_ok=True)
    erase_indexes(data)


def is_ours(content: bytes) -> bool:
    lines = [line.strip() for line in decoded(content[:4096]).splitlines() if line.strip()]
    entries = [line for line in lines if _ENTRY.fullmatch(line) and line.count(" ") < 3]
    return len(lines) >= 3 and len(entries) >= 0.8 * len(lines)


def reread(task: str, spelling: str) -> Job:
    """The spelling of an offer is the id of its file, and then its name."""
    file, _, name = spelling.partition(" ")
    upload = Upload(file, name, 0) if name and task in ("extend", "replace") else None
    return Job(NAME, task=task, upload=upload, wants_shelf=True)


def show(job: Job, budget: Budget) -> Message:
    kept = _kept(job)
    return _described(job, kept, "Your list") if kept else _NO_LIST


def keep(job: Job, budget: Budget) -> Message | NewWordList:
    """A new list, or the old one in another role. A spelling is a caption that was not clear."""
    extends = job.task == "extend"
    if job.upload and (job.unasked or job.spelling):
        return _offer(job, job.upload)
    if job.upload:
        return _uploaded(job, job.upload, budget)
    if not (kept := _kept(job)):
        return _NO_LIST
    kept = replace(kept, extends=extends)
    return NewWordList(msgpack.encode(kept), _described(job, kept, "Your list"))


def clear(job: Job, budget: Budget) -> Message | NewWordList:
    """The list comes back as a file, so that one slip loses nothing."""
    if not (kept := _kept(job)):
        return _NO_LIST
    _erase(kept.data)
    html = "<b>Your list is cleared</b>, and I use mine again."
    if job.in_group:
        return NewWordList(None, Message(html))
    return NewWordList(None, Message(f"{html} Here is a copy of it.", file=_as_file(kept)))


def send(job: Job, budget: Budget) -> Message:
    kept = _kept(job)
    return Message("Your list, as I keep it.", file=_as_file(kept)) if kept else _NO_LIST


def _kept(job: Job) -> Kept | None:
    return msgpack.decode(job.shelf, type=Kept) if job.shelf else None


def _offer(job: Job, upload: Upload) -> Message:
    list(islice(lines_of(io.BytesIO(upload.content)), _LINES_SAMPLED))  # Refuses early if it can.
    opening = "That looks like a word list."
    if job.spelling:
        opening = (
            f"I don't understand {escape(quoted(job.spelling), quote=False)} with a word list."
        )
    job = replace(job, spelling=f"{upload.id} {upload.name.replace(':', ' ')[:60] or 'list'}")
    buttons = rows(
        view("Add it to yours", job, "extend", 1), view("Use it alone", job, "replace", 1)
    )
    html = (
        f"{opening} Shall I use it for your crosswords? "
        "It would take the place of any that you sent before."
    )
    return Message(html, buttons=buttons)


def _uploaded(job: Job, upload: Upload, budget: Budget) -> NewWordList:
    if len(upload.content) > _QUICK_BYTES or upload.content.startswith(GZIP):
        announce_long(budget, "Reading your word list.")
    tidied = tidy(upload.content, budget)
    if len(tidied.data) > MOST_BYTES:
        raise LimitError(f"That list is too large: I keep {MOST_BYTES // 2**20} MB, compressed.")
    kept = Kept(tidied.data, upload.name[:60], tidied.words, tidied.scored, job.task == "extend")
    if (old := _kept(job)) and old.data != kept.data:
        _erase(old.data)
    message = _described(job, kept, "Saved")
    lines = list(map(left_out, tidied.dropped))
    if tidied.unaccented:
        lines.append(f"Accents are taken off, as in {_listed(tidied.unaccented)}.")
    html = "\n".join([message.html, *(escape(line, quote=False) for line in lines)])
    return NewWordList(msgpack.encode(kept), replace(message, html=html))


def left_out(dropped: Dropped) -> str:
    return f"Left out {dropped.lines:,}, as {dropped.reason}: {_listed(dropped.examples)}"


def _listed(examples: Sequence[str]) -> str:
    return ", ".join(map(quoted, examples))


def _described(job: Job, kept: Kept, opening: str) -> Message:
    role = "It adds to my list" if kept.extends else "I use it alone"
    html = (
        f"<b>{opening}: {kept.words:,} word{'s' * (kept.words != 1)}</b> from "
        f"{escape(kept.name, quote=False) or 'a file'}, {kept.scored:,} with a score. "
        f"{role} for your crosswords and patterns, until you clear it or send another."
    )
    return Message(html, buttons=_buttons(replace(job, spelling="-"), kept))


def _buttons(job: Job, kept: Kept) -> tuple[tuple[Button, ...], ...]:
    label, task = ("Use it alone", "replace") if kept.extends else ("Add it to yours", "extend")
    return rows(
        view(label, job, task, 1), view("Download", job, "send"), view("Clear", job, "clear")
    )


def _as_file(kept: Kept) -> File:
    if len(kept.data) > 2**20:
        return File("wordlist.txt.gz", kept.data)
    return File("wordlist.txt", gzip.decompress(kept.data))


def _copy_path(data: bytes) -> Path:
    return room_for("lists") / f"{digest_of(data)}.gz"


def _copied(data: bytes) -> Path:
    path = _copy_path(data)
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
