"""How to mend a grid that has no solution, with a button for each likely correction."""

from collections.abc import Sequence

from bot.core.messages import Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, say
from bot.puzzles.sudoku import tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, sudoku
from solvers.sudoku import Grid, Mark, Mistake
from solvers.sudoku.rules import SIDE, cell_name

_MOST_OFFERED = 3


def offer(
    asked: Asked, mistakes: Sequence[Mistake], work: Work, *, solves: bool = True
) -> tuple[Text, Rows]:
    """Unless the mended grid is one that the bot `solves`, no digit of its solution is shown."""
    if work.reply.inline:  # We would hear no reply.
        return Text(), ()
    puzzle = asked.attempt.puzzle
    marks = _corrections(puzzle, mistakes[0], work.budget, solves) if mistakes else []
    movings = {mark: tasks.Moving(asked, (mark,), solves, tasks.AS_GIVENS) for mark in marks}
    buttons = (
        work.button(_label(puzzle, mark), tasks.MOVE, moving, 1, here=True)
        for mark, moving in movings.items()
    )
    return _advice(puzzle, marks), row(*buttons)


def _corrections(puzzle: Grid, mistake: Mistake, budget: Budget, solves: bool) -> list[Mark]:
    def solutions(digit: int) -> int:
        return len(sudoku.solve(puzzle.with_digit(mistake.cell, digit), budget).solutions)

    if mistake.digit:  # The puzzle is sound without that cell, so it may be the player's own.
        digits = [mistake.digit if solves else 0]
    else:
        digits = [digit for digit in range(1, puzzle.side + 1) if solutions(digit) == 1]
        digits = digits or [0] * bool(solutions(0))
    return [Mark(mistake.cell, digit) for digit in digits[:_MOST_OFFERED]]


def _label(puzzle: Grid, mark: Mark) -> Text:
    cell = cell_name(mark.cell, puzzle.side)
    if not mark.digit:
        return say("Rub out {cell}", cell=cell)
    return say("Make {cell} {digit}", cell=cell, digit=puzzle.symbols[mark.digit])


def _advice(puzzle: Grid, marks: Sequence[Mark]) -> Text:
    if puzzle.side > SIDE:
        return say("To mend it, send the whole grid again.")
    cell, digit = next((mark for mark in marks if mark.digit), marks[0] if marks else Mark(1, 3))
    return say(
        "To mend it, reply with a cell and its digit, such as <code>{cell} {digit}</code>. "
        "A 0 rubs one out.",
        cell=cell_name(cell, puzzle.side),
        digit=digit,
    )
