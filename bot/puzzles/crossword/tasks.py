"""What a worker can be asked about crosswords. Whatever finds words could help in a game."""

from typing import Any, NamedTuple

from bot.core.jobs import Job, Upload
from bot.core.tasks import P, Payload, Task
from bot.core.text import joined, say
from bot.puzzles.crossword import drafts, messages, patterns
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.themes import Order, sized
from solvers import NotationError, crossword

NAME = "crossword"


class Blank(NamedTuple):
    level: str
    steering: str = ""


def read_blank(spelling: str) -> Blank:
    level, _, steering = spelling.partition(" ")
    return Blank(_standard(level), steering)


def _standard(level: str) -> str:
    if level not in crossword.LEVELS:
        levels = joined(", ", messages.LEVELS.values())
        raise NotationError(say("The standard grids are {levels}.", levels=levels))
    return level


def read_order(spelling: str) -> Order:
    heading, _, steering = spelling.partition("\n")
    level, *theme = heading.split(" ")
    if level:
        _standard(sized(level))
    return Order(level, tuple(theme), steering)


def spell_order(order: Order) -> str:
    return f"{' '.join([order.level, *order.theme])}\n{order.steering}"


def _read_offer(spelling: str) -> Upload | None:
    file, _, name = spelling.partition(" ")
    return Upload(file, name, 0) if name else None


def _spell_offer(file: Upload | None) -> str:
    return f"{file.id} {file.name.replace(':', ' ')[:60] or 'list'}" if file else "-"


def _clues(draft: Draft) -> Upload | None:
    return Upload(draft.file, "", 0) if draft.file else None


def _task(name: str, payload: Payload[P], **traits: Any) -> Task[P]:
    return Task(NAME, name, payload, **{"on_buttons": True, "needs_word_list": True, **traits})


_DRAFT = Payload(drafts.read, Draft.spelling, gist=lambda draft: draft.grid)
_CAPTION = Payload(str)
_BLANK = Payload(read_blank, lambda it: " ".join(it).strip(), gist=lambda it: it.steering)
_NOTHING = Payload[None](lambda _: None, lambda _: "-")
_OFFERED = Payload(_read_offer, _spell_offer)  # A list that was sent earlier, if any.

MENU = Task(NAME, "menu", _NOTHING)
BLANK = _task("blank", _BLANK)
THEME = _task("theme", Payload(read_order, spell_order, gist=spell_order))
FILE = _task("file", Payload(str, gist=lambda _: "a file"), on_buttons=False)
PATTERN = _task("pattern", Payload(patterns.read, gist=str))

SOLVE = _task("solve", _DRAFT)
SHOW = _task("show", _DRAFT)
UNDO = _task("undo", _DRAFT)
ANOTHER = _task("another", _DRAFT)
REFILL = _task("refill", _DRAFT)
IMPROVE = _task("improve", _DRAFT)
STEER = _task("steer", _DRAFT)
FITS = _task("fits", _DRAFT)
COUNT = _task("count", _DRAFT)
DOWNLOAD = _task("download", _DRAFT)
COUNT_NEW = _task("count new", _DRAFT, on_buttons=False)
DOWNLOAD_NEW = _task("download new", _DRAFT, on_buttons=False)
WORDS = _task("words", _DRAFT, file=_clues)
CLUES = _task("clues", _DRAFT, file=_clues)
CLUED = _task("clued", _DRAFT, file=_clues)
GRID = _task("grid", _DRAFT)
PDF = _task("pdf", _DRAFT, file=_clues)
PUZ = _task("puz", _DRAFT, file=_clues)
IPUZ = _task("ipuz", _DRAFT, file=_clues)

LIST = _task("list", _NOTHING)
CLEAR = _task("clear", _NOTHING)
SEND = _task("send", _NOTHING)
OFFER = _task("offer", _CAPTION, on_buttons=False)
EXTEND = _task("extend", _OFFERED, file=lambda file: file)
REPLACE = _task("replace", _OFFERED, file=lambda file: file)

_OF_A_FILL = WORDS, CLUES, CLUED, PUZ, IPUZ, PDF
_ASKED = {
    task.name: task
    for task in (SOLVE, SHOW, ANOTHER, REFILL, IMPROVE, FITS, COUNT, DOWNLOAD, *_OF_A_FILL)
}


def job_for(draft: Draft, request: str) -> Job:
    """`request` is what its steering asked for."""
    return _ASKED[request].job(draft)


def job_for_new(draft: Draft, request: str) -> Job:
    """For a grid that a worker only now made, which the pieces of a split would not have."""
    return (_ASKED | {"count": COUNT_NEW, "download": DOWNLOAD_NEW})[request].job(draft)
