"""`.puz` and `.ipuz`, in and out. Clues stay in the sender's file, which is fetched when needed."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.game.values import File, Job, Message
from bot.puzzles.crossword import drafts, filling, steering, words
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.views import page_of
from solvers import Budget, NotationError, PuzzleError, crossword
from solvers.crossword import Crossword, Grid
from solvers.crossword.rules import BLOCK, OPEN
from solvers.text import MAX_CHARACTERS, counted, decoded

WRITERS = {".puz": crossword.write_puz, ".ipuz": crossword.write_ipuz}
SUFFIXES = tuple(WRITERS)

_CLUES_A_PAGE, _WORDS_A_PAGE = 30, 130


def has_a_format(content: bytes) -> bool:
    return b"ACROSS&DOWN\0" in content or b"ipuz.org" in content.replace(b"\0", b"")


def is_ours(content: bytes) -> bool:
    if has_a_format(content[: 2**20]):
        return True
    with suppress(PuzzleError):
        cells = str(crossword.parse(decoded(content[: 4 * MAX_CHARACTERS + 4])))
        return OPEN in cells and (BLOCK in cells or 2 * cells.count(OPEN) > len(cells))
    return False


def open_file(job: Job, budget: Budget) -> Job:
    """The job's spelling is what was written with the file."""
    if not (upload := job.upload):
        raise NotationError("Please send the file again.")
    typed = steering.clauses_in(job.spelling) or []
    if has_a_format(upload.content) or upload.name.lower().endswith(SUFFIXES):
        grid = crossword.read_file(upload.content).grid
        return filling.started(Draft(str(grid), note=grid.note, file=upload.id), typed)
    if "\0" in (text := decoded(upload.content)):
        raise NotationError(
            "I read a grid from a .puz, an .ipuz or a text file, but not from that."
        )
    cells, steers = steering.set_apart(text[: MAX_CHARACTERS + 1])
    grid, clauses = crossword.parse(cells), steering.clauses_in(steers) or []
    return filling.started(Draft(str(grid), note=grid.note), clauses + typed)


def with_fill(source: Crossword | None, fill: Grid) -> Crossword:
    if source and source.grid.slots != fill.slots:
        raise NotationError("That file holds another grid.")
    return replace(source, grid=fill) if source else Crossword(fill)


def write(job: Job, budget: Budget) -> Message:
    draft, source = drafts.read(job.spelling), _source(job)
    written = with_fill(source, draft.shown)
    stem = re.sub(r"[^A-Za-z0-9]+", "-", written.title).strip("-")[:40] or "crossword"
    file = File(f"{stem}.{job.task}", WRITERS[f".{job.task}"](written))
    return Message(_about(written, source), file=file, subject=draft.subject())


def listing(job: Job, budget: Budget) -> Message:
    draft = drafts.read(job.spelling)
    grid, clues = draft.shown, with_fill(_source(job), draft.shown).clues
    _, slots, buttons = page_of(job, grid.slots, _CLUES_A_PAGE if clues else _WORDS_A_PAGE)
    html = words.clued(grid, slots, clues)
    if draft.fill and not clues:
        html, buttons = words.word_lists(grid).replace("\n", "\n\n"), ()
    return Message(html, buttons=buttons, subject=draft.subject())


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
