"""Buttons for building an answer that only its owner sees. A tile's key is its place in the row."""

from collections.abc import Sequence

from bot.core.questions import NumbersQuestion, Question
from bot.core.values import Button
from bot.modes.contest.state import BUTTON

UNDO, CLEAR, SUBMIT = "undo", "clear", "submit"

_SIGNS = {"+": "add", "−": "minus", "×": "times", "÷": "divide"}
_BRACKETS = {"(": "open", ")": "close"}
_MOST_KEYS = 45
_MOST_A_ROW = 6


def buttons(question: Question, round_id: str) -> tuple[tuple[Button, ...], ...]:
    tiles = [(str(place), label) for place, label in enumerate(_tiles(question))]
    rows_needed = -(-len(tiles) // _MOST_A_ROW)
    width = -(-len(tiles) // rows_needed)
    rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    if isinstance(question, NumbersQuestion):
        rows += [
            [(sign, f"{sign} {word}") for sign, word in row.items()] for row in (_SIGNS, _BRACKETS)
        ]
    rows.append([(key, key.capitalize()) for key in (UNDO, CLEAR, SUBMIT)])
    return tuple(
        tuple(Button(label, f"{BUTTON}:{round_id}:{key}") for key, label in row) for row in rows
    )


def pressed(question: Question, keys: tuple[str, ...], key: str) -> tuple[tuple[str, ...], str]:
    """The keys that are held after one more, and a toast."""
    tiles, note = _tiles(question), ""
    is_tile = key in map(str, range(len(tiles)))
    is_sign = key in _SIGNS | _BRACKETS and isinstance(question, NumbersQuestion)
    if key in (UNDO, CLEAR):
        keys = keys[:-1] if key == UNDO else ()
    elif is_tile and key in keys:
        twins = (str(place) for place, label in enumerate(tiles) if label == tiles[int(key)])
        spare = next((twin for twin in twins if twin not in keys), None)
        keys, note = ((*keys, spare), "") if spare else (keys, f"You have used {tiles[int(key)]}. ")
    elif (is_tile or is_sign) and len(keys) < _MOST_KEYS:
        keys = (*keys, key)
    return keys, note + (text_of(question, keys) or "Nothing entered yet.")


def text_of(question: Question, keys: Sequence[str]) -> str:
    tiles, gap = _tiles(question), " " if isinstance(question, NumbersQuestion) else ""
    text = gap.join(tiles[int(key)] if key.isdecimal() else key for key in keys)
    return text.replace("( ", "(").replace(" )", ")")


def _tiles(question: Question) -> list[str]:
    if isinstance(question, NumbersQuestion):
        return list(map(str, question.tiles))
    return list(question.letters.upper())
