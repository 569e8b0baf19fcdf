"""A variant's cages, lines and badges, drawn between a grid's colours and its digits.

Lines of different rules differ in colour, and each also starts with the letter of its key.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.core.text import Text, markup, say
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, fitted, text_width
from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants import Badge, Cage, Drawing, Line
from solvers.sudoku.variants.geometry import Point, centre, outline
from solvers.sudoku.variants.rules import RULES

_SCALE = 2
_GREY = "#c9cfda"
_INSET, _DASH = 0.08, 0.07
_SMALL = Style(26, theme.BOLD, theme.INK)


class _Pen(NamedTuple):
    colour: str
    width: float
    letter: str = ""


_PENS = {
    "diagonal": _Pen("#9fc0f2", 0.05),
    "thermometer": _Pen(_GREY, 0.26),
    "arrow": _Pen(theme.LINE, 0.05),
    "pill": _Pen(theme.LINE, 0.86),
    "palindrome": _Pen("#dcd3c3", 0.2, "P"),
    "renban": _Pen("#e6c4f0", 0.2, "R"),
    "whispers": _Pen("#b0e6b9", 0.2, "W"),
    "betweenline": _Pen(theme.LINE, 0.09, "B"),
    "regionsumline": _Pen("#b3e3f5", 0.2, "S"),
    "zipperline": _Pen("#f7cfae", 0.2, "Z"),
}
_ANY_OTHER = _Pen(_GREY, 0.2, "L")


def legend(drawing: Drawing) -> Iterator[tuple[Text, str]]:
    """A label and a colour for each kind of line or shape that does not explain itself."""
    for kind in dict.fromkeys(line.kind for line in drawing.lines):
        if (pen := _PENS.get(kind, _ANY_OTHER)).letter:
            yield markup("{letter}: {rule}", letter=pen.letter, rule=RULES[kind].title), pen.colour
    kinds = {badge.kind for badge in drawing.badges}
    for kind, label in ("circle", say("● odd")), ("square", say("■ even")):
        if kind in kinds:
            yield label, _GREY


def reaches_outside(drawing: Drawing) -> bool:
    return not all(0 < one.x < SIDE and 0 < one.y < SIDE for one in drawing.badges)


class Overlay(NamedTuple):
    canvas: Canvas
    drawing: Drawing
    edge: int  # From the picture's corner to the grid's, in pixels.
    size: int  # Of a cell.

    def beneath_the_grid(self) -> None:
        for badge in self.drawing.badges:
            if badge.kind in ("circle", "square"):
                box = self._box((badge.x, badge.y), 0.76, 0.76)
                self.canvas.rounded(box, box.width // 2 if badge.kind == "circle" else 4, _GREY)
        for kind in sorted({line.kind for line in self.drawing.lines}, key=_layer):
            pen, lines = (
                _PENS.get(kind, _ANY_OTHER),
                [x for x in self.drawing.lines if x.kind == kind],
            )
            self._paint(pen.colour, [path for line in lines for path in _paths(line, pen.width)])
            if kind == "pill":
                self._paint(theme.PAPER, [(_points(line), pen.width - 0.1) for line in lines])

    def over_the_grid(self) -> None:
        sides = (side for cage in self.drawing.cages for side in outline(cage.cells, _INSET))
        self._paint(theme.MUTED, [(dash, 0.025) for side in sides for dash in _dashes(*side)])
        for cage in self.drawing.cages:
            self._label(cage)
        for line in self.drawing.lines:
            if letter := _PENS.get(line.kind, _ANY_OTHER).letter:
                x, y = centre(line.cells[0])
                self.canvas.text(
                    self._at((x + 0.35, y - 0.32)),
                    letter,
                    _SMALL._replace(size=22, colour=theme.MUTED),
                )
        for badge in self.drawing.badges:
            self._badge(badge)

    def _at(self, point: Point) -> tuple[int, int]:
        return round(self.edge + point[0] * self.size), round(self.edge + point[1] * self.size)

    def _box(self, middle: Point, width: float, height: float) -> Box:
        corner = self._at((middle[0] - width / 2, middle[1] - height / 2))
        return Box(*corner, round(width * self.size), round(height * self.size))

    def _paint(self, colour: str, paths: Sequence[tuple[Sequence[Point], float]]) -> None:
        """Each path has a width, and round ends."""
        if not paths:
            return
        mask = Image.new("L", (self.canvas.width * _SCALE, self.canvas.height * _SCALE))
        pen = ImageDraw.Draw(mask)
        for points, width in paths:
            path = [(x * _SCALE, y * _SCALE) for x, y in map(self._at, points)]
            radius = width * self.size * _SCALE / 2
            pen.line(path, 255, round(2 * radius))
            for x, y in path:
                pen.ellipse((x - radius + 1, y - radius + 1, x + radius - 1, y + radius - 1), 255)
        self.canvas.stamp((0, 0), mask.reduce(_SCALE), colour)

    def _label(self, cage: Cage) -> None:
        if cage.label:
            x, y = centre(min(cage.cells))
            left, top = self._at((x - 0.5, y - 0.5))
            box = Box(left + 4, top + 4, text_width(cage.label, _SMALL) + 5, 25)
            self.canvas.fill(box, self.canvas.colour_at((left + 14, top + 14)))
            self.canvas.text(box.centre, cage.label, _SMALL)

    def _badge(self, badge: Badge) -> None:
        point, text = (badge.x, badge.y), badge.text
        if badge.kind in ("white", "black"):
            height = 0.34 if text else 0.24
            box = self._box(point, max(height, 0.17 * len(text) + 0.14), height)
            fill, ink = (
                (theme.INK, theme.PAPER) if badge.kind == "black" else (theme.PAPER, theme.INK)
            )
            self.canvas.rounded(box, box.height // 2, fill)
            self.canvas.rounded(box, box.height // 2, theme.INK, stroke=2)
            self.canvas.text(box.centre, text or " ", _SMALL._replace(size=22, colour=ink))
        elif badge.kind == "corner":
            style = fitted(text, _SMALL._replace(size=18, colour=theme.MUTED), self.size - 12)
            self.canvas.text(self._at((badge.x, badge.y + 0.38)), text, style)
        elif badge.kind == "text":
            is_inside = 0 < badge.x < SIDE and 0 < badge.y < SIDE
            if is_inside:
                self.canvas.rounded(self._box(point, 0.3, 0.34), 6, theme.PAPER)
            style = _SMALL._replace(size=30 if is_inside else theme.LABEL_SIZE)
            self.canvas.text(self._at(point), text, fitted(text, style, self.size - 6))


def _layer(kind: str) -> tuple[bool, float, str]:
    """Thin lines go over thick ones, and circles over the lines that end in them."""
    return kind == "pill", -_PENS.get(kind, _ANY_OTHER).width, kind


def _points(line: Line) -> list[Point]:
    return [centre(cell) for cell in line.cells]


def _paths(line: Line, width: float) -> Iterator[tuple[Sequence[Point], float]]:
    points = _points(line)
    if line.kind == "thermometer":
        yield points[:1], 0.8
    if line.kind in ("arrow", "diagonal") and points[-2:-1] not in ([], points[-1:]):
        end, step = complex(*points[-1]), complex(*points[-1]) - complex(*points[-2])
        if line.kind == "diagonal":
            points = [_xy(complex(*points[0]) - step / 2), _xy(end + step / 2)]
        else:  # The head stands clear of the cell's digit.
            ahead = step / abs(step)
            points.append(_xy(tip := end + 0.42 * ahead))
            yield (
                [_xy(tip - ahead * (0.16 + 0.16j)), points[-1], _xy(tip - ahead * (0.16 - 0.16j))],
                width,
            )
    yield points, width


def _dashes(start: Point, end: Point) -> Iterator[list[Point]]:
    first, way = complex(*start), complex(*end) - complex(*start)
    count = 2 * round(abs(way) / _DASH / 2) + 1
    return (
        [_xy(first + way * n / count), _xy(first + way * (n + 1) / count)]
        for n in range(0, count, 2)
    )


def _xy(point: complex) -> Point:
    return point.real, point.imag
