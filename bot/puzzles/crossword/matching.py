"""Lists of words, a page at a time: those that match a pattern, and those that fit a slot."""

from functools import partial

from bot.core.messages import Message, Rows
from bot.core.tasks import P, Task, Work
from bot.core.text import Text, lines, paragraphs, plural, say
from bot.puzzles.crossword import lists, messages, tasks
from bot.puzzles.crossword.drafts import Draft, gapped, short
from bot.puzzles.crossword.patterns import Pattern
from bot.puzzles.crossword.searches import search_for
from solvers import crossword
from solvers.crossword import Match, Matches
from solvers.crossword.patterns import read_pattern
from solvers.crossword.rules import in_letters, label_of
from solvers.words.languages import ENGLISH
from solvers.words.listings import listings_for

_WORDS_A_PAGE, _MOST_SWAPS = 36, 8


def _pattern(pattern: Pattern, work: Work) -> Message:
    (letters, least, language), limit = pattern, work.reply.page * _WORDS_A_PAGE
    words, alphabet = crossword.resolved(lists.words_for(work, language, letters), letters)
    letters = in_letters(letters, alphabet)
    find = partial(crossword.find, words=words, min_score=least or 0, limit=limit)
    found, remark, parts = find(letters), Text(), read_pattern(letters).words
    if not found.total and len(parts) > 1 and (joined_up := find(letters.replace(" ", ""))).total:
        found, remark = (
            joined_up,
            say("Nothing has words of those lengths, so I ignored the spaces."),
        )
    opening = say("<b>No word matches {it}</b>", it=letters)
    if n := found.total:
        opening = plural(
            "<b>{n} word matches {it}</b>", "<b>{n:,} words match {it}</b>", n, it=letters
        )
    if least is not None:
        opening = say("{matches}, scoring {n} or more", matches=opening, n=least)
    found = _as_written(found) if words.language == ENGLISH else found
    body, buttons = _page(found, work, tasks.PATTERN, pattern)
    source = lines(lists.credit(work), lists.dictionary(work, words.language))
    return Message(paragraphs(lines(opening, remark), body, source), buttons=buttons)


def _as_written(found: Matches) -> Matches:
    """With the spaces of a phrase."""
    listings = listings_for([one.word for one in found.words]) if found.words else []
    words = (
        Match(listing.written.upper(), one.score) if listing and listing.is_phrase else one
        for one, listing in zip(found.words, listings, strict=True)
    )
    return Matches(tuple(words), found.total)


def _fits(draft: Draft, work: Work) -> Message:
    draft = (search := search_for(draft, work)).draft
    found = search.fitting(work.reply.page * _WORDS_A_PAGE)
    swaps = search.swaps(_MOST_SWAPS) if draft.fill and found.words else []
    opening = lines(
        _how_many_fit(found.total, label_of(draft.slot), gapped(search.puzzle.words[draft.slot])),
        bool(swaps) and say("The best that change nothing else: {words}.", words=", ".join(swaps)),
    )
    best = swaps[0] if swaps else next((match.word for match in found.words), "")
    reply = f"{short(draft.slot)} {best}"
    how = best and say("To try one, reply <code>{it}</code>.", it=reply)
    body, buttons = _page(found, work, tasks.FITS, draft)
    text = paragraphs(opening, body, lines(how, lists.credit(work, draft), draft.unsaid))
    return Message(text, buttons=buttons, subject=tasks.SOLVE.subject(draft))


def _how_many_fit(n: int, slot: str, held: str) -> Text:
    some = plural("{n} word fits {slot}", "{n:,} words fit {slot}", n, slot=slot)
    return say(
        "<b>{so_many}</b> ({held}), given your own letters and the words that you keep.",
        so_many=some if n else say("No word fits {slot}", slot=slot),
        held=held,
    )


def _page(found: Matches, work: Work, task: Task[P], value: P) -> tuple[Text, Rows]:
    start, _, buttons = work.page_of(range(found.total), _WORDS_A_PAGE, task, value)
    return messages.by_score(found.words[start : start + _WORDS_A_PAGE]), buttons


HANDLERS = tasks.PATTERN.done_by(_pattern), tasks.FITS.done_by(_fits)
