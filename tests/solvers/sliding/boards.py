from itertools import count

from solvers import Budget
from solvers.sliding import Board
from tests.solvers.sliding.checker import successors


def shuffled(rng, rows, columns, any_goal=False):
    cells = range(rows * columns)
    goal = tuple(rng.sample(cells, len(cells))) if any_goal else ()
    board = Board(rows, columns, tuple(rng.sample(cells, len(cells))), goal)
    return board if board.solvable else board.swapped(1, 2)


def walked(rng, rows, columns, steps, blank_home):
    goal = rng.sample(range(1, rows * columns), rows * columns - 1)
    goal.insert(blank_home, 0)
    before, tiles = None, tuple(goal)
    for _ in range(steps):
        onward = [moved for moved in successors(tiles, rows, columns) if moved != before]
        before, tiles = tiles, rng.choice(onward)
    return Board(rows, columns, tiles, tuple(goal))


def slices(most, on_progress=None):
    """A budget of work rather than of time."""
    used = count()
    return Budget(1e9, on_progress, lambda: next(used) >= most)
