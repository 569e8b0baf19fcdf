"""The phrases that explanations share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor.geometry import UNITS_AT, Unit, cells_in
from solvers.wording import joined, plural, say, sentences

MAX_TEXT = 800
SEEING = say("(Cells see each other if they share a row, column or box.)")
_NUMBERS = {
    # Translators: These fill {count}, as in “two cells”. Give a numeral if the word would inflect.
    2: say("two"),
    3: say("three"),
    4: say("four"),
    5: say("five"),
    6: say("six"),
    7: say("seven"),
}


def cell_count(n: int) -> str:
    # Translators: It fills {some_cells}.
    return plural("{count} cell", "{count} cells", n, count=_NUMBERS[n])


def digit_count(n: int) -> str:
    # Translators: It fills {some_digits}.
    return plural("{count} digit", "{count} digits", n, count=_NUMBERS[n])


def in_words(n: int) -> str:
    return _NUMBERS[n]


def cells(area: int) -> list[str]:
    return [cell_name(cell) for cell in cells_in(area)]


def lines(units: Sequence[Unit]) -> str:
    """Several rows, or several columns."""
    numbers = [unit.number for unit in units]
    if units[0].kind == "row":
        # Translators: This and “columns …” fill {lines} and {crossing}, always after “in”.
        return say("rows {numbers:and}", numbers=numbers)
    return say("columns {numbers:and}", numbers=numbers)


def claim(group: Sequence[Mark], true: bool = True) -> str:
    """That a digit is, or is not, in one of some cells."""
    names, digit = [cell_name(mark.cell) for mark in group], group[0].digit
    if true:
        # Translators: It fills {claim} and {result}. “r1c2 = 5” suits any word order.
        return say("{cells:or} is {digit}", cells=names, digit=digit)
    if len(names) == 1:
        # Translators: It fills {claim} and {result}. “r1c2 ≠ 5” suits any word order.
        return say("{cell} is not {digit}", cell=names[0], digit=digit)
    others = reduce(_nor, names[1:])
    # Translators: It fills {claim} and {result}, and is about cells.
    return say(
        "neither {first} nor {second} is {digit}", first=names[0], second=others, digit=digit
    )


def _nor(first: str, second: str) -> str:
    # Translators: It lengthens “neither r1c1 nor r1c2” by a third cell.
    return say("{first} nor {second}", first=first, second=second)


def placing(mark: Mark, side: int = 9) -> str:
    """The sentence that ends a placement."""
    return say("So {cell} is {digit}.", cell=cell_name(mark.cell, side), digit=mark.digit)


def options(cell: int, digits: Sequence[int]) -> str:
    return say("{cell} is {digits:or}.", cell=cell_name(cell), digits=digits)


def one_of(holders: int, digit: int) -> str:
    if holders.bit_count() == 2:
        return say(
            "So at least one of {cells:and} is {digit}, and no cell that sees both can be {digit}.",
            cells=cells(holders),
            digit=digit,
        )
    return say(
        "So at least one of {cells:and} is {digit}, and no cell that sees them all can be {digit}.",
        cells=cells(holders),
        digit=digit,
    )


@lru_cache(maxsize=256)
def look_at(place: str) -> str:
    # Translators: {place} is such as “row 3”, “r4c7” or “the 12 cage at r1c1”.
    return say("Look at {place}.", place=place)


def set_nudge(area: int) -> str:
    box = UNITS_AT[area.bit_length() - 1][0]
    return say("Look at the cells with few candidates in and around {box}.", box=box.name)


def chain_nudge(cell: int) -> str:
    return say("Look at the candidates in {cell}, and where they lead.", cell=cell_name(cell))


def fish_nudge(digit: int, base: Unit) -> str:
    if base.kind == "row":
        return say("Look at where {digit} can go in each row.", digit=digit)
    return say("Look at where {digit} can go in each column.", digit=digit)


def removal(marks: Iterable[Mark]) -> str:
    """The sentence that ends an elimination. Digits that leave the same cells go together."""
    areas: dict[int, int] = {}
    for cell, digit in marks:
        areas[digit] = areas.get(digit, 0) | 1 << cell
    leaving: dict[int, list[int]] = {}
    for digit, area in sorted(areas.items()):
        leaving.setdefault(area, []).append(digit)
    losses = joined("; ", (loss(digits, cells(area)) for area, digits in leaving.items()))
    # Translators: {losses} is such as “3 from r1c2; 4 and 5 from r1c3”.
    return say("Remove {losses}.", losses=losses)


def loss(digits: Sequence[int], names: Sequence[str]) -> str:
    # Translators: It fills {losses}, in “Remove {losses}.”
    return say("{digits:and} from {cells:and}", digits=digits, cells=names)


def fitted(opening: str, steps: Sequence[str], closing: str, room: int = MAX_TEXT) -> str:
    """The whole argument if there is room, or else its ends and a count of what is left out."""
    text = sentences(opening, *steps, closing)
    kept = len(steps) - 1
    while len(text) > room and kept > 0:
        kept -= 1
        gap = plural(
            "({n} more step follows, too many to list.)",
            "({n} more steps follow, too many to list.)",
            len(steps) - kept,
        )
        head, tail = steps[: kept - kept // 2], steps[len(steps) - kept // 2 :]
        text = sentences(opening, *head, gap, *tail, closing)
    return text
