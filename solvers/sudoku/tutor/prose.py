"""The phrases that explanations share."""

from collections.abc import Iterable, Sequence

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor.geometry import DIGITS_IN, UNITS_AT, Unit, cells_in

MAX_TEXT = 800
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SEEING = "(Cells see each other if they share a row, column or box.)"


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, things)
    return f"{', '.join(most)} {last} {final}" if most else final


def cells(area: int, last: str = "and") -> str:
    return listed(map(cell_name, cells_in(area)), last)


def digits(mask: int, last: str = "and") -> str:
    return listed(DIGITS_IN[mask], last)


def lines(units: Sequence[Unit]) -> str:
    """Several units of one kind, as `rows 2 and 7`."""
    return f"{units[0].kind}s {listed(unit.name[-1] for unit in units)}"


def claim(group: Sequence[Mark], true: bool = True) -> str:
    """That a digit is, or is not, in one of some cells."""
    names, digit = [cell_name(mark.cell) for mark in group], group[0].digit
    if true:
        return f"{listed(names, 'or')} is {digit}"
    if len(names) == 1:
        return f"{names[0]} is not {digit}"
    return f"neither {' nor '.join(names)} is {digit}"


def one_of(holders: int, digit: int) -> str:
    every = "both" if holders.bit_count() == 2 else "them all"
    return (
        f"So at least one of {cells(holders)} is {digit}, and no cell that sees {every} "
        f"can be {digit}."
    )


def set_nudge(area: int) -> str:
    box = UNITS_AT[area.bit_length() - 1][0]
    return f"Look at the cells with few candidates in and around {box.name}."


def removal(marks: Iterable[Mark]) -> str:
    """The sentence that ends an elimination. Digits that leave the same cells go together."""
    areas: dict[int, int] = {}
    for cell, digit in marks:
        areas[digit] = areas.get(digit, 0) | 1 << cell
    leaving: dict[int, list[int]] = {}
    for digit, area in sorted(areas.items()):
        leaving.setdefault(area, []).append(digit)
    return f"Remove {'; '.join(f'{listed(d)} from {cells(area)}' for area, d in leaving.items())}."


def fitted(opening: str, steps: Sequence[str], closing: str, room: int = MAX_TEXT) -> str:
    """The whole argument if there is room, or else its ends and a count of what is left out."""
    text = " ".join(filter(None, [opening, *steps, closing]))
    kept = len(steps) - 1
    while len(text) > room and kept > 0:
        kept -= 1
        gap = f"({len(steps) - kept} more steps follow, too many to list.)"
        head, tail = steps[: kept - kept // 2], steps[len(steps) - kept // 2 :]
        text = " ".join(filter(None, [opening, *head, gap, *tail, closing]))
    return text
