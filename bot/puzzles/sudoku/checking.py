"""Whether a player's entries are right. A check never shows the solution."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core.values import Button, Job, Message, Subject
from bot.modes.sudoku.messages import cell_list, how_many_wrong
from bot.puzzles.sudoku import messages, picture, solving
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.views import rows, view
from solvers import Budget, sudoku
from solvers.sudoku import Attempt, Outcome
from solvers.sudoku.rules import SIDE
from solvers.text import counted

# The task of a subject whose givens are in doubt: moves correct them, and a check follows.
GIVENS = "givens"


def check(job: Job, budget: Budget) -> Message:
    """Page 1 says how many entries are wrong, and page 2 where."""
    asked = Asked.parse(job.spelling)
    attempt, outcome = asked.attempt, sudoku.solve(asked.attempt.puzzle, budget)
    subject = subject_of(job, asked, outcome)
    if not outcome.solutions:
        return replace(solving.solve(job, budget), subject=subject)
    wrong = () if outcome.differences else attempt.wrong(outcome.solutions[0])
    shown = wrong if job.page > 1 else ()
    html = _of_several(attempt, budget) if outcome.differences else _verdict(asked, len(wrong))
    if shown:
        html += f" Look again at {cell_list(shown, attempt.puzzle.side)}."
    photo = picture.board(attempt, wrong=shown, doubtful=asked.unread)
    html = f"{messages.unread(asked.unread)}\n\n{html}".strip()
    return Message(html, photo, _buttons(job, asked, wrong), subject=subject)


def subject_of(job: Job, asked: Asked, outcome: Outcome) -> Subject:
    is_in_doubt = not outcome.solutions or (asked.from_photo and outcome.differences)
    return Subject("sudoku", job.spelling, GIVENS if is_in_doubt else job.task)


def _verdict(asked: Asked, wrong: int) -> str:
    count, left = len(asked.attempt.entries), asked.attempt.progress.cells.count(0)
    if asked.unread and not count:
        return "So I have no entries to check yet."
    if asked.unread:
        found = (
            f"<b>{wrong} {'is' if wrong == 1 else 'are'} wrong</b>" if wrong else "none is wrong"
        )
        return f"Of the {counted(count, 'digit')} that I could read, {found}."
    if wrong:
        return how_many_wrong(wrong, count)
    if not left:
        return "<b>Solved</b>, and every digit is right. Well done!"
    if count:
        return f"{how_many_wrong(0, count)} {left} to go."
    return (
        "<b>I see no entries to check.</b> I took every digit as a given, and those lead to one "
        "solution. Reply with your entries, as moves or as a second grid."
    )


def _of_several(attempt: Attempt, budget: Budget) -> str:
    if not attempt.entries:
        return f"{messages.SEVERAL} I see no entries to check."
    if sudoku.solve(attempt.progress, budget).solutions:
        return f"{messages.SEVERAL} The entries that I have fit at least one of them."
    return (
        f"{messages.SEVERAL} <b>Your entries fit none of them</b>, but I can't say which is wrong."
    )


def _buttons(job: Job, asked: Asked, wrong: Sequence[int]) -> tuple[tuple[Button, ...], ...]:
    if wrong and job.page == 1:
        return rows(view("Show where", job, "check", 2))
    mended = asked.attempt.after(sudoku.Mark(cell, 0) for cell in wrong)
    if mended.puzzle.side != SIDE or 0 not in mended.progress.cells:
        return ()
    job, game = replace(job, spelling=str(asked.at(mended))), replace(job, spelling=str(mended))
    play = None if asked.unread else view("Play on", game, "play", here=True)
    return rows(view("Rub out, and hint" if wrong else "Hint", job, "hint", 1), play)
