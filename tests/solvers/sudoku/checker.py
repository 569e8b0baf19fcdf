"""A checker and a plain solver for Sudoku, which share no code with ours."""

from functools import cache


@cache
def peers(cell):
    def sees(other):
        same_box = (cell // 27, cell % 9 // 3) == (other // 27, other % 9 // 3)
        return other != cell and (cell // 9 == other // 9 or cell % 9 == other % 9 or same_box)

    return tuple(filter(sees, range(81)))


def solves(puzzle, solution):
    return len(solution) == 81 and all(
        digit in "123456789"
        and puzzle[cell] in (".", digit)
        and all(solution[other] != digit for other in peers(cell))
        for cell, digit in enumerate(solution)
    )


def count_solutions(puzzle, limit=2):
    options = [
        (set("123456789") - {puzzle[other] for other in peers(cell)}, cell)
        for cell in range(81)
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
