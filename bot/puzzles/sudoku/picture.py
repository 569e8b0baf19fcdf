"""The grid: givens bold on grey, answers light on white, and trouble ringed or split."""

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, text_width
from solvers.sudoku import Outcome
from solvers.sudoku.rules import CELLS, SIDE

_CELL = 96
_GRID = Box(66, 66, SIDE * _CELL, SIDE * _CELL)
_THIN, _THICK = 2, 6

_GIVEN = Style(64, theme.BOLD, theme.INK)
_ANSWER = Style(64, theme.REGULAR, theme.BLUE)
_EITHER = Style(42, theme.MEDIUM, theme.AMBER)
_LABEL = Style(theme.LABEL_SIZE, theme.REGULAR, theme.MUTED)


def draw(outcome: Outcome) -> bytes:
    canvas = Canvas(_GRID.top + _GRID.height + 110)
    clashing = {cell for clash in outcome.clashes for cell in clash.cells}
    for cell in range(CELLS):
        row, column = divmod(cell, SIDE)
        box = Box(_GRID.left + column * _CELL, _GRID.top + row * _CELL, _CELL, _CELL)
        answers = list(dict.fromkeys(solution.cells[cell] for solution in outcome.solutions))
        if cell in clashing:
            _draw_clash(canvas, box, outcome.puzzle.cells[cell])
        elif given := outcome.puzzle.cells[cell]:
            canvas.fill(box, theme.SHADE)
            canvas.text(box.centre, str(given), _GIVEN)
        elif len(answers) > 1:
            canvas.fill(box, theme.AMBER_WASH)
            canvas.text(box.centre, "/".join(map(str, answers)), _EITHER)
        elif answers:
            canvas.text(box.centre, str(answers[0]), _ANSWER)
    _draw_lines(canvas)
    _draw_key(canvas, outcome)
    return canvas.png()


def _draw_clash(canvas: Canvas, box: Box, digit: int) -> None:
    canvas.fill(box, theme.RED_WASH)
    canvas.rounded(box.inset(7), _CELL // 2 - 7, theme.RED, stroke=6)
    canvas.text(box.centre, str(digit), Style(56, theme.BOLD, theme.RED))


def _draw_lines(canvas: Canvas) -> None:
    for step, width, colour in ((1, _THIN, theme.LINE), (3, _THICK, theme.INK)):
        start, length = _GRID.left - width // 2, _GRID.width + width
        for index in range(0, SIDE + 1, step):
            canvas.fill(Box(start + index * _CELL, start, width, length), colour)
            canvas.fill(Box(start, start + index * _CELL, length, width), colour)
    for index in range(SIDE):
        middle = _GRID.left + index * _CELL + _CELL // 2
        canvas.text((middle, _GRID.top // 2), str(index + 1), _LABEL)
        canvas.text((_GRID.left // 2, middle), str(index + 1), _LABEL)


def _draw_key(canvas: Canvas, outcome: Outcome) -> None:
    """Each entry is written in the style that it explains."""
    entries = [("given", _GIVEN, theme.SHADE)]
    if outcome.clashes:
        entries.append(("ringed: a clash", _GIVEN._replace(colour=theme.RED), theme.RED_WASH))
    elif not outcome.solutions:
        entries.append(("no solution", _GIVEN._replace(colour=theme.RED), theme.PAPER))
    elif outcome.puzzle.givens < CELLS:
        entries.append(("answer", _ANSWER, theme.PAPER))
    if outcome.differences:
        entries.append(("this/that: two solutions", _EITHER, theme.AMBER_WASH))

    left = _GRID.left
    for label, style, background in entries:
        small = style._replace(size=theme.LABEL_SIZE)
        box = Box(left, _GRID.top + _GRID.height + 26, text_width(label, small) + 44, 60)
        canvas.rounded(box, 14, background)
        canvas.text(box.centre, label, small)
        left += box.width + 12
