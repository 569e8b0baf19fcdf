"""Counting one piece of a network: laying out the kernel's walk, and reading it as it goes."""

import numpy as np
from numpy.typing import NDArray

from solvers.crossword import count_kernel as k
from solvers.crossword.networks import Piece, Signs, is_plain, mirror_of, shape
from solvers.crossword.plans import LONGEST_CONTEXT, Plan, plan_for
from solvers.crossword.problem import Problem
from solvers.jit import Ints
from solvers.words.lexicon import Letters

WHOLE = (0, 1)

_STEPS_A_SLICE = 100_000
_MEMO_BYTES = 32 * 2**20
_TRIE_NODES_KEPT = 1_000_000
_SPLIT_DEPTH = 3  # The first four crossings give thousands of choices to share out.


class Tries:
    """The words that fit each shape of strand, and their tries."""

    def __init__(self, problem: Problem, without: tuple[str, ...] = ()) -> None:
        lengths = {slot.length for slot in problem.slots}
        self.letters: dict[int, Letters] = {n: problem.letters(n, without) for n in lengths}
        self.alphabet = problem.lexicon.alphabet
        self._fitting: dict[Signs, Ints] = {}
        self._tries: dict[tuple[Signs, tuple[int, ...]], Ints] = {}
        self._nodes = 0

    def fitting(self, signs: Signs) -> Ints:
        wanted = shape(signs)
        if wanted not in self._fitting:
            letters = self.letters[len(signs)]
            fits = np.ones(len(letters), np.bool_)
            for position, sign in enumerate(wanted):
                if sign != position:
                    fits &= letters[:, position] == (~sign if sign < 0 else letters[:, sign])
            self._fitting[wanted] = np.flatnonzero(fits)
        return self._fitting[wanted]

    def plan(self, piece: Piece) -> Plan:
        return plan_for(piece, tuple(len(self.fitting(signs)) for _, signs in piece))

    def trie(self, signs: Signs, unknowns: list[int]) -> Ints:
        columns = tuple(map(signs.index, unknowns))
        key = shape(signs), columns
        if self._nodes > _TRIE_NODES_KEPT:
            self._tries, self._fitting, self._nodes = {}, {}, 0
        if key not in self._tries:
            words = self.letters[len(signs)], self.fitting(signs)
            self._tries[key] = k.build_trie(*words, np.array(columns, np.int64)).copy()
            self._nodes += len(self._tries[key])
        return self._tries[key]


