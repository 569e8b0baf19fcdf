"""The quick search for 9×9 grids, which narrows all 81 cells at once, without a branch.

A cell is nine candidate bits. A board is nine vectors, one for each place in a box, and each has
a lane for each box. So a box's cells meet by plain logic between vectors, and neighbouring boxes
meet by turning the lanes. The 3×3 boxes lie in 4×4 lanes; the spare ones repeat the first row and
column, so nothing needs masking.

The reasoning is about triads, the three cells that a box shares with a line, as in Tom Dillon's
tdoku. A triad holds exactly three digits, and each digit is in exactly one triad of a box and of
a line. That covers singles, locked candidates and some triples.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.jit import kernel
from solvers.sudoku.lanes_kernel import (
    WIDTH,
    Lanes,
    Words,
    any_set,
    bit_counts,
    inlined,
    least,
    lesser,
    load,
    shuffler,
    spread,
    store,
    zeros,
)
from solvers.sudoku.rules import CELLS

Trio: TypeAlias = tuple[Lanes, Lanes, Lanes]
Board: TypeAlias = tuple[Trio, Trio, Trio]
Digits: TypeAlias = bytearray | NDArray[np.uint8]
Turn: TypeAlias = Callable[[Lanes], Lanes]

GAVE_UP, UNSETTLED = -1, 3
_ZERO, _DOT = b"0."
_ANY_DIGIT = 511
_SINGLE_RANK = 0xF000
_BOARD = 9 * WIDTH
_BOXES = [(row % 3, column % 3) for row in range(4) for column in range(4)]
_beside = shuffler([4 * row + (column + 1) % 3 for row, column in _BOXES])
_below = shuffler([4 * ((row + 1) % 3) + column for row, column in _BOXES])

_CELL_AT = np.array(
    [
        27 * row + 3 * column + 9 * (place // 3) + place % 3
        for place in range(9)
        for row, column in _BOXES
    ],
    np.uint8,
)
_WORD_OF = np.unique(_CELL_AT, return_index=True)[1]
_CANDIDATES = np.array([_ANY_DIGIT, *(1 << bit for bit in range(9))], np.uint16)
_DIGITS = np.array([mask.bit_length() for mask in range(512)], np.uint8)


@inlined
def _without_lowest(masks: Lanes) -> Lanes:
    return masks & (masks - spread(1))


@inlined
def _if_single(masks: Lanes) -> Lanes:
    return masks & zeros(_without_lowest(masks))


@inlined
def _union(trio: Trio) -> Lanes:
    return trio[0] | trio[1] | trio[2]


@inlined
def _in_line(masks: Lanes, turn: Turn) -> Lanes:
    """What the other two boxes along the line have."""
    return turn(masks) | turn(turn(masks))


@inlined
def _needed(triad: Trio, rest_of_box: Lanes, turn: Turn) -> tuple[Lanes, Lanes]:
    """The digits that a triad must hold, and the digits that its line or box has no place for."""
    held = _union(triad)
    rest_of_line = _in_line(held, turn)
    only_three = zeros(_without_lowest(_without_lowest(_without_lowest(held))))
    singles = _if_single(triad[0]) | _if_single(triad[1]) | _if_single(triad[2])
    needed = singles | held & (only_three | ~(rest_of_box & rest_of_line))
    return needed, (held | rest_of_line & rest_of_box) ^ spread(_ANY_DIGIT)


@inlined
def _narrow_cell(cell: Lanes, others: Lanes, needed: Lanes, allowed: Lanes) -> Lanes:
    hidden = needed & ~others  # If two digits have no other place, the cell is left empty.
    return cell & allowed & (_if_single(hidden) | zeros(hidden))


@inlined
def _narrow_triad(triad: Trio, needed: Lanes, needed_in_box: Lanes, turn: Turn) -> Trio:
    has_room = zeros(_without_lowest(_without_lowest(needed)))
    allowed = (needed | has_room) & ~(needed_in_box | _in_line(needed, turn))
    a, b, c = triad
    return (
        _narrow_cell(a, b | c, needed, allowed),
        _narrow_cell(b, a | c, needed, allowed),
        _narrow_cell(c, a | b, needed, allowed),
    )


@inlined
def _sweep(board: Board, turn: Turn) -> tuple[Board, Lanes]:
    """Narrow the triads that run one way. The board comes back transposed, ready for the rest."""
    top, middle, bottom = board
    first, lost_first = _needed(top, _union(middle) | _union(bottom), turn)
    second, lost_second = _needed(middle, _union(top) | _union(bottom), turn)
    third, lost_third = _needed(bottom, _union(top) | _union(middle), turn)
    a, b, c = _narrow_triad(top, first, second | third, turn)
    d, e, f = _narrow_triad(middle, second, first | third, turn)
    g, h, i = _narrow_triad(bottom, third, first | second, turn)
    return ((a, d, g), (b, e, h), (c, f, i)), lost_first | lost_second | lost_third


@inlined
def _load_trio(boards: Words, at: int) -> Trio:
    return load(boards, at), load(boards, at + WIDTH), load(boards, at + 2 * WIDTH)


@inlined
def _load_board(boards: Words, at: int) -> Board:
    return (
        _load_trio(boards, at),
        _load_trio(boards, at + 3 * WIDTH),
        _load_trio(boards, at + 6 * WIDTH),
    )


@inlined
def _store_trio(boards: Words, at: int, trio: Trio) -> None:
    store(boards, at, trio[0])
    store(boards, at + WIDTH, trio[1])
    store(boards, at + 2 * WIDTH, trio[2])


@inlined
def _store_board(boards: Words, at: int, board: Board) -> None:
    _store_trio(boards, at, board[0])
    _store_trio(boards, at + 3 * WIDTH, board[1])
    _store_trio(boards, at + 6 * WIDTH, board[2])


@inlined
def _sum(trio: Trio) -> Lanes:
    return trio[0] + trio[1] + trio[2]


@inlined
def _total(board: Board) -> Lanes:
    return _sum((_sum(board[0]), _sum(board[1]), _sum(board[2])))


@inlined
def _smallest(trio: Trio) -> Lanes:
    return lesser(lesser(trio[0], trio[1]), trio[2])


@inlined
def _settle(boards: Words, at: int) -> bool:
    """Sweep until nothing changes. False on a contradiction."""
    board = _load_board(boards, at)
    while True:
        before = _total(board)  # Masks only shrink, so any change shows in their sum.
        board, lost_in_rows = _sweep(board, _beside)
        board, lost_in_columns = _sweep(board, _below)
        emptied = zeros(_smallest((_smallest(board[0]), _smallest(board[1]), _smallest(board[2]))))
        if any_set(lost_in_rows | lost_in_columns | emptied):
            return False
        if not any_set(before ^ _total(board)):
            _store_board(boards, at, board)
            return True


@inlined
def _open(triad: Trio) -> Trio:
    """1 for each cell that has several candidates, else 0."""
    one = spread(1)
    return (
        one & ~zeros(_without_lowest(triad[0])),
        one & ~zeros(_without_lowest(triad[1])),
        one & ~zeros(_without_lowest(triad[2])),
    )


@inlined
def _sum_in_line(counts: Lanes, turn: Turn) -> Lanes:
    return turn(counts) + turn(turn(counts))


@inlined
def _rank(cell: Lanes, open_peers: Lanes, place: int) -> Lanes:
    """Three fields, to sort by: candidates beyond two (15 for a single), filled peers, place."""
    return (
        (bit_counts(cell) - spread(2)) * spread(4096)
        + spread(0xFF0 + place)
        - open_peers * spread(16)
    )


@inlined
def _best_in(triad: Trio, in_row: Lanes, in_columns: Trio, place: int) -> Lanes:
    first = _rank(triad[0], in_row + in_columns[0], place)
    second = _rank(triad[1], in_row + in_columns[1], place + 1)
    third = _rank(triad[2], in_row + in_columns[2], place + 2)
    return _smallest((first, second, third))


@inlined
def _ranks(board: Board) -> Lanes:
    """The best rank of each box. A guess among many open cells soon shows whether it is wrong."""
    a, b, c = _open(board[0]), _open(board[1]), _open(board[2])
    in_box = _total((a, b, c))
    in_columns = (
        _sum_in_line(a[0] + b[0] + c[0], _below) + in_box,
        _sum_in_line(a[1] + b[1] + c[1], _below) + in_box,
        _sum_in_line(a[2] + b[2] + c[2], _below) + in_box,
    )
    top = _best_in(board[0], _sum_in_line(_sum(a), _beside), in_columns, 0)
    middle = _best_in(board[1], _sum_in_line(_sum(b), _beside), in_columns, 3)
    bottom = _best_in(board[2], _sum_in_line(_sum(c), _beside), in_columns, 6)
    return _smallest((top, middle, bottom))


@inlined
def _guess(boards: Words, at: int) -> bool:
    """Place a digit on a new board above, and rule it out on this one. False if this is full."""
    board = _load_board(boards, at)
    ranks = _ranks(board)
    best = least(ranks)
    if best >= _SINGLE_RANK:
        return False
    corners = load(boards, 0)
    box = zeros(corners ^ spread(least(corners | ~zeros(ranks ^ spread(best)))))
    place = at + (best & 15) * WIDTH
    cells = load(boards, place)
    rest = _without_lowest(cells) & box
    _store_board(boards, at + _BOARD, board)
    store(boards, place + _BOARD, cells ^ rest)
    store(boards, place, cells & ~box | rest)
    return True


@kernel
def sweep_search(puzzle: Digits, solutions: Digits, patience: int) -> tuple[int, int]:
    """Write up to two solutions. Returns how many, or `GAVE_UP`, and the number of guesses."""
    # A stack of boards. The slot at the bottom tells the boxes apart, by their first cells.
    boards = np.empty((CELLS + 2) * _BOARD, np.uint16)
    for word in range(WIDTH):
        boards[word] = _CELL_AT[word]
    for word in range(_BOARD):
        boards[_BOARD + word] = _CANDIDATES[puzzle[_CELL_AT[word]]]
    at, found, guesses = _BOARD, 0, 0
    while at and found < 2:
        if not _settle(boards, at):
            at -= _BOARD
        elif _guess(boards, at):
            at += _BOARD
            guesses += 1
            if guesses > patience:
                return GAVE_UP, guesses
        else:
            for cell in range(CELLS):
                digit = _DIGITS[boards[np.uint64(at + _WORD_OF[cell])]]
                solutions[np.uint64(found * CELLS + cell)] = digit
            found += 1
            at -= _BOARD
    return found, guesses


@kernel
def sweep_lines(lines: bytearray, counts: bytearray, patience: int) -> None:
    """Each line is 81 of `0` to `9` or `.`, and a separator. Its first solution replaces it.

    Its count is how many solutions were found, or `UNSETTLED` if it gave up or has other text.
    """
    puzzle, solutions = np.empty(CELLS, np.uint8), np.empty(2 * CELLS, np.uint8)
    for index in range(len(counts)):
        start, is_bare = index * (CELLS + 1), True
        for cell in range(CELLS):
            symbol = lines[np.uint64(start + cell)]
            is_digit = (symbol >= _ZERO) & (symbol <= _ZERO + 9)
            puzzle[cell] = symbol - _ZERO if is_digit else 0
            is_bare &= is_digit | (symbol == _DOT)
        found = sweep_search(puzzle, solutions, patience)[0] if is_bare else GAVE_UP
        counts[index] = UNSETTLED if found == GAVE_UP else found
        for cell in range(CELLS):
            lines[np.uint64(start + cell)] = _ZERO + (solutions[cell] if found > 0 else 0)
