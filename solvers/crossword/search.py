"""The way in to everything that needs NumPy or the kernels."""

from collections.abc import Generator
from dataclasses import replace
from functools import cache

from solvers.budget import Budget, Meter
from solvers.crossword import estimates, ratings, theming
from solvers.crossword.blame import blame_at_a_glance
from solvers.crossword.counting import Counting
from solvers.crossword.filling import Filling
from solvers.crossword.finding import ranked
from solvers.crossword.notation import pattern_as_typed
from solvers.crossword.options import Options
from solvers.crossword.outcomes import Count, Matches, Outcome, Rating, Tally, combine
from solvers.crossword.problem import Problem
from solvers.crossword.rules import Grid, Slot, in_letters
from solvers.crossword.styles import styles_for
from solvers.jit import load_kernels
from solvers.words import WordList
from solvers.words.alphabets import Alphabet
from solvers.words.lexicon import NEVER_OFFERED, Lexicon
from solvers.words.scoring import lexicon_of, suited

_SHARE_FOR_A_BOUND = 0.2  # Of a budget, kept back in case the count is not finished.
_SECONDS_FOR_A_BOUND = 2.0


@cache
def load() -> None:
    def exercise() -> None:
        problem = Problem(Grid(("*AT", "*##")), lexicon_of(WordList()), Options(), offering=True)
        next(Filling(problem, Meter(None)).every())
        Counting(problem, Meter(None)).tally()

    load_kernels(__package__, exercise)


def problem_for(grid: Grid, words: WordList, options: Options, *, offering: bool) -> Problem:
    """Also loads the kernels, so that neither they nor an index count against a budget."""
    load()
    return _problem(grid, words, options, offering=offering)


def _problem(grid: Grid, words: WordList, options: Options, *, offering: bool) -> Problem:
    lexicon = lexicon_for(words, str(grid), *options.required)
    grid, options = grid.in_letters(lexicon.alphabet), options.in_letters(lexicon.alphabet)
    return Problem(grid, lexicon, options, offering=offering)


def lexicon_for(words: WordList, *letters: str) -> Lexicon:
    return lexicon_of(suited(words, "".join(letters)))


def index(words: WordList) -> int:
    return len(lexicon_of(words).scores)


def resolved(words: WordList, letters: str) -> tuple[WordList, Alphabet]:
    words = suited(words, letters)
    return words, lexicon_of(words).alphabet


def best_fill(problem: Problem, budget: Budget | None) -> Outcome:
    return Filling(problem, Meter(budget)).best()


def better_fill(problem: Problem, fill: Grid, budget: Budget | None) -> Grid:
    return Filling(problem, Meter(budget)).improved(fill)


def rating(fill: Grid, words: WordList, options: Options) -> Rating:
    return ratings.rating(_problem(fill, words, options, offering=False))


def themed(level: str | None, words: WordList, options: Options, budget: Budget | None) -> Outcome:
    load()
    lexicon = lexicon_for(words, *options.required)
    options = options.in_letters(lexicon.alphabet)
    return theming.around(styles_for(options.required, level), lexicon, options, Meter(budget))


def every_fill(problem: Problem, budget: Budget | None) -> Generator[Grid, None, bool]:
    return Filling(problem, Meter(budget)).every()


def tally(problem: Problem, part: tuple[int, int], budget: Budget | None) -> Tally:
    if blame_at_a_glance(problem):
        return Tally(part, 0, True, 1.0, True)
    return Counting(problem, Meter(budget)).tally(part)


def count(problem: Problem, budget: Budget) -> Count:
    if blame_at_a_glance(problem):
        return Count(0, True)
    spare = min(_SHARE_FOR_A_BOUND * budget.seconds, _SECONDS_FOR_A_BOUND)
    counting = Counting(problem, Meter(replace(budget, seconds=budget.seconds - spare)))
    if not counting.within_reach:
        meter = Meter(replace(budget, seconds=min(budget.seconds, _SECONDS_FOR_A_BOUND)))
        return replace(_rough_count(problem, meter), within_reach=False)
    counted = counting.tally()
    if counted.finished:
        return combine([counted])
    return combine([counted], _rough_count(problem, Meter(Budget(spare, None, budget.cancelled))))


def _rough_count(problem: Problem, meter: Meter) -> Count:
    estimate = estimates.estimate(problem)
    attempt = Filling(problem, meter).attempt()
    fill = attempt.next_fill(meter)
    if not fill and attempt.exhausted:
        return Count(0, True)
    at_least = estimates.lower_bound(problem, fill, meter) if fill else 0
    return Count(at_least, False, max(estimate, at_least), 0.0)


def matching(pattern: str, words: WordList, min_score: int, limit: int | None) -> Matches:
    lexicon = lexicon_for(words, pattern)
    pattern = pattern_as_typed(in_letters(pattern, lexicon.alphabet))
    return ranked(lexicon, len(pattern), lexicon.matching(pattern), min_score, limit)


def fitting(problem: Problem, slot: Slot, limit: int | None) -> Matches:
    if blame_at_a_glance(problem):
        return Matches((), 0)
    if slot in problem.given:
        places = problem.lexicon.matching(problem.given[slot])
    else:
        places = Filling(problem, Meter(None)).attempt().survivors(slot)
    return ranked(problem.lexicon, slot.length, places, NEVER_OFFERED, limit)
