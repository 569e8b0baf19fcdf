"""What is stored of a game, and what passes between it and the workers."""

from msgspec import Struct

from bot.core.values import Origin, Player
from solvers.sudoku import Attempt, parse, parse_attempt

KIND = "sudoku"


class Dealt(Struct, frozen=True, tag="Dealt"):
    attempt: str
    solution: str
    title: str


class View(Struct, frozen=True):
    """A board for a worker to draw. With `hint`, that one is drawn, and its words come back too."""

    attempt: str
    lit: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    marks: bool = False
    hint: int = 0


class Entry(Struct, frozen=True):
    cell: int
    digit: int
    before: int
    player: int
    message: int | None = None  # If it was typed, so that an edit can take its place.


class Game(Struct, frozen=True):
    origin: Origin
    again: str  # The data of a button that deals another.
    dealt: Dealt | None = None
    attempt: str = ""
    started: float = 0
    finished: float | None = None  # It is then kept only until its last picture is drawn.
    gave_up: bool = False
    message: int = 0
    copies: tuple[int, ...] = ()  # Boards that were posted earlier.
    moves: tuple[tuple[Entry, ...], ...] = ()  # Undo takes back all that was typed together.
    players: dict[int, Player] = {}
    choices: dict[int, tuple[int, ...]] = {}  # Each player's box, and then cell, on the keypad.
    marks: bool = False
    asked: tuple[str, int] = ("", 0)  # The latest button for help, and how often in a row.
    hints: int = 0
    note: str = ""
    afresh: bool = False

    @property
    def position(self) -> Attempt:
        return parse_attempt(self.attempt)

    @property
    def wrong(self) -> tuple[int, ...]:
        return self.position.wrong(parse(self.dealt.solution)) if self.dealt else ()
