"""What the bot says about a Sudoku."""

from collections.abc import Sequence
from html import escape

from msgspec.structs import replace

from bot.core.values import Message
from bot.modes.sudoku.messages import cell_list, in_rows
from bot.puzzles.views import hidden
from solvers.sudoku import Clash, Grade, Grid, Mistake, Outcome, Step
from solvers.sudoku.remarks import unused_words
from solvers.sudoku.rules import SYMBOLS, cell_name
from solvers.text import counted, quoted

_MOST_CLASHES_NAMED = 5
_MOST_TECHNIQUES_NAMED = 8
_MOST_UNREAD_NAMED = 24
_MOST_WORDS_NAMED = 6

SEVERAL = (
    "<b>This grid has several solutions</b>, so a given may be missing, and reasoning alone "
    "cannot finish it."
)


def explain(
    outcome: Outcome,
    grade: Grade | None = None,
    mistakes: Sequence[Mistake] = (),
    *,
    hide: bool = False,
) -> str:
    puzzle = outcome.puzzle
    parts = [_verdict(outcome, hide)]
    if mistakes:
        parts.append(f"{_blame(puzzle, mistakes)}\n")
    if outcome.solutions:
        rows = in_rows(puzzle.spell(outcome.solutions[0]), puzzle.side)
        parts.append(hidden(rows, when=True) if hide else f"<pre>{rows}</pre>")
    if grade:
        parts.append(graded(grade))
    if puzzle.side == 16 and puzzle.symbols == SYMBOLS:
        parts.append("A to G stand for 10 to 16.")
    return "\n".join([*parts, understood(puzzle)])


def not_used(text: str) -> str:
    """The words beside a grid, as plain text that needs no escaping."""
    unused = unused_words(text)
    named = " ".join(quoted(word)[1:-1] for word in unused[:_MOST_WORDS_NAMED])
    return f"I did not use “{named}{' …' * (len(unused) > _MOST_WORDS_NAMED)}”." if unused else ""


def noted(message: Message, note: str) -> Message:
    return replace(message, html=f"{message.html}\n\n{escape(note, quote=False)}".strip())


def unread(cells: Sequence[int]) -> str:
    if not cells:
        return ""
    named = ", ".join(map(cell_name, cells[:_MOST_UNREAD_NAMED]))
    more = len(cells[_MOST_UNREAD_NAMED:])
    return (
        f"<b>I could not read {counted(len(cells), 'cell')}</b> of your photo: {named}"
        f"{f' and {more} more' if more else ''}. Reply with what you wrote there, as in "
        f"<code>{cell_name(cells[0])} 5</code>, or 0 if nothing."
    )


def understood(puzzle: Grid) -> str:
    return f"Puzzle, with {counted(puzzle.givens, 'given')}: <code>{puzzle}</code>"


def graded(grade: Grade) -> str:
    named = grade.techniques[-_MOST_TECHNIQUES_NAMED:]
    among = " among others" if len(named) < len(grade.techniques) else ""
    techniques = f"It takes{among}: {escape(', '.join(named))}." if grade.exact else ""
    return f"<b>Grade: {rating_of(grade)}, {grade.level}.</b> {techniques}".strip()


def rating_of(grade: Grade) -> str:
    return f"{'' if grade.exact else 'at least '}{grade.rating:.1f}"


def technique_of(step: Step) -> str:
    return escape(step.technique[0].upper() + step.technique[1:])


def lesson(steps: Sequence[Step]) -> str:
    return "\n".join(
        f"{number}. {technique_of(step)} ({step.rating:.1f}). {escape(step.text, quote=False)}"
        for number, step in enumerate(steps, 1)
    )


def _verdict(outcome: Outcome, hide: bool) -> str:
    side = outcome.puzzle.side
    if outcome.clashes:
        lines = [_clash(outcome.puzzle, one) for one in outcome.clashes[:_MOST_CLASHES_NAMED]]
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
            f"Two of them differ at {cell_list(outcome.differences, side)}. Here is one:"
        )
    if 0 not in outcome.puzzle.cells:
        return "<b>Already solved</b>, and every digit is right."
    return f"<b>Solved.</b> This is the only solution{', hidden until you tap it' * hide}:"


def _clash(puzzle: Grid, clash: Clash) -> str:
    symbol = puzzle.symbols[clash.digit]
    return f"{clash.unit.capitalize()} has {symbol} at {cell_list(clash.cells, puzzle.side)}."


def _blame(puzzle: Grid, mistakes: Sequence[Mistake]) -> str:
    first, others = mistakes[0], [mistake.cell for mistake in mistakes[1:]]
    symbol, name = puzzle.symbols[puzzle.cells[first.cell]], cell_name(first.cell, puzzle.side)
    text = f"The likeliest mistake is the {symbol} at <b>{name}</b>."
    if others:
        text += f" If that is right, look at {cell_list(others, puzzle.side)}."
    return text
