"""A checker of lessons, which shares no code with the tutor."""

from itertools import product

from tests.solvers.sudoku.checker import peers, solves

UNITS = [
    {cell for cell in range(81) if (cell // 9, cell % 9, cell // 27 * 3 + cell % 9 // 3)[kind] == n}
    for kind, n in product(range(3), range(9))
]


def pencil_marks(puzzle):
    return {
        (cell, int(digit))
        for cell in range(81)
        if puzzle[cell] == "."
        for digit in set("123456789") - {puzzle[other] for other in peers(cell)}
    }


def clash(first, second):
    (cell, digit), (other_cell, other_digit) = first, second
    return other_cell in peers(cell) if digit == other_digit else cell == other_cell


def faults(puzzle, steps, marks=None):
    """What is wrong with `steps`, played from `marks`, or else from plain pencil marks.

    A wrong placement or removal cannot end in a solution, as only a pencil mark may be placed.
    """
    cells, marks = list(puzzle), set(marks or pencil_marks(puzzle))
    for step in steps:
        yield from (f"{fault}: {step.text}" for fault in step_faults(step, cells, marks))
        marks -= set(step.remove)
        for cell, digit in step.place:
            cells[cell] = str(digit)
            marks -= {(cell, other) for other in range(1, 10)}
            marks -= {(other, digit) for other in peers(cell)}
    if not solves(puzzle, "".join(cells)):
        yield f"ends in {''.join(cells)}"


def step_faults(step, cells, marks):
    linked = [mark for link in step.links for mark in link.start + link.end]
    if not (step.place or step.remove) or set(step.place) & set(step.remove):
        yield "makes no move"
    if not marks.issuperset([*step.place, *step.remove, *step.pattern, *step.opposed, *linked]):
        yield "uses a pencil mark that is not there"
    if any(cells[cell] == "." for cell in step.cells):
        yield "leans on an empty cell"
    if not all(_holds(link, marks, step.sets) for link in step.links):
        yield "has a false link"
    if not 0 < len(step.text) <= 800:
        yield "does not fit in a caption"


def _holds(link, marks, sets):
    if not link.strong:
        return all(clash(a, b) for a, b in product(link.start, link.end))
    ends, (cell, digit) = {*link.start, *link.end}, link.end[0]
    houses = [{(c, digit) for c in unit} for unit in UNITS if cell in unit]
    houses.append({(cell, d) for d in range(1, 10)})
    return any(house & marks == ends for house in houses) or any(
        _cannot_be_filled(cells, marks - ends) and {c for c, _ in ends} <= set(cells)
        for cells in sets
    )


def _cannot_be_filled(cells, marks):
    is_in_a_unit = any(unit.issuperset(cells) for unit in UNITS)
    return is_in_a_unit and len({digit for cell, digit in marks if cell in cells}) < len(cells)
