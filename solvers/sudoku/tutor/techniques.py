"""Every technique, easiest first, with its lowest rating on Sudoku Explainer's scale."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from solvers.sudoku.tutor import (
    chains,
    finned_fish,
    grouped_chains,
    intersections,
    one_digit,
    set_patterns,
    singles,
    subsets,
    uniqueness,
    wings,
)
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import BOXES, LINES
from solvers.sudoku.tutor.proofs import DYNAMIC, NISHIO, ONE_DIGIT, PAIRS, STATIC


class Technique(NamedTuple):
    """`find` gives what the technique can do in a position, easiest first."""

    rating: float
    name: str
    find: Callable[[Board], Iterable[Finding]]
    needs_one_solution: bool = False


def _two_links(rating: float, name: str) -> Technique:
    return Technique(rating, name, partial(one_digit.two_links, name))


TECHNIQUES = (
    Technique(1.0, "full house", singles.full_houses),
    Technique(1.2, "hidden single", singles.hidden_singles),
    Technique(1.7, "direct pointing", partial(intersections.direct_locked, BOXES)),
    Technique(1.9, "direct claiming", partial(intersections.direct_locked, LINES)),
    Technique(2.0, "direct hidden pair", partial(subsets.direct_hidden_sets, 2)),
    Technique(2.3, "naked single", singles.naked_singles),
    Technique(2.5, "direct hidden triple", partial(subsets.direct_hidden_sets, 3)),
    Technique(2.6, "pointing", partial(intersections.locked, BOXES)),
    Technique(2.8, "claiming", partial(intersections.locked, LINES)),
    Technique(3.0, "naked pair", partial(subsets.naked_sets, 2)),
    Technique(3.2, "X-wing", partial(subsets.fish, 2)),
    Technique(3.4, "hidden pair", partial(subsets.hidden_sets, 2)),
    Technique(3.6, "naked triple", partial(subsets.naked_sets, 3)),
    Technique(3.8, "swordfish", partial(subsets.fish, 3)),
    Technique(4.0, "hidden triple", partial(subsets.hidden_sets, 3)),
    _two_links(4.0, "skyscraper"),
    _two_links(4.1, "two-string kite"),
    _two_links(4.1, "turbot fish"),
    Technique(4.2, "XY-wing", partial(wings.pivot_wings, 2)),
    _two_links(4.3, "finned X-wing"),
    _two_links(4.3, "empty rectangle"),
    _two_links(4.3, "grouped kite"),
    Technique(4.4, "XYZ-wing", partial(wings.pivot_wings, 3)),
    Technique(4.5, "unique rectangle", uniqueness.rectangles, needs_one_solution=True),
    Technique(4.6, "unique loop", uniqueness.loops, needs_one_solution=True),
    Technique(5.0, "naked quad", partial(subsets.naked_sets, 4)),
    Technique(5.2, "jellyfish", partial(subsets.fish, 4)),
    Technique(5.4, "hidden quad", partial(subsets.hidden_sets, 4)),
    Technique(5.4, "colouring", one_digit.colourings),
    Technique(5.4, "X-chain", one_digit.x_chains),
    Technique(5.5, "WXYZ-wing", partial(wings.set_wings, 3)),
    Technique(5.6, "BUG", uniqueness.graves, needs_one_solution=True),
    Technique(5.6, "finned swordfish", partial(finned_fish.finned_fish, 3)),
    Technique(6.0, "finned jellyfish", partial(finned_fish.finned_fish, 4)),
    Technique(6.2, "VWXYZ-wing", partial(wings.set_wings, 4)),
    Technique(6.5, "XY-loop", partial(chains.loops, PAIRS)),
    Technique(6.6, "UVWXYZ-wing", partial(wings.set_wings, 5)),
    Technique(6.6, "long X-chain", partial(chains.chains, ONE_DIGIT)),
    Technique(7.0, "W-wing", wings.w_wings),
    Technique(7.0, "hidden rectangle", uniqueness.hidden_rectangles, needs_one_solution=True),
    Technique(7.0, "Sue de Coq", set_patterns.sues_de_coq),
    Technique(7.0, "XY-chain", partial(chains.chains, PAIRS)),
    Technique(7.0, "alternating loop", partial(chains.loops, STATIC)),
    Technique(7.0, "alternating chain", partial(chains.chains, STATIC)),
    Technique(7.5, "TUVWXYZ-wing", partial(wings.set_wings, 6)),
    Technique(7.5, "Nishio", partial(chains.contradictions, NISHIO)),
    Technique(8.0, "multiple forcing chains", partial(chains.forks, STATIC)),
    Technique(8.1, "grouped chain", grouped_chains.grouped_chains),
    Technique(8.2, "ALS-XZ", set_patterns.set_pairs),
    Technique(8.3, "ALS-XY-wing", partial(grouped_chains.set_wings, 3)),
    Technique(8.4, "death blossom", set_patterns.death_blossoms),
    Technique(8.4, "ALS chain", grouped_chains.set_chains),
    Technique(8.5, "dynamic contradiction", partial(chains.contradictions, DYNAMIC)),
    Technique(8.5, "dynamic forcing chains", partial(chains.forks, DYNAMIC)),
)
BEYOND = 9.0  # Where the scale's next technique, which the tutor lacks, begins.
