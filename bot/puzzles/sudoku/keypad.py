"""Nine keys that choose a box, then a cell, then a digit.

Alone, the keys change with each choice. A group shares one message and has few edits to spend, so
there they stay as digits, and a toast tells each player where they are.
"""

import re
from typing import TypeAlias

from bot.core.text import Text, say
from solvers.sudoku import Attempt
from solvers.sudoku.rules import UNITS, cell_name

Choice: TypeAlias = tuple[int, ...]  # The box, cell and digit so far.
Row: TypeAlias = list[tuple[Text | str, str]]

UNDO, CHECK, MARKS, BACK = "undo", "check", "marks", "back"
GIVE_UP, SURRENDER, PLAY_ON = "quit", "quit!", "on"
WHOLE = 3  # The length of a choice that has made a move.

_DIGITS = range(1, 10)


def shared() -> list[Row]:
    return [*_in_threes([(str(n), f"+{n}") for n in _DIGITS]), _corrections("+")]


def personal(attempt: Attempt, choice: Choice) -> tuple[list[Row], Row]:
    """The nine keys, and those that go back on `choice`. Each spells out its whole path, so that
    a double tap on a keypad that has not yet changed does no harm."""
    path = "=" + "".join(map(str, choice))
    keys = [(label, f"{path}{n}") for n, label in enumerate(_labels(attempt, choice), 1)]
    return _in_threes(keys), _corrections(path)[: len(choice)]


def chosen(choice: Choice, key: str) -> Choice | None:
    if key == BACK:
        return choice[:-1]
    path = "".join(map(str, choice)) + key[1:] if key.startswith("+") else key[1:]
    return tuple(map(int, path)) if re.fullmatch(r"[1-9]|[1-9]{2}[0-9]?", path) else None


def cells_of(choice: Choice) -> tuple[int, ...]:
    box = UNITS[f"box {choice[0]}"] if choice else ()
    return box if len(choice) < 2 else (box[choice[1] - 1],)


def toast(choice: Choice) -> Text:
    if len(choice) < 2:
        return say("Box {n}. Now the cell.", n=choice[0]) if choice else say("Choose a box.")
    cell = cell_name(cells_of(choice)[0])
    if len(choice) < WHOLE:
        return say("{cell}. Now the digit.", cell=cell)
    if digit := choice[-1]:
        return say("{cell} is now {digit}.", cell=cell, digit=digit)
    return say("{cell} is now empty.", cell=cell)


def _in_threes(keys: Row) -> list[Row]:
    return [keys[start : start + 3] for start in (0, 3, 6)]


def _corrections(path: str) -> Row:
    return [(say("Back"), BACK), (say("Rub out"), f"{path}0")]


def _labels(attempt: Attempt, choice: Choice) -> list[Text | str]:
    def label(cell: int) -> str:
        given, digit = attempt.puzzle.cells[cell], attempt.progress.cells[cell]
        return f"[{given}]" if given else cell_name(cell) + f": {digit}" * bool(digit)

    if len(choice) == 1:
        return [label(cell) for cell in cells_of(choice)]
    return [str(n) if choice else say("Box {n}", n=n) for n in _DIGITS]
