"""A game's grid. A wrong letter is struck out, and a revealed one has a mark in its corner."""

from collections.abc import Iterator, Sequence

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, can_draw, text_width
from bot.puzzles.crossword.play.puzzle import EMPTY
from bot.puzzles.crossword.play.tasks import Board
from solvers.crossword.clued import Clued
from solvers.crossword.rules import BLOCK

_WIDE = 1280  # Telegram shrinks a photo to this.
_EDGE, _LARGEST_USUAL_SIDE = 16, 15
# A small grid is drawn low and wide, so that its clues stay on a phone's screen with it.
_LEAST_HEIGHT, _EASY_CELL = 600, 96
_CLUE, _LINE_HEIGHT = Style(theme.LABEL_SIZE, theme.REGULAR, theme.INK), 46


def draw(board: Board, clues: Sequence[tuple[str, str]] = ()) -> bytes:
    """`clues` go under the grid, each after its name."""
    width, height = board.width, len(board.entries) // board.width
    side = max(width, height)
    across = theme.WIDTH if side <= _LARGEST_USUAL_SIDE else _WIDE
    size = min((across - 2 * _EDGE) // side, max(_LEAST_HEIGHT // side, _EASY_CELL))
    lines, top = list(_lines(clues, across)), size * height + 2 * _EDGE
    canvas = Canvas(top + _LINE_HEIGHT * len(lines) + _EDGE * bool(lines), across)
    whole = Box((across - size * width) // 2, _EDGE, size * width, size * height)
    canvas.fill(whole.inset(-4), theme.INK)
    rows = tuple(board.entries[at : at + width] for at in range(0, len(board.entries), width))
    numbers = Clued(rows, ()).blank.numbers
    for cell, letter in enumerate(board.entries):
        if letter != BLOCK:
            row, column = divmod(cell, width)
            box = Box(whole.left + column * size, whole.top + row * size, size, size).inset(1)
            _draw_cell(canvas, box, board, cell, numbers.get((row, column)))
    _write(canvas, lines, top)
    return canvas.png()


def _draw_cell(canvas: Canvas, box: Box, board: Board, cell: int, number: int | None) -> None:
    size, letter, is_wrong = box.width, board.entries[cell], cell in board.wrong
    wash = theme.YELLOW_WASH if cell in board.lit else theme.PAPER
    canvas.fill(box, theme.RED_WASH if is_wrong else wash)
    if cell in board.circled:
        canvas.rounded(box, size // 2, theme.LINE, max(size // 30, 2))
    if cell in board.revealed:
        dot = size // 6
        canvas.rounded(
            Box(box.left + size - dot * 3 // 2, box.top + dot // 2, dot, dot), dot, theme.RED
        )
    digits = Style(min(size * 36 // 100, theme.LABEL_SIZE), theme.MEDIUM, theme.INK)
    if number:
        x = box.left + size // 20 + text_width(str(number), digits) // 2
        canvas.text((x, box.top + size // 24 + digits.size // 2), str(number), digits)
    if letter != EMPTY:
        style = Style(size * 60 // 100, theme.MEDIUM, theme.RED if is_wrong else theme.BLUE)
        style = style._replace(weight=theme.BOLD, colour=theme.INK) if cell in board.sure else style
        x, y = box.centre
        canvas.text((x, y + digits.size * 40 // 100), letter if can_draw(letter) else "•", style)
    if is_wrong:
        left, top, span, _ = box.inset(size // 8)
        canvas.line((left, top + span), (left + span, top), theme.RED, max(size // 24, 2))


def _lines(clues: Sequence[tuple[str, str]], width: int) -> Iterator[tuple[str, str]]:
    font, room = theme.font(_CLUE.size, _CLUE.weight), width - 5 * theme.MARGIN
    for name, clue in clues:
        line = ""
        for word in clue.split():
            if line and font.getlength(f"{line} {word}") > room:
                yield name, line
                name, line = "", ""
            line = f"{line} {word}".strip()
        yield name, line


def _write(canvas: Canvas, lines: Sequence[tuple[str, str]], top: int) -> None:
    bold = _CLUE._replace(weight=theme.BOLD)
    for index, (name, line) in enumerate(lines):
        y = top + _LINE_HEIGHT * index + _LINE_HEIGHT // 2
        if name:
            canvas.text((theme.MARGIN * 7 // 2 - text_width(name, bold) // 2, y), name, bold)
        canvas.text((4 * theme.MARGIN + text_width(line, _CLUE) // 2, y), line, _CLUE)
