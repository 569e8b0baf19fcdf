"""/wordlist: taking a setter's own list, describing it, and giving it back."""

import gzip
import io
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice

from msgspec import msgpack
from msgspec.structs import replace

from bot.core.jobs import NewWordList, Upload
from bot.core.messages import File, Message, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, paragraphs, plural, say, sentences
from bot.puzzles.common.timing import announce_long
from bot.puzzles.crossword import lists, tasks
from bot.puzzles.crossword.lists import Kept
from solvers import LimitError, wording
from solvers.text import decoded, quoted
from solvers.words import Dropped, tidy
from solvers.words.lines import GZIP, lines_of

SUFFIXES = (".dict", ".wl")
USAGE = say(
    "Send a text file with /wordlist as its caption, or reply to one with it. Each line is "
    "<code>WORD</code> or <code>WORD;50</code>, up to 1,000,000 of them, and names and phrases "
    "are kept. It adds to my list; with <code>/wordlist replace</code> I use yours alone."
)

_MOST_MEGABYTES = 10  # Of one list, compressed.
_LINES_SAMPLED = 1000
_ENTRY = re.compile(r"(?:[^\W\d_]|\ufffd)[^\d;,\t]{0,40}(?:[;,\t ]+\d+.*)?")
_NO_LIST = Message(paragraphs(say("You have no list of your own, so I use mine."), USAGE))
_LABELS = {tasks.EXTEND: say("Add it to yours"), tasks.REPLACE: say("Use it alone")}


def is_ours(content: bytes) -> bool:
    sample = [line.strip() for line in decoded(content[:4096]).splitlines() if line.strip()]
    entries = [line for line in sample if _ENTRY.fullmatch(line) and line.count(" ") < 3]
    return len(sample) >= 3 and len(entries) >= 0.8 * len(sample)


def _show(_: None, work: Work) -> Message:
    kept = lists.kept_for(work)
    return _described(work, kept, say("Your list")) if kept else _NO_LIST


def _keep(_: Upload | None, work: Work, *, extends: bool) -> Message | NewWordList:
    """A new list, or the old one in another role."""
    if upload := work.job.upload:
        return _offer("", work) if work.reply.unasked else _uploaded(upload, work, extends=extends)
    if not (kept := lists.kept_for(work)):
        return _NO_LIST
    kept = replace(kept, extends=extends)
    return NewWordList(msgpack.encode(kept), _described(work, kept, say("Your list")))


def _clear(_: None, work: Work) -> Message | NewWordList:
    """The list comes back as a file, so that one slip loses nothing."""
    if not (kept := lists.kept_for(work)):
        return _NO_LIST
    lists.erase(kept)
    cleared = say("<b>Your list is cleared</b>, and I use mine again.")
    if work.reply.in_group:
        return NewWordList(None, Message(cleared))
    text = sentences(cleared, say("Here is a copy of it."))
    return NewWordList(None, Message(text, file=_as_file(kept)))


def _send(_: None, work: Work) -> Message:
    kept = lists.kept_for(work)
    return Message(say("Your list, as I keep it."), file=_as_file(kept)) if kept else _NO_LIST


def _offer(caption: str, work: Work) -> Message:
    """Of a list that came with no command, or with a caption that was not clear."""
    list(islice(lines_of(io.BytesIO(work.job.supplies.file)), _LINES_SAMPLED))  # Refuses early.
    unclear = caption and say("I don't understand {it} with a word list.", it=quoted(caption))
    text = sentences(
        unclear or say("That looks like a word list."),
        say("Shall I use it for your crosswords?"),
        say("It would take the place of any that you sent before."),
    )
    buttons = (work.button(label, task, work.job.upload, 1) for task, label in _LABELS.items())
    return Message(text, buttons=row(*buttons))


def _uploaded(upload: Upload, work: Work, *, extends: bool) -> NewWordList:
    content = work.job.supplies.file
    if len(content) > lists.QUICK_BYTES or content.startswith(GZIP):
        announce_long(work.budget, wording.say("Reading your word list."))
    tidied = tidy(content, work.budget)
    if len(tidied.data) > _MOST_MEGABYTES * 2**20:
        raise LimitError(
            say("That list is too large: I keep {n} MB, compressed.", n=_MOST_MEGABYTES)
        )
    kept = Kept(
        tidied.data, upload.name[:60], tidied.words, tidied.scored, extends and not tidied.foreign
    )
    if (old := lists.kept_for(work)) and old.data != kept.data:
        lists.erase(old)
    plain = _listed(tidied.unaccented)
    accents = plain and say("Accents are taken off, as in {words}.", words=plain)
    own = " ".join(tidied.foreign.upper())
    alphabet = own and say("It keeps letters that none of my lists has: {letters}", letters=own)
    remarks = *map(left_out, tidied.dropped), accents, alphabet
    message = _described(work, kept, say("Saved"), *remarks)
    return NewWordList(msgpack.encode(kept), message)


def left_out(dropped: Dropped) -> Text:
    why, words = dropped.reason, _listed(dropped.examples)
    return say("Left out {n:,}, as {why}: {words}", n=dropped.lines, why=why, words=words)


def _listed(examples: Sequence[str]) -> str:
    return ", ".join(map(quoted, examples))


def _described(work: Work, kept: Kept, heading: Text, *remarks: Text | str) -> Message:
    about = say(
        "<b>{heading}: {words}</b> from {name}, {scored:,} with a score. "
        "{role} for your crosswords and patterns, until you clear it or send another.",
        heading=heading,
        words=plural("{n} word", "{n:,} words", kept.words),
        name=kept.name or say("a file"),
        scored=kept.scored,
        role=say("It adds to my list") if kept.extends else say("I use it alone"),
    )
    other = tasks.REPLACE if kept.extends else tasks.EXTEND
    buttons = row(
        work.button(_LABELS[other], other, None, 1),
        work.button(say("Download"), tasks.SEND, None),
        work.button(say("Clear"), tasks.CLEAR, None),
    )
    return Message(lines(about, *remarks), buttons=buttons)


def _as_file(kept: Kept) -> File:
    if len(kept.data) > 2**20:
        return File("wordlist.txt.gz", kept.data)
    return File("wordlist.txt", gzip.decompress(kept.data))


HANDLERS = (
    tasks.LIST.done_by(_show),
    tasks.OFFER.done_by(_offer),
    tasks.EXTEND.done_by(partial(_keep, extends=True)),
    tasks.REPLACE.done_by(partial(_keep, extends=False)),
    tasks.CLEAR.done_by(_clear),
    tasks.SEND.done_by(_send),
)
