"""The reply to a grid: a fill, the blame for there being none, or a blank to start from."""

from msgspec.structs import replace

from bot.core.values import Button, Job, Message
from bot.puzzles.crossword import drafts, lists, messages, picture, steering
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search
from bot.puzzles.views import rows, view
from solvers import Budget, crossword
from solvers.crossword import Outcome
from solvers.crossword.rules import OPEN
from solvers.text import counted

_MOST_UNLISTED_NAMED = 4


def search_for(job: Job, budget: Budget, draft: Draft | None = None) -> Search:
    draft = draft or drafts.read(job.spelling)
    return Search(draft, lists.words_for(job, budget), budget, lists.mark_of(job))


def solve(job: Job, budget: Budget) -> Message:
    search = search_for(job, budget)
    if OPEN not in search.draft.grid and search.draft.file:
        search.draft = replace(search.draft, filled_from=drafts.BY_HAND)
        return _shown(job, search, Outcome(search.puzzle, search.puzzle))
    return _reply(job, search, search.fill())


def show(job: Job, budget: Budget) -> Message:
    search = search_for(job, budget)
    if not search.draft.fill:
        return _reply(job, search, search.fill())
    return _shown(job, search, Outcome(search.puzzle, search.draft.shown), "<b>Undone.</b>")


def undo(job: Job, budget: Budget) -> Message:
    return show(replace(job, spelling=drafts.read(job.spelling).undone().spelling()), budget)


def refill(job: Job, budget: Budget) -> Message:
    search = search_for(job, budget)
    return _different(job, search)


def another(job: Job, budget: Budget) -> Message:
    draft = drafts.read(job.spelling)
    draft = replace(draft.next() if draft.fill else draft, seed=(draft.seed + 1) % 2**31)
    return _different(job, search_for(job, budget, draft))


def _different(job: Job, search: Search) -> Message:
    outcome, old = search.another(), search.draft.shown
    if not search.draft.fill or outcome.blame:
        return _reply(job, search, outcome)
    if not outcome.fill:
        late = "<b>Time ran out</b> before I found another fill. This is the last one."
        return _shown(job, search, Outcome(search.puzzle, old), late)
    changed = sum(word != old.words[name] for name, word in outcome.fill.words.items())
    opening = f"<b>Another fill.</b> {changed} of {counted(len(old.slots), 'word')} changed."
    return _reply(job, search, outcome, opening if changed else "<b>This is the only fill.</b>")


def _reply(job: Job, search: Search, outcome: Outcome, opening: str = "") -> Message:
    """To a search that was just made, which says whose words it used."""
    filled = list(outcome.fill.words.values()) if outcome.fill and job.shelf else []
    credit = lists.credit(job, search.draft, search.unlisted(filled))
    search.draft = replace(search.draft, filled_from=lists.mark_of(job))
    return _shown(job, search, outcome, f"{opening or messages.verdict(outcome)} {credit}".strip())


def _shown(job: Job, search: Search, outcome: Outcome, opening: str = "") -> Message:
    draft = replace(search.draft, fill=str(outcome.fill or ""), slot="")
    opening = opening or messages.verdict(outcome)
    hint = _advice(search, draft) if outcome.blame else messages.how_to_steer(draft)
    caption, has_words = messages.caption(opening, draft, hint)
    blamed = outcome.blame.slots if outcome.blame else ()
    buttons = _buttons(job, draft, outcome, has_words=has_words)
    photo = picture.draw(search.puzzle, outcome.fill, blamed)
    return Message(caption, photo, buttons, subject=draft.subject())


def _advice(search: Search, draft: Draft) -> str:
    unlisted = search.unlisted(list(drafts.grid_of(draft.grid).words.values()))
    if wanted := [word for word in unlisted if word not in draft.required][:_MOST_UNLISTED_NAMED]:
        return f"To allow words that I lack, reply <code>with {' '.join(wanted)}</code>."
    if draft.past:
        return "Reply <code>undo</code> to go back."
    return "Try changing a letter or a block there, or add words with /wordlist."


def _buttons(
    job: Job, draft: Draft, outcome: Outcome, *, has_words: bool
) -> tuple[tuple[Button, ...], ...]:
    job = replace(job, spelling=draft.spelling())

    def button(
        label: str, task: str, wanted: object = True, *, turns: bool = False
    ) -> Button | None:
        page = int(turns and not job.in_group)  # In a group, the fill may be someone else's.
        return view(label, job, task, page, here=True) if wanted else None

    is_open = outcome.fill and OPEN in draft.grid
    return (
        *rows(
            button("Another fill", "another", outcome.fill, turns=True),
            button("Try again", "another", not outcome.complete, turns=True),
            button("Count", "count", is_open),
            button("Download", "download", is_open),
        ),
        *rows(
            button("Words and clues", "words", draft.file),
            button(
                "Words across and down", "words", outcome.fill and not (has_words or draft.file)
            ),
        ),
        *rows(
            button("Undo", "undo", draft.past, turns=True),
            button("Steer", "steer"),
            button(".puz", "puz", outcome.fill),
            button(".ipuz", "ipuz", outcome.fill),
        ),
    )


def steer(job: Job, budget: Budget) -> Message:
    draft = drafts.read(job.spelling)
    return Message(
        f"{messages.STEERING}\n\n{messages.in_force(draft)}".strip(), subject=draft.subject()
    )


def menu(job: Job, budget: Budget) -> Message:
    buttons = [
        view(messages.LEVELS.get(level, level), replace(job, spelling=level), "blank", here=True)
        for level in crossword.LEVELS
    ]
    pairs = (tuple(buttons[start : start + 2]) for start in range(1, len(buttons), 2))
    return Message(messages.MENU, buttons=((buttons[0],), *pairs))


def blank(job: Job, budget: Budget) -> Message | Job:
    level, _, rest = job.spelling.partition(" ")
    draft = Draft(str(grid := crossword.generate(level)))
    if clauses := steering.clauses_in(rest):
        return started(draft, clauses)
    opening = (
        f"<b>{messages.LEVELS.get(level, level)}</b>, with {counted(len(grid.slots), 'slot')}."
    )
    hint = "Fill it as it is, or reply with a word for it, as in <code>with OCEAN</code>."
    filled, page = replace(job, spelling=draft.spelling()), int(not job.in_group)
    buttons = rows(
        view("Fill it", filled, "solve", page, here=True),
        view("Another grid", job, "blank", page, here=True),
        view("Steer", filled, "steer", here=True),
    )
    caption, _ = messages.caption(opening, draft, hint)
    return Message(caption, picture.draw(grid), buttons, subject=draft.subject())


def started(draft: Draft, clauses: list[steering.Clause]) -> Job:
    steered, task = steering.steered(draft, clauses)
    return replace(steered, note=draft.note, past=()).job(task)
