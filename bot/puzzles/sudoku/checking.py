"""Whether a player's entries are right. A check never shows the solution."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core.messages import Message, Rows, Subject, row
from bot.core.tasks import Work
from bot.core.text import Text, paragraphs, plural, say, sentences
from bot.puzzles.common.views import play_button
from bot.puzzles.sudoku import marking, messages, picture, solving, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, sudoku
from solvers.sudoku import Attempt, Outcome

# The task of a subject whose givens are in doubt: a grid much like it is a mended one.
GIVENS = "givens"


def check(asked: Asked, work: Work) -> Message:
    """Page 1 says how many entries are wrong, and page 2 where."""
    attempt, outcome = asked.attempt, sudoku.solve(asked.attempt.puzzle, work.budget)
    subject = subject_of(asked, outcome)
    if not outcome.solutions:
        answer = solving.answer_for(attempt.puzzle, work.budget)
        return replace(solving.broken(asked, answer, work, solves=False), subject=subject)
    wrong = () if outcome.differences else attempt.wrong(outcome.solutions[0])
    shown = wrong if work.reply.page > 1 else ()
    verdict = sentences(
        _of_several(attempt, work.budget) if outcome.differences else _verdict(asked, len(wrong)),
        bool(shown) and messages.look_again(shown, attempt.puzzle.side),
    )
    verdict = sentences(verdict, marking.verdict(asked.marks, attempt.progress, outcome))
    photo = picture.board(attempt, wrong=shown, doubtful=asked.unread)
    text = paragraphs(messages.unread(asked.unread), verdict)
    return Message(text, photo, _buttons(asked, wrong, work), subject=subject)


def subject_of(asked: Asked, outcome: Outcome) -> Subject:
    subject = tasks.subject_for(tasks.CHECK, asked)
    is_in_doubt = not outcome.solutions or (asked.from_photo and outcome.differences)
    return replace(subject, task=GIVENS) if is_in_doubt else subject


def _verdict(asked: Asked, wrong: int) -> Text:
    count, left = len(asked.attempt.entries), asked.attempt.progress.cells.count(0)
    if asked.unread:
        return _of_those_read(count, wrong)
    if wrong:
        return messages.how_many_wrong(wrong, count)
    if not left:
        return say("<b>Solved</b>, and every digit is right. Well done!")
    if count:
        return sentences(messages.how_many_wrong(0, count), say("{n} to go.", n=left))
    if asked.marks:
        return say(
            "I took each cell with one candidate as a given, and those lead to one solution."
        )
    return say(
        "<b>I see no entries to check.</b> I took every digit as a given, and those lead to one "
        "solution. Reply with your entries, as moves or as a second grid."
    )


def _of_those_read(count: int, wrong: int) -> Text:
    if not count:
        return say("So I have no entries to check yet.")
    some = plural("<b>{n} is wrong</b>", "<b>{n} are wrong</b>", wrong)
    digits, found = messages.digits(count), some if wrong else say("none is wrong")
    return say("Of the {digits} that I could read, {found}.", digits=digits, found=found)


def _of_several(attempt: Attempt, budget: Budget) -> Text:
    if not attempt.entries:
        verdict = say("I see no entries to check.")
    elif sudoku.solve(attempt.progress, budget).solutions:
        verdict = say("The entries that I have fit at least one of them.")
    else:
        verdict = say("<b>Your entries fit none of them</b>, but I can't say which is wrong.")
    return sentences(messages.SEVERAL, verdict)


def _buttons(asked: Asked, wrong: Sequence[int], work: Work) -> Rows:
    mended = asked.attempt.after(sudoku.Mark(cell, 0) for cell in wrong)
    can_go_on = tasks.is_teachable(mended.puzzle) and 0 in mended.progress.cells
    steps = work.button(say("Steps"), tasks.ONWARD, asked) if can_go_on else None
    if wrong and work.reply.page == 1:
        return row(work.button(say("Show where"), tasks.CHECK, asked, 2), steps)
    if not can_go_on:
        return ()
    label = say("Rub out, and hint") if wrong else say("Hint")
    start = asked.at(mended).for_a_game
    play = None if asked.unread else play_button(say("Play on"), tasks.NAME, start)
    return row(work.button(label, tasks.HINT, asked.at(mended), 1), steps, play)
