"""A PDF to print: four puzzles a page, and then their solutions. It fits both A4 and Letter."""

from collections.abc import Sequence
from io import BytesIO
from random import Random
from typing import TYPE_CHECKING

from bot.core.values import File, Job, Message
from bot.puzzles.sudoku import messages
from solvers import Budget, sudoku
from solvers.budget import Meter
from solvers.sudoku import Grid
from solvers.sudoku.rules import SIDE
from solvers.text import counted

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_PAGE_WIDTH, _PAGE_HEIGHT = 595, 792  # In points: as wide as A4, and as tall as Letter.
_MARGIN, _GAP, _HEADING = 42, 26, 60


def printed(job: Job, budget: Budget) -> Message:
    count, level = job.spelling.split()
    meter, rng = Meter(budget), Random()
    puzzles = [sudoku.generate(level, rng)]
    while len(puzzles) < int(count) and meter.allows(f"{len(puzzles)} of {count} made."):
        puzzles.append(sudoku.generate(level, rng))
    html = f"<b>{counted(len(puzzles), f'{level} Sudoku')}</b>, with the solutions at the back."
    if len(puzzles) < int(count):
        html += " Time ran out before I could make more."
    return Message(html, file=File(f"sudoku-{level}.pdf", pdf(puzzles)))


def pdf(puzzles: Sequence[Grid]) -> bytes:
    from reportlab.pdfgen.canvas import Canvas  # Few workers ever need it.

    page = Canvas(file := BytesIO(), (_PAGE_WIDTH, _PAGE_HEIGHT), invariant=True)
    page.setTitle("Sudoku")
    grades = [sudoku.grade(puzzle) for puzzle in puzzles]
    posed = [
        (f"{number}. {grade.level.capitalize()} ({messages.rating_of(grade)})", puzzle, puzzle)
        for number, (puzzle, grade) in enumerate(zip(puzzles, grades, strict=True), 1)
    ]
    solved = [(label, puzzle, sudoku.solve(puzzle).solutions[0]) for label, puzzle, _ in posed]
    _section(page, "Sudoku", posed, across=2)
    _section(page, "Solutions", solved, across=3)
    page.save()
    return file.getvalue()


def _section(page: "Canvas", title: str, grids: list[tuple[str, Grid, Grid]], across: int) -> None:
    size = (_PAGE_WIDTH - 2 * _MARGIN + _GAP) / across - _GAP
    pitch = (_PAGE_HEIGHT - 2 * _MARGIN - _HEADING) / across
    for start in range(0, len(grids), across * across):
        page.setFont("Helvetica-Bold", 22)
        page.drawString(_MARGIN, _PAGE_HEIGHT - _MARGIN - 22, title)
        for index, (label, puzzle, shown) in enumerate(grids[start : start + across * across]):
            left = _MARGIN + index % across * (size + _GAP)
            top = _PAGE_HEIGHT - _MARGIN - _HEADING - 12 - index // across * pitch
            page.setFont("Helvetica", 11)
            page.drawString(left, top + 8, label)
            _grid(page, left, top, size / SIDE, puzzle, shown)
        page.showPage()


def _grid(page: "Canvas", left: float, top: float, cell: float, puzzle: Grid, shown: Grid) -> None:
    page.setLineCap(2)
    for step, width, grey in ((1, 0.4, 0.5), (3, 1.6, 0)):
        page.setStrokeGray(grey)
        page.setLineWidth(width)
        lines = range(0, SIDE + 1, step)
        page.grid([left + n * cell for n in lines], [top - n * cell for n in lines])
    for index, digit in enumerate(shown.cells):
        if digit:
            row, column = divmod(index, SIDE)
            page.setFont("Helvetica-Bold" if puzzle.cells[index] else "Helvetica", 0.62 * cell)
            page.drawCentredString(
                left + (column + 0.5) * cell, top - (row + 0.72) * cell, str(digit)
            )
