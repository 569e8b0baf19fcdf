"""The reply to a grid: a fill, the blame for there being none, or a blank to start from."""

from functools import partial
from random import Random

from msgspec.structs import replace

from bot.core.actions import RunCommand
from bot.core.jobs import Job
from bot.core.messages import Message, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, paragraphs, plural, say, sentences
from bot.locales import spoken
from bot.puzzles.common.languages import take_language
from bot.puzzles.common.timing import Allowance
from bot.puzzles.crossword import (
    buttons,
    clueing,
    drafts,
    lists,
    messages,
    picture,
    quality,
    searches,
    steering,
    tasks,
)
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search, search_for
from bot.puzzles.crossword.themes import Order
from solvers import crossword
from solvers.crossword import Outcome, Rating
from solvers.crossword.rules import OPEN

_MOST_NAMED = 4


def _solve(draft: Draft, work: Work) -> Message:
    search = search_for(draft, work)
    if OPEN not in draft.grid and draft.file:
        search.draft = replace(draft, filled_from=drafts.BY_HAND)
        outcome = Outcome(search.puzzle, search.puzzle)
        return _shown(work, search, outcome, messages.verdict(outcome))
    return _reply(work, search, search.fill())


def _show(opening: Text, draft: Draft, work: Work) -> Message:
    search = search_for(draft, work)
    if not draft.fill:
        return _reply(work, search, search.fill())
    return _shown(work, search, Outcome(search.puzzle, draft.shown), opening)


def _improve(draft: Draft, work: Work) -> Message:
    """With the whole budget. A grid that came full is reworked as if we had filled it."""
    is_new = OPEN in str(draft.shown)
    search = search_for(draft if is_new else draft.next(), work)
    outcome = search.best()
    if is_new or not outcome.fill:
        return _reply(work, search, outcome)
    if outcome.fill == draft.shown:
        search.draft = replace(search.draft, past=draft.past)
    gain = quality.gain(search.rating(draft.shown), search.rating(outcome.fill))
    return _reply(work, search, outcome, gain)


def _themed(order: Order, work: Work) -> Message | Job:
    language = take_language(order.steering)[0] or spoken()
    time, words = Allowance(work.budget), lists.words_for(work, language, "".join(order.theme))
    draft, task = searches.around(order, words, time.take(), Random().randrange(2**31))
    draft = replace(draft, filled_from=lists.mark_of(work))
    if task != "solve" or not draft.fill:
        return tasks.job_for_new(draft, task)
    search = search_for(draft, work._replace(budget=time.take()))
    n = len(draft.kept)
    opening = plural("<b>Built around {n} word.</b>", "<b>Built around {n} words.</b>", n)
    return _reply(work, search, search.polished(Outcome(search.puzzle, draft.shown)), opening)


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
    rating = search.rating(outcome.fill) if outcome.fill else Rating(())
    opening = sentences(opening, quality.score(rating), _unclued(search.draft, draft))
    opening = sentences(opening, clueing.miscounted(draft))
    remarks = lines(lists.dictionary(work, draft.language), quality.flags(rating))
    caption = messages.caption(opening, draft, hint, work.reply.note, remarks)
    photo = picture.of(outcome, rating)
    rows = buttons.under(work, draft, outcome)
    return Message(caption, photo, rows, subject=tasks.SOLVE.subject(draft))


def _unclued(old: Draft, new: Draft) -> Text:
    clued = (
        {old.shown.words[name] for name in old.standing_clues} if old.fill and new.fill else set()
    )
    gone = messages.first_of(sorted(clued - {*new.shown.words.values()}), _MOST_NAMED)
    return gone and say("Words that you had clued are gone: {words}.", words=gone)


def _advice(search: Search, draft: Draft) -> Text:
    unlisted = search.unlisted(list(drafts.grid_of(draft.grid).words.values()))
    if wanted := [word for word in unlisted if word not in draft.required][:_MOST_NAMED]:
        words = " ".join(wanted)
        return say("To allow words that I lack, reply <code>with {words}</code>.", words=words)
    if draft.past:
        return say("Reply <code>undo</code> to go back.")
    return say("Try changing a letter or a block there, or add words with /wordlist.")


def _steer(draft: Draft, work: Work) -> Message:
    text = paragraphs(messages.STEERING, messages.in_force(draft))
    rows = buttons.more(work, draft) if draft.fill else ()
    return Message(text, buttons=rows, subject=tasks.SOLVE.subject(draft))


def _menu(_: None, work: Work) -> Message:
    first, *rest = (
        work.button(messages.LEVELS[level], tasks.BLANK, tasks.Blank(level), here=True)
        for level in crossword.LEVELS
    )
    play = RunCommand.of(tasks.NAME, "play").button(say("Play a crossword"))
    return Message(messages.MENU, buttons=((play, first), *zip(rest[::2], rest[1::2], strict=True)))


def _blank(asked: tasks.Blank, work: Work) -> Message | Job:
    draft = drafts.new(grid := crossword.generate(asked.level))
    if clauses := steering.clauses_in(asked.steering):
        return tasks.job_for_new(*steering.started(draft, clauses))
    level, slots = messages.LEVELS[asked.level], len(grid.slots)
    opening = plural("<b>{it}</b>, with {n} slot.", "<b>{it}</b>, with {n} slots.", slots, it=level)
    hint = say("Fill it as it is, or reply with a word for it, as in <code>with OCEAN</code>.")
    rows = row(
        work.button(say("Fill it"), tasks.SOLVE, draft, buttons.page_for(work), here=True),
        work.button(say("Another grid"), tasks.BLANK, asked, buttons.page_for(work), here=True),
        work.button(say("Steer"), tasks.STEER, draft, here=True),
    )
    caption = messages.caption(opening, draft, hint, work.reply.note)
    return Message(caption, picture.draw(grid), rows, subject=tasks.SOLVE.subject(draft))


HANDLERS = (
    tasks.SOLVE.done_by(_solve),
    tasks.SHOW.done_by(partial(_show, say("<b>Undone.</b>"))),
    tasks.GRID.done_by(partial(_show, say("<b>Your grid.</b>"))),
    tasks.IMPROVE.done_by(_improve),
    tasks.THEME.done_by(_themed),
    tasks.UNDO.done_by(lambda draft, _: tasks.SHOW.job(draft.undone())),
    tasks.ANOTHER.done_by(_another),
    tasks.REFILL.done_by(_refill),
    tasks.STEER.done_by(_steer),
    tasks.MENU.done_by(_menu),
    tasks.BLANK.done_by(_blank),
)
