"""From what people type or send to a job."""

import re
from typing import Any

from bot.core.jobs import Job, Upload
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example, Files
from bot.core.tasks import Task
from bot.core.text import say
from bot.puzzles.crossword import drafts, files, looks, patterns, steering, tasks, wordlist
from bot.puzzles.crossword.drafts import Draft
from solvers import LimitError, NotationError, crossword
from solvers.crossword.files import MAX_FILE_BYTES
from solvers.text import plain

_EXAMPLE = """\
.....#....
.#.####.##
....#.....
.#.####.##
.##......."""
_LEVEL = re.compile(
    r"\s*(mini|british|american) ?(?:(\d+)(?: ?[x×] ?(\d+))?)?\b(?![ -](?:across|down)\b)",
    re.IGNORECASE,
)
_SIZE = re.compile(
    r"(?i)\s*(\d\d?)(?: ?(?:[x×]|by) ?(\d\d?)|(?=\s*$))(?: (mini|british|american))?"
)
_USUAL_SIDES = {"mini": "5", "british": "15", "american": "15"}
_MENU = tasks.MENU.job(None)
_LIST_TASKS: dict[str, Task[Any]] = {
    **dict.fromkeys(("", "show"), tasks.LIST),
    **dict.fromkeys(("extend", "add"), tasks.EXTEND),
    **dict.fromkeys(("replace", "only", "alone", "instead"), tasks.REPLACE),
    **dict.fromkeys(("clear", "delete", "remove", "reset"), tasks.CLEAR),
}
_LIST_FILLER = re.compile(r"\b(?:please|use|it|this|these|my|list|words|(?:to|of) yours)\b|[.,!]")


def read_draft(text: str) -> tuple[Draft, str]:
    """A grid with any steering, and the task that they ask for."""
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    if steers and not cells.strip():
        raise NotationError(say("Send that with a grid, or as a reply to a fill."))
    grid = crossword.parse(cells)
    return steering.started(Draft(str(grid), note=grid.note), steering.clauses_in(steers) or ())


def _read_crossword(text: str) -> Job:
    if text.strip().lower() in ("blank", "new"):
        return _MENU
    if sized := _SIZE.match(text):  # It is the first standard grid of that size.
        kinds = (
            kind for kind in _USUAL_SIDES if f"{kind}{sized[1]}" in (*crossword.LEVELS, "mini5")
        )
        kind = sized[3] or next(kinds, "british")
        text = f"{kind} {sized[1]}x{sized[2] or sized[1]}{text[sized.end() :]}"
    named = _LEVEL.match(text)
    rest = text[named.end() :].strip() if named else ""
    if named and (not rest or steering.clauses_in(rest)):
        kind = named[1].lower()
        side = named[2] or _USUAL_SIDES[kind]
        size = side if named[3] in (None, side) else f"{side}x{named[3]}"
        level = "mini" if (kind, size) == ("mini", "5") else kind + size
        return tasks.BLANK.reread(f"{level} {rest}")
    return tasks.job_for(*read_draft(text))


def _read_file(upload: Upload, text: str) -> Job:
    if upload.size > MAX_FILE_BYTES:
        raise LimitError(say("That file is too large: I read crosswords of up to 1 MB."))
    return tasks.FILE.job(text, upload)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    if command in ("another", "undo"):
        command, text = tasks.NAME, command
    clauses = command in (None, tasks.NAME) and steering.clauses_in(text)
    if not clauses or steering.set_apart(text)[0].strip():
        return None
    return tasks.job_for(*steering.steered(drafts.read(subject.spelling), clauses))


def _read_wordlist(text: str) -> Job:
    if (task := _LIST_TASKS.get(text.strip().lower())) is None:
        raise NotationError(
            say("Send the list as a file. /wordlist takes show, extend, replace or clear.")
        )
    return task.job(None)


def _read_list_file(upload: Upload, text: str) -> Job:
    """A caption that does not plainly give the list its role is asked about."""
    asked = {_LIST_TASKS.get(word) for word in _LIST_FILLER.sub(" ", text.lower()).split()}
    if asked == {tasks.CLEAR}:
        return tasks.CLEAR.job(None)
    if asked == {tasks.REPLACE}:
        return tasks.REPLACE.job(None, upload)
    if asked <= {tasks.EXTEND}:
        return tasks.EXTEND.job(None, upload)
    return tasks.OFFER.job(text.strip(), upload)


COMMANDS = (
    Command(
        tasks.NAME,
        say("Fill a grid"),
        say(
            "Send a grid of up to 25×25, with a dot or * for an open cell, # for a block, and any "
            "letters to keep. A .puz or .ipuz file works too.\nTo steer, add a line such as "
            "<code>with OCEAN</code> or <code>min 50</code>."
        ),
        (Example(say("Fill a crossword"), _EXAMPLE), Example(say("A blank grid"), "british 13")),
        _read_crossword,
        _MENU,
        looks.resemblance,
        Files(_read_file, files.SUFFIXES, files.is_ours),
        joins_reply=True,
        suggests=looks.symmetric,
    ),
    Command(
        "pattern",
        say("Find words with gaps"),
        say(
            "Send the letters that you have, with ? for each gap. Add <code>min 50</code> to see "
            "only common words."
        ),
        (Example(say("Match C?O??W??D"), "c?o??w??d"),),
        tasks.PATTERN.reread,
        resemblance=patterns.resemblance,
        inline=("pattern",),
    ),
    Command(
        "wordlist",
        say("Your own crossword words"),
        wordlist.USAGE,
        (Example(say("See my list"), "show"),),
        _read_wordlist,
        _read_wordlist(""),
        files=Files(_read_list_file, wordlist.SUFFIXES, wordlist.is_ours),
    ),
)
