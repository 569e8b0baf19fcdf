"""A key for each digit. They choose a box, then a cell, then the digit.

Alone, the keys change with each choice. A group shares one message and has few edits to spend, so
there they stay as digits, and a toast tells each player where they are.
"""

import re
from typing import TypeAlias

from bot.core.text import Text, say
from solvers.sudoku import Attempt
from solvers.sudoku.rules import BOX_SHAPES, cell_name, units_of

Choice: TypeAlias = tuple[int, ...]  # The box, cell and digit so far.
Row: TypeAlias = list[tuple[Text | str, str]]

UNDO, CHECK, MARKS, BACK = "undo", "check", "marks", "back"
GIVE_UP, SURRENDER, PLAY_ON = "quit", "quit!", "on"
REDO, STEPS, ALL_NOTES = "redo", "steps", "notes"
WHOLE = 3  # The length of a choice that has made a move.


def shared(side: int) -> list[Row]:
    keys: Row = [(str(n), f"+{n}") for n in range(1, side + 1)]
    return [*_in_rows(keys, BOX_SHAPES[side][1]), _corrections("+")]


def personal(attempt: Attempt, choice: Choice) -> tuple[list[Row], Row]:
    """The keys, and those that go back on `choice`. Each spells out its whole path, so that
    a double tap on a keypad that has not yet changed does no harm."""
    path = "=" + "".join(map(str, choice))
    keys = [(label, f"{path}{n}") for n, label in enumerate(_labels(attempt, choice), 1)]
    height, width = BOX_SHAPES[attempt.puzzle.side]  # A row of boxes has as many as one is high.
    return _in_rows(keys, width if choice else height), _corrections(path)[: len(choice)]


def chosen(choice: Choice, key: str, side: int) -> Choice | None:
    if key == BACK:
        return choice[:-1]
    path = "".join(map(str, choice)) + key[1:] if key.startswith("+") else key[1:]
    is_valid = re.fullmatch(rf"[1-{side}]|[1-{side}]{{2}}[0-{side}]?", path)
    return tuple(map(int, path)) if is_valid else None


def cells_of(choice: Choice, side: int) -> tuple[int, ...]:
    box = units_of(side)[f"box {choice[0]}"] if choice else ()
    return box if len(choice) < 2 else (box[choice[1] - 1],)


def toast(choice: Choice, side: int) -> Text:
    if len(choice) < 2:
        return say("Box {n}. Now the cell.", n=choice[0]) if choice else say("Choose a box.")
    cell = cell_name(cells_of(choice, side)[0], side)
    if len(choice) < WHOLE:
        return say("{cell}. Now the digit.", cell=cell)
    if digit := choice[-1]:
        return say("{cell} is now {digit}.", cell=cell, digit=digit)
    return say("{cell} is now empty.", cell=cell)


def _in_rows(keys: Row, across: int) -> list[Row]:
    return [keys[start : start + across] for start in range(0, len(keys), across)]


def _corrections(path: str) -> Row:
    return [(say("Back"), BACK), (say("Rub out"), f"{path}0")]


def _labels(attempt: Attempt, choice: Choice) -> list[Text | str]:
    side = attempt.puzzle.side

    def label(cell: int) -> str:
        given, digit = attempt.puzzle.cells[cell], attempt.progress.cells[cell]
        return f"[{given}]" if given else cell_name(cell, side) + f": {digit}" * bool(digit)

    if len(choice) == 1:
        return [label(cell) for cell in cells_of(choice, side)]
    return [str(n) if choice else say("Box {n}", n=n) for n in range(1, side + 1)]
