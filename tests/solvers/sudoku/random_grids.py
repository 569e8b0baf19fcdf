"""Random grids of any size, sound and broken, for the solver's tests and its benchmark."""

from solvers.sudoku import Grid, solve
from solvers.sudoku.rules import BOX_SHAPES, SYMBOLS
from tests.solvers.sudoku.checker import peers


def read(text):
    return Grid(tuple(map(SYMBOLS.index, text)))


def fitting(cells, cell, side):
    return sorted(set(range(1, side + 1)) - {cells[peer] for peer in peers(cell, len(cells))})


def scattered(side, givens, rng):
    """Up to `givens` digits that do not clash. There may be any number of solutions."""
    cells = [0] * side**2
    for cell in rng.sample(range(side**2), givens):
        cells[cell] = rng.choice(fitting(cells, cell, side) or [0])
    return Grid(tuple(cells))


def full(side, rng):
    while not (solutions := solve(scattered(side, side**2 // 4, rng)).solutions):
        pass
    return solutions[0]


def minimal(side, rng, symmetric=False):
    """One solution, and no given (or pair of opposite givens) to spare."""
    grid, last = full(side, rng), side**2 - 1
    for cell in rng.sample(range(last + 1), last + 1):
        sparser = grid.with_digit(cell, 0).with_digit(last - cell if symmetric else cell, 0)
        if len(solve(sparser).solutions) == 1:
            grid = sparser
    return grid


def shuffled(grid, rng):
    """The same puzzle with its lines and digits in another order."""

    def order(size):
        groups = rng.sample(range(0, side, size), side // size)
        return [start + line for start in groups for line in rng.sample(range(size), size)]

    side = grid.side
    rows, columns = map(order, BOX_SHAPES[side])
    digits = [0, *rng.sample(range(1, side + 1), side)]
    return Grid(tuple(digits[grid.cells[side * r + c]] for r in rows for c in columns))


def crowded(rng):
    """A 16×16 grid in which nine digits have eight places in the top row: slow to refute."""
    while True:
        cells = [0] * 256
        for left in (0, 4):
            block = [16 * row + left + column for row in (1, 2, 3) for column in range(4)]
            for digit, cell in enumerate(rng.sample(block, 9), 1):
                cells[cell] = digit
        if not Grid(tuple(cells)).clashes():
            return Grid(tuple(cells))


def half_solved(puzzle, rng):
    solution = solve(puzzle).solutions[0]
    pairs = zip(puzzle.cells, solution.cells, strict=True)
    return Grid(tuple(given or rng.choice((0, digit)) for given, digit in pairs))


def with_a_slip(puzzle, rng, *, in_given, clashing):
    """A grid with no solution and the cell that spoiled it, or None if no one slip does that."""
    cells = [cell for cell, digit in enumerate(puzzle.cells) if bool(digit) == in_given]
    slips = [(cell, digit) for cell in cells for digit in range(1, puzzle.side + 1)]
    for cell, digit in rng.sample(slips, len(slips)):
        if (digit not in fitting(puzzle.cells, cell, puzzle.side)) == clashing:
            broken = puzzle.with_digit(cell, digit)
            if not solve(broken).solutions:
                return broken, cell
    return None
