"""Filling a grid, listing and counting its fills, and finding the words that fit."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.budget import Budget
from solvers.crossword.notation import pattern_as_typed
from solvers.crossword.options import Options
from solvers.crossword.outcomes import Count, Fills, Matches, Outcome, Rating, Tally
from solvers.crossword.patterns import read_pattern
from solvers.crossword.rules import Grid
from solvers.words import WordList
from solvers.words.alphabets import Alphabet

_BUILT_IN, _UNSTEERED = WordList(), Options()


def prepare() -> None:
    """Compile or load the kernels and the built-in list now, rather than in the first `solve`."""
    from solvers.crossword import search

    search.load()


def index(words: WordList) -> int:
    """Build or load the index of a list now, and say how many words it has."""
    from solvers.crossword import search

    return search.index(words)


def resolved(words: WordList, letters: str = "") -> tuple[WordList, Alphabet]:
    """The list that a puzzle with these letters would use, indexed now, and its alphabet."""
    from solvers.crossword import search

    return search.resolved(words, letters)


def solve(
    puzzle: Grid,
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Outcome:
    """One fill, of common words where it can be, or proof that there is none."""
    from solvers.crossword import search

    return search.best_fill(search.problem_for(puzzle, words, options, offering=True), budget)


def improve(
    puzzle: Grid,
    fill: Grid,
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Grid:
    """A fill at least as good as `fill`. It ends with the budget, or when it stops gaining."""
    from solvers.crossword import search

    return search.better_fill(
        search.problem_for(puzzle, words, options, offering=True), fill, budget
    )


def rate(fill: Grid, *, words: WordList = _BUILT_IN, options: Options = _UNSTEERED) -> Rating:
    """The score of each whole entry, and those that are weak or that clash."""
    from solvers.crossword import search

    return search.rating(fill, words, options)


def around(
    theme: Sequence[str],
    level: str | None = None,
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Outcome:
    """A new standard grid that holds the theme and any required words, and a fill of it."""
    from solvers.crossword import search

    entries = theme.split() if isinstance(theme, str) else theme
    options = replace(options, required=(*entries, *options.required))
    return search.themed(level, words, options, budget)


def fills(
    puzzle: Grid,
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Fills:
    """All that `count` counts, one at a time and in constant memory."""
    from solvers.crossword import search

    problem = search.problem_for(puzzle, words, options, offering=False)
    return Fills(search.every_fill(problem, budget))


def count(
    puzzle: Grid,
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Count:
    """The number of fills, or a lower bound and an estimate if that would take too long."""
    from solvers.crossword import search

    problem = search.problem_for(puzzle, words, options, offering=False)
    return search.count(problem, budget or Budget())


def count_part(
    puzzle: Grid,
    part: tuple[int, int],
    budget: Budget | None = None,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
) -> Tally:
    """Part `(i, n)` of a count, for `i` from 0 to `n - 1`. `combine` adds the parts up."""
    from solvers.crossword import search

    which, parts = part
    if not 0 <= which < parts:
        raise ValueError(f"There is no part {which} of {parts}: they are numbered from 0.")
    problem = search.problem_for(puzzle, words, options, offering=False)
    return search.tally(problem, (which, parts), budget)


def match(
    pattern: str, *, words: WordList = _BUILT_IN, min_score: int = 0, limit: int | None = None
) -> Matches:
    """The words that fit a pattern such as `c?o??w??d`, common ones first."""
    from solvers.crossword import search

    return search.matching(pattern_as_typed(pattern), words, max(min_score, 0), limit)


def find(
    pattern: str, *, words: WordList = _BUILT_IN, min_score: int = 0, limit: int | None = None
) -> Matches:
    """As `match`, but `*` is any run of letters, and spaces and lengths such as `(3,4)` count."""
    from solvers.crossword import finding

    return finding.found(read_pattern(pattern), words, max(min_score, 0), limit)


def fitting(
    puzzle: Grid,
    slot: str,
    *,
    words: WordList = _BUILT_IN,
    options: Options = _UNSTEERED,
    limit: int | None = None,
) -> Matches:
    """The words for a slot that leave a word for every other, though perhaps no whole fill."""
    from solvers.crossword import search

    problem = search.problem_for(puzzle, words, options, offering=True)
    return search.fitting(problem, puzzle.slot(slot), limit)
