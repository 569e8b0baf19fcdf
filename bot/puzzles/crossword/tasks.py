"""What a worker can be asked about crosswords. None of it helps in a game, so none has a gist."""

from typing import Any, NamedTuple

from bot.core.jobs import Job, Upload
from bot.core.tasks import P, Payload, Task
from bot.core.text import joined, say
from bot.puzzles.crossword import drafts, messages, patterns
from bot.puzzles.crossword.drafts import Draft
from solvers import NotationError, crossword

NAME = "crossword"


class Blank(NamedTuple):
    level: str
    steering: str = ""


def read_blank(spelling: str) -> Blank:
    level, _, steering = spelling.partition(" ")
    if level not in crossword.LEVELS:
        levels = joined(", ", messages.LEVELS.values())
        raise NotationError(say("The standard grids are {levels}.", levels=levels))
    return Blank(level, steering)


def _read_offer(spelling: str) -> Upload | None:
    file, _, name = spelling.partition(" ")
    return Upload(file, name, 0) if name else None


def _spell_offer(file: Upload | None) -> str:
    return f"{file.id} {file.name.replace(':', ' ')[:60] or 'list'}" if file else "-"


def _clues(draft: Draft) -> Upload | None:
    return Upload(draft.file, "", 0) if draft.file else None


def _task(name: str, payload: Payload[P], **traits: Any) -> Task[P]:
    return Task(NAME, name, payload, **{"on_buttons": True, "needs_word_list": True, **traits})


_DRAFT = Payload(drafts.read, Draft.spelling)
_CAPTION = Payload(str)
_NOTHING = Payload[None](lambda _: None, lambda _: "-")
_OFFERED = Payload(_read_offer, _spell_offer)  # A list that was sent earlier, if any.

MENU = Task(NAME, "menu", _NOTHING)
BLANK = _task("blank", Payload(read_blank, lambda blank: " ".join(blank).strip()))
FILE = _task("file", _CAPTION, on_buttons=False)
PATTERN = _task("pattern", Payload(patterns.read))

SOLVE = _task("solve", _DRAFT)
SHOW = _task("show", _DRAFT)
UNDO = _task("undo", _DRAFT)
ANOTHER = _task("another", _DRAFT)
REFILL = _task("refill", _DRAFT)
STEER = _task("steer", _DRAFT)
FITS = _task("fits", _DRAFT)
COUNT = _task("count", _DRAFT)
DOWNLOAD = _task("download", _DRAFT)
COUNT_NEW = _task("count new", _DRAFT, on_buttons=False)
DOWNLOAD_NEW = _task("download new", _DRAFT, on_buttons=False)
WORDS = _task("words", _DRAFT, file=_clues)
PUZ = _task("puz", _DRAFT, file=_clues)
IPUZ = _task("ipuz", _DRAFT, file=_clues)

LIST = _task("list", _NOTHING)
CLEAR = _task("clear", _NOTHING)
SEND = _task("send", _NOTHING)
OFFER = _task("offer", _CAPTION, on_buttons=False)
EXTEND = _task("extend", _OFFERED, file=lambda file: file)
REPLACE = _task("replace", _OFFERED, file=lambda file: file)

_ASKED = {
    task.name: task
    for task in (SOLVE, SHOW, ANOTHER, REFILL, FITS, COUNT, DOWNLOAD, WORDS, PUZ, IPUZ)
}


def job_for(draft: Draft, request: str) -> Job:
    """`request` is what its steering asked for."""
    return _ASKED[request].job(draft)


def job_for_new(draft: Draft, request: str) -> Job:
    """For a grid that a worker only now made, which the pieces of a split would not have."""
    return (_ASKED | {"count": COUNT_NEW, "download": DOWNLOAD_NEW})[request].job(draft)
