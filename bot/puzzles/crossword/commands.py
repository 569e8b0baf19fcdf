"""From what people type or send to a job."""

import re

from msgspec.structs import replace

from bot.core.values import Job, Subject, Upload
from bot.puzzles.crossword import drafts, files, lists, looks, messages, steering
from bot.puzzles.crossword.drafts import NAME, Draft
from bot.puzzles.kind import Command, Example, Files
from solvers import LimitError, NotationError, crossword
from solvers.crossword.files import MAX_FILE_BYTES
from solvers.crossword.rules import OPEN
from solvers.text import plain, quoted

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
_USUAL_SIDES = {"mini": "5", "british": "15", "american": "15"}
_MENU = Job(NAME, task="menu")
_LIST_TASKS = {
    **dict.fromkeys(("", "show"), "list"),
    **dict.fromkeys(("extend", "add"), "extend"),
    **dict.fromkeys(("replace", "only", "alone", "instead"), "replace"),
    **dict.fromkeys(("clear", "delete", "remove", "reset"), "clear"),
}
_LIST_FILLER = re.compile(r"\b(?:please|use|it|this|these|my|list|words|(?:to|of) yours)\b|[.,!]")


def read_draft(text: str) -> tuple[Draft, str]:
    """A grid with any steering, and the task that they ask for."""
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    if steers and not cells.strip():
        raise NotationError("Send that with a grid, or as a reply to a fill.")
    grid = crossword.parse(cells)
    draft, task = steering.steered(Draft(str(grid)), steering.clauses_in(steers) or ())
    return replace(draft, note=grid.note, past=()), task


def _read_crossword(text: str) -> Job:
    if text.strip().lower() in ("blank", "new"):
        return _MENU
    named = _LEVEL.match(text)
    rest = text[named.end() :].strip() if named else ""
    if named and (not rest or steering.clauses_in(rest)):
        kind = named[1].lower()
        side = named[2] or _USUAL_SIDES[kind]
        size = side if named[3] in (None, side) else f"{side}x{named[3]}"
        return blank_job(f"{'mini' if (kind, size) == ('mini', '5') else kind + size} {rest}")
    draft, task = read_draft(text)
    return draft.job(task)


def blank_job(spelling: str) -> Job:
    """The spelling is a level, and then any steering."""
    if spelling.partition(" ")[0] not in crossword.LEVELS:
        raise NotationError(f"The standard grids are {', '.join(messages.LEVELS.values())}.")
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
    if len(parts := body.split()) > 1 and (asked := [p for p in parts if _is_a_request(p)]):
        raise NotationError(f"A pattern takes a score, as in min 50, but not {quoted(asked[0])}.")
    if OPEN not in pattern:
        raise NotationError("A pattern needs a ? for each gap. /word looks up a whole word.")
    least = "".join(f" min {steering.read_score(score)}" for score in scores)
    return Job(NAME, drafts.gapped(pattern) + least, "pattern", wants_shelf=True)


def _is_a_request(word: str) -> bool:
    """Rather than part of a phrase, which may be written in capitals."""
    return (
        word.islower()
        and word.isalpha()
        and bool(steering.clauses_in(word) or steering.clauses_in(f"{word} 1a"))
    )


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
    """A caption that does not plainly give the list its role is asked about."""
    tasks = {_LIST_TASKS.get(word) for word in _LIST_FILLER.sub(" ", text.lower()).split()}
    if tasks == {"clear"}:
        return _read_wordlist("clear")
    unclear = "" if tasks in (set(), {"extend"}, {"replace"}) else text.strip()
    task = "replace" if tasks == {"replace"} else "extend"
    return Job(NAME, unclear, task, upload=upload, wants_shelf=True)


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
