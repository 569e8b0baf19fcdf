"""`.puz` and `.ipuz`, in and out. Clues stay in the sender's file, which is fetched when needed."""

import re
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from bot.core.values import File, Job, Message, Upload
from bot.puzzles.crossword import drafts, filling, messages, steering
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.views import page_of
from solvers import Budget, NotationError, PuzzleError, crossword
from solvers.crossword import Crossword, Grid
from solvers.crossword.files import format_of
from solvers.crossword.rules import BLOCK, OPEN
from solvers.text import MAX_CHARACTERS, counted, decoded, plain, quoted

WRITERS = {".puz": crossword.write_puz, ".ipuz": crossword.write_ipuz}
SUFFIXES = (*WRITERS, ".xd")

_CLUES_A_PAGE, _WORDS_A_PAGE = 30, 130
_MOST_LOSSES_NAMED = 10


def is_ours(content: bytes) -> bool:
    if format_of(content):
        return True
    with suppress(PuzzleError):
        cells = str(crossword.parse(decoded(content[: 4 * MAX_CHARACTERS + 4])))
        return OPEN in cells and (BLOCK in cells or 2 * cells.count(OPEN) > len(cells))
    return False


def open_file(job: Job, budget: Budget) -> Job:
    """The job's spelling is what was written with the file."""
    if not (upload := job.upload):
        raise NotationError("Please send the file again.")
    draft, clauses = _draft_in(upload)
    lines = {line: steering.clauses_in(line) for line in job.spelling.splitlines() if line.strip()}
    if unused := " ".join(line.strip() for line, typed in lines.items() if not typed):
        note = f"{draft.note} I did not understand {quoted(unused)}, and did not use it."
        draft = structs.replace(draft, note=note.strip())
    return filling.started(
        draft, clauses + [one for typed in lines.values() for one in typed or ()]
    )


def _draft_in(upload: Upload) -> tuple[Draft, list[steering.Clause]]:
    if format_of(upload.content) or upload.name.lower().endswith(tuple(WRITERS)):
        grid = crossword.read_file(upload.content).grid
        return Draft(str(grid), note=grid.note, file=upload.id), []
    if "\0" in (text := decoded(upload.content)):
        raise NotationError(
            "I read a grid from a .puz, an .ipuz or a text file, but not from that."
        )
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    grid = crossword.parse(cells)
    return Draft(str(grid), note=grid.note), steering.clauses_in(steers) or []


def losses(suffix: str, written: Crossword) -> str:
    """A sentence on what an export lacks of the sender's file, if anything."""
    lost = crossword.lost_in(suffix, written)
    more = len(lost) - _MOST_LOSSES_NAMED
    named = "; ".join(lost[:_MOST_LOSSES_NAMED]) + f"; and {more:,} more" * (more > 0)
    return named and f"Left out of this {suffix} file: {named}."


def with_fill(source: Crossword | None, fill: Grid) -> Crossword:
    if source and source.grid.slots != fill.slots:
        raise NotationError("That file holds another grid.")
    return replace(source, grid=fill) if source else Crossword(fill)


def write(job: Job, budget: Budget) -> Message:
    draft, source = drafts.read(job.spelling), _source(job)
    written = with_fill(source, draft.shown)
    stem = re.sub(r"[^A-Za-z0-9]+", "-", written.title).strip("-")[:40] or "crossword"
    file = File(f"{stem}.{job.task}", WRITERS[f".{job.task}"](written))
    remarks = messages.escape(f"{losses(f'.{job.task}', written)} {draft.unsaid}".strip())
    return Message(
        f"{_about(written, source)}\n{remarks}".strip(), file=file, subject=draft.subject()
    )


def listing(job: Job, budget: Budget) -> Message:
    draft = drafts.read(job.spelling)
    grid, clues = draft.shown, with_fill(_source(job), draft.shown).clues
    _, slots, buttons = page_of(job, grid.slots, _CLUES_A_PAGE if clues else _WORDS_A_PAGE)
    html = messages.clued(grid, slots, clues)
    if draft.fill and not clues:
        html, buttons = messages.word_lists(grid).replace("\n", "\n\n"), ()
    return Message(
        f"{html}\n\n{messages.escape(draft.unsaid)}".strip(),
        buttons=buttons,
        subject=draft.subject(),
    )


def _source(job: Job) -> Crossword | None:
    return crossword.read_file(job.upload.content) if job.upload else None


def _about(written: Crossword, source: Crossword | None) -> str:
    if not source or not source.clues:
        return "Here is the grid, with its clues left blank for you to write."
    old, new = source.grid.words, written.grid.words
    stale = [name for name in source.clues if OPEN not in old[name] and old[name] != new[name]]
    html = f"Here is the grid, with your {counted(len(source.clues), 'clue')}."
    if stale:
        named = ", ".join(map(drafts.short, stale[:20])) + " and more" * (len(stale) > 20)
        html += f" These have a new word, so look at their clues again: {named}."
    return html
