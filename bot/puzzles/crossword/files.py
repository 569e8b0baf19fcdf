"""Files in and out, and lists of clues. A file's clues stay in it, and it is fetched as needed."""

import re
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.core.jobs import Job, Upload
from bot.core.messages import File, Message, Rows, Subject, row
from bot.core.tasks import Work
from bot.core.text import Text, joined, lines, paragraphs, say, sentences
from bot.puzzles.crossword import (
    buttons,
    clueing,
    drafts,
    messages,
    printing,
    steering,
    tasks,
    writing,
)
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.play import orders
from solvers import NotationError, PuzzleError, crossword
from solvers.crossword import Crossword
from solvers.crossword.files import format_of
from solvers.crossword.notation import parse_as_typed
from solvers.crossword.rules import BLOCK, OPEN
from solvers.text import MAX_CHARACTERS, decoded, plain, quoted

WRITERS = {".puz": crossword.write_puz, ".ipuz": crossword.write_ipuz, ".pdf": printing.pdf}
SUFFIXES = (".puz", ".ipuz", ".xd")

_CLUES_A_PAGE, _WORDS_A_PAGE = 26, 130
_MOST_LOSSES_NAMED = 10
_UNSPOILED = say("That is a finished crossword. Play it, or see its answers to work on it.")


def is_ours(content: bytes) -> bool:
    if format_of(content):
        return True
    with suppress(PuzzleError):
        cells = str(crossword.parse(decoded(content[: 4 * MAX_CHARACTERS + 4])))
        return OPEN in cells and (BLOCK in cells or 2 * cells.count(OPEN) > len(cells))
    return False


def _open(caption: str, work: Work) -> Job | Message:
    if not (upload := work.job.upload):
        raise NotationError(say("Please send the file again."))
    draft, clauses = _draft_in(upload, work.job.supplies.file)
    typed = {line: steering.clauses_in(line) for line in writing.lines_of(caption)}
    clauses += [clause for found in typed.values() for clause in found or ()]
    unused = " ".join(line.strip() for line, found in typed.items() if not found)
    note = say("I did not understand {words}, and did not use it.", words=quoted(unused))
    if not clauses and _is_finished(draft, work):
        text = paragraphs(_UNSPOILED, bool(unused) and note)
        subject = replace(tasks.SOLVE.subject(draft), task=tasks.FILE.name)
        return Message(text, buttons=_choices(draft, work), subject=subject)
    job = tasks.job_for_new(*steering.started(draft, clauses))
    return job.shown(note=note) if unused else job


def to_play(subject: Subject) -> str | None:
    """Only a file has clues, and steering has made another crossword of it."""
    draft = drafts.read(subject.spelling)
    return orders.given_for(draft.file) if draft.file and not draft.past else None


def _is_finished(draft: Draft, work: Work) -> bool:
    """Full, and mostly clued, so its sender may well want to solve it."""
    if not draft.file or OPEN in draft.grid:
        return False
    source = crossword.read_file(work.job.supplies.file)
    return 2 * len(source.clues) > len(source.grid.slots)


def _choices(draft: Draft, work: Work) -> Rows:
    show = work.button(say("Show the answer"), tasks.SOLVE, draft, here=True)
    return row(orders.button_for(draft.file), show)


def _draft_in(upload: Upload, content: bytes) -> tuple[Draft, list[steering.Clause]]:
    if format_of(content) or upload.name.lower().endswith((".puz", ".ipuz")):
        grid = crossword.read_file(content).grid
        return drafts.new(grid, upload.id), []
    if "\0" in (text := decoded(content)):
        raise NotationError(
            say("I read a grid from a .puz, an .ipuz or a text file, but not from that.")
        )
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    return drafts.new(parse_as_typed(cells)), steering.clauses_in(steers) or []


def losses(suffix: str, written: Crossword) -> Text:
    """A sentence on what an export lacks of the sender's file, if anything."""
    lost = printing.lost(written) if suffix == ".pdf" else crossword.lost_in(suffix, written)
    more = len(lost) - _MOST_LOSSES_NAMED
    named = joined("; ", (*lost[:_MOST_LOSSES_NAMED], more > 0 and say("and {n:,} more", n=more)))
    return named and say("Left out of this {suffix} file: {named}.", suffix=suffix, named=named)


