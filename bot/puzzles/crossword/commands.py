"""From what people type or send to a job."""

import re
from typing import Any

from msgspec.structs import replace

from bot.core.jobs import Job, Upload
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example, Files
from bot.core.rules import GIVE_UP, Play
from bot.core.tasks import Task
from bot.core.text import say
from bot.locales import spoken
from bot.puzzles.common.orders import PLAY_TASK
from bot.puzzles.crossword import (
    drafts,
    files,
    looks,
    patterns,
    steering,
    tasks,
    themes,
    wordlist,
    writing,
)
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.play import game
from solvers import LimitError, NotationError
from solvers.crossword.files import MAX_FILE_BYTES
from solvers.crossword.notation import parse_as_typed
from solvers.text import plain

_EXAMPLE = """\
.....#....
.#.####.##
....#.....
.#.####.##
.##......."""
_MENU = tasks.MENU.job(None)
_LIST_TASKS: dict[str, Task[Any]] = {
    **dict.fromkeys(("", "show"), tasks.LIST),
    **dict.fromkeys(("extend", "add"), tasks.EXTEND),
    **dict.fromkeys(("replace", "only", "alone", "instead"), tasks.REPLACE),
    **dict.fromkeys(("clear", "delete", "remove", "reset"), tasks.CLEAR),
}
_LIST_FILLER = re.compile(r"\b(?:please|use|it|this|these|my|list|words|(?:to|of) yours)\b|[.,!]")


def read_draft(text: str, language: str = "") -> tuple[Draft, str]:
    """A grid with any steering, and the task that they ask for."""
    plain(text)  # Refuses what is too long.
    cells, steers = steering.set_apart(text)
    if steers and not cells.strip():
        raise NotationError(say("Send that with a grid, or as a reply to a fill."))
    draft = drafts.new(parse_as_typed(cells))
    draft = replace(draft, language=language or draft.language)
    return steering.started(draft, steering.clauses_in(steers) or ())


def _read_crossword(text: str) -> Job | Play:
    if text.strip().lower() in ("blank", "new", "help"):
        return _MENU
    plain(text)  # Refuses what is too long.
    if wanted := game.asked(text):
        return wanted
    if not (order := themes.read(text)):
        return tasks.job_for(*read_draft(text))
    if order.theme:
        return tasks.THEME.reread(tasks.spell_order(order))
    return tasks.BLANK.reread(f"{themes.sized(order.level)} {order.steering}")


def _read_file(upload: Upload, text: str) -> Job | Play:
    if upload.size > MAX_FILE_BYTES:
        raise LimitError(say("That file is too large: I read crosswords of up to 1 MB."))
    return game.asked_of(upload, text) or tasks.FILE.job(text, upload)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    if subject.task == PLAY_TASK:  # A game, and no fill.
        return None
    if subject.task == tasks.FILE.name:  # Its answers are hidden, and steering would show them.
        return tasks.SOLVE.reread(subject.spelling) if command == GIVE_UP else None
    if command in ("another", "undo"):
        command, text = tasks.NAME, command
    elif command == "clue" and _is_a_setters_clue(subject, text):
        command, text = None, f"clue {text}"
    text = steering.without_courtesies(text)
    clauses = command in (None, tasks.NAME) and steering.clauses_in(text)
    if not clauses or steering.set_apart(text)[0].strip():
        return None
    draft = drafts.read(subject.spelling)
    if command and not subject.is_replied_to and _is_a_new_theme(text, clauses[0], draft):
        return None
    return tasks.job_for(*steering.steered(draft, clauses))


def _is_a_setters_clue(subject: Subject, text: str) -> bool:
    """Rather than one to solve, which comes with its length or its pattern."""
    is_a_question = re.search(r"\(\d[\d, -]*\)\s*$|[A-Z]\?+[A-Z]|\?\?", text)
    return bool(re.match(r"\d+\W?[a-zA-Z]+\s*:", text)) and (
        subject.is_replied_to or not is_a_question
    )


def _is_a_new_theme(text: str, first: steering.Clause, draft: Draft) -> bool:
    """As `/crossword KEEP CASTLE MOAT` is, unless the last fill has those words."""
    known = {*draft.shown.words.values(), *draft.required, *draft.banned}
    is_about_it = first.objects and {word.upper() for word in first.objects} <= known
    if is_about_it or (text.lower().startswith("with ") and not text.isupper()):
        return False
    return first.verb not in writing.VERBS and len(text.split()) > 1 and bool(themes.read(text))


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
        say("Play one, or fill a grid"),
        say(
            "Send a grid of up to 25×25, with a dot or * for an open cell, # for a block, and any "
            "letters to keep. A .puz or .ipuz file works too.\nTo steer, add a line such as "
            "<code>with OCEAN</code> or <code>min 50</code>.\nOr send the words of a theme, and I "
            "build a grid around them.\nTo solve one yourself, send "
            "<code>/crossword play</code>, alone or with a file."
        ),
        (
            Example(say("Fill a crossword"), _EXAMPLE),
            Example(say("A blank grid"), "british 13"),
            Example(say("Around a theme"), say("CHRISTMAS TURKEY SANTA HOLLY")),
            Example(say("Play a crossword"), "play"),
        ),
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
            "Send the letters that you have, with ? for each gap and * for any run of letters. "
            "Spaces or lengths find phrases: <code>n?w ?o?k</code>, <code>s* (4,3)</code>. Add "
            "<code>min 50</code> to see only common words."
        ),
        (Example(say("Match C?O??W??D"), say("c?o??w??d")),),
        lambda text: tasks.PATTERN.job(patterns.read(text, spoken())),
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
