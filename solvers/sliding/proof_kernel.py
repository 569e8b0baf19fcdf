"""One pass of IDA* (Korf): every way of at most so many moves that the tables cannot rule out.

A board is seen in two views, each with its own order of cells and its own groups of tiles. A view's
estimate is the sum of its groups' table entries, and the larger of the two counts (Korf and
Felner). A move changes one rank in each view: by the tile's weight for each cell that it advances
in that view's order, and by a term from `passing` for each tile that it skips.

All the moves from a board are weighed at once, so that their table reads overlap. Those that
remain wait in `frames[depth]`, each with its ranks and estimates. The last is the one in play.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.sliding.table_kernel import Bytes

# Columns of exits[cell, side, view]. The skipped cells are padded with the blank's own.
TO, ADVANCE, SKIPPED = range(3)
# Columns of frames[depth, move]. RANK and ESTIMATE have one for each view.
CELL, RANK, ESTIMATE, FRAME = 0, 1, 3, 5
# Columns of trail[depth]. Depth 0 leads into the starting board, which is at depth 1.
IN_PLAY, BLANK_AT = range(2)
FOUND, EXHAUSTED, PAUSED = range(3)


@kernel
def deepen(
    tables: Bytes,
    exits: Ints,
    groups: Ints,
    weights: Ints,
    passing: Ints,
    goal: Ints,
    tiles: Ints,
    ranks: Ints,
    frames: Ints,
    trail: Ints,
    depth: int,
    limit: int,
    effort: int,
) -> tuple[int, int]:
    """Visit up to `effort` boards. Gives the outcome, and the depth to resume from."""
    u = np.uint64  # Spares each read Numba's test for a negative index.
    for _ in range(effort):
        blank, came = u(trail[u(depth), BLANK_AT]), trail[u(depth - 1), BLANK_AT]
        entry = u(trail[u(depth - 1), IN_PLAY])
        if frames[u(depth - 1), entry, ESTIMATE] <= 0:
            astray = 0
            for at in range(len(goal)):
                astray += tiles[at] != goal[at]
            if not astray:
                return FOUND, depth
        spare, waiting = limit - depth, 0
        for side in range(4):
            cell = exits[blank, side, 0, TO]
            if cell < 0:
                break
            if cell == came:
                continue
            tile, worst = u(tiles[u(cell)]), 0
            for view in range(2):
                advance, passed = exits[blank, side, view, ADVANCE], 0
                for column in range(SKIPPED, exits.shape[3]):
                    other = tiles[u(exits[blank, side, view, u(column)])]
                    passed += passing[view, tile, u(other)]
                old = ranks[u(groups[view, tile])]
                new = old + advance * weights[view, tile] + (passed if advance > 0 else -passed)
                estimate = frames[u(depth - 1), entry, ESTIMATE + view]
                estimate += np.int64(tables[u(new)]) - np.int64(tables[u(old)])
                frames[u(depth), u(waiting), RANK + view] = new
                frames[u(depth), u(waiting), ESTIMATE + view] = estimate
                worst = max(worst, estimate)
            frames[u(depth), u(waiting), CELL] = cell
            waiting += worst <= spare
        while not waiting:
            depth -= 1
            if not depth:
                return EXHAUSTED, 1
            waiting, back = trail[u(depth), IN_PLAY], u(trail[u(depth), BLANK_AT])
            tile = u(tiles[back])
            tiles[blank], tiles[back], blank = tile, 0, back
            for view in range(2):
                ranks[u(groups[view, tile])] = frames[u(depth), u(waiting), RANK + view]
        move = u(waiting - 1)
        cell = frames[u(depth), move, CELL]
        tile = u(tiles[u(cell)])
        tiles[blank], tiles[u(cell)] = tile, 0
        for view in range(2):  # The frame keeps the old rank, for the way back.
            group, new = u(groups[view, tile]), frames[u(depth), move, RANK + view]
            frames[u(depth), move, RANK + view], ranks[group] = ranks[group], new
        trail[u(depth), IN_PLAY], trail[u(depth + 1), BLANK_AT] = move, cell
        depth += 1
    return PAUSED, depth
