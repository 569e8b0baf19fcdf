"""Crosswords the plain way. Shares no code with the solver: grids are strings, words are sets."""

from collections import Counter
from functools import cache
from math import factorial, prod


def runs(rows):
    """The cells of every run of two or more, across and then down."""
    across = [[(r, c) for c in range(len(rows[0]))] for r in range(len(rows))]
    found = []
    for line in across + [list(column) for column in zip(*across, strict=True)]:
        run = []
        for cell in [*line, None]:
            if cell and rows[cell[0]][cell[1]] != "#":
                run.append(cell)
            else:
                found += [run] * (len(run) > 1)
                run = []
    return found


def entries(fill):
    rows = fill.split("/")
    return ["".join(rows[r][c] for r, c in run) for run in runs(rows)]


def is_fill(puzzle, fill, words, repeats=False):
    kept = len(puzzle) == len(fill) and all(
        new.isalpha() if old == "*" else new == old for old, new in zip(puzzle, fill, strict=True)
    )
    used = entries(fill)
    return kept and all(w in words for w in used) and (repeats or len(set(used)) == len(used))


def brute_force(puzzle, words, repeats=False, only=None):
    """The entries of every fill, found by trying each word in each run (or in `only` those)."""
    rows = puzzle.split("/")
    slots = runs(rows) if only is None else only
    given = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x.isalpha()}

    order = sorted(slots)
    choices = [[word for word in words if len(word) == len(slot)] for slot in order]

    def extend(letters, used):
        if len(used) == len(slots):
            yield tuple(used[order.index(slot)] for slot in slots)
            return
        slot = order[len(used)]
        for word in choices[len(used)]:
            if repeats or word not in used:
                placed = dict(zip(slot, word, strict=True))
                if all(letters.get(cell, letter) == letter for cell, letter in placed.items()):
                    yield from extend(letters | placed, (*used, word))

    return extend(given, ())


def plain_count(puzzle, words, repeats):
    """For blank grids with few crossings: joins tables of cases, and inverts over partitions."""
    slots = runs(puzzle.split("/"))

    @cache
    def cases(shape, kept):
        fitting = (w for w in words if len(w) == len(shape))
        if shape != tuple(range(len(shape))):
            fitting = (w for w in fitting if all(w[i] == w[j] for i, j in enumerate(shape)))
        return Counter(tuple(word[i] for i in kept) for word in fitting)

    def with_equal(groups):
        names = {cell: cell for slot in slots for cell in slot}
        for first, *others in groups:
            for pair in (pair for other in others for pair in zip(first, other, strict=True)):
                old, new = (names[cell] for cell in pair)
                names = {cell: new if name == old else name for cell, name in names.items()}
        return _joined([[names[cell] for cell in group[0]] for group in groups], cases)

    if repeats:
        return with_equal([[slot] for slot in slots])
    return sum(
        prod((-1) ** (len(g) - 1) * factorial(len(g) - 1) for g in groups) * with_equal(groups)
        for groups in _partitions(slots)
    )


def _partitions(slots):
    if not slots:
        yield []
        return
    for groups in _partitions(slots[1:]):
        yield [[slots[0]], *groups]
        for i, group in enumerate(groups):
            if len(group[0]) == len(slots[0]):
                yield [*groups[:i], [slots[0], *group], *groups[i + 1 :]]


def _joined(slots, cases):
    known, table = [], {(): 1}
    while slots:
        slot = max(slots, key=lambda slot: len(set(slot) & set(known)))
        slots.remove(slot)
        later = {cell for other in slots for cell in other}
        old = [cell for cell in known if cell in slot]
        new = [cell for cell in dict.fromkeys(slot) if cell in later and cell not in known]
        options = {}
        shape, kept = tuple(map(slot.index, slot)), tuple(map(slot.index, old + new))
        for letters, weight in cases(shape, kept).items():
            options.setdefault(letters[: len(old)], []).append((letters[len(old) :], weight))
        shared = [known.index(cell) for cell in old]
        staying = [i for i, cell in enumerate(known) if cell in later]
        joined = Counter()
        for letters, weight in table.items():
            rest = tuple(letters[i] for i in staying)
            for more, factor in options.get(tuple(letters[i] for i in shared), ()):
                joined[rest + more] += weight * factor
        known, table = [known[i] for i in staying] + new, joined
    return sum(table.values())


def faults_of_layout(grid, lattice):
    """Why an editor would refuse these blocks."""
    rows, slots = grid.split("/"), runs(grid.split("/"))
    blocks = [symbol == "#" for symbol in grid]
    uses = Counter(cell for slot in slots for cell in slot)
    reached = set(slots[0])
    while more := {cell for slot in slots if reached & set(slot) for cell in slot} - reached:
        reached |= more
    crossed = ["".join("-x"[uses[cell] - 1] for cell in slot) for slot in slots]
    faults = {
        "not square": len(rows) != len(rows[0]),
        "not symmetric": blocks != blocks[::-1],
        "a short word": min(map(len, slots)) < 3,
        "not connected": len(reached) != len(rows) ** 2 - sum(blocks),
        "nearly split": any(row.count("#") > len(row) - 3 for row in rows),
        "an uncrossed letter": not lattice and "-" in "".join(crossed),
        "poorly crossed": any("--" in one or 2 * one.count("x") < len(one) for one in crossed),
        "not a lattice": lattice and any(set(row[1::2]) != {"#"} for row in rows[1::2]),
    }
    return [fault for fault, found in faults.items() if found]
