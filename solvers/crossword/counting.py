"""Counting fills exactly, as a signed sum of networks, in parts that can be counted apart."""

import math
from collections.abc import Iterator
from itertools import combinations

from solvers.budget import Meter
from solvers.crossword import networks
from solvers.crossword.networks import Network, Piece, is_plain
from solvers.crossword.outcomes import Tally
from solvers.crossword.problem import Problem
from solvers.crossword.walking import WHOLE, Tries, Walker
from solvers.errors import OutOfTimeError
from solvers.wording import say

# Costs are in letters tried, of which a core manages some tens of millions a second.
COST_OF_A_TERM = 3e4
COST_TO_SHARE = 1e6
_OUT_OF_REACH = 1e15
_PIECES_KEPT = 20_000


class Counting:
    """Fills that have the required words are all fills, less those that lack one, and so on."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._problem, self._meter, self._tries = problem, meter, Tries(problem)
        self._network = networks.network_of(
            problem.grid, problem.slots, problem.lexicon.alphabet, repeats=problem.options.repeats
        )
        self._known: dict[tuple[Piece, tuple[int, int]], int] = {}
        self._subtotal, self._share = 0, 0.0
        self.cost = self._cost(self._network)
        self._walking = not is_plain(self._network) and self._walking_is_cheaper()
        self.cost *= 2 ** len(problem.required)

    @property
    def within_reach(self) -> bool:
        return self.cost < _OUT_OF_REACH

    def tally(self, part: tuple[int, int] = WHOLE) -> Tally:
        only_adds = not self._problem.required and (self._walking or is_plain(self._network))
        try:
            for absent in self._absences():
                self._tries, self._known = Tries(self._problem, absent), {}
                span = 0.5 ** len(self._problem.required)
                self._add(self._network, (-1) ** len(absent), part, span)
        except OutOfTimeError:
            return Tally(part, self._subtotal, False, min(self._share, 1), only_adds)
        return Tally(part, self._subtotal, True, 1.0, only_adds)

    def _absences(self) -> Iterator[tuple[str, ...]]:
        for size in range(len(self._problem.required) + 1):
            yield from combinations(self._problem.required, size)

    def _walking_is_cheaper(self) -> bool:
        """Where fills are scarce and terms many, it pays to compare the words along the way."""
        if not self.within_reach:
            return False
        walking = sum(self._tries.plan(piece).cost for piece in networks.tied(self._network))
        terms = min(networks.most_terms(self._network), _OUT_OF_REACH)
        if walking > 3 * self.cost + 100 * COST_OF_A_TERM:
            expansion = networks.expanded(self._network)
            terms = len(expansion) if all(is_plain(term) for term, _ in expansion) else terms
        summing = 3 * self.cost + terms * COST_OF_A_TERM
        self.cost = min(walking, summing)
        return walking < summing

    def _cost(self, network: Network) -> float:
        return sum(self._tries.plan(networks.unmarked(piece)).cost for piece in network)

    def _add(self, network: Network, factor: int, part: tuple[int, int], span: float) -> None:
        """Add `factor` times this part of the network's count, which is `span` of all the work."""
        self._check_in(self._share)
        done = self._share + span
        if all(len(self._tries.fitting(signs)) for piece in network for _, signs in piece):
            if is_plain(network):
                self._add_product(list(network), factor, part, span)
            elif self._walking:
                self._add_product(networks.tied(network), factor, part, span)
            else:
                self._add_terms(network, factor, part, span)
        self._share = done

    def _add_terms(self, network: Network, factor: int, part: tuple[int, int], span: float) -> None:
        """Parts share a costly term, and take the others in turns."""
        ours = []
        for index, (term, coefficient) in enumerate(networks.expanded(network)):
            self._check_in(self._share)
            cost = self._cost(term)
            weight = COST_OF_A_TERM * min(networks.most_terms(term), _OUT_OF_REACH) + cost
            if cost > COST_TO_SHARE:
                ours.append((term, coefficient, part, weight / part[1]))
            elif index % part[1] == part[0]:
                ours.append((term, coefficient, WHOLE, weight))
        whole = sum(weight for *_, weight in ours) or 1
        for term, coefficient, our_part, weight in ours:
            self._add(term, factor * coefficient, our_part, span * weight / whole)

    def _add_product(
        self, pieces: list[Piece], factor: int, part: tuple[int, int], span: float
    ) -> None:
        """Only the costliest piece is split. It comes last, so its progress is a true bound."""
        costs = {piece: self._tries.plan(piece).cost + 1 for piece in pieces}
        pieces.sort(key=costs.__getitem__)
        if part[0] and not (pieces and len(pieces[-1]) > 1):
            return
        for index, piece in enumerate(pieces, 1):
            is_last = index == len(pieces)
            its_span = span * costs[piece] / math.fsum(map(costs.__getitem__, pieces))
            factor *= self._count(piece, part if is_last else WHOLE, its_span, factor * is_last)
            self._share += its_span
            if not factor:
                break
        self._subtotal += factor

    def _count(self, piece: Piece, part: tuple[int, int], span: float, factor: int) -> int:
        if len(piece) == 1:
            return len(self._tries.fitting(piece[0].signs))
        if (piece, part) not in self._known:
            if len(self._known) > _PIECES_KEPT:
                self._known.clear()
            self._known[piece, part] = self._walk(Walker(self._tries, piece, part), span, factor)
        return self._known[piece, part]

    def _walk(self, walker: Walker, span: float, factor: int) -> int:
        """If the time runs out, `factor` times what was found goes to the subtotal."""
        try:
            while not walker.advance():
                self._check_in(self._share + span * walker.share())
        except OutOfTimeError:
            self._subtotal += factor * walker.at_least()
            self._share += span * walker.share()
            raise
        return walker.total()

    def _check_in(self, share: float) -> None:
        percent = min(math.floor(100 * share), 99)
        if not self._meter.allows(say("{percent}% counted", percent=percent)):
            raise OutOfTimeError