class Walker:
    """Every strand of the piece must have an unknown in the plan."""

    def __init__(self, known_tries: Tries, piece: Piece, part: tuple[int, int]) -> None:
        plan, self._letters = known_tries.plan(piece), len(known_tries.alphabet)
        orders = [
            [step.unknown for step in plan.steps if strand in step.strands]
            for strand in range(len(piece))
        ]
        tries = [
            known_tries.trie(signs, order) for (_, signs), order in zip(piece, orders, strict=True)
        ]
        bits = sum(len(known_tries.fitting(signs)).bit_length() for _, signs in piece)
        tree, contexts = _tree(plan)
        self._split = 0
        while self._split < _SPLIT_DEPTH and tree[self._split, k.CHILD] >= 0:
            self._split += 1
        if part != WHOLE:  # What a part counts down to the split depends on all above.
            tree[: self._split + 1, k.CONTEXT] = -1
        numbers = np.zeros((2 * len(tree), bits // k.LIMB_BITS + 4), np.int64)
        self._walk = k.Walk(
            tries=np.concatenate(tries),
            tree=tree,
            contexts=contexts,
            links=_links(piece, plan, [len(trie) for trie in tries]),
            numbers=numbers,
            memo=_memo(tree, plan, self._letters, numbers.shape[1] + 2),
            state=np.array([0, -1 if part == WHOLE else self._split, *part, *_twins(piece, plan)]),
        )

    def advance(self) -> bool:
        """Count for a few milliseconds, and say whether that was the end."""
        return k.count_slice(self._walk, _STEPS_A_SLICE)

    def total(self) -> int:
        return self._number(0)

    def at_least(self) -> int:
        """While unfinished. A branch adds nothing until every branch beside it has a count."""
        tree, at = self._walk.tree, self._walk.state[k.AT]
        found = 0 if tree[at, k.UNTRIED] == k.FRESH else self._number(at)
        while (parent := tree[at, k.PARENT]) >= 0:
            found = found * self._number(len(tree) + parent) if tree[at, k.SIBLING] < 0 else 0
            found, at = found + self._number(parent), parent
        return found

    def share(self) -> float:
        """How far the first crossings have come, with each letter weighed by the words it keeps."""
        done, span = 0.0, 1.0
        for at in range(min(self._split + 1, self._walk.state[k.AT])):
            weights, letter = self._weights(at), self._walk.tree[at, k.LETTER]
            done += span * weights[:letter].sum() / weights.sum()
            span *= weights[letter] / weights.sum()
        if self._walk.state[k.AT] <= self._split and self._walk.tree[0, k.UNTRIED] != k.FRESH:
            done += span * self._share_tried(self._walk.state[k.AT])
        return float(done)

    def _share_tried(self, at: int) -> float:
        if self._walk.tree[at, k.UNTRIED] == k.FRESH:
            return 0.0
        weights = self._weights(at)
        return float(weights[: self._walk.tree[at, k.LETTER] + 1].sum() / weights.sum())

    def _weights(self, at: int) -> NDArray[np.float64]:
        tries, tree, _, links, *_ = self._walk
        weights = np.ones(self._letters)
        for link in links[tree[at, k.LINKS_FROM] : tree[at, k.LINKS_TO]]:
            mask, first, _ = tries[links[link[k.BEFORE], k.NODE]].tolist()
            present = mask >> np.arange(self._letters) & 1
            children = link[k.TRIE] + first + np.cumsum(present) - 1
            weights *= present * tries[children, k.WEIGHT]
        return weights

    def _number(self, row: int) -> int:
        size, *limbs = self._walk.numbers[row].tolist()
        return sum(limb << k.LIMB_BITS * place for place, limb in enumerate(limbs[:size]))


def _twins(piece: Piece, plan: Plan) -> tuple[int, int]:
    """The first two steps that mirror each other, or -1 for each.

    Only with marks, since then the steps are in one line, and no count is remembered.
    """
    images, places = {} if is_plain((piece,)) else mirror_of(piece), dict[int | None, int]()
    for at, step in enumerate(plan.steps):
        if (image := images.get(step.unknown)) in places:
            return places[image], at
        places[step.unknown] = at
    return -1, -1


def _tree(plan: Plan) -> tuple[Ints, Ints]:
    rows: list[list[int]] = []
    contexts = np.zeros((len(plan.steps), LONGEST_CONTEXT), np.int64)
    youngest: dict[int, int] = {}
    for at, (_, parent, strands, context) in enumerate(plan.steps):
        first, size = rows[-1][k.LINKS_TO] if rows else 0, -1
        if context is not None:
            contexts[at, : (size := len(context))] = context
        rows.append([parent, -1, -1, first, first + len(strands), size, k.FRESH, 0, 0, 0])
        if parent in youngest:
            rows[youngest[parent]][k.SIBLING] = at
        elif parent >= 0:
            rows[parent][k.CHILD] = at
        youngest[parent] = at
    return np.array(rows), contexts


def _links(piece: Piece, plan: Plan, trie_sizes: list[int]) -> Ints:
    """In the order of the steps, and then one for each strand that holds the root of its trie."""
    roots = np.cumsum([0, *trie_sizes[:-1]]).tolist()
    strands = [strand for step in plan.steps for strand in step.strands]
    latest = {strand: len(strands) + strand for strand in range(len(piece))}
    rows: list[list[int]] = []
    for strand in strands:
        rows.append([roots[strand], latest[strand], False, -1, 0])
        latest[strand] = len(rows) - 1
    rivals: dict[int, int] = {}
    for strand in sorted(latest, key=latest.__getitem__):
        link, length = latest[strand], len(piece[strand].signs)
        rows[link][k.LAST] = True
        if piece[strand].marked:
            rows[link][k.RIVAL], rivals[length] = rivals.get(length, -1), link
    return np.array(rows + [[root, -1, False, -1, root] for root in roots], np.int64)


def _memo(tree: Ints, plan: Plan, letters: int, width: int) -> Ints:
    keys = sum(letters**size for size in tree[:, k.CONTEXT].tolist() if size >= 0)
    rows = int(min(4 * keys, 8 * plan.cost, _MEMO_BYTES // (8 * width))) + 1
    return np.zeros((1 << rows.bit_length() - 1, width), np.int64)
