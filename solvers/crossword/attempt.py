"""One search over some slots of a grid: laying out the kernel's board, and driving it in slices."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.budget import Meter
from solvers.crossword import fill_kernel as k
from solvers.crossword.problem import Problem
from solvers.crossword.rules import OPEN, Cell, Grid, Slot
from solvers.jit import Ints
from solvers.words.lexicon import Flags, packed

_WORK_A_SLICE = 500_000
_FIRST_PATIENCE = 50  # Failures before the first restart.

_NO_ROOTS = np.zeros((0, 2), np.int32)


class Guidance(NamedTuple):
    """Which words a search prefers. The kernel's `Board` describes the arrays."""

    appeal: NDArray[np.float32]
    seed: int
    roots: NDArray[np.int32] = _NO_ROOTS
    taken: Sequence[int] = ()
    grades: Ints = np.zeros((0, 0), np.int64)
    prices: Ints = np.zeros(0, np.int64)


class Attempt:
    """`offers` has the words that each slot may take, flagged among those of its length."""

    def __init__(
        self,
        problem: Problem,
        grid: Grid,
        offers: Mapping[Slot, Flags],
        guidance: Guidance,
        required: Sequence[str] = (),
    ) -> None:
        self.grid, self.slots, self.exhausted = grid, list(offers), False
        self._cells = list(dict.fromkeys(cell for slot in offers for cell in slot.cells))
        self._board = _board(problem, self.slots, self._cells, guidance, required)
        self._alphabet = alphabet = problem.lexicon.alphabet
        any_letter = (1 << len(alphabet)) - 1
        self._board.letters[0] = [
            any_letter if grid[cell] == OPEN else 1 << alphabet.places[grid[cell]]
            for cell in self._cells
        ]
        self._board.spots[..., k.LOST] = (
            any_letter ^ self._board.letters[0][self._board.spots[..., k.CELL]]
        )
        self._room = self._fill_arena([packed(flags) for flags in offers.values()])

    @property
    def work(self) -> int:
        """A measure of effort that, unlike time, is the same on every run."""
        return int(self._board.state[k.WORK])

    def stay_under(self, price: int) -> None:
        """From now on, find only fills whose words cost less in all. It may only be lowered."""
        self._board.state[k.CEILING] = price

    def next_fill(self, meter: Meter, effort: float = math.inf, note: str = "") -> Grid | None:
        """None if there are no more (see `exhausted`), or the time or the `effort` is spent."""
        while meter.allows(note) and self.work < effort:
            status = self._advance(int(min(self.work + _WORK_A_SLICE, effort)))
            if status == k.FOUND:
                return self._fill()
            if status == k.EXHAUSTED:
                break
        return None

    def survivors(self, slot: Slot) -> Ints:
        """The places of the words that propagation alone leaves in `slot`."""
        if self._advance(-1) == k.EXHAUSTED:
            return np.zeros(0, np.int64)
        start, blocks = self._board.domains[0, self.slots.index(slot), : k.WORDS]
        pairs = self._board.arena.reshape(-1, 2)[start : start + blocks]
        rows, bits = np.nonzero(pairs[:, 1:] >> np.arange(64) & 1)
        return np.asarray(pairs[rows, 0] * 64 + bits)

    def trouble(self) -> dict[Slot, float]:
        """How much each slot had to do with the failures."""
        weights = dict(zip(self._cells, self._board.weights.tolist(), strict=True))
        trouble = {slot: sum(map(weights.__getitem__, slot.cells)) for slot in self.slots}
        trouble[self.slots[self._board.state[k.CULPRIT]]] += 1
        return trouble

    def _advance(self, until: int) -> int:
        status = k.search_slice(self._board, until, self._room)
        if status == k.CRAMPED:
            arena = np.empty(2 * len(self._board.arena), np.int64)
            arena[: len(self._board.arena)] = self._board.arena
            self._board = self._board._replace(arena=arena)
        self.exhausted = status == k.EXHAUSTED
        return status

    def _fill_arena(self, bitsets: list[Ints]) -> int:
        """Give each slot its first words. Gives the most pairs that one level can need."""
        sizes = np.array([len(bits) for bits in bitsets], np.int64)
        room = int(sizes.sum()) + 1
        board = self._board = self._board._replace(arena=np.empty(8 * room, np.int64))
        board.domains[0] = 0
        board.domains[0, :, k.START] = starts = np.cumsum(sizes) - sizes
        board.domains[0, :, k.BLOCKS] = sizes
        board.domains[0, :, k.WORDS] = 2 + 64 * sizes  # Only to order the first revisions.
        pairs = board.arena.reshape(-1, 2)
        pairs[: room - 1, 0] = np.arange(room - 1) - np.repeat(starts, sizes)
        pairs[: room - 1, 1] = np.concatenate([*bitsets, sizes[:0]])
        board.levels[0, k.TOP] = room
        return room

    def _fill(self) -> Grid:
        """An open cell in no slot takes the first letter, so that it is the same in every fill."""
        letters = self._alphabet.letters.upper()
        rows = [list(row.replace(OPEN, letters[0])) for row in self.grid.rows]
        for (row, column), letter in zip(self._cells, self._board.latest.tolist(), strict=True):
            rows[row][column] = letters[letter]
        return Grid(tuple(map("".join, rows)))


