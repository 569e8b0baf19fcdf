"""The best answer to a numbers puzzle, and how sure it is."""

from solvers.budget import Budget, Meter
from solvers.numbers import huge
from solvers.numbers.rules import Puzzle, Solution, value_of, written_out
from solvers.text import counted


def prepare() -> None:
    """Compile or load the kernels now, rather than in the first `solve`."""
    from solvers.numbers import search

    search.load()


def solve(puzzle: Puzzle, budget: Budget | None = None) -> Solution:
    """The working closest to the target; of those, the shortest; of those, the easiest.

    When the budget ends, the best so far is returned.
    """
    from solvers.numbers.search import LIMIT, Search

    prepare()
    meter, search = Meter(budget), Search(puzzle)
    for size in search.slices():
        if not meter.allows(_note(puzzle, search.value, size)):
            finished = False
            break
    else:
        finished = True
    term, exact = search.best_term(), search.value == puzzle.target

    # Sizes are tried in order, so an exact answer is the shortest even if time then ran out.
    solution = written_out(puzzle, term, proven=finished or exact, finished=finished)
    rival_tiles = len(solution.steps) if exact else len(puzzle.tiles)
    if not (solution.proven and huge.could_matter(puzzle, rival_tiles, solution.distance, LIMIT)):
        return solution
    if len(puzzle.tiles) > huge.MOST_TILES:
        return written_out(puzzle, term, proven=False, finished=finished)

    score = solution.distance, len(solution.tiles_used)
    for size, made in huge.every_working(puzzle.tiles):
        nearest = min(made, key=lambda value: abs(value - puzzle.target))
        if (rival := (abs(nearest - puzzle.target), size)) < score:
            score, term = rival, made[nearest]
        if size < len(puzzle.tiles) and not meter.allows(_note(puzzle, value_of(term), size)):
            return written_out(puzzle, term, proven=False, finished=False)
    return written_out(puzzle, term, proven=True, finished=True)


def _note(puzzle: Puzzle, value: int, size: int) -> str:
    steps = counted(size - 1, "step")
    if value == puzzle.target:
        return f"Reached it in {steps}. Looking for easier arithmetic."
    return f"Trying {steps}. Closest so far: {value}, {abs(value - puzzle.target)} away."
