"""Judging entries: their scores, the roots that they share, and their spelling."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from solvers.crossword.options import SPELLINGS
from solvers.crossword.outcomes import Rated, Rating
from solvers.crossword.problem import Problem
from solvers.words.lexicon import AMERICAN, BRITISH, EITHER, NO_ROOT

WEAK_BELOW = 40


def rating(problem: Problem) -> Rating:
    """Of the entries that are written in."""
    places = {slot.name: problem.places([word]) for slot, word in problem.given.items()}
    entries = tuple(
        Rated(slot.name, word, int(problem.lexicon.scores[places[slot.name]].max(initial=0)))
        for slot, word in problem.given.items()
    )
    known = [entry for entry in entries if places[entry.slot]]
    listed = [places[entry.slot][0] for entry in known]
    chosen = {entry for entry in entries if entry.word in problem.options.required}
    weak = [entry for entry in entries if entry.score < WEAK_BELOW and entry not in chosen]
    families = [tuple(known[n] for n in family) for family in sharing_roots(problem, listed)]
    spelling = main_spelling(problem, problem.places(problem.options.required), listed)
    odd = [
        one for one in known if problem.spellings[problem.place(one.word)] not in (EITHER, spelling)
    ]
    return Rating(
        entries,
        tuple(sorted(weak, key=lambda entry: entry.score)),
        tuple(family for family in families if not chosen.issuperset(family)),
        tuple(odd),
    )


def sharing_roots(problem: Problem, places: Sequence[int]) -> list[tuple[int, ...]]:
    """The groups of indexes into `places` whose words have a root in common."""
    families = defaultdict(list)
    for index, roots in enumerate(problem.roots[list(places)].tolist()):
        for root in set(roots) - {NO_ROOT}:
            families[root].append(index)
    return sorted({tuple(family) for family in families.values() if len(family) > 1})


def main_spelling(problem: Problem, *voters: Sequence[int]) -> int:
    """The one asked for, or that of most words in the first group that has a majority.

    Failing that, it is American if every letter is in two words.
    """
    if problem.options.spelling:
        return (AMERICAN, BRITISH)[SPELLINGS.index(problem.options.spelling)]
    for places in voters:
        votes = Counter(problem.spellings[list(places)].tolist())
        if votes[AMERICAN] != votes[BRITISH]:
            return max(AMERICAN, BRITISH, key=votes.__getitem__)
    uses = Counter(cell for slot in problem.grid.slots for cell in slot.cells)
    return BRITISH if 1 in uses.values() else AMERICAN
