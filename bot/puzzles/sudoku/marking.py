"""What we say of a player's own pencil marks. Only steps, which tell all, name a missing digit."""

from collections.abc import Sequence

from bot.core.text import Text, plural, say, sentences
from bot.puzzles.sudoku import messages
from solvers import Budget, sudoku
from solvers.sudoku import Grid, Lesson, Mark, Outcome
from solvers.sudoku.pencil_marks import PencilMarks, erased_from
from solvers.sudoku.rules import cell_name

_MOST_NAMED = 5
_SET_ASIDE = say("With several solutions I can't check your pencil marks, so I did not use them.")


def verdict(marks: PencilMarks, progress: Grid, outcome: Outcome) -> Text:
    """For a check of a puzzle that has a solution."""
    if not marks or 0 not in progress.cells:
        return Text()
    if outcome.differences:
        return _SET_ASIDE
    erased = erased_from(marks, progress, outcome.solutions[0])
    return (
        _rubbed_out(erased, progress) if erased else say("Your pencil marks have every true digit.")
    )


def for_a_hint(marks: PencilMarks, progress: Grid, budget: Budget) -> tuple[PencilMarks, Text]:
    """The marks to start from, and what to say of them.

    A cell that lacks its true digit gets all its candidates back, as that one alone would tell.
    """
    if not marks:
        return {}, Text()
    solutions = sudoku.solve(progress, budget).solutions
    if len(solutions) != 1:
        return {}, _SET_ASIDE
    if not (erased := erased_from(marks, progress, solutions[0])):
        return marks, say("I start from your pencil marks.")
    kept = {cell: mask for cell, mask in marks.items() if cell not in dict(erased)}
    mended = say("I put back every candidate there, and start from your other marks.")
    return kept, sentences(_rubbed_out(erased, progress), mended)


def start_of(lesson: Lesson) -> Text:
    if lesson.erased is None:
        return Text()
    if not lesson.grade:
        return _SET_ASIDE
    first = [say("{n} at {cell}", n=n, cell=cell_name(cell)) for cell, n in lesson.erased]
    if more := len(first[_MOST_NAMED:]):
        first[_MOST_NAMED:] = [say("{n} more", n=more)]
    put_back = plural(
        "<b>You rubbed out a true digit</b>, which I put back: {digits:and}.",
        "<b>You rubbed out {n} true digits</b>, which I put back: {digits:and}.",
        len(lesson.erased),
        digits=tuple(first),
    )
    return sentences(say("These steps start from your pencil marks."), bool(first) and put_back)


def _rubbed_out(erased: Sequence[Mark], progress: Grid) -> Text:
    return plural(
        "<b>You rubbed out the true digit</b> at {cells:and}.",
        "<b>You rubbed out the true digits</b> at {cells:and}.",
        len(erased),
        cells=messages.named([cell for cell, _ in erased], progress.side),
    )
