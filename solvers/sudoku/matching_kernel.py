"""Whether each digit of a unit can have a place of its own, by bipartite matching.

Guessing takes factorial time to see that nine digits do not fit in eight cells. Here the digits
are seated one by one, each along a chain of moves that is found breadth first.
"""

from solvers.jit import Ints, kernel
from solvers.sudoku.lanes_kernel import Words, inlined, lowest_bit

SCRATCH_ROWS = 4
_DIGIT_AT, _PLACE_OF, _WANTED_BY, _QUEUE = range(SCRATCH_ROWS)


@inlined
def _free_place(places: Words, digit: int, taken: int, scratch: Ints) -> int:
    """A place at the end of a chain of moves that makes room for `digit`, or -1."""
    scratch[_QUEUE, 0] = digit
    examined, queued, seen = 0, 1, 0
    while examined < queued:
        mover = scratch[_QUEUE, examined]
        examined += 1
        free = places[mover] & ~taken
        if free:
            scratch[_WANTED_BY, lowest_bit(free)] = mover
            return lowest_bit(free)
        while places[mover] & ~seen:
            place = lowest_bit(places[mover] & ~seen)
            seen |= 1 << place
            scratch[_WANTED_BY, place] = mover
            scratch[_QUEUE, queued] = scratch[_DIGIT_AT, place]
            queued += 1
    return -1


@kernel
def all_fit(places: Words, scratch: Ints) -> bool:
    """`places` has a mask for each digit."""
    taken = 0
    for digit in range(len(places)):
        place = _free_place(places, digit, taken, scratch)
        if place < 0:
            return False
        taken |= 1 << place
        scratch[_PLACE_OF, digit] = -1
        while place >= 0:
            mover = scratch[_WANTED_BY, place]
            scratch[_DIGIT_AT, place] = mover
            scratch[_PLACE_OF, mover], place = place, scratch[_PLACE_OF, mover]
    return True
