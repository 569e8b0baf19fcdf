"""Tiles sliding home, above a count of the moves."""

from collections.abc import Sequence

from bot.core.text import say
from bot.drawing import theme
from bot.drawing.animation import Film, Sprites
from bot.drawing.canvas import Box, Canvas, Style, text_width
from bot.puzzles.slide.picture import Tray, draw_tile
from solvers.sliding import Board

_WIDTH, _FOOTER, _DIGIT_WIDTH = 480, 48, 19
_COUNT, _TOTAL = Style(28, theme.BOLD, theme.INK), Style(28, theme.REGULAR, theme.MUTED)
_EASING = 0.2, 0.55, 0.87, 1  # How far a tile has gone in each frame.
_OPENING_MS, _FRAME_MS, _REST_MS, _CLOSING_MS = 1000, 40, 240, 2500


def draw(board: Board, moves: Sequence[int], before: int = 0, total: int | None = None) -> bytes:
    """A GIF of `moves`, which may be the part of a `total` that follows `before` others."""
    renderer = _Renderer(board, total or len(moves))
    renderer.count(before)
    renderer.film.shoot(_OPENING_MS)
    for number, tile in enumerate(moves, 1):
        renderer.slide(tile, board.tiles.index(tile), board.blank)
        board = board.after([tile])
        counter = renderer.count(before + number)
        renderer.film.shoot(_CLOSING_MS if number == len(moves) else _REST_MS, counter)
    return renderer.film.gif()


class _Renderer:
    """Everything is drawn once, on a sheet: the backdrop, the tiles astray and home, and digits."""

    def __init__(self, board: Board, total: int) -> None:
        self._tray = tray = Tray(board.rows, board.columns, _WIDTH)
        self._homes, self._places = board.homes, len(str(total))
        height = (tray.height + _FOOTER + 1) // 2 * 2  # Telegram makes a video, with even sides.
        canvas = Canvas(3 * height + _FOOTER, _WIDTH)
        self._counter = self._draw_backdrop(canvas, say("of {n}", n=total).plain())
        tiles = {
            (tile, home): tray.cell(tile)._replace(top=tray.cell(tile).top + (1 + home) * height)
            for tile in range(1, board.cells)
            for home in (False, True)
        }
        digits = {
            digit: Box(index * _DIGIT_WIDTH, 3 * height, _DIGIT_WIDTH, self._counter.height)
            for index, digit in enumerate("0123456789 ")
        }
        for (tile, home), box in tiles.items():
            draw_tile(canvas, box, tile, home=home)
        for digit in "0123456789":
            canvas.text(digits[digit].centre, digit, _COUNT)
        sprites = Sprites(canvas)
        self._tiles = {key: sprites.cut(box) for key, box in tiles.items()}
        self._digits = {digit: sprites.cut(box) for digit, box in digits.items()}
        self._gap = sprites.cut(tray.cell(0))
        self.film = Film(sprites.cut(Box(0, 0, _WIDTH, height)))
        for cell, tile in enumerate(board.tiles):
            if tile:
                self.film.paste(self._tiles[tile, self._homes[tile] == cell], tray.cell(cell)[:2])

    def slide(self, tile: int, start: int, end: int) -> None:
        here, there = self._tray.cell(start), self._tray.cell(end)
        across, down = there.left - here.left, there.top - here.top
        corner = min(here.left, there.left), min(here.top, there.top)
        both = Box(*corner, here.width + abs(across), here.height + abs(down))
        at = here.left, here.top
        for share in _EASING:
            self.film.paste(self._gap, at)
            at = here.left + round(share * across), here.top + round(share * down)
            self.film.paste(self._tiles[tile, share == 1 and self._homes[tile] == end], at)
            self.film.shoot(_FRAME_MS, both)

    def count(self, number: int) -> Box:
        left, top, *_ = self._counter
        for place, digit in enumerate(str(number).rjust(self._places)):
            self.film.paste(self._digits[digit], (left + place * _DIGIT_WIDTH, top))
        return self._counter

    def _draw_backdrop(self, canvas: Canvas, label: str) -> Box:
        """Returns the room that it leaves for the count."""
        self._tray.draw(canvas)
        room, width = self._places * _DIGIT_WIDTH, text_width(label, _TOTAL) + 18
        counter = Box((_WIDTH - room - width) // 2, self._tray.height, room, _FOOTER - 8)
        canvas.text((counter.left + room + width // 2, counter.centre[1]), label, _TOTAL)
        return counter
