"""The order of the search: workings of two tiles, then of three, and so on.

Each size waits for its tables, and for sketches of the sets that have one tile more. A whole deal
takes less time than a few dozen calls from Python would, so one call does it all. `state` has the
size being tried, the largest sizes tabled and sketched, the set last filled on the way to the
next of those, and the depth at which the backward search paused.
"""

from solvers.jit import Ints, kernel
from solvers.numbers.search_kernel import DISTANCE, DONE, FRESH, TILES, try_workings
from solvers.numbers.sketch_kernel import fill_sketch
from solvers.numbers.table_kernel import SIZE, Efforts, fill_table, next_set

FINISHED, PAUSED, CRAMPED = range(3)
TRYING, TABLED, SKETCHED, LATEST, PAUSED_AT = range(5)

_MOST_SKETCHED = 6  # Tiles. More make so many values that a sketch is no help.


@kernel
def search_slice(
    sets: Ints,
    values: Ints,
    efforts: Efforts,
    worth_tabling: Ints,
    target: int,
    required: int,
    state: Ints,
    stack: Ints,
    best: Ints,
    trail: Ints,
    work: int,
) -> int:
    """Go on for about this much `work`. If CRAMPED, the next table needs more room in `values`."""
    while work > 0:
        size, tabled, depth = state[TRYING], state[TABLED], state[PAUSED_AT]
        if size > sets[-1, SIZE] or (best[DISTANCE] == 0 and best[TILES] < size):
            return FINISHED
        tabling = tabled < worth_tabling[size]
        if not tabling and state[SKETCHED] >= min(tabled + 1, _MOST_SKETCHED):
            depth, work = try_workings(
                sets, values, efforts, target, size, required, stack, depth, best, trail, work
            )
            state[TRYING], state[PAUSED_AT] = (size + 1, FRESH) if depth == DONE else (size, depth)
            continue
        whole = next_set(sets, tabled + 1, state[LATEST])
        if whole:
            if tabling:
                done = fill_table(sets, values, efforts, whole, required != 0)
            else:
                done = fill_sketch(sets, values, whole)
            if not done:
                return CRAMPED
            work -= done
        else:
            state[TABLED if tabling else SKETCHED] = tabled + 1
        state[LATEST] = whole
    return PAUSED
