"""A PDF to print: four puzzles a page, and then their solutions. It fits both A4 and Letter."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from random import Random
from typing import TYPE_CHECKING

from bot.core.messages import File, Message
from bot.core.tasks import Work
from bot.core.text import Text, capitalised, plural, say, sentences
from bot.drawing.paper import PAGE_HEIGHT, PAGE_WIDTH, write
from bot.puzzles.common.views import level_of
from bot.puzzles.sudoku import messages, orders
from bot.puzzles.sudoku.tasks import Printing
from solvers import sudoku, wording
from solvers.budget import Meter
from solvers.sudoku import Grid
from solvers.sudoku.rules import BOX_SHAPES, SIDE
from solvers.sudoku.tutor import small
from solvers.sudoku.variants import Drawing, drawing_of, kind_of
from solvers.sudoku.variants.geometry import Point, centre, outline

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_MARGIN, _GAP, _HEADING = 42, 26, 60


def printed(printing: Printing, work: Work) -> Message:
    (count, level, side, kind), meter, rng = printing, Meter(work.budget), Random()
    puzzles = [orders.make(level, rng, side, kind)]
    while len(puzzles) < count and meter.allows(
        wording.say("{done} of {all} made.", done=len(puzzles), all=count)
    ):
        puzzles.append(orders.make(level, rng, side, kind))
    # Translators: {level} is such as “hard” or “hard Killer”. It may go in brackets.
    made = plural(
        "{n} {level} Sudoku",
        "{n} {level} Sudokus",
        len(puzzles),
        level=sentences(level_of(level), messages.name_of_kind(kind)),
    )
    if side != SIDE:
        made = say("{puzzles} of {n}×{n}", puzzles=made, n=side)
    text = sentences(
        say("<b>{puzzles}</b>, with the solutions at the back.", puzzles=made),
        len(puzzles) < count and say("Time ran out before I could make more."),
    )
    return Message(text, file=File(f"sudoku-{kind + '-' * bool(kind)}{level}.pdf", pdf(puzzles)))


def pdf(puzzles: Sequence[Grid]) -> bytes:
    from reportlab.pdfgen.canvas import Canvas  # Few workers ever need it.

    page = Canvas(file := BytesIO(), (PAGE_WIDTH, PAGE_HEIGHT), invariant=True)
    page.setTitle(say("Sudoku").plain())
    posed = [(_label(number, puzzle), puzzle, puzzle) for number, puzzle in enumerate(puzzles, 1)]
    solved = [(label, puzzle, sudoku.solve(puzzle).solutions[0]) for label, puzzle, _ in posed]
    _section(page, messages.noun_for(puzzles[0]) if puzzles else say("Sudoku"), posed, across=2)
    _section(page, say("Solutions"), solved, across=3)
    page.save()
    return file.getvalue()


def _label(number: int, puzzle: Grid) -> str:
    if puzzle.side < SIDE and (by_singles := small.level(puzzle)):
        return f"{number}. {capitalised(level_of(by_singles))}"
    grade = sudoku.grade(puzzle)
    level, rating = capitalised(level_of(grade.level)), messages.rating_of(grade)
    return f"{number}. {level}" + f" ({rating})" * (not kind_of(puzzle))


def _section(page: "Canvas", title: Text, grids: list[tuple[str, Grid, Grid]], across: int) -> None:
    size = (PAGE_WIDTH - 2 * _MARGIN + _GAP) / across - _GAP
    pitch = (PAGE_HEIGHT - 2 * _MARGIN - _HEADING) / across
    for start in range(0, len(grids), across * across):
        write(page, (_MARGIN, PAGE_HEIGHT - _MARGIN - 22), title.plain(), 22, bold=True)
        for index, (label, puzzle, shown) in enumerate(grids[start : start + across * across]):
            left = _MARGIN + index % across * (size + _GAP)
            top = PAGE_HEIGHT - _MARGIN - _HEADING - 12 - index // across * pitch
            write(page, (left, top + 8), label, 11)
            _grid(page, left, top, size / puzzle.side, puzzle, shown)
        page.showPage()


def _grid(page: "Canvas", left: float, top: float, cell: float, puzzle: Grid, shown: Grid) -> None:
    page.setLineCap(2)
    side = puzzle.side
    boxes = BOX_SHAPES[side] if "jigsaw" not in kind_of(puzzle) else (side, side)
    for steps, width, grey in (((1, 1), 0.4, 0.5), (boxes, 1.6, 0)):
        page.setStrokeGray(grey)
        page.setLineWidth(width)
        rows, columns = (range(0, side + 1, step) for step in steps)
        page.grid([left + n * cell for n in columns], [top - n * cell for n in rows])
    if kind_of(puzzle):
        _extras(page, left, top, cell, drawing_of(puzzle))
    for index, digit in enumerate(shown.cells):
        if digit:
            row, column = divmod(index, side)
            page.setFont("Helvetica-Bold" if puzzle.cells[index] else "Helvetica", 0.62 * cell)
            page.drawCentredString(
                left + (column + 0.5) * cell, top - (row + 0.72) * cell, str(digit)
            )


def _extras(page: "Canvas", left: float, top: float, cell: float, drawing: Drawing) -> None:
    """Those of the variants that we make: regions, diagonals and cages."""

    def at(x: float, y: float) -> Point:
        return left + x * cell, top - y * cell

    def stroke(sides: Iterable[tuple[Point, Point]], width: float, grey: float) -> None:
        page.setLineWidth(width)
        page.setStrokeGray(grey)
        page.lines([(*at(*start), *at(*end)) for start, end in sides])

    page.saveState()
    stroke((side for region in drawing.regions for side in outline(region)), 1.6, 0)
    stroke(((centre(line.cells[0]), centre(line.cells[-1])) for line in drawing.lines), 1, 0.7)
    page.setDash(0.8, 1.8)
    stroke((side for cage in drawing.cages for side in outline(cage.cells, 0.1)), 0.5, 0.2)
    page.setFont("Helvetica", 0.27 * cell)
    for cage in drawing.cages:
        row, column = divmod(min(cage.cells), SIDE)
        x, y = at(column + 0.06, row + 0.28)
        page.setFillGray(1)
        page.rect(x, y - 1, page.stringWidth(cage.label) + 1, 0.23 * cell + 1, stroke=0, fill=1)
        page.setFillGray(0)
        page.drawString(x, y, cage.label)
    page.restoreState()
