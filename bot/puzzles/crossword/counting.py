"""Counting fills over every idle worker, and a file of the first thousand."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from msgspec import Struct, json, structs

from bot.core.values import File, Job, Message, Split
from bot.puzzles.crossword import lists, messages
from bot.puzzles.crossword.filling import search_for
from bot.puzzles.crossword.searches import Search
from solvers import Budget
from solvers.crossword import Count, Tally

MOST_FILLS = 1000
_PIECES = 64  # Each must end within a quarter of the budget, and each repeats some planning.


class _Piece(Struct, frozen=True):
    tally: Tally | None = None  # None if the piece was answered with an error.


def count(job: Job, budget: Budget) -> Struct:
    return _counted(job, budget, _said)


def download(job: Job, budget: Budget) -> Struct:
    return _counted(job, budget, _listed)


def of_a_new_grid(job: Job, budget: Budget) -> Message:
    """In one worker, as the pieces of a split would not have a grid that was only now made."""
    search = search_for(job, budget)
    reply = (_said if job.task == "count" else _listed)(job, search, search.count())
    return structs.replace(reply, html=f"{reply.html}\n{messages.rows_of(search.puzzle)}")


def _counted(job: Job, budget: Budget, reply: Callable[[Job, Search, Count], Message]) -> Struct:
    """The same task makes the first try, counts each piece, and joins them."""
    search = search_for(job, budget)
    if job.piece:
        return _Piece(search.tally(job.piece))
    if job.results:
        first, *rest = job.results
        tallies = [tally for one in rest if (tally := json.decode(one, type=_Piece).tally)]
        return reply(job, search, search.joined(tallies, json.decode(first, type=Count)))
    count = search.first_count()
    if count.exact or not count.within_reach:
        return reply(job, search, count)
    return Split(job.task, _PIECES, json.encode(count))


def _said(job: Job, search: Search, count: Count) -> Message:
    draft = search.draft
    lines = (
        messages.how_many(count, repeats=draft.repeats),
        lists.credit(job, draft),
        messages.in_force(draft),
    )
    html = "\n".join(filter(None, (*lines, messages.escape(draft.note))))
    return Message(html, subject=draft.subject())


def _listed(job: Job, search: Search, count: Count) -> Message:
    fills = search.fills(offering=True)
    listed = [fill.text for fill in islice(fills, MOST_FILLS)]
    if not count.exact:
        count = replace(count, at_least=max(count.at_least, len(listed)))
    said = _said(job, search, count)
    if not listed:
        late = "" if fills.complete or not count.at_least else "\nTime ran out before I listed one."
        return Message(said.html + late, subject=said.subject)
    if count.exact and len(listed) == count.at_least:
        which = "The file has them all."
    elif len(listed) == MOST_FILLS:
        which = f"The file has the first {MOST_FILLS:,}."
    else:
        why = "all that I would offer" if fills.complete else "all that I had time to list"
        which = f"The file has {len(listed):,}, which is {why}."
    file = File("fills.txt", ("\n\n".join(listed) + "\n").encode())
    return Message(f"{said.html}\n{which}", file=file, subject=said.subject)
