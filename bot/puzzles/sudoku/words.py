"""What the bot says about a Sudoku."""

from collections.abc import Sequence
from textwrap import wrap

from solvers.sudoku import Clash, Outcome
from solvers.sudoku.rules import SIDE, cell_name
from solvers.text import counted

_MOST_CLASHES_NAMED = 5
_MOST_CELLS_NAMED = 6


def explain(outcome: Outcome) -> str:
    parts = [_verdict(outcome)]
    if outcome.solutions:
        rows = "\n".join(wrap(str(outcome.solutions[0]), SIDE))
        parts.append(f"<pre>{rows}</pre>")
    givens = counted(outcome.puzzle.givens, "given")
    return "\n".join([*parts, f"Puzzle, with {givens}: <code>{outcome.puzzle}</code>"])


def _verdict(outcome: Outcome) -> str:
    if outcome.clashes:
        lines = list(map(_clash, outcome.clashes[:_MOST_CLASHES_NAMED]))
        if more := len(outcome.clashes) - len(lines):
            lines.append(f"The picture marks {more} more.")
        return "\n".join(["<b>The givens clash</b>, so there is no solution.", *lines, ""])
    if not outcome.solutions:
        return (
            "<b>This grid has no solution.</b> No two givens clash, but every way of going on "
            "breaks a rule. One of them may be mistyped.\n"
        )
    if outcome.differences:
        return (
            "<b>This grid has several solutions</b>, so a clue may be missing. "
            f"Two of them differ at {_cells(outcome.differences)}. Here is one:"
        )
    if 0 not in outcome.puzzle.cells:
        return "<b>Already solved</b>, and every digit is right."
    return "<b>Solved.</b> This is the only solution:"


def _clash(clash: Clash) -> str:
    return f"{clash.unit.capitalize()} has {clash.digit} at {_cells(clash.cells)}."


def _cells(cells: Sequence[int]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_CELLS_NAMED]]
    if more := len(cells) - len(names):
        names.append(f"{more} more")
    return f"{', '.join(names[:-1])} and {names[-1]}"
