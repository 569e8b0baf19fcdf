"""The letters as tiles, with the best word spelled out beneath."""

from collections import Counter
from collections.abc import Sequence

from bot.core.text import plural
from bot.drawing import theme
from bot.drawing.canvas import Canvas, FlatCanvas
from bot.drawing.tiles import draw_tiles, draw_verdict, picked, tiles_height
from bot.puzzles.letters import messages
from solvers.letters import Rack
from solvers.letters.rules import BLANK, TELEVISION_LETTERS
from solvers.words import Entry

_TOP = 60


def posed(rack: Rack) -> bytes:
    return _board(rack, [True] * len(rack.letters), room_below=_TOP).png()


def solved(rack: Rack, entries: Sequence[Entry]) -> bytes:
    """Letters left out of the best word are hollow."""
    if not entries:
        return posed(rack)
    word = entries[0].word
    canvas = _board(rack, _used(rack, word), room_below=170)
    best = {"length": messages.length(len(word))}
    note = plural(
        "{length}, the best of {n} word", "{length}, the best of {n} words", len(entries), **best
    )
    below = _TOP + tiles_height(len(rack.letters), TELEVISION_LETTERS)
    draw_verdict(canvas, below, word.upper(), theme.GREEN, note)
    return canvas.png()


def _board(rack: Rack, solid: list[bool], room_below: int) -> Canvas:
    canvas = FlatCanvas(_TOP + tiles_height(len(rack.letters), TELEVISION_LETTERS) + room_below)
    draw_tiles(canvas, _TOP, rack.letters.upper(), solid, TELEVISION_LETTERS)
    return canvas


def _used(rack: Rack, word: str) -> list[bool]:
    left = Counter(word)
    left[BLANK] = (left - Counter(rack.letters)).total()
    return picked(rack.letters, left)
