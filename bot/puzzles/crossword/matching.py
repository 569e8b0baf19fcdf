"""Lists of words, a page at a time: those that match a pattern, and those that fit a slot."""

from bot.core.values import Job, Message, Subject
from bot.puzzles.crossword import drafts, lists, messages
from bot.puzzles.crossword.filling import search_for
from bot.puzzles.views import page_of
from solvers import Budget, crossword
from solvers.crossword import Matches

_WORDS_A_PAGE, _MOST_SWAPS = 36, 8


def pattern(job: Job, budget: Budget) -> Message:
    wanted, _, least = job.spelling.partition(" min ")
    matches = crossword.match(
        wanted,
        words=lists.words_for(job, budget),
        min_score=int(least or 0),
        limit=job.page * _WORDS_A_PAGE,
    )
    verb = "matches" if matches.total <= 1 else "match"
    scoring = least and f", scoring {least} or more"
    opening = f"<b>{_so_many(matches)} {verb} {wanted}</b>{scoring}"
    return _page(job, matches, opening, lists.credit(job))


def fits(job: Job, budget: Budget) -> Message:
    search = search_for(job, budget)
    matches, name = search.fitting(job.page * _WORDS_A_PAGE), search.draft.slot
    held = drafts.gapped(search.puzzle.words[name])
    opening = f"<b>{_so_many(matches)} fit{'s' * (matches.total <= 1)} {name}</b> ({held})"
    opening += ", given your own letters and the words that you keep."
    swaps = search.swaps(_MOST_SWAPS) if search.draft.fill and matches.words else []
    if swaps:
        opening += f"\nThe best that change nothing else: {', '.join(swaps)}."
    example = swaps[0] if swaps else next((match.word for match in matches.words), "")
    closing = example and f"To try one, reply <code>{drafts.short(name)} {example}</code>."
    remarks = closing, lists.credit(job, search.draft), messages.escape(search.draft.unsaid)
    closing = "\n".join(filter(None, remarks))
    return _page(job, matches, opening, closing, search.draft.subject())


def _so_many(matches: Matches) -> str:
    return f"{matches.total:,} word{'s' * (matches.total > 1)}" if matches.total else "No word"


def _page(
    job: Job, matches: Matches, opening: str, closing: str = "", subject: Subject | None = None
) -> Message:
    start, _, buttons = page_of(job, range(matches.total), _WORDS_A_PAGE)
    body = messages.by_score(matches.words[start : start + _WORDS_A_PAGE])
    html = "\n\n".join(filter(None, (opening, body, closing)))
    return Message(html, buttons=buttons, subject=subject)
