"""What a worker can do with letters."""

from random import Random

from bot.core.questions import Deal, WordQuestion
from bot.core.values import Job, Message, Order
from bot.puzzles import text_files
from bot.puzzles.kind import Task
from bot.puzzles.letters import messages, picture
from bot.puzzles.views import hidden, page_of, rows, view
from solvers import Budget, NotationError, letters
from solvers.letters import Rack
from solvers.words import Entry, define, look_up

_WORDS_A_PAGE = 90  # Each rare one is an entity, and a message takes 100.
_PHRASES_A_PAGE = 25


def _solve(job: Job, budget: Budget) -> Message:
    rack = Rack(job.spelling)
    entries = letters.solve(rack)
    html, shown = messages.summary(rack, entries, hide=job.in_group)
    rest = view(f"All {len(entries)} words", job, "all") if shown < len(entries) else None
    photo = picture.posed(rack) if job.in_group else picture.solved(rack, entries)
    return Message(html, photo, rows(rest))


def _all(job: Job, budget: Budget) -> Message:
    _, entries, buttons = page_of(job, letters.solve(Rack(job.spelling)), _WORDS_A_PAGE)
    return Message(
        f"{messages.by_length(entries)}\n\n{messages.understood(job.spelling)}", None, buttons
    )


def _conundrum(job: Job, budget: Budget) -> Message:
    rack = Rack(job.spelling)
    entries = letters.solve(rack)
    photo = picture.posed(rack) if job.in_group else picture.solved(rack, entries)
    return Message(messages.conundrum(rack, entries, hide=job.in_group), photo)


def _anagram(job: Job, budget: Budget) -> Message:
    found = letters.anagrams(job.spelling, budget)
    _, phrases, buttons = page_of(job, found.phrases, _PHRASES_A_PAGE)
    body = hidden(messages.anagrams(found, phrases), when=job.in_group)
    parts = messages.anagram_count(found), body, messages.understood(job.spelling)
    return Message("\n\n".join(filter(None, parts)), None, buttons)


def _word(job: Job, budget: Budget) -> Message:
    entry = look_up(job.spelling)
    return Message(messages.ruling(job.spelling, entry, define(job.spelling) if entry else ()))


def _deal(job: Job, budget: Budget) -> Deal:
    order = job.order or Order()
    rack = Rack(job.spelling) if job.spelling else letters.generate(order.level, Random(order.seed))
    return _dealt(rack, letters.solve(rack), is_conundrum=False)


def _set_conundrum(job: Job, budget: Budget) -> Deal:
    seed = job.order.seed if job.order else None
    rack = Rack(job.spelling) if job.spelling else letters.conundrum(Random(seed)).rack
    entries = tuple(entry for entry in letters.solve(rack) if len(entry.word) == len(rack.letters))
    return _dealt(rack, entries, is_conundrum=True)


def _dealt(rack: Rack, entries: tuple[Entry, ...], *, is_conundrum: bool) -> Deal:
    if not entries:
        raise NotationError(f"I have no word to make from {rack.letters.upper()}.")
    return Deal(
        WordQuestion(rack.letters, tuple(entry.word for entry in entries), is_conundrum),
        Message(messages.understood(rack.letters), picture.posed(rack)),
        "Find the nine-letter word." if is_conundrum else "Find the longest word.",
        messages.best_possible(entries),
        messages.hints(entries),
    )


TASKS: dict[str, Task] = {
    "solve": _solve,
    "all": _all,
    "conundrum": _conundrum,
    "anagram": _anagram,
    "word": _word,
    "deal": _deal,
    text_files.TASK: text_files.transcribe,
    "set": _set_conundrum,
}
