"""Counting fills over every idle worker, and a file of the first thousand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from msgspec import Struct, json, structs

from bot.core.jobs import Split
from bot.core.messages import File, Message
from bot.core.tasks import Work
from bot.core.text import lines, say
from bot.puzzles.crossword import lists, messages, tasks
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search, search_for
from solvers.crossword import Count, Tally

MOST_FILLS = 1000
_PIECES = 64  # Each must end within a quarter of the budget, and each repeats some planning.

_Reply = Callable[[Work, Search, Count], Message]


class _Piece(Struct, frozen=True):
    tally: Tally | None = None  # None if the piece was answered with an error.


def _spread(reply: _Reply, draft: Draft, work: Work) -> Struct:
    """The same task makes the first try, counts each piece, and joins them."""
    search, supplies = search_for(draft, work), work.job.supplies
    if supplies.piece:
        return _Piece(search.tally(supplies.piece))
    if supplies.results:
        first, *rest = supplies.results
        tallies = [tally for one in rest if (tally := json.decode(one, type=_Piece).tally)]
        return reply(work, search, search.joined(tallies, json.decode(first, type=Count)))
    count = search.first_count()
    if count.exact or not count.within_reach:
        return reply(work, search, count)
    return Split(work.job.task, _PIECES, json.encode(count))


def _in_one_worker(reply: _Reply, draft: Draft, work: Work) -> Message:
    """The asker has not seen this grid, so it is shown too."""
    search = search_for(draft, work)
    message = reply(work, search, search.count())
    return structs.replace(message, text=lines(message.text, messages.rows_of(search.puzzle)))


def _said(work: Work, search: Search, count: Count) -> Message:
    draft = search.draft
    how_many = messages.how_many(count, repeats=draft.repeats)
    source = lines(lists.credit(work, draft), lists.dictionary(work, draft.language))
    text = lines(how_many, source, messages.in_force(draft), draft.noted)
    return Message(text, subject=tasks.SOLVE.subject(draft))


def _listed(work: Work, search: Search, count: Count) -> Message:
    fills = search.fills(offering=True)
    listed = [fill.text for fill in islice(fills, MOST_FILLS)]
    if not count.exact:
        count = replace(count, at_least=max(count.at_least, len(listed)))
    if not listed:
        is_late = count.at_least and not fills.complete
        which = say("Time ran out before I listed one.") if is_late else None
    elif count.exact and len(listed) == count.at_least:
        which = say("The file has them all.")
    elif len(listed) == MOST_FILLS:
        which = say("The file has the first {n:,}.", n=MOST_FILLS)
    elif fills.complete:
        which = say("The file has {n:,}, which is all that I would offer.", n=len(listed))
    else:
        which = say("The file has {n:,}, which is all that I had time to list.", n=len(listed))
    said = _said(work, search, count)
    file = File("fills.txt", ("\n\n".join(listed) + "\n").encode()) if listed else None
    return Message(lines(said.text, which), file=file, subject=said.subject)


HANDLERS = (
    tasks.COUNT.done_by(partial(_spread, _said)),
    tasks.DOWNLOAD.done_by(partial(_spread, _listed)),
    tasks.COUNT_NEW.done_by(partial(_in_one_worker, _said)),
    tasks.DOWNLOAD_NEW.done_by(partial(_in_one_worker, _listed)),
)
