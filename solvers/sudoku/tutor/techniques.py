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
from solvers.wording import say


class Technique(NamedTuple):
    """`find` gives what the technique can do in a position, easiest first."""

    rating: float
    name: str
    find: Callable[[Board], Iterable[Finding]]
    needs_one_solution: bool = False


def _two_links(rating: float, name: str) -> Technique:
    return Technique(rating, name, partial(one_digit.two_links, name))


TECHNIQUES = (
    # Translators: The names of Sudoku techniques. Use those that players of your language use.
    Technique(1.0, say("full house"), singles.full_houses),
    Technique(1.2, say("hidden single"), singles.hidden_singles),
    Technique(1.7, say("direct pointing"), partial(intersections.direct_locked, BOXES)),
    Technique(1.9, say("direct claiming"), partial(intersections.direct_locked, LINES)),
    Technique(2.0, say("direct hidden pair"), partial(subsets.direct_hidden_sets, 2)),
    Technique(2.3, say("naked single"), singles.naked_singles),
    Technique(2.5, say("direct hidden triple"), partial(subsets.direct_hidden_sets, 3)),
    Technique(2.6, say("pointing"), partial(intersections.locked, BOXES)),
    Technique(2.8, say("claiming"), partial(intersections.locked, LINES)),
    Technique(3.0, say("naked pair"), partial(subsets.naked_sets, 2)),
    Technique(3.2, say("X-wing"), partial(subsets.fish, 2)),
    Technique(3.4, say("hidden pair"), partial(subsets.hidden_sets, 2)),
    Technique(3.6, say("naked triple"), partial(subsets.naked_sets, 3)),
    Technique(3.8, say("swordfish"), partial(subsets.fish, 3)),
    Technique(4.0, say("hidden triple"), partial(subsets.hidden_sets, 3)),
    _two_links(4.0, say("skyscraper")),
    _two_links(4.1, say("two-string kite")),
    _two_links(4.1, say("turbot fish")),
    Technique(4.2, say("XY-wing"), partial(wings.pivot_wings, 2)),
    _two_links(4.3, say("finned X-wing")),
    _two_links(4.3, say("empty rectangle")),
    _two_links(4.3, say("grouped kite")),
    Technique(4.4, say("XYZ-wing"), partial(wings.pivot_wings, 3)),
    Technique(4.5, say("unique rectangle"), uniqueness.rectangles, needs_one_solution=True),
    Technique(4.6, say("unique loop"), uniqueness.loops, needs_one_solution=True),
    Technique(5.0, say("naked quad"), partial(subsets.naked_sets, 4)),
    Technique(5.2, say("jellyfish"), partial(subsets.fish, 4)),
    Technique(5.4, say("hidden quad"), partial(subsets.hidden_sets, 4)),
    Technique(5.4, say("colouring"), one_digit.colourings),
    Technique(5.4, say("X-chain"), one_digit.x_chains),
    Technique(5.5, say("WXYZ-wing"), partial(wings.set_wings, 3)),
    Technique(5.6, say("BUG"), uniqueness.graves, needs_one_solution=True),
    Technique(5.6, say("finned swordfish"), partial(finned_fish.finned_fish, 3)),
    Technique(6.0, say("finned jellyfish"), partial(finned_fish.finned_fish, 4)),
    Technique(6.2, say("VWXYZ-wing"), partial(wings.set_wings, 4)),
    Technique(6.5, say("XY-loop"), partial(chains.loops, PAIRS)),
    Technique(6.6, say("UVWXYZ-wing"), partial(wings.set_wings, 5)),
    Technique(6.6, say("long X-chain"), partial(chains.chains, ONE_DIGIT)),
    Technique(7.0, say("W-wing"), wings.w_wings),
    Technique(7.0, say("hidden rectangle"), uniqueness.hidden_rectangles, needs_one_solution=True),
    Technique(7.0, say("Sue de Coq"), set_patterns.sues_de_coq),
    Technique(7.0, say("XY-chain"), partial(chains.chains, PAIRS)),
    Technique(7.0, say("alternating loop"), partial(chains.loops, STATIC)),
    Technique(7.0, say("alternating chain"), partial(chains.chains, STATIC)),
    Technique(7.5, say("TUVWXYZ-wing"), partial(wings.set_wings, 6)),
    Technique(7.5, say("Nishio"), partial(chains.contradictions, NISHIO)),
    Technique(8.0, say("multiple forcing chains"), partial(chains.forks, STATIC)),
    Technique(8.1, say("grouped chain"), grouped_chains.grouped_chains),
    Technique(8.2, say("ALS-XZ"), set_patterns.set_pairs),
    Technique(8.3, say("ALS-XY-wing"), partial(grouped_chains.set_wings, 3)),
    Technique(8.4, say("death blossom"), set_patterns.death_blossoms),
    Technique(8.4, say("ALS chain"), grouped_chains.set_chains),
    Technique(8.5, say("dynamic contradiction"), partial(chains.contradictions, DYNAMIC)),
    Technique(8.5, say("dynamic forcing chains"), partial(chains.forks, DYNAMIC)),
)
BEYOND = 9.0  # Where the scale's next technique, which the tutor lacks, begins.
