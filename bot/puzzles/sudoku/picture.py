"""A grid as it stands: solved, broken, or part-way. Trouble is ringed, boxed or split."""

from collections.abc import Collection

from bot.core.text import say
from bot.drawing import theme
from bot.drawing.canvas import Style
from bot.puzzles.sudoku.sheet import ENTRY, GIVEN, Key, Sheet
from solvers.sudoku import Attempt, Mark, Outcome, Position

_EITHER = Style(42, theme.MEDIUM, theme.AMBER)
_WRONG = Style(56, theme.BOLD, theme.RED)
_GIVEN_KEY = Key(say("given"), GIVEN, theme.SHADE)
_CLASH_KEY = Key(say("ringed: a clash"), _WRONG, theme.RED_WASH)
_WRONG_KEY = Key(say("ringed: wrong"), _WRONG, theme.RED_WASH)
_CHECK_KEY = Key(say("boxed: check this"), _EITHER, theme.AMBER_WASH)


def draw(outcome: Outcome, suspects: Collection[int] = ()) -> bytes:
    """`suspects` are cells to look at again."""
    puzzle, differences = outcome.puzzle, outcome.differences
    clashing = {cell for clash in outcome.clashes for cell in clash.cells}
    sheet = Sheet(puzzle, _keys(outcome, bool(suspects)))
    amber = dict.fromkeys((*differences, *suspects), theme.AMBER_WASH)
    sheet.wash(amber | dict.fromkeys(clashing, theme.RED_WASH))
    sheet.digits(outcome.solutions[0] if outcome.solutions else puzzle, {*clashing, *differences})
    for cell in differences:
        either = (puzzle.symbols[solution.cells[cell]] for solution in outcome.solutions)
        sheet.write(cell, "/".join(either), _EITHER)
    for cell in clashing:
        sheet.write(cell, puzzle.cells[cell], _WRONG)
        sheet.ring(cell, theme.RED)
    for cell in suspects:
        sheet.ring(cell, theme.AMBER, square=True)
    return sheet.png()


def _keys(outcome: Outcome, has_suspects: bool) -> list[Key]:
    keys = [_GIVEN_KEY] * bool(outcome.puzzle.givens)
    if outcome.clashes:
        keys.append(_CLASH_KEY)
    elif not outcome.solutions:
        keys.append(Key(say("no solution"), _WRONG))
    elif 0 in outcome.puzzle.cells:
        keys.append(Key(say("answer"), ENTRY))
    if outcome.differences:
        keys.append(Key(say("this/that: two solutions"), _EITHER, theme.AMBER_WASH))
    if has_suspects:
        keys.append(_CHECK_KEY)
    return keys


def board(
    attempt: Attempt,
    *,
    lit: Collection[int] = (),
    wrong: Collection[int] = (),
    doubtful: Collection[int] = (),
    marks: Position | None = None,
    lettered: bool = False,
) -> bytes:
    """Unless the `wrong` entries are to be shown, it rings only those that plainly clash."""
    progress = attempt.progress
    clashing = {cell for clash in progress.clashes() for cell in clash.cells}
    ringed = set(wrong) or clashing
    keys = [_WRONG_KEY if wrong else _CLASH_KEY] * bool(ringed) + [_CHECK_KEY] * bool(doubtful)
    sheet = Sheet(attempt.puzzle, keys, lettered=lettered)
    washes = (lit, theme.YELLOW_WASH), (doubtful, theme.AMBER_WASH), (ringed, theme.RED_WASH)
    sheet.wash({cell: colour for cells, colour in washes for cell in cells})
    sheet.digits(progress, ringed)
    for cell in ringed:
        weight = theme.BOLD if attempt.puzzle.cells[cell] else theme.REGULAR
        sheet.write(cell, progress.cells[cell], _WRONG._replace(weight=weight))
        sheet.ring(cell, theme.RED)
    for cell in doubtful:
        sheet.ring(cell, theme.AMBER, square=True)
    if marks:
        cells = range(len(progress.cells))
        sheet.pencil(Mark(cell, digit) for cell in cells for digit in marks.candidates(cell))
    return sheet.png()
