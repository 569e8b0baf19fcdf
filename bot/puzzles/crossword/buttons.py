"""The buttons under a grid. A large one has two rows, to keep its picture on a phone's screen."""

from functools import partial

from bot.core.messages import Button, Rows, row
from bot.core.tasks import Work
from bot.core.text import say
from bot.puzzles.crossword import messages, tasks
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.play import orders
from bot.puzzles.crossword.themes import Order
from solvers.crossword import Outcome
from solvers.crossword.rules import OPEN


def under(work: Work, draft: Draft, outcome: Outcome) -> Rows:
    opens = partial(work.button, value=draft, here=True)
    turns = partial(opens, page=page_for(work))
    undo = turns(say("Undo"), tasks.UNDO) if draft.past else None
    steer = opens(say("Steer"), tasks.STEER)
    if not outcome.fill:
        again = None if outcome.complete else turns(say("Try again"), tasks.ANOTHER)
        clues = opens(say("Clues"), tasks.CLUES) if draft.file else None
        return *row(again, clues), *row(undo, steer)
    first = (
        turns(say("Another fill"), tasks.ANOTHER),
        turns(say("Improve"), tasks.IMPROVE),
        opens(say("Clues"), tasks.CLUES),
    )
    is_playable = draft.file and OPEN not in draft.grid
    files = *exports(work, draft), orders.button_for(draft.file) if is_playable else None
    if messages.is_large(outcome.fill):
        more = opens(say("More"), tasks.STEER)
        return *row(*first, undo), *row(*files, more)
    return *row(*first), *row(*files), *row(undo, steer, *_counts(work, draft))


def exports(work: Work, draft: Draft) -> list[Button]:
    labels = {tasks.PDF: say("PDF"), tasks.PUZ: say(".puz"), tasks.IPUZ: say(".ipuz")}
    return [work.button(label, task, draft, here=True) for task, label in labels.items()]


def more(work: Work, draft: Draft) -> Rows:
    """Those for which a large grid has no room."""
    order = Order(draft.level or "", tuple(word for _, word in draft.kept), draft.rules)
    is_themed = draft.level is not None and draft.kept
    another = work.button(say("Another grid"), tasks.THEME, order, here=True)
    return row(*_counts(work, draft), another if is_themed else None)


def page_for(work: Work) -> int:
    """A new grid takes the old one's place, but not in a group, where that may be another's."""
    return int(not work.reply.in_group)


def _counts(work: Work, draft: Draft) -> list[Button]:
    labels = {tasks.COUNT: say("Count"), tasks.DOWNLOAD: say("Download")}
    is_open = OPEN in draft.grid
    return [work.button(it, task, draft, here=True) for task, it in labels.items() if is_open]
