"""A checker and a plain solver for Sudoku, which share no code with ours."""

from functools import cache

SHAPES = {16: (2, 2), 36: (2, 3), 81: (3, 3), 256: (4, 4)}


def symbols(cells):
    height, width = SHAPES[cells]
    return "123456789ABCDEFG"[: height * width]


@cache
def peers(cell, cells=81):
    height, width = SHAPES[cells]

    def houses(index):
        row, column = divmod(index, height * width)
        return {("row", row), ("column", column), (row // height, column // width)}

    return tuple(other for other in range(cells) if other != cell and houses(other) & houses(cell))


def solves(puzzle, solution):
    cells = len(puzzle)
    return len(solution) == cells and all(
        digit in symbols(cells)
        and puzzle[cell] in (".", digit)
        and all(solution[other] != digit for other in peers(cell, cells))
        for cell, digit in enumerate(solution)
    )


def count_solutions(puzzle, limit=2):
    cells = len(puzzle)
    options = [
        (set(symbols(cells)) - {puzzle[other] for other in peers(cell, cells)}, cell)
        for cell in range(cells)
        if puzzle[cell] == "."
    ]
    if not options:
        return int(solves(puzzle, puzzle))
    digits, cell = min(options, key=lambda option: len(option[0]))
    found = 0
    for digit in sorted(digits):
        if found < limit:
            found += count_solutions(puzzle[:cell] + digit + puzzle[cell + 1 :], limit - found)
    return found
