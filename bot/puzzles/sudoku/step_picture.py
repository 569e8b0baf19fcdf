"""One deduction: the candidates, the pattern, its links, and what falls or is placed."""

from collections import defaultdict
from string import ascii_uppercase

from bot.core.text import Text, say
from bot.drawing import theme
from bot.drawing.canvas import Box, Style
from bot.drawing.curves import Point, draw_arrows
from bot.puzzles.sudoku.sheet import PENCIL, SMALL_PENCIL, Key, Sheet
from solvers.sudoku import Grid, Mark, Step
from solvers.sudoku.rules import units_of

_DOT = 34
_PLACED = Style(60, theme.BOLD, theme.GREEN)
_BOLD = PENCIL._replace(weight=theme.BOLD)
_LETTER = Style(26, theme.BOLD, theme.PAPER)
_LETTER_SPOTS = (1, 3, 7, 9, 2, 4, 6, 8, 5)  # Corners first.


def draw(puzzle: Grid, step: Step, *, lettered: bool = False) -> bytes:
    sheet = Sheet(puzzle, _keys(step), lettered=lettered)
    # A cell that a chain passes through keeps its pencil marks, for the links to end on.
    linked = {mark.cell for link in step.links for mark in (*link.start, *link.end)}
    filled = [mark for mark in step.place if mark.cell not in linked]
    lit = {cell: theme.YELLOW_WASH for unit in step.units for cell in units_of(puzzle.side)[unit]}
    lit |= {cell: theme.BLUE_WASH for cells in step.sets for cell in cells}
    lit |= dict.fromkeys(step.area, theme.YELLOW_WASH)
    sheet.wash(lit | {mark.cell: theme.GREEN_WASH for mark in step.place})
    sheet.digits(step.before.grid)
    for cell in step.cells:
        sheet.ring(cell, theme.BLUE)
    hidden = {mark.cell for mark in filled}
    _draw_links(sheet, step)
    _draw_letters(sheet, step)
    _draw_marks(sheet, step, hidden)
    for mark in filled:
        sheet.write(mark.cell, mark.digit, _PLACED)
        sheet.ring(mark.cell, theme.GREEN, square=True)
    return sheet.png()


def _draw_links(sheet: Sheet, step: Step) -> None:
    def middle(marks: tuple[Mark, ...]) -> Point:
        return sheet.spot(sorted(marks)[len(marks) // 2])

    for strong, colour in ((False, theme.AMBER), (True, theme.BLUE)):
        links = [link for link in step.links if link.strong == strong]
        ends = [(middle(link.start), middle(link.end)) for link in links]
        draw_arrows(sheet.canvas, ends, colour, clearance=_DOT // 2, dashed=not strong)


def _draw_letters(sheet: Sheet, step: Step) -> None:
    """A set's letter goes in each of its cells, where no pencil mark is."""
    letters = defaultdict(list)
    for letter, cells in zip(ascii_uppercase, step.sets, strict=False):
        for cell in cells:
            letters[cell].append(letter)
    for cell, own in letters.items():
        free = [digit for digit in _LETTER_SPOTS if digit not in step.before.candidates(cell)]
        for letter, digit in zip(own, free, strict=False):
            x, y = sheet.spot(Mark(cell, digit))
            sheet.canvas.rounded(Box(x - 15, y - 15, 30, 30), 5, theme.INK)
            sheet.canvas.text((x, y), letter, _LETTER)


def _draw_marks(sheet: Sheet, step: Step, hidden: set[int]) -> None:
    special = {*step.pattern, *step.opposed, *step.remove, *step.place}
    cells = [cell for cell in range(len(step.before.masks)) if cell not in hidden]
    marks = [Mark(cell, digit) for cell in cells for digit in step.before.candidates(cell)]
    sheet.pencil(mark for mark in marks if mark not in special)
    canvas = sheet.canvas
    size, bold = (
        (SMALL_PENCIL, _BOLD._replace(size=SMALL_PENCIL)) if sheet.is_crowded else (_DOT, _BOLD)
    )
    for mark in filter(special.__contains__, marks):
        x, y = sheet.spot(mark)
        dot, ink = Box(x - size // 2, y - size // 2, size, size), theme.PAPER
        if mark in step.remove:
            canvas.rounded(dot, _DOT // 2, theme.RED_WASH)
            across, up = size // 2 - 2, size // 2 - 4
            canvas.line((x - across, y + up), (x + across, y - up), theme.RED, 2)
            ink = theme.RED
        elif mark in step.place:
            canvas.rounded(dot, 5, theme.GREEN)
        elif mark in step.pattern:
            canvas.rounded(dot, _DOT // 2, theme.BLUE)
        else:
            canvas.rounded(dot, 5, theme.AMBER_WASH)
            canvas.rounded(dot, 5, theme.AMBER, stroke=3)
            ink = theme.AMBER
        canvas.text((x, y), str(mark.digit), bold._replace(colour=ink))


def _keys(step: Step) -> list[Key]:
    def key(label: Text, colour: str, background: str = theme.PAPER) -> Key:
        return Key(label, Style(0, theme.MEDIUM, colour), background)

    strengths = {link.strong for link in step.links}
    other = say("□ the fin") if step.technique.startswith("finned") else say("□ other side")
    keys = [
        (step.place, key(say("■ goes here"), theme.GREEN, theme.GREEN_WASH)),
        (step.remove, key(say("struck: ruled out"), theme.RED, theme.RED_WASH)),
        (step.cells, key(say("○ the reason"), theme.BLUE)),
        (step.pattern, key(say("● true") if step.links else say("● pattern"), theme.BLUE)),
        (step.opposed, key(say("□ false") if step.links else other, theme.AMBER)),
        (step.sets, key(say("letters: sets"), theme.INK, theme.BLUE_WASH)),
        (True in strengths, key(say("→ if not this, that"), theme.BLUE)),
        (False in strengths, key(say("- - if this, not that"), theme.AMBER)),
    ]
    return [one for is_shown, one in keys if is_shown]
