"""Rows of buttons are laid out for English. Telegram would cut a longer label short."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from bot.core.messages import Button, Rows

_CHARACTERS_A_ROW = 30  # On the narrowest phone. The buttons of a row are equally wide.
_CYRILLIC_WIDTH = 1.125
_FEWEST_IN_A_KEYPAD = 4


def wrapped(rows: Rows) -> Rows:
    result: list[tuple[Button, ...]] = []
    for is_a_keypad, some in groupby(rows, lambda row: len(row) >= _FEWEST_IN_A_KEYPAD):
        block = tuple(some)
        result += _keypad(block) if is_a_keypad else chain(*map(_in_rows, block))
    return tuple(result)


def _keypad(rows: Rows) -> Rows:
    """It keeps its shape, but the keys beside it move below if one of them is too long."""
    own_keys_fit = all(_fits(row[:-1], len(row)) for row in rows)
    if all(_fits(row, len(row)) for row in rows) or not own_keys_fit or len(rows) == 1:
        return rows
    return *(row[:-1] for row in rows), *_in_rows([row[-1] for row in rows])


def _fits(buttons: Sequence[Button], columns: int) -> bool:
    return all(_width(str(one.label)) * columns <= _CHARACTERS_A_ROW for one in buttons)


def _width(label: str) -> float:
    """In Latin letters."""
    return sum(_CYRILLIC_WIDTH if "А" <= one <= "я" else 1 for one in label)


def _in_rows(buttons: Sequence[Button]) -> Iterator[tuple[Button, ...]]:
    while buttons:
        most = max(n for n in range(1, len(buttons) + 1) if n == 1 or _fits(buttons[:n], n))
        yield tuple(buttons[:most])
        buttons = buttons[most:]