def _write(suffix: str, draft: Draft, work: Work) -> Message:
    clued = clueing.clued(draft, clueing.source_for(work))
    written = clued.crossword
    stem = re.sub(r"[\W_]+", "-", written.title).strip("-")[:40] or "crossword"
    file = File(stem + suffix, WRITERS[suffix](written))
    is_printed = suffix == ".pdf" and OPEN not in str(written.grid)
    opening = say("<b>Ready to print</b>, with the solution at the back.") if is_printed else None
    about = sentences(opening or say("<b>Here is the crossword.</b>"), clued.summary())
    text = lines(about, sentences(losses(suffix, written), draft.unsaid))
    return Message(text, file=file, subject=tasks.SOLVE.subject(draft))


def _list_words(draft: Draft, work: Work) -> Message:
    if draft.file:
        return _list_clues(draft, work)
    grid, subject = draft.shown, tasks.SOLVE.subject(draft)
    if draft.fill:
        return Message(paragraphs(*messages.word_lists(grid), draft.unsaid), subject=subject)
    _, slots, turns = work.page_of(grid.slots, _WORDS_A_PAGE, tasks.WORDS, draft)
    text = paragraphs(messages.clued(grid, slots, {}), draft.unsaid)
    return Message(text, buttons=turns, subject=subject)


def _list_clues(draft: Draft, work: Work) -> Message:
    clued, grid = clueing.clued(draft, clueing.source_for(work)), draft.shown
    _, slots, turns = work.page_of(grid.slots, _CLUES_A_PAGE, tasks.CLUES, draft)
    listed = messages.clued(grid, slots, clued.crossword.clues, clued.suggested)
    about = sentences(clued.summary(), bool(clued.suggested) and say("Mine are in italics."))
    text = paragraphs(listed, lines(about, _how_to_clue(draft, clued), draft.unsaid))
    rows = (*turns, *row(*buttons.exports(work, draft)))
    return Message(text, buttons=rows, subject=tasks.SOLVE.subject(draft))


def _confirm(draft: Draft, work: Work) -> Message:
    """What the setter just wrote. Only this message's buttons know of it, so it has them all."""
    source, grid = clueing.source_for(work), draft.shown
    clued = clueing.clued(draft, source)
    own, old = draft.standing_clues, draft.undone().standing_clues if draft.past else {}
    slots = [slot for slot in grid.slots if own.get(slot.name) != old.get(slot.name)]
    listed = messages.clued(grid, slots[:_CLUES_A_PAGE], clued.crossword.clues, clued.suggested)
    text = lines(
        sentences(say("<b>Saved.</b>"), clued.summary()),
        draft.title and say("Title: {it}", it=draft.title),
        draft.author and say("Author: {it}", it=draft.author),
        listed,
        len(slots) > _CLUES_A_PAGE and say("and {n:,} more", n=len(slots) - _CLUES_A_PAGE),
        _how_to_clue(draft, clued),
    )
    opens = partial(work.button, value=draft, here=True)
    undo = opens(say("Undo"), tasks.UNDO) if draft.past else None
    first = row(opens(say("Clues"), tasks.CLUES), opens(say("Grid"), tasks.GRID), undo)
    rows = (*first, *row(*buttons.exports(work, draft)))
    return Message(text, buttons=rows, subject=tasks.SOLVE.subject(draft))


def _how_to_clue(draft: Draft, clued: clueing.Clued) -> Text:
    names, written = draft.shown.words, clued.crossword.clues
    wanted = [name for name in names if name not in written] or clued.suggested or [*names]
    return say(
        "To write one, reply to this message: <code>clue {slot}: your words</code>",
        slot=drafts.short(wanted[0]),
    )


HANDLERS = (
    tasks.FILE.done_by(_open),
    tasks.WORDS.done_by(_list_words),
    tasks.CLUES.done_by(_list_clues),
    tasks.CLUED.done_by(_confirm),
    tasks.PUZ.done_by(partial(_write, ".puz")),
    tasks.IPUZ.done_by(partial(_write, ".ipuz")),
    tasks.PDF.done_by(partial(_write, ".pdf")),
)
