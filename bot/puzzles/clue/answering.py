"""The likeliest answers to a clue, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Thread

from bot.core.messages import Message, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, markup, paragraphs, say, verbatim
from bot.locales import ENGLISH, spoken
from bot.puzzles.clue import tasks
from bot.puzzles.common.timing import announce_long
from solvers import clues, wording
from solvers.clues import Answer, Clue

_ANSWERS_A_PAGE, _PAGES = 8, 4
_NOT_READY = say("I have only just started, and am still indexing my dictionary.")


def solve(clue: Clue, work: Work) -> Message:
    if not _is_ready(work):
        again = work.button(say("Try again"), tasks.SOLVE, clue, 1, here=True)
        return Message(_NOT_READY, buttons=row(again))
    answers = clues.solve(clue, limit=_ANSWERS_A_PAGE * _PAGES)
    _, shown, buttons = work.page_of(answers, _ANSWERS_A_PAGE, tasks.SOLVE, clue)
    text = paragraphs(
        listing(clue, shown),
        len(answers) > 1 and _advice(clue),
        spoken() != ENGLISH and say("I know clues and synonyms only in English."),
    )
    return Message(text, buttons=buttons, subject=tasks.SOLVE.subject(clue))


def _is_ready(work: Work) -> bool:
    """The first start builds the index, which can outlast a job. A terminal simply waits."""
    if not work.budget.on_progress or clues.is_prepared():
        return True
    announce_long(work.budget, wording.say("Indexing my dictionary."))
    building = Thread(target=clues.prepare, daemon=True)
    building.start()
    building.join(work.budget.seconds)
    return clues.is_prepared()


def listing(clue: Clue, answers: Sequence[Answer]) -> Text:
    if not answers:
        return say(
            "I found no answer for <i>{clue}</i>. Check its spelling, length and letters.",
            clue=str(clue),
        )
    rows = (
        markup("<b>{word}</b>: {reason}", word=one.written.upper(), reason=verbatim(one.reason))
        for one in answers
    )
    return paragraphs(_heading(clue), lines(*rows))


def _heading(clue: Clue) -> Text:
    if word := clue.synonyms_of:
        return say("Synonyms for <i>{word}</i>", word=str(replace(clue, text=word)))
    return say("Likeliest for <i>{clue}</i>", clue=str(clue))


def _advice(clue: Clue) -> Text:
    if clue.pattern:
        return Text()
    if not clue.lengths:
        return say("To narrow it down, reply with a length, such as <code>(5)</code>.")
    return say("To narrow it down, reply with the letters that you have, and ? for each gap.")
