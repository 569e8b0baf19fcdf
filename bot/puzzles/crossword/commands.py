"""From what people type or send to a job."""

import re

from msgspec.structs import replace

from bot.game.values import Job, Subject, Upload
from bot.puzzles.crossword import drafts, files, lists, looks, steering
from bot.puzzles.crossword.drafts import NAME, Draft
from bot.puzzles.face import Command, Example, Files
from solvers import LimitError, NotationError, crossword
from solvers.crossword.files import MAX_FILE_BYTES
from solvers.crossword.rules import OPEN
from solvers.text import plain

_EXAMPLE = """\
.....#....
.#.####.##
....#.....
.#.####.##
.##......."""
_LEVEL = re.compile(r"\s*(mini|british|american) ?(?:(\d+)(?: ?[x×] ?\d+)?)?\b", re.IGNORECASE)
_USUAL_SIDES = {"mini": "", "british": "15", "american": "15"}
_MENU = Job(NAME, task="menu")
_LIST_TASKS = {
    **dict.fromkeys(("", "show"), "list"),
    **dict.fromkeys(("extend", "add"), "extend"),
    **dict.fromkeys(("replace", "only"), "replace"),
    **dict.fromkeys(("clear", "delete", "remove", "reset"), "clear"),
}


def read_draft(text: str) -> tuple[Draft, str]:
    """A grid with any steering, and the task that they ask for."""
    plain(text)  # Refuses what is too long.
    cells, words = steering.set_apart(text)
    if words and not cells.strip():
        raise NotationError("Send that with a grid, or as a reply to a fill.")
    grid = crossword.parse(cells)
    draft, task = steering.steered(Draft(str(grid)), steering.clauses_in(words) or ())
    return replace(draft, note=grid.note, past=()), task


def _read_crossword(text: str) -> Job:
    if text.strip().lower() in ("blank", "new"):
        return _MENU
    named = _LEVEL.match(text)
    rest = text[named.end() :].strip() if named else ""
    if named and (not rest or steering.clauses_in(rest)):
        kind = named[1].lower()
        side = _USUAL_SIDES[kind] and (named[2] or _USUAL_SIDES[kind])
        return blank_job(f"{kind}{side} {rest}")
    draft, task = read_draft(text)
    return draft.job(task)


def blank_job(spelling: str) -> Job:
    """The spelling is a level, and then any steering."""
    if spelling.partition(" ")[0] not in crossword.LEVELS:
        raise NotationError(f"The standard grids are {', '.join(crossword.LEVELS)}.")
    return Job(NAME, spelling.strip(), "blank", wants_shelf=True)


def _read_file(upload: Upload, text: str) -> Job:
    if upload.size > MAX_FILE_BYTES:
        raise LimitError("That file is too large: I read crosswords of up to 1 MB.")
    return Job(NAME, text, "file", upload=upload, wants_shelf=True)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    clauses = command in (None, NAME) and steering.clauses_in(text)
    if not clauses or steering.set_apart(text)[0].strip():
        return None
    draft, task = steering.steered(drafts.read(subject.spelling), clauses)
    return draft.job(task)


def read_pattern(text: str) -> Job:
    body, *scores = re.split(r"\s+min(?:imum)?\s*(?=\d)", text.strip(), maxsplit=1, flags=re.I)
    pattern = crossword.parse_pattern(body)
    if OPEN not in pattern:
        raise NotationError("A pattern needs a ? for each gap. /word looks up a whole word.")
    least = "".join(f" min {steering.read_score(score)}" for score in scores)
    return Job(NAME, drafts.gapped(pattern) + least, "pattern", wants_shelf=True)


def _pattern_resemblance(text: str) -> float:
    """One word with a gap before its last letter, which no question has."""
    word = text.strip()
    if not re.fullmatch(r"[a-zA-Z?_]{3,25}", word) or not re.search(r"\?_*[a-zA-Z]|__", word):
        return 0
    return 0.4 if len(re.findall("[?_]", word)) > 1 else 0.3


def _read_wordlist(text: str) -> Job:
    if (task := _LIST_TASKS.get(text.strip().lower())) is None:
        raise NotationError(
            "Send the list as a file. /wordlist takes show, extend, replace or clear."
        )
    return Job(NAME, task=task, wants_shelf=True)


def _read_list_file(upload: Upload, text: str) -> Job:
    replaces = re.search(r"\b(?:replace|only|alone|instead)\b", text, re.IGNORECASE)
    if _LIST_TASKS.get(text.strip().lower()) == "clear":
        return _read_wordlist(text)
    return Job(NAME, task="replace" if replaces else "extend", upload=upload, wants_shelf=True)


COMMANDS = (
    Command(
        NAME,
        "Fill a grid",
        "Send a grid of up to 25×25, with a dot or * for an open cell, # for a block, and any "
        "letters to keep. A .puz or .ipuz file works too.\nTo steer, add a line such as "
        "<code>with OCEAN</code> or <code>min 50</code>.",
        (Example("Fill a crossword", _EXAMPLE), Example("A blank grid", "british 13")),
        _read_crossword,
        _MENU,
        looks.resemblance,
        Files(_read_file, files.SUFFIXES, files.is_ours),
        joins_reply=True,
        suggests=looks.symmetric,
    ),
    Command(
        "pattern",
        "Find words with gaps",
        "Send the letters that you have, with ? for each gap. Add <code>min 50</code> to see "
        "only common words.",
        (Example("Match C?O??W??D", "c?o??w??d"),),
        read_pattern,
        resemblance=_pattern_resemblance,
        inline=("pattern",),
    ),
    Command(
        "wordlist",
        "Your own crossword words",
        lists.USAGE,
        (Example("See my list", "show"),),
        _read_wordlist,
        _read_wordlist(""),
        files=Files(_read_list_file, lists.SUFFIXES, lists.is_ours),
    ),
)
