"""Filling a grid: choose a letter for a cell, propagate, and on failure rule that letter out.

A cell holds a mask of letters. A slot holds a sparse bitset of words, as a run of pairs in
`arena`, copied when a deeper level first changes it, so going back costs nothing. A slot also
holds the levels that its words depend on, so a failure jumps back over choices that played no part.
Cells that cause failures gain weight and are chosen sooner, above all after each restart.

Under a CEILING, words have prices by their grade, and only fills that cost less are found.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.bits_kernel import count_bits, lowest_bit
from solvers.crossword.domain_kernel import letters_of_listed, letters_unused, list_words, sift
from solvers.crossword.quality_kernel import best_grade, clashing, has_worse
from solvers.jit import Ints, kernel

FEW_WORDS = 512
PAUSED, FOUND, EXHAUSTED, CRAMPED = range(4)
LENGTH, FIRST_LETTER, FIRST_WORD, FIRST_ROW, FIRST_BLOCK, GRADE, DIRTY = range(7)  # Of `slots`.
CELL, CROSSER, CROSSED_AT, LOST = range(4)  # Of `spots`.
START, BLOCKS, WORDS, WHY = range(4)  # Of `domains`.
BASE, TOP, SLOT, POSITION, VALUE = range(5)  # Of `levels`.
# Of `state`:
DEPTH, QUEUED, WORK, FAILURES, PATIENCE, RANDOM, FILLS, REPEATS, CEILING, CULPRIT = range(10)
UNSEEN = 1 << 30  # In DIRTY, beside the changed positions: the words changed by other means.

_LEVEL_BITS = 63  # Deeper levels share bits with shallower ones, which only shortens a jump.
_EVERY_LEVEL = (1 << _LEVEL_BITS) - 1
_NO_CONFLICT = -1
_WHOLE_WORD = -1  # As a POSITION: the choice is of a word for the slot.
_PATIENCE_GROWTH, _FADING = 1.5, 0.9995  # At each restart; of weights, at each failure.
_LOYALTY, _WHIM = 0.9, 2.0  # The chance to keep a cell's last letter; the most that luck adds.
_UNCROSSED = 1e30  # A cell in one slot can wait until that slot's crossings are settled.


class Board(NamedTuple):
    table: Ints
    text: NDArray[np.uint8]
    appeal: NDArray[np.float32]  # Of each word.
    roots: NDArray[np.int32]  # Two for each word, or no rows if words may share a root.
    taken: Ints  # The roots of words outside the search.
    grades: Ints  # For each block and grade, the words of that grade or a better (lower) one.
    prices: Ints  # Of each grade.
    slots: Ints
    spots: Ints  # For each slot and position.
    owners: Ints  # For each cell, a slot and a position.
    required: Ints  # Length and place among the words of that length.
    letters: Ints  # For each level and cell.
    domains: Ints  # For each level and slot.
    levels: Ints
    arena: Ints
    queue: Ints
    weights: NDArray[np.float64]  # Of each cell.
    latest: Ints  # For each cell, the letter last chosen, and at the end the fill.
    listed: Ints
    sums: NDArray[np.float64]  # For each of a cell's two slots, and each letter.
    looseness: NDArray[np.float64]  # Of each slot.
    state: Ints


@kernel
def search_slice(board: Board, until: int, room: int) -> int:
    """Search until WORK passes `until`. A level needs up to `room` pairs in the arena."""
    state, levels = board.state, board.levels
    while state[DEPTH] >= 0:
        conflict, fills = _propagate(board), state[FILLS]
        if conflict == _NO_CONFLICT and state[CEILING]:
            conflict = _keep_under_ceiling(board)
            if state[QUEUED]:
                continue
        if conflict == _NO_CONFLICT:
            if state[WORK] > until:
                return PAUSED
            if levels[state[DEPTH], TOP] + 2 * room > len(board.arena) // 2:
                return CRAMPED
            if state[FAILURES] > state[PATIENCE] and not fills:
                state[DEPTH] = state[FAILURES] = 0
                state[PATIENCE] = int(state[PATIENCE] * _PATIENCE_GROWTH) + 1
            conflict = _descend(board)
        if conflict != _NO_CONFLICT:
            _jump_back(board, conflict)
        if state[FILLS] > fills:
            return FOUND
    return EXHAUSTED


@kernel
def _keep_under_ceiling(board: Board) -> int:
    """Drop the words that cost too much even if every other slot gets its cheapest."""
    state, slots, arena, prices = board.state, board.slots, board.arena, board.prices
    domains, level = board.domains[state[DEPTH]], board.levels[state[DEPTH]]
    spare = state[CEILING] - 1
    for slot in range(len(slots)):
        start, blocks = domains[slot, START], domains[slot, BLOCKS]
        grade = best_grade(board.grades, slots[slot, FIRST_BLOCK], arena, start, blocks)
        slots[slot, GRADE] = grade
        spare -= prices[grade]
        state[WORK] += 4 + blocks // 2
    if spare < 0:
        state[FAILURES] += 1
        return _EVERY_LEVEL
    for slot in range(len(slots)):
        start, blocks, first = domains[slot, START], domains[slot, BLOCKS], slots[slot, FIRST_BLOCK]
        worst = slots[slot, GRADE]
        while worst + 1 < len(prices) and prices[worst + 1] <= prices[slots[slot, GRADE]] + spare:
            worst += 1
        if has_worse(board.grades, first, worst, arena, start, blocks):
            copy = _own_copy(domains, level, arena, slot)
            for pair in range(copy, copy + blocks):
                arena[2 * pair + 1] &= board.grades[first + arena[2 * pair], worst]
            domains[slot, WHY] = _EVERY_LEVEL
            _enqueue(slots, board.queue, state, slot, UNSEEN)
    return _NO_CONFLICT


@kernel
def _own_copy(domains: Ints, level: Ints, arena: Ints, slot: int) -> int:
    """Where the slot's words start, once they are this level's to change."""
    source, blocks = domains[slot, START], domains[slot, BLOCKS]
    if source < level[BASE]:
        domains[slot, START] = level[TOP]
        for at in range(2 * blocks):
            arena[2 * level[TOP] + at] = arena[2 * source + at]
        level[TOP] += blocks
    return int(domains[slot, START])


@kernel
def _descend(board: Board) -> int:
    """Make a choice on a new level. A fill counts as a conflict, so that the search goes on."""
    state, levels, letters, domains = board.state, board.levels, board.letters, board.domains
    depth = state[DEPTH]
    slot, value = _place_for_required(board)
    position = _WHOLE_WORD
    if slot < 0 and value >= 0:
        state[FAILURES] += 1
        return _EVERY_LEVEL
    if slot < 0:
        cell = _tightest_cell(board)
        if cell < 0:
            for cell in range(letters.shape[1]):
                board.latest[cell] = lowest_bit(letters[depth, cell])
            state[FILLS] += 1
            return _EVERY_LEVEL
        slot, position = board.owners[cell, 0], board.owners[cell, 1]
        value = 1 << _likeliest_letter(board, cell)
    for cell in range(letters.shape[1]):
        letters[depth + 1, cell] = letters[depth, cell]
    for other in range(domains.shape[1]):
        for field in range(4):
            domains[depth + 1, other, field] = domains[depth, other, field]
    levels[depth + 1, BASE] = levels[depth + 1, TOP] = levels[depth, TOP]
    levels[depth, SLOT], levels[depth, POSITION], levels[depth, VALUE] = slot, position, value
    state[DEPTH] += 1
    _apply(board, depth, 1 << depth % _LEVEL_BITS)
    return _NO_CONFLICT


@kernel
def _jump_back(board: Board, conflict: int) -> None:
    depth = board.state[DEPTH] - 1
    while depth >= 0 and not conflict >> depth % _LEVEL_BITS & 1:
        depth -= 1
    board.state[DEPTH] = depth
    if depth >= 0:
        _apply(board, depth, conflict & ~(1 << depth) if depth < _LEVEL_BITS else conflict)


@kernel
def _apply(board: Board, level: int, why: int) -> None:
    """Take the choice made at `level`, or rule it out if the search is back on that level."""
    levels, arena, depth = board.levels, board.arena, board.state[DEPTH]
    slot, position, value = levels[level, SLOT], levels[level, POSITION], levels[level, VALUE]
    domains, taken = board.domains[depth], depth > level
    domains[slot, WHY] |= why
    if position == _WHOLE_WORD:
        start = _own_copy(domains, levels[depth], arena, slot)
        for pair in range(start, start + domains[slot, BLOCKS]):
            bit = 1 << (value & 63) if arena[2 * pair] == value >> 6 else 0
            arena[2 * pair + 1] &= bit if taken else ~bit
        _enqueue(board.slots, board.queue, board.state, slot, UNSEEN)
        return
    cell = board.spots[slot, position, CELL]
    lost = board.letters[depth, cell] & (~value if taken else value)
    board.letters[depth, cell] ^= lost
    for _ in range(2):
        if slot >= 0:
            domains[slot, WHY] |= why
            board.spots[slot, position, LOST] |= lost
            _enqueue(board.slots, board.queue, board.state, slot, 1 << position)
            spot = board.spots[slot, position]
            slot, position = spot[CROSSER], spot[CROSSED_AT]


@kernel
def _enqueue(slots: Ints, queue: Ints, state: Ints, slot: int, changes: int) -> None:
    if not slots[slot, DIRTY]:
        queue[state[QUEUED]] = slot
        state[QUEUED] += 1
    slots[slot, DIRTY] |= changes


@kernel
def _propagate(board: Board) -> int:
    """Revise slots, fewest words first, until none changes. Gives the levels behind a failure."""
    table, text, slots, spots = board.table, board.text, board.slots, board.spots
    arena, queue, state, listed = board.arena, board.queue, board.state, board.listed
    depth = state[DEPTH]
    letters, domains, level = board.letters[depth], board.domains[depth], board.levels[depth]
    while state[QUEUED]:
        slot = _dequeue(queue, state, domains)
        dirty, length, first_row = slots[slot, DIRTY], slots[slot, LENGTH], slots[slot, FIRST_ROW]
        slots[slot, DIRTY] = 0

        # Drop the words that have lost a letter.
        source, blocks, words = domains[slot, START], domains[slot, BLOCKS], 0
        start = source if source >= level[BASE] else level[TOP]
        changed = dirty & ~UNSEEN or 1
        state[WORK] += 16 + blocks
        while changed:
            position = lowest_bit(changed)
            changed &= changed - 1
            kept, lost = letters[spots[slot, position, CELL]], spots[slot, position, LOST]
            row, spots[slot, position, LOST] = first_row + position, 0
            blocks, words = sift(table, row, length, kept, lost, arena, source, blocks, start)
            source = start
        if words == domains[slot, WORDS] and not dirty & UNSEEN:
            continue
        level[TOP] = max(level[TOP], start + blocks)
        domains[slot, START], domains[slot, BLOCKS], domains[slot, WORDS] = start, blocks, words
        if not words:
            return _fail(board, slot, dirty, domains[slot, WHY])
        if words == 1 and not state[REPEATS]:
            twin = _twin(slots, domains, arena, slot)
            if twin < 0 and len(board.roots):
                twin = _relative(board.roots, board.taken, slots, domains, arena, slot)
            if twin >= 0:
                return _fail(board, slot, dirty, domains[slot, WHY] | domains[twin, WHY])

        # Drop the letters that no word has, unless there are so many words that few would go.
        if words > FEW_WORDS and depth:
            continue
        if words <= FEW_WORDS:
            list_words(arena, start, blocks, slots[slot, FIRST_LETTER], length, listed)
        for position in range(length):
            cell, crosser = spots[slot, position, CELL], spots[slot, position, CROSSER]
            lost = letters[cell]
            if not lost & (lost - 1) or dirty == 1 << position:
                continue
            if words <= FEW_WORDS:
                lost &= ~letters_of_listed(text, listed, words, position)
            else:
                lost = letters_unused(
                    table, first_row + position, length, lost, arena, start, blocks
                )
            state[WORK] += 2 + min(words, FEW_WORDS) // 8
            letters[cell] ^= lost
            if lost and crosser >= 0:
                crossed_at = spots[slot, position, CROSSED_AT]
                domains[crosser, WHY] |= domains[slot, WHY]
                spots[crosser, crossed_at, LOST] |= lost
                _enqueue(slots, queue, state, crosser, 1 << crossed_at)
    return _NO_CONFLICT


@kernel
def _dequeue(queue: Ints, state: Ints, domains: Ints) -> int:
    best, fewest = 0, domains[queue[0], WORDS]
    for place in range(1, state[QUEUED]):
        words = domains[np.uint64(queue[place]), WORDS]
        best, fewest = (place, words) if words < fewest else (best, fewest)
    state[QUEUED] -= 1
    slot, queue[best] = queue[best], queue[state[QUEUED]]
    return int(slot)


@kernel
def _twin(slots: Ints, domains: Ints, arena: Ints, slot: int) -> int:
    """Another slot that is down to the same one word, or -1."""
    ours, twin = 2 * domains[slot, START], -1
    for other in range(len(slots)):
        alike = domains[other, WORDS] == 1 and slots[other, LENGTH] == slots[slot, LENGTH]
        if alike and other != slot:
            theirs = 2 * domains[other, START]
            if arena[ours + 1] == arena[theirs + 1] and arena[ours] == arena[theirs]:
                twin = other
    return twin


@kernel
def _relative(
    roots: NDArray[np.int32], taken: Ints, slots: Ints, domains: Ints, arena: Ints, slot: int
) -> int:
    """A slot that is down to a word from the same root; `slot` if that root is taken; or -1."""
    ours = _only_word(slots, domains, arena, slot)
    for root in taken:
        if clashing(roots, ours, root, root):
            return slot
    for other in range(len(slots)):
        if domains[other, WORDS] == 1 and other != slot:
            theirs = _only_word(slots, domains, arena, other)
            if clashing(roots, ours, roots[theirs, 0], roots[theirs, 1]):
                return other
    return -1


@kernel
def _only_word(slots: Ints, domains: Ints, arena: Ints, slot: int) -> int:
    at = 2 * domains[slot, START]
    return int(slots[slot, FIRST_WORD] + 64 * arena[at] + (lowest_bit(arena[at + 1]) & 63))


@kernel
def _fail(board: Board, slot: int, dirty: int, conflict: int) -> int:
    """Weigh the cells that emptied `slot`, and clear the queue."""
    state, slots, spots = board.state, board.slots, board.spots
    state[FAILURES] += 1
    state[CULPRIT] = slot
    for cell in range(len(board.weights)):
        board.weights[cell] *= _FADING
    for position in range(slots[slot, LENGTH]):
        if dirty >> position & 1:
            board.weights[spots[slot, position, CELL]] += 1 / count_bits(dirty)
    for place in range(state[QUEUED]):
        waiting = board.queue[place]
        slots[waiting, DIRTY] = 0
        for position in range(slots[waiting, LENGTH]):
            spots[waiting, position, LOST] = 0
    state[QUEUED] = 0
    return conflict


@kernel
def _place_for_required(board: Board) -> tuple[int, int]:
    """A slot, at random, and a required word not yet in. Either is -1 if there is none."""
    domains, arena = board.domains[board.state[DEPTH]], board.arena
    best_slot, best_word, fewest = -1, -1, len(domains) + 1
    for index in range(len(board.required)):
        length, word = board.required[index, 0], board.required[index, 1]
        chosen, places, placed = -1, 0, False
        for slot in range(len(domains)):
            if board.slots[slot, LENGTH] == length:
                start = domains[slot, START]
                for pair in range(start, start + domains[slot, BLOCKS]):
                    if arena[2 * pair] == word >> 6 and arena[2 * pair + 1] >> (word & 63) & 1:
                        placed |= domains[slot, WORDS] == 1
                        places += 1
                        if _random(board.state) * places < 1:
                            chosen = slot
        if not placed and places < fewest:
            best_slot, best_word, fewest = chosen, word, places
    return best_slot, best_word


@kernel
def _tightest_cell(board: Board) -> int:
    """The open cell with the fewest letters, and words for the weight of its slots. Or else -1."""
    depth, spots, slots = board.state[DEPTH], board.spots, board.slots
    letters, domains, looseness = board.letters[depth], board.domains[depth], board.looseness
    for slot in range(len(slots)):
        looseness[slot] = 1
        if domains[slot, WORDS] > 1:
            load = 0.0
            for position in range(slots[slot, LENGTH]):
                cell = spots[slot, position, CELL]
                if letters[cell] & (letters[cell] - 1) and spots[slot, position, CROSSER] >= 0:
                    load += 1 + board.weights[cell]
            # With its crossings settled, a slot must claim its word now. Otherwise more slots
            # can come to want the same few words than there are, which is slow to prove.
            must_claim = not (load or board.state[REPEATS])
            load += 0.01
            looseness[slot] = 0 if must_claim else domains[slot, WORDS] / (load * np.sqrt(load))
    best, least = -1, np.inf
    for cell in range(len(letters)):
        choices = count_bits(letters[cell])
        if choices > 1:
            slot = board.owners[cell, 0]
            crosser = spots[slot, board.owners[cell, 1], CROSSER]
            cost = looseness[slot] * (looseness[crosser] if crosser >= 0 else _UNCROSSED)
            cost *= choices * choices / np.sqrt(1 + board.weights[cell])
            if cost < least:
                best, least = cell, cost
    board.state[WORK] += len(letters)
    return best


@kernel
def _sum_up(board: Board, slot: int, position: int) -> None:
    """For a cell, add up the appeal of each letter's words, in its one slot and in its other."""
    domains, arena = board.domains[board.state[DEPTH]], board.arena
    sums, slots = board.sums, board.slots
    for side in range(2):
        for letter in range(sums.shape[1]):
            sums[side, letter] = slot < 0
        if slot >= 0:
            start, length = domains[slot, START], slots[slot, LENGTH]
            first_letter, first_word = slots[slot, FIRST_LETTER] + position, slots[slot, FIRST_WORD]
            for pair in range(start, start + domains[slot, BLOCKS]):
                bits = arena[2 * pair + 1]
                while bits:
                    word = arena[2 * pair] * 64 + lowest_bit(bits)
                    letter = board.text[np.uint64(first_letter + word * length)]
                    sums[side, letter] += board.appeal[np.uint64(first_word + word)]
                    bits &= bits - 1
            board.state[WORK] += domains[slot, WORDS] // 4
            spot = board.spots[slot, position]
            slot, position = spot[CROSSER], spot[CROSSED_AT]


@kernel
def _likeliest_letter(board: Board, cell: int) -> int:
    """Mostly the one chosen last time. Or else the one with the most appeal, give or take."""
    rest, latest = board.letters[board.state[DEPTH], cell], board.latest[cell]
    if latest >= 0 and rest >> latest & 1 and _random(board.state) < _LOYALTY:
        return int(latest)
    _sum_up(board, board.owners[cell, 0], board.owners[cell, 1])
    best, most = 0, -1.0
    while rest:
        letter = lowest_bit(rest)
        promise = board.sums[0, letter] * board.sums[1, letter] * (1 + _WHIM * _random(board.state))
        if promise > most:
            best, most = letter, promise
        rest &= rest - 1
    board.latest[cell] = best
    return best


@kernel
def _random(state: Ints) -> float:
    """From 0 to 1, by the 48-bit linear congruence of `drand48`."""
    state[RANDOM] = (state[RANDOM] * 0x5DEECE66D + 11) & ((1 << 48) - 1)
    return float(state[RANDOM] / (1 << 48))
