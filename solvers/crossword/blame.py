"""Saying why a grid has no fill: the few slots that have none even when taken alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from solvers.budget import Meter
from solvers.crossword.attempt import Attempt, Guidance
from solvers.crossword.outcomes import Blame
from solvers.crossword.problem import Problem
from solvers.crossword.rules import OPEN, Grid, Slot
from solvers.wording import plural, say

_LEAST_EFFORT, _MOST_EFFORT = 1e6, 3e7  # For one test of some slots.
_TESTS_OF_EFFORT = 3  # In all, as much as this many tests may take.
_SLOTS_TO_NAME = 6
_PLACES = (
    (say("in the top left corner"), say("at the top"), say("in the top right corner")),
    (say("on the left"), say("in the middle"), say("on the right")),
    (say("in the bottom left corner"), say("at the bottom"), say("in the bottom right corner")),
)


def blame_at_a_glance(problem: Problem) -> Blame | None:
    """What needs no search."""
    return (
        _given_word(problem)
        or _empty_slot(problem)
        or _word_with_no_slot(problem)
        or _shortage(problem)
    )


def blame_after(failed: Attempt, problem: Problem, guidance: Guidance, meter: Meter) -> Blame:
    effort = min(max(failed.work, _LEAST_EFFORT), _MOST_EFFORT)
    left = _TESTS_OF_EFFORT * effort

    def has_no_fill(slots: Sequence[Slot]) -> bool:
        nonlocal left
        if left <= 0:
            return False
        offers = {slot: problem.allowed[problem.lexicon.span(slot.length)] for slot in slots}
        attempt = Attempt(problem, problem.grid, offers, guidance)
        attempt.next_fill(meter, effort, say("There is no fill. Finding out why"))
        left -= attempt.work + _LEAST_EFFORT / 50
        return attempt.exhausted

    suspects = _outwards(failed.trouble())
    if failing := _fewest(suspects, has_no_fill):
        return _clash(problem.grid, failing)
    if problem.required:
        homes = [slot for slot in problem.slots if slot.length in map(len, problem.required)]
        return _blame(say("No fill has {words:and} in it.", words=problem.required), homes)
    slot, place = suspects[0].label, _place(problem.grid, suspects[:1])
    text = say("Every try failed, most often at {slot}, {place}.", slot=slot, place=place)
    return _blame(text, suspects[:1])


def _given_word(problem: Problem) -> Blame | None:
    for slot, word in problem.given.items():
        if word in problem.options.banned:
            text = say("{slot} is {word}, which is banned.", slot=slot.label, word=word)
            return _blame(text, [slot])
        if not problem.places([word]):
            text = say(
                "{slot} is {word}, which is not in the word list.", slot=slot.label, word=word
            )
            return _blame(text, [slot])
        twins = [other for other in problem.given if problem.given[other] == word]
        if len(twins) > 1 and not problem.options.repeats:
            text = say(
                "{word} is in {slots:and}, and no word may appear twice.",
                word=word,
                slots=_names(twins),
            )
            return _blame(text, twins)
    return None


def _empty_slot(problem: Problem) -> Blame | None:
    for pattern, slot in {problem.grid.pattern(slot): slot for slot in problem.slots[::-1]}.items():
        if not problem.choices(slot):
            wanted = (
                pattern.replace(OPEN, "?")
                if pattern.strip(OPEN)
                else say("{n} letters", n=slot.length)
            )
            text = say("No word fits {slot} ({wanted}).", slot=slot.label, wanted=wanted)
            if len(problem.matching(pattern)):
                text = say(
                    "No allowed word fits {slot} ({wanted}).", slot=slot.label, wanted=wanted
                )
            return _blame(text, [slot])
    return None


def _word_with_no_slot(problem: Problem) -> Blame | None:
    patterns = [problem.grid.pattern(slot) for slot in problem.slots]
    for word in problem.required:
        rivals = [pattern for pattern in patterns if len(pattern) == len(word)]
        if not any(all(p in (OPEN, w) for p, w in zip(one, word, strict=True)) for one in rivals):
            return Blame(say("{word} fits no open slot.", word=word))
    return None


def _shortage(problem: Problem) -> Blame | None:
    for length, needed in Counter(slot.length for slot in problem.slots).items():
        slots = [slot for slot in problem.slots if slot.length == length]
        wanted = [word for word in problem.required if len(word) == length]
        if len(wanted) > needed:
            text = say("{words:and} need more slots of {n} letters.", words=wanted, n=length)
            return _blame(text, slots)
        words = int(problem.allowed[problem.lexicon.span(length)].sum())
        if words < needed and not problem.options.repeats:
            text = plural(
                "{slots} slots need {letters} letters, and there is only {n} word for them.",
                "{slots} slots need {letters} letters, and there are only {n} words for them.",
                words,
                slots=needed,
                letters=length,
            )
            return _blame(text, slots)
    return None


def _outwards(trouble: dict[Slot, float]) -> list[Slot]:
    """From the most troubled slot, each next the one most bound up with those before it."""
    order: list[Slot] = []
    bonds = dict.fromkeys(trouble, 0)
    while bonds:
        order.append(max(bonds, key=lambda s: (bonds[s] > 0, (1 + trouble[s]) * (1 + bonds[s]))))
        del bonds[order[-1]]
        cells = set(order[-1].cells)
        bonds = {slot: bond + (not cells.isdisjoint(slot.cells)) for slot, bond in bonds.items()}
    return order


def _fewest(suspects: list[Slot], has_no_fill: Callable[[Sequence[Slot]], bool]) -> list[Slot]:
    """Take more of them until they fail, and then let go of each that is not needed for that."""
    size = 2
    while not has_no_fill(failing := suspects[:size]):
        if size >= len(suspects):
            return []
        size += size // 2
    for slot in failing[::-1]:
        if has_no_fill(others := [other for other in failing if other != slot]):
            failing = others
    return failing


def _clash(grid: Grid, failing: list[Slot]) -> Blame:
    slots = [slot for slot in grid.slots if slot in failing]
    if len(slots) <= _SLOTS_TO_NAME:
        return _blame(say("No words fit {slots:and} together.", slots=_names(slots)), slots)
    if len(slots) == len(grid.slots):
        return _blame(say("No words fit all {n} slots together.", n=len(slots)), slots)
    text = say(
        "No words fit the {n} slots around {slot}, {place}.",
        n=len(slots),
        slot=failing[0].label,
        place=_place(grid, slots),
    )
    return _blame(text, slots)


def _place(grid: Grid, slots: list[Slot]) -> str:
    rows, columns = zip(*(cell for slot in slots for cell in slot.cells), strict=True)
    down, along = (fmean(rows) + 0.5) / grid.height, (fmean(columns) + 0.5) / grid.width
    return _PLACES[(down > 0.4) + (down > 0.6)][(along > 0.4) + (along > 0.6)]


def _blame(text: str, slots: list[Slot]) -> Blame:
    cells = sorted({cell for slot in slots for cell in slot.cells})
    return Blame(text, tuple(slot.name for slot in slots), tuple(cells))


def _names(slots: list[Slot]) -> list[str]:
    return [slot.label for slot in slots]
