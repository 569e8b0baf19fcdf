"""What a worker can be asked about a Sudoku."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.rules import Challenge, Order
from bot.core.tasks import Payload, Task, as_json
from bot.core.text import say
from bot.puzzles.sudoku.asked import Asked
from solvers import LimitError, NotationError
from solvers.sudoku import Grid, Mark
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.rules import SIDE, cell_name
from solvers.sudoku.variants import KINDS, hints, kind_of

NAME = "sudoku"
AS_GIVENS, AS_ENTRIES = "givens", "entries"

_MOVING = re.compile(
    rf"(solved|checked)/(|{AS_GIVENS}|{AS_ENTRIES})/((?:\d{{1,3}}=\d\d? )+)on (.+)"
)


class Opening(NamedTuple):
    """What to do with the puzzle in a file, after any moves."""

    task: Task[Asked]
    moves: tuple[Mark, ...]

    def __str__(self) -> str:
        moves = ", ".join(f"{cell_name(cell)} {digit}" for cell, digit in self.moves)
        return f"{self.task.name} {moves}"


@dataclass(frozen=True)
class Moving:
    """Moves on a grid that we showed. With no `reading`, a worker chooses the likelier."""

    shown: Asked
    moves: tuple[Mark, ...]
    was_solved: bool  # Rather than checked, so its solution is no secret.
    reading: str = ""

    def __str__(self) -> str:
        moves = "".join(f"{cell}={digit} " for cell, digit in self.moves)
        return f"{'solved' if self.was_solved else 'checked'}/{self.reading}/{moves}on {self.shown}"


class Printing(NamedTuple):
    puzzles: int
    level: str
    side: int = SIDE
    kind: str = ""  # Of variant.

    def __str__(self) -> str:
        return f"{self.puzzles} {self.level} {self.side} {self.kind}".strip()


class Board(Struct, frozen=True):
    """A game's, to draw. With `hint`, that one is drawn, and its words come back too."""

    attempt: str
    lit: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    marks: bool = False
    hint: int = 0
    notes: tuple[tuple[int, int], ...] = ()  # The player's own: each a cell and its mask.


def is_teachable(puzzle: Grid) -> bool:
    return puzzle.side == SIDE and not hints.untaught(puzzle)


def teachable(asked: Asked) -> Asked:
    if asked.attempt.puzzle.side != SIDE:
        raise LimitError(say("I teach only the 9×9 grid. /sudoku solves this one."))
    hints.check_taught(asked.attempt.puzzle)
    return asked


def job_for(task: Task[Asked], asked: Asked) -> Job:
    return task.job(teachable(asked) if task.payload is _TAUGHT else asked)


def subject_for(task: Task[Asked], asked: Asked) -> Subject:
    kind = kind_to_deal(asked.attempt.puzzle)
    return replace(task.subject(asked), again=kind and f"/{NAME} play {kind}")


def kind_to_deal(puzzle: Grid) -> str:
    """Its kind of variant, if we make that."""
    return kind if (kind := kind_of(puzzle)) in KINDS else ""


def _gist(asked: Asked) -> str:
    return asked.attempt.puzzle.spelling


def _read_opening(spelling: str) -> Opening:
    name, _, moves = spelling.partition(" ")
    task = next(one for one in (SOLVE, CHECK, HINT) if one.name == name)
    return Opening(task, parse_moves(moves) if moves else ())


def _read_printing(spelling: str) -> Printing:
    count, level, *more = spelling.split()
    return Printing(int(count), level, int(more[0]) if more else SIDE, "".join(more[1:]))


def _read_moving(spelling: str) -> Moving:
    if found := _MOVING.fullmatch(spelling):
        shown = Asked.parse(found[4])
        moves = tuple(Mark(*map(int, move.split("="))) for move in found[3].split())
        if all(cell < len(shown.attempt.puzzle.cells) for cell, _ in moves):
            return Moving(shown, moves, found[1] == "solved", found[2])
    raise NotationError(say("I can't read that move."))


_ANY_SIZE = Payload(Asked.parse, gist=_gist)
_TAUGHT = Payload(lambda spelling: teachable(Asked.parse(spelling)), gist=_gist)
_ORDER = as_json(Order, gist=lambda order: order.given and _gist(Asked.parse(order.given)))

SOLVE = Task(NAME, "solve", _ANY_SIZE, on_buttons=True)
CHECK = Task(NAME, "check", _ANY_SIZE, on_buttons=True)
HINT = Task(NAME, "hint", _TAUGHT, on_buttons=True)
MARKS = Task(NAME, "marks", _TAUGHT, on_buttons=True)
STEPS = Task(NAME, "steps", _TAUGHT, on_buttons=True)
ONWARD = Task(NAME, "onward", _TAUGHT, on_buttons=True)  # Steps, from the entries so far.
MOVE = Task(NAME, "move", Payload(_read_moving, gist=lambda it: _gist(it.shown)), on_buttons=True)
TECHNIQUE = Task(NAME, "technique", Payload(str))
FILE = Task(NAME, "file", Payload(_read_opening, gist=lambda _: "a file"))
PRINT = Task(NAME, "print", Payload(_read_printing))
DEAL = Task(NAME, "deal", _ORDER)
BOARD = Task(NAME, "board", as_json(Board))
RIVAL = Task(NAME, "rival", as_json(Challenge))
