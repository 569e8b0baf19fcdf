"""The reply to a grid: a fill, the blame for there being none, or a blank to start from."""

from functools import partial

from msgspec.structs import replace

from bot.core.jobs import Job
from bot.core.messages import Message, Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, paragraphs, plural, say, sentences
from bot.puzzles.crossword import drafts, lists, messages, picture, steering, tasks
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search, search_for
from solvers import crossword
from solvers.crossword import Outcome
from solvers.crossword.rules import OPEN

_MOST_UNLISTED_NAMED = 4


def _solve(draft: Draft, work: Work) -> Message:
    search = search_for(draft, work)
    if OPEN not in draft.grid and draft.file:
        search.draft = replace(draft, filled_from=drafts.BY_HAND)
        outcome = Outcome(search.puzzle, search.puzzle)
        return _shown(work, search, outcome, messages.verdict(outcome))
    return _reply(work, search, search.fill())


def _show(draft: Draft, work: Work) -> Message:
    search = search_for(draft, work)
    if not draft.fill:
        return _reply(work, search, search.fill())
    return _shown(work, search, Outcome(search.puzzle, draft.shown), say("<b>Undone.</b>"))


def _another(draft: Draft, work: Work) -> Message:
    seed = (draft.seed + 1) % 2**31
    return _refill(replace(draft.next() if draft.fill else draft, seed=seed), work)


def _refill(draft: Draft, work: Work) -> Message:
    search = search_for(draft, work)
    outcome = search.another()
    if not draft.fill or outcome.blame:
        return _reply(work, search, outcome)
    if not outcome.fill:
        late = say("<b>Time ran out</b> before I found another fill. This is the last one.")
        return _shown(work, search, Outcome(search.puzzle, draft.shown), late)
    return _reply(work, search, outcome, messages.changes(draft.shown, outcome.fill))


def _reply(work: Work, search: Search, outcome: Outcome, opening: Text | None = None) -> Message:
    """To a search that was just made, which says whose words it used."""
    mark = lists.mark_of(work)
    filled = list(outcome.fill.words.values()) if outcome.fill and mark else []
    credit = lists.credit(work, search.draft, search.unlisted(filled))
    search.draft = replace(search.draft, filled_from=mark)
    return _shown(work, search, outcome, sentences(opening or messages.verdict(outcome), credit))


def _shown(work: Work, search: Search, outcome: Outcome, opening: Text) -> Message:
    draft = replace(search.draft, fill=str(outcome.fill or ""), slot="")
    hint = _advice(search, draft) if outcome.blame else messages.how_to_steer(draft)
    caption, has_words = messages.caption(opening, draft, hint, work.reply.note)
    photo = picture.draw(search.puzzle, outcome.fill, outcome.blame.slots if outcome.blame else ())
    buttons = _buttons(work, draft, outcome, has_words=has_words)
    return Message(caption, photo, buttons, subject=tasks.SOLVE.subject(draft))


def _advice(search: Search, draft: Draft) -> Text:
    unlisted = search.unlisted(list(drafts.grid_of(draft.grid).words.values()))
    if wanted := [word for word in unlisted if word not in draft.required][:_MOST_UNLISTED_NAMED]:
        words = " ".join(wanted)
        return say("To allow words that I lack, reply <code>with {words}</code>.", words=words)
    if draft.past:
        return say("Reply <code>undo</code> to go back.")
    return say("Try changing a letter or a block there, or add words with /wordlist.")


def _buttons(work: Work, draft: Draft, outcome: Outcome, *, has_words: bool) -> Rows:
    opens = partial(work.button, value=draft, here=True)
    turns = partial(opens, page=_page(work))
    filled, is_open = outcome.fill, outcome.fill and OPEN in draft.grid
    words = say("Words and clues") if draft.file else say("Words across and down")
    return (
        *row(
            turns(say("Another fill"), tasks.ANOTHER) if filled else None,
            None if outcome.complete else turns(say("Try again"), tasks.ANOTHER),
            opens(say("Count"), tasks.COUNT) if is_open else None,
            opens(say("Download"), tasks.DOWNLOAD) if is_open else None,
        ),
        *row(opens(words, tasks.WORDS) if draft.file or (filled and not has_words) else None),
        *row(
            turns(say("Undo"), tasks.UNDO) if draft.past else None,
            opens(say("Steer"), tasks.STEER),
            opens(say(".puz"), tasks.PUZ) if filled else None,
            opens(say(".ipuz"), tasks.IPUZ) if filled else None,
        ),
    )


def _page(work: Work) -> int:
    """A new grid takes the old one's place, but not in a group, where that may be another's."""
    return int(not work.reply.in_group)


def _steer(draft: Draft, _: Work) -> Message:
    text = paragraphs(messages.STEERING, messages.in_force(draft))
    return Message(text, subject=tasks.SOLVE.subject(draft))


def _menu(_: None, work: Work) -> Message:
    first, *rest = (
        work.button(messages.LEVELS[level], tasks.BLANK, tasks.Blank(level), here=True)
        for level in crossword.LEVELS
    )
    return Message(messages.MENU, buttons=((first,), *zip(rest[::2], rest[1::2], strict=True)))


def _blank(asked: tasks.Blank, work: Work) -> Message | Job:
    draft = Draft(str(grid := crossword.generate(asked.level)))
    if clauses := steering.clauses_in(asked.steering):
        return tasks.job_for_new(*steering.started(draft, clauses))
    level, slots = messages.LEVELS[asked.level], len(grid.slots)
    opening = plural("<b>{it}</b>, with {n} slot.", "<b>{it}</b>, with {n} slots.", slots, it=level)
    hint = say("Fill it as it is, or reply with a word for it, as in <code>with OCEAN</code>.")
    buttons = row(
        work.button(say("Fill it"), tasks.SOLVE, draft, _page(work), here=True),
        work.button(say("Another grid"), tasks.BLANK, asked, _page(work), here=True),
        work.button(say("Steer"), tasks.STEER, draft, here=True),
    )
    caption, _ = messages.caption(opening, draft, hint, work.reply.note)
    return Message(caption, picture.draw(grid), buttons, subject=tasks.SOLVE.subject(draft))


HANDLERS = (
    tasks.SOLVE.done_by(_solve),
    tasks.SHOW.done_by(_show),
    tasks.UNDO.done_by(lambda draft, _: tasks.SHOW.job(draft.undone())),
    tasks.ANOTHER.done_by(_another),
    tasks.REFILL.done_by(_refill),
    tasks.STEER.done_by(_steer),
    tasks.MENU.done_by(_menu),
    tasks.BLANK.done_by(_blank),
)
