"""The board's caption, and what is said of a player's entries."""

from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from bot.core import names
from bot.core.durations import stopwatch
from bot.modes.sudoku.state import Game
from solvers.sudoku.rules import SIDE, cell_name
from solvers.text import counted

_MOST_NAMED = 8
_HOW_ALONE = "Type a move, such as <code>r4c7 5</code> or <code>D7 5</code>, or use the buttons."
_HOW_IN_A_GROUP = (
    "Anyone can reply with a move, such as <code>r4c7 5</code> or <code>D7 5</code>. Or tap three "
    "keys: the box, the cell in it, and the digit. Boxes and cells lie as the keys do."
)


def playing(game: Game, title: str, note: str, now: float) -> str:
    progress = game.position.progress
    heading = f"<b>{title}</b> · {progress.cells.count(0)} to go · {stopwatch(now - game.started)}"
    how = _HOW_ALONE if game.origin.private else _HOW_IN_A_GROUP
    # On a phone, every line here pushes the picture further from the keypad.
    opening = "" if game.choices else f"{how}\n<code>{progress}</code>"
    return f"{heading}\n{note or opening}".strip()


def ended(game: Game, title: str, finished: float) -> str:
    time, rows = stopwatch(finished - game.started), str(game.position.progress)
    if game.gave_up:
        return f"<b>{title}</b>, given up after {time}. Here is the solution:\n<code>{rows}</code>"
    helped = f"with {counted(game.hints, 'hint')}" if game.hints else "with no hints"
    lines = [f"<b>Solved in {time}</b>, {helped}. Well done!", title]
    return "\n".join(lines if game.origin.private else [*lines, "", *_credits(game)])


def _credits(game: Game) -> list[str]:
    last_hand = {entry.cell: entry.player for move in game.moves for entry in move}
    labels = names.html_labels(game.players.values())
    shares = Counter(player for player in last_hand.values() if player in labels)
    return [f"{labels[id_]}: {counted(n, 'cell')}" for id_, n in shares.most_common(_MOST_NAMED)]


def how_many_wrong(wrong: int, entries: int) -> str:
    if not wrong:
        return f"<b>{'All' if entries > 1 else 'Your'} {_entries(entries)} right.</b>"
    if entries == 1:
        return "<b>Your entry is wrong.</b>"
    return f"<b>{wrong} of your {entries} entries {'is' if wrong == 1 else 'are'} wrong.</b>"


def _entries(count: int) -> str:
    return f"{count} entries are" if count > 1 else "entry is"


def in_rows(cells: str, side: int = SIDE) -> str:
    return "\n".join(wrap(cells, side))


def cell_list(cells: Sequence[int], side: int = SIDE) -> str:
    named = [cell_name(cell, side) for cell in cells[:_MOST_NAMED]]
    if more := len(cells) - len(named):
        named.append(f"{more} more")
    return f"{', '.join(named[:-1])} and {named[-1]}" if len(named) > 1 else named[0]