def _board(
    problem: Problem,
    slots: list[Slot],
    cells: list[Cell],
    guidance: Guidance,
    required: Sequence[str],
) -> k.Board:
    lexicon, depth = problem.lexicon, len(cells) + len(required) + 2
    spots, owners = _crossings(slots, cells)
    lengths = np.array([slot.length for slot in slots], np.int64)
    wanted = [(len(word), lexicon.matching(word)[0]) for word in required]
    state = np.zeros(k.CULPRIT + 1, np.int64)
    state[k.QUEUED], state[k.PATIENCE] = len(slots), _FIRST_PATIENCE
    state[k.RANDOM] = Random(guidance.seed).getrandbits(48)
    state[k.REPEATS] = problem.options.repeats
    dirty, roots = k.UNSEEN | (1 << lengths) - 1, guidance.roots.view()
    roots.flags.writeable = False  # As when mapped, so that kernels see one type.
    return k.Board(
        table=lexicon.table,
        text=lexicon.text,
        appeal=guidance.appeal,
        roots=roots,
        taken=np.array(guidance.taken, np.int64),
        grades=guidance.grades,
        prices=guidance.prices,
        slots=np.column_stack(
            (lengths, lexicon.starts[lengths], problem.first_blocks[lengths], 0 * lengths, dirty)
        ),
        spots=spots,
        owners=owners,
        required=np.array(wanted, np.int64).reshape(-1, 2),
        letters=np.empty((depth, len(cells)), np.int64),
        domains=np.empty((depth, len(slots), 4), np.int64),
        levels=np.zeros((depth, k.VALUE + 1), np.int64),
        arena=np.empty(0, np.int64),
        queue=np.arange(len(slots)),
        weights=np.zeros(len(cells)),
        latest=np.full(len(cells), -1),
        listed=np.empty(k.FEW_WORDS + 2, np.int64),
        sums=np.empty((2, len(lexicon.alphabet))),
        looseness=np.empty(len(slots)),
        state=state,
    )


def _crossings(slots: list[Slot], cells: list[Cell]) -> tuple[Ints, Ints]:
    numbers = {cell: number for number, cell in enumerate(cells)}
    spots = np.zeros((len(slots), max((slot.length for slot in slots), default=0), 4), np.int64)
    owners: dict[Cell, tuple[int, int]] = {}
    for index, slot in enumerate(slots):
        for position, cell in enumerate(slot.cells):
            spots[index, position, : k.LOST] = numbers[cell], *owners.get(cell, (-1, -1))
            if cell in owners:
                spots[*owners[cell], k.CROSSER : k.LOST] = index, position
            owners.setdefault(cell, (index, position))
    return spots, np.array(list(owners.values()), np.int64).reshape(-1, 2)
