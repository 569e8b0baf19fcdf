"""`.puz` and `.ipuz`, in and out. Clues stay in the sender's file, which is fetched when needed."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.jobs import Job, Upload
from bot.core.messages import File, Message
from bot.core.tasks import Work
from bot.core.text import Text, joined, lines, paragraphs, plural, say, sentences
from bot.puzzles.crossword import drafts, messages, steering, tasks
from bot.puzzles.crossword.drafts import Draft
from solvers import NotationError, PuzzleError, crossword
from solvers.crossword import Crossword, Grid
from solvers.crossword.files import format_of
from solvers.crossword.rules import BLOCK, OPEN
from solvers.text import MAX_CHARACTERS, decoded, plain, quoted

WRITERS = {".puz": crossword.write_puz, ".ipuz": crossword.write_ipuz}
SUFFIXES = (*WRITERS, ".xd")

_CLUES_A_PAGE, _WORDS_A_PAGE = 30, 130
_MOST_LOSSES_NAMED, _MOST_STALE_NAMED = 10, 20


def is_ours(content: bytes) -> bool:
    if format_of(content):
        return True
    with suppress(PuzzleError):
        cells = str(crossword.parse(decoded(content[: 4 * MAX_CHARACTERS + 4])))
        return OPEN in cells and (BLOCK in cells or 2 * cells.count(OPEN) > len(cells))
    return False


def _open(caption: str, work: Work) -> Job:
    if not (upload := work.job.upload):
        raise NotationError(say("Please send the file again."))
    draft, clauses = _draft_in(upload, work.job.supplies.file)
    typed = {line: steering.clauses_in(line) for line in caption.splitlines() if line.strip()}
    clauses += [clause for found in typed.values() for clause in found or ()]
    job = tasks.job_for_new(*steering.started(draft, clauses))
    if unused := " ".join(line.strip() for line, found in typed.items() if not found):
        note = say("I did not understand {words}, and did not use it.", words=quoted(unused))
        return job.shown(note=note)
    return job


def _draft_in(upload: Upload, content: bytes) -> tuple[Draft, list[steering.Clause]]:
    if format_of(content) or upload.name.lower().endswith(tuple(WRITERS)):
        grid = crossword.read_file(content).grid
        return Draft(str(grid), note=grid.note, file=upload.id), []
    if "\0" in (text := decoded(content)):
        raise NotationError(
            say("I read a grid from a .puz, an .ipuz or a text file, but not from that.")
        )
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    grid = crossword.parse(cells)
    return Draft(str(grid), note=grid.note), steering.clauses_in(steers) or []


def losses(suffix: str, written: Crossword) -> Text:
    """A sentence on what an export lacks of the sender's file, if anything."""
    lost = crossword.lost_in(suffix, written)
    more = len(lost) - _MOST_LOSSES_NAMED
    named = joined("; ", (*lost[:_MOST_LOSSES_NAMED], more > 0 and say("and {n:,} more", n=more)))
    return named and say("Left out of this {suffix} file: {named}.", suffix=suffix, named=named)


def with_fill(source: Crossword | None, fill: Grid) -> Crossword:
    if source and source.grid.slots != fill.slots:
        raise NotationError(say("That file holds another grid."))
    return replace(source, grid=fill) if source else Crossword(fill)


def _write(suffix: str, draft: Draft, work: Work) -> Message:
    source = _source(work)
    written = with_fill(source, draft.shown)
    stem = re.sub(r"[^A-Za-z0-9]+", "-", written.title).strip("-")[:40] or "crossword"
    file = File(stem + suffix, WRITERS[suffix](written))
    text = lines(_about(written, source), sentences(losses(suffix, written), draft.unsaid))
    return Message(text, file=file, subject=tasks.SOLVE.subject(draft))


def _list_words(draft: Draft, work: Work) -> Message:
    grid, clues = draft.shown, with_fill(_source(work), draft.shown).clues
    subject = tasks.SOLVE.subject(draft)
    if draft.fill and not clues:
        return Message(paragraphs(*messages.word_lists(grid), draft.unsaid), subject=subject)
    size = _CLUES_A_PAGE if clues else _WORDS_A_PAGE
    _, slots, buttons = work.page_of(grid.slots, size, tasks.WORDS, draft)
    text = paragraphs(messages.clued(grid, slots, clues), draft.unsaid)
    return Message(text, buttons=buttons, subject=subject)


def _source(work: Work) -> Crossword | None:
    return crossword.read_file(work.job.supplies.file) if work.job.upload else None


def _about(written: Crossword, source: Crossword | None) -> Text:
    if not source or not source.clues:
        return say("Here is the grid, with its clues left blank for you to write.")
    old, new, n = source.grid.words, written.grid.words, len(source.clues)
    stale = [name for name in source.clues if OPEN not in old[name] and old[name] != new[name]]
    slots = messages.first_of(list(map(drafts.short, stale)), _MOST_STALE_NAMED)
    return sentences(
        plural(
            "Here is the grid, with your {n} clue.", "Here is the grid, with your {n} clues.", n
        ),
        slots and say("These have a new word, so look at their clues again: {slots}.", slots=slots),
    )


HANDLERS = (
    tasks.FILE.done_by(_open),
    tasks.WORDS.done_by(_list_words),
    tasks.PUZ.done_by(partial(_write, ".puz")),
    tasks.IPUZ.done_by(partial(_write, ".ipuz")),
)
