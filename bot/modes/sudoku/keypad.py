"""Nine keys that choose a box, then a cell, then a digit.

Alone, the keys change with each choice. A group shares one message and has few edits to spend, so
there they stay as digits, and a toast tells each player where they are.
"""

import re
from collections.abc import Sequence

from bot.core.values import Address, Button, game_button
from bot.modes.sudoku.state import Game
from solvers.sudoku.rules import UNITS, cell_name

UNDO, CHECK, HINT, MARKS, GIVE_UP, BACK = "undo", "check", "hint", "marks", "quit", "back"

SURRENDER, PLAY_ON = "quit!", "on"
_DIGITS = range(1, 10)


def buttons(address: Address, game: Game) -> tuple[tuple[Button, ...], ...]:
    if game.origin.private:
        choice = game.choices.get(game.origin.user, ())
        path = "=" + "".join(map(str, choice))
        keys = [(label, f"{path}{n}") for n, label in enumerate(_labels(game, choice), 1)]
        extras = [("Back", BACK), ("Rub out", f"{path}0")][: len(choice)]
    else:
        keys, extras = [(str(n), f"+{n}") for n in _DIGITS], [("Back", BACK), ("Rub out", "+0")]
    marks = "Hide candidates" if game.marks else "Candidates"
    rows = [
        *(keys[start : start + 3] for start in (0, 3, 6)),
        [("Undo", UNDO), ("Check", CHECK), ("Hint", HINT)],
        [*extras, (marks, MARKS)]
        if extras and game.origin.private
        else [(marks, MARKS), ("Give up", GIVE_UP)],
    ]
    if not game.origin.private:
        rows.insert(3, extras)
    if game.asked[0] == GIVE_UP:  # A second tap, on these keys or the old ones, must not end it.
        rows[-1] = [("Yes, give up", SURRENDER), ("Play on", PLAY_ON)]
    return tuple(tuple(game_button(address, *key) for key in row) for row in rows)


def chosen(choice: tuple[int, ...], key: str) -> tuple[int, ...] | None:
    """The box, cell and digit so far, after `key`. A private key spells out its whole path, so
    that a double tap on a keypad that has not yet changed does no harm."""
    if key == BACK:
        return choice[:-1]
    path = "".join(map(str, choice)) + key[1:] if key.startswith("+") else key[1:]
    return tuple(map(int, path)) if re.fullmatch(r"[1-9]|[1-9]{2}[0-9]?", path) else None


def cells_of(choice: Sequence[int]) -> tuple[int, ...]:
    box = UNITS[f"box {choice[0]}"] if choice else ()
    return box if len(choice) < 2 else (box[choice[1] - 1],)


def prompt(choice: Sequence[int]) -> str:
    if not choice:
        return "Choose a box."
    if len(choice) == 1:
        return f"Box {choice[0]}. Now the cell."
    return f"{cell_name(cells_of(choice)[0])}. Now the digit."


def _labels(game: Game, choice: tuple[int, ...]) -> list[str]:
    if len(choice) != 1:
        return [str(n) if choice else f"Box {n}" for n in _DIGITS]
    position = game.position

    def label(cell: int) -> str:
        given, digit = position.puzzle.cells[cell], position.progress.cells[cell]
        return f"[{given}]" if given else cell_name(cell) + f": {digit}" * bool(digit)

    return list(map(label, cells_of(choice)))
