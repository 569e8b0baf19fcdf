"""Saying why a grid has no fill: the few slots that have none even when taken alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from solvers.budget import Meter
from solvers.crossword.attempt import Attempt, Taste
from solvers.crossword.outcomes import Blame
from solvers.crossword.rules import OPEN, Grid, Slot
from solvers.crossword.stock import Stock
from solvers.text import counted

_LEAST_EFFORT, _MOST_EFFORT = 1e6, 3e7  # For one test of some slots.
_TESTS_OF_EFFORT = 3  # In all, as much as this many tests may take.
_SLOTS_TO_NAME = 6
_PLACES = (
    ("in the top left corner", "at the top", "in the top right corner"),
    ("on the left", "in the middle", "on the right"),
    ("in the bottom left corner", "at the bottom", "in the bottom right corner"),
)


def blame_at_a_glance(stock: Stock) -> Blame | None:
    """What needs no search."""
    return _given_word(stock) or _empty_slot(stock) or _homeless_word(stock) or _shortage(stock)


def blame_after(failed: Attempt, stock: Stock, taste: Taste, meter: Meter) -> Blame:
    effort = min(max(failed.work, _LEAST_EFFORT), _MOST_EFFORT)
    left = _TESTS_OF_EFFORT * effort

    def has_no_fill(slots: Sequence[Slot]) -> bool:
        nonlocal left
        if left <= 0:
            return False
        offers = {slot: stock.allowed[stock.lexicon.span(slot.length)] for slot in slots}
        attempt = Attempt(stock, stock.grid, offers, taste)
        attempt.next_fill(meter, effort, "There is no fill. Finding out why")
        left -= attempt.work + _LEAST_EFFORT / 50
        return attempt.exhausted

    suspects = _outwards(failed.trouble())
    if guilty := _fewest(suspects, has_no_fill):
        return _clash(stock.grid, guilty)
    if stock.required:
        homes = [slot for slot in stock.slots if slot.length in map(len, stock.required)]
        return _blame(f"No fill has {_listed(stock.required)} in it.", homes)
    where = f"{suspects[0].name}, {_place(stock.grid, suspects[:1])}"
    return _blame(f"Every try failed, most often at {where}.", suspects[:1])


def _given_word(stock: Stock) -> Blame | None:
    for slot, word in stock.given.items():
        if word in stock.options.banned:
            return _blame(f"{slot.name} is {word}, which is banned.", [slot])
        if not stock.places([word]):
            return _blame(f"{slot.name} is {word}, which is not in the word list.", [slot])
        twins = [other for other in stock.given if stock.given[other] == word]
        if len(twins) > 1 and not stock.options.repeats:
            return _blame(f"{word} is in {_names(twins)}, and no word may appear twice.", twins)
    return None


def _empty_slot(stock: Stock) -> Blame | None:
    for pattern, slot in {stock.grid.pattern(slot): slot for slot in stock.slots[::-1]}.items():
        if not stock.choices(slot):
            wanted = pattern.replace(OPEN, "?") if pattern.strip(OPEN) else f"{slot.length} letters"
            which = "allowed word" if len(stock.matching(pattern)) else "word"
            return _blame(f"No {which} fits {slot.name} ({wanted}).", [slot])
    return None


def _homeless_word(stock: Stock) -> Blame | None:
    patterns = [stock.grid.pattern(slot) for slot in stock.slots]
    for word in stock.required:
        rivals = [pattern for pattern in patterns if len(pattern) == len(word)]
        if not any(all(p in (OPEN, w) for p, w in zip(one, word, strict=True)) for one in rivals):
            return Blame(f"{word} fits no open slot.")
    return None


def _shortage(stock: Stock) -> Blame | None:
    for length, needed in Counter(slot.length for slot in stock.slots).items():
        slots = [slot for slot in stock.slots if slot.length == length]
        wanted = [word for word in stock.required if len(word) == length]
        if len(wanted) > needed:
            return _blame(f"{_listed(wanted)} need more slots of {length} letters.", slots)
        words = int(stock.allowed[stock.lexicon.span(length)].sum())
        if words < needed and not stock.options.repeats:
            have = f"there {'is' if words == 1 else 'are'} only {counted(words, 'word')}"
            return _blame(f"{needed} slots need {length} letters, and {have} for them.", slots)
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
    while not has_no_fill(guilty := suspects[:size]):
        if size >= len(suspects):
            return []
        size += size // 2
    for slot in guilty[::-1]:
        if has_no_fill(others := [other for other in guilty if other != slot]):
            guilty = others
    return guilty


def _clash(grid: Grid, guilty: list[Slot]) -> Blame:
    slots = [slot for slot in grid.slots if slot in guilty]
    if len(slots) <= _SLOTS_TO_NAME:
        return _blame(f"No words fit {_names(slots)} together.", slots)
    if len(slots) == len(grid.slots):
        return _blame(f"No words fit all {len(slots)} slots together.", slots)
    text = f"No words fit the {len(slots)} slots around {guilty[0].name}, {_place(grid, slots)}."
    return _blame(text, slots)


def _place(grid: Grid, slots: list[Slot]) -> str:
    rows, columns = zip(*(cell for slot in slots for cell in slot.cells), strict=True)
    down, along = (fmean(rows) + 0.5) / grid.height, (fmean(columns) + 0.5) / grid.width
    return _PLACES[(down > 0.4) + (down > 0.6)][(along > 0.4) + (along > 0.6)]


def _blame(text: str, slots: list[Slot]) -> Blame:
    cells = sorted({cell for slot in slots for cell in slot.cells})
    return Blame(text, tuple(slot.name for slot in slots), tuple(cells))


def _names(slots: list[Slot]) -> str:
    return _listed([slot.name for slot in slots])


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
