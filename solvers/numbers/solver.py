"""The questions that can be asked of a numbers puzzle, and how sure each answer is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from solvers.budget import Budget, Meter
from solvers.errors import LimitError, OutOfTimeError
from solvers.numbers import rules, unbounded
from solvers.numbers.difficulty import Difficulty, cost_of, difficulty_of
from solvers.numbers.distinct import Enumeration
from solvers.numbers.forms import Form, as_term, peak_of
from solvers.numbers.rules import Number, Puzzle, Solution, gap
from solvers.numbers.terms import Term, value_of, written_out
from solvers.numbers.tile_sets import mask_of
from solvers.wording import plural, say

_MOST_SOLUTIONS = 20_000


@dataclass(frozen=True, slots=True)
class Survey:
    """A puzzle's distinct exact solutions, fewest steps first and then easiest to see.

    If it is not `complete`, there may be more. With no solution there is no `difficulty`.
    """

    puzzle: Puzzle
    solutions: tuple[Solution, ...]
    most_outlandish: Solution | None
    difficulty: Difficulty | None
    complete: bool


class Census(NamedTuple):
    """Of every television deal, with targets from 100 to 999."""

    tile_sets: int
    games: int
    solvable_games: int
    sets_reaching_every_target: int


def prepare() -> None:
    """Compile or load the kernels now, rather than in the first `solve`."""
    from solvers.numbers import search

    search.load()


def interpret() -> None:
    """From now on this process compiles nothing. Its answers are the same, but far slower."""
    from solvers.numbers import search

    search.interpret()


def solve(puzzle: Puzzle, budget: Budget | None = None) -> Solution:
    """The working closest to the target; of those, the shortest; of those, the easiest.

    When the budget ends, the best so far is returned. Fractions are used only where they help.
    """
    from solvers.numbers.search import LIMIT, Search, load

    load()
    meter, search = Meter(budget), Search(puzzle)
    finished = all(meter.allows(_note(puzzle, search.value, size)) for size in search.slices())
    term, exact = search.best_term(), search.value == puzzle.target

    # Sizes are tried in order, so an exact answer is the shortest even if time then ran out.
    solution = written_out(puzzle, term, proven=finished or exact, finished=finished)
    rival_tiles = len(solution.steps) if exact else len(puzzle.tiles)
    has_rivals = puzzle.fractions or unbounded.huge_steps_could_matter(
        puzzle, rival_tiles, solution.distance, LIMIT
    )
    if not (solution.proven and has_rivals):
        return solution
    if len(puzzle.tiles) > unbounded.MOST_TILES:
        return written_out(puzzle, term, proven=False, finished=finished)
    return _against_unbounded_rivals(solution, term, rival_tiles, meter)


def _against_unbounded_rivals(best: Solution, term: Term, most: int, meter: Meter) -> Solution:
    puzzle, score = best.puzzle, (best.distance, len(best.tiles_used))
    required = mask_of(puzzle.required, sorted(puzzle.tiles))
    for whole, made in unbounded.tables(puzzle, most):
        size = whole.bit_count()
        if whole & required == required:
            nearest = min(made, key=lambda value: gap(value, puzzle.target))
            if (rival := (gap(nearest, puzzle.target), size)) < score:
                score, term = rival, made[nearest]
        if score <= (0, size):
            break
        if size < len(puzzle.tiles) and not meter.allows(_note(puzzle, value_of(term), size)):
            return written_out(puzzle, term, proven=False, finished=False)
    return written_out(puzzle, term, proven=True, finished=True)


def _note(puzzle: Puzzle, value: Number, size: int) -> str:
    if value == puzzle.target:
        return say("Reached it. Looking for a simpler way.")
    return plural(
        "Trying {n} step. Closest so far: {value}, {distance} away.",
        "Trying {n} steps. Closest so far: {value}, {distance} away.",
        size - 1,
        value=str(value),
        distance=str(gap(value, puzzle.target)),
    )


def survey(puzzle: Puzzle, budget: Budget | None = None) -> Survey:
    """All distinct solutions, as docs/playing/countdown.md defines them, for up to seven tiles."""
    forms, complete = distinct_forms(puzzle, budget)
    if not forms:
        return Survey(puzzle, (), None, None, complete)
    costs = {form: cost_of(form, puzzle.target) for form in forms}
    written = {
        form: written_out(puzzle, as_term(form), proven=False, finished=True) for form in forms
    }
    ranked = sorted(forms, key=lambda form: (len(written[form].steps), costs[form], form))
    wildest = max(ranked, key=lambda form: (peak_of(form), costs[form]))
    solutions = tuple(written[form] for form in ranked)
    return Survey(puzzle, solutions, written[wildest], difficulty_of(costs.values()), complete)


def distinct_forms(puzzle: Puzzle, budget: Budget | None = None) -> tuple[set[Form], bool]:
    from solvers.numbers.search import LIMIT, Search

    rules.check_surveyable(puzzle.tiles)
    prepare()
    meter, count = Meter(budget), len(puzzle.tiles)
    too_huge = unbounded.huge_steps_could_matter(puzzle, count, 0, LIMIT)
    in_python = puzzle.fractions or (too_huge and count <= unbounded.MOST_TILES)
    made = _unbounded_tables(puzzle, meter) if in_python else Search(puzzle).values_by_set()
    forms: set[Form] = set()
    for batch in Enumeration(puzzle, made).batches():
        forms |= batch
        if len(forms) >= _MOST_SOLUTIONS or not meter.allows(
            say("Listing: {count} so far.", count=len(forms))
        ):
            return forms, False
    return forms, in_python or not too_huge


def _unbounded_tables(puzzle: Puzzle, meter: Meter) -> Mapping[int, Collection[Number]]:
    made = {}
    for whole, table in unbounded.tables(puzzle, len(puzzle.tiles) - 1):
        made[whole] = table
        if not meter.allows(say("Listing every way.")):
            raise OutOfTimeError(say("I ran out of time before I could list the solutions."))
    return made


def reachable(tiles: tuple[int, ...]) -> tuple[int, ...]:
    """The targets from 100 to 999 that up to seven `tiles` reach."""
    from solvers.numbers.search import LIMIT, targets_reached

    targets = rules.TELEVISION_TARGETS
    rules.check_surveyable(tiles)
    if unbounded.huge_steps_could_matter(Puzzle(tiles, targets[-1]), len(tiles), 0, LIMIT):
        raise LimitError(say("These tiles are too large for me to survey their targets."))
    prepare()
    return tuple(compress(targets, targets_reached(tiles, len(tiles), targets)[0]))


def census() -> Census:
    from solvers.numbers.search import targets_reached

    prepare()
    pool = rules.LARGE_TILES + rules.SMALL_TILES
    reached = targets_reached(pool, rules.TELEVISION_TILES, rules.TELEVISION_TARGETS)
    return Census(len(reached), reached.size, int(reached.sum()), int(reached.all(axis=1).sum()))
