"""What a worker can be asked about a Sudoku."""

from typing import NamedTuple

from msgspec import Struct

from bot.core.rules import Order
from bot.core.tasks import Payload, Task, as_json
from bot.core.text import say
from bot.puzzles.sudoku.asked import Asked
from solvers import LimitError, sudoku
from solvers.sudoku import Mark
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.rules import SIDE, cell_name

NAME = "sudoku"


class Opening(NamedTuple):
    """What to do with the puzzle in a file, after any moves."""

    task: Task[Asked]
    moves: tuple[Mark, ...]

    def __str__(self) -> str:
        moves = ", ".join(f"{cell_name(cell)} {digit}" for cell, digit in self.moves)
        return f"{self.task.name} {moves}"


class Printing(NamedTuple):
    puzzles: int
    level: str

    def __str__(self) -> str:
        return f"{self.puzzles} {self.level}"


class Board(Struct, frozen=True):
    """A game's, to draw. With `hint`, that one is drawn, and its words come back too."""

    attempt: str
    lit: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    marks: bool = False
    hint: int = 0


def teachable(asked: Asked) -> Asked:
    if asked.attempt.puzzle.side != SIDE:
        raise LimitError(say("I teach only the 9×9 grid. /sudoku solves this one."))
    return asked


def _gist(asked: Asked) -> str:
    return str(asked.attempt.puzzle)


def _read_opening(spelling: str) -> Opening:
    name, _, moves = spelling.partition(" ")
    task = next(one for one in (SOLVE, CHECK, HINT) if one.name == name)
    return Opening(task, parse_moves(moves) if moves else ())


def _read_printing(spelling: str) -> Printing:
    count, level = spelling.split()
    return Printing(int(count), level)


_ANY_SIZE = Payload(Asked.parse, gist=_gist)
_TAUGHT = Payload(lambda spelling: teachable(Asked.parse(spelling)), gist=_gist)
_ORDER = as_json(
    Order, gist=lambda order: order.given and str(sudoku.parse_attempt(order.given).puzzle)
)

SOLVE = Task(NAME, "solve", _ANY_SIZE, on_buttons=True)
CHECK = Task(NAME, "check", _ANY_SIZE, on_buttons=True)
HINT = Task(NAME, "hint", _TAUGHT, on_buttons=True)
MARKS = Task(NAME, "marks", _TAUGHT, on_buttons=True)
STEPS = Task(NAME, "steps", _TAUGHT, on_buttons=True)
FILE = Task(NAME, "file", Payload(_read_opening, gist=lambda _: "a file"))
PRINT = Task(NAME, "print", Payload(_read_printing))
DEAL = Task(NAME, "deal", _ORDER)
BOARD = Task(NAME, "board", as_json(Board))
