"""A grid, and the slots in it that words must fill."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from solvers.errors import IllegalError, LimitError, NotationError
from solvers.text import quoted
from solvers.wording import Wording, plural, say
from solvers.words.alphabets import Alphabet

Cell: TypeAlias = tuple[int, int]  # Row and column, from 0.

OPEN, BLOCK = "*", "#"
MAX_SIDE = 25

_LETTER = re.compile("[^*#/]")
_SLOT_NAME = re.compile(r"(\d{1,3})[\s.-]*(a|ac|across|d|dn|down)\.?")


class Slot(NamedTuple):
    number: int
    direction: str  # "across" or "down"
    cells: tuple[Cell, ...]

    @property
    def name(self) -> str:
        return f"{self.number} {self.direction}"

    @property
    def label(self) -> Wording:
        """Its name, for a sentence that may be translated."""
        return label_of(self.name)

    @property
    def length(self) -> int:
        return len(self.cells)


def label_of(slot_name: str) -> Wording:
    number, _, direction = slot_name.partition(" ")
    if direction == "across":
        return say("{number} across", number=number)
    return say("{number} down", number=number)


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows of `*`, `#` and capitals. `note` says what was assumed in reading them, if anything."""

    rows: tuple[str, ...]
    note: str = field(default="", compare=False, repr=False)

    def __post_init__(self) -> None:
        for number, row in enumerate(self.rows, 1):
            if stray := [c for c in re.findall("[^A-Z*#]", row) if c.islower() or not c.isalpha()]:
                raise NotationError(
                    say(
                        "Row {row} has {sign}, which is not a letter, "
                        "an open cell (*) or a block (#).",
                        row=number,
                        sign=quoted(stray[0]),
                    )
                )
        _check_shape([len(row) for row in self.rows])
        if not self.slots:
            raise NotationError(
                say("That grid has no place for a word: two open cells side by side.")
            )

    def __str__(self) -> str:
        return "/".join(self.rows)

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def text(self) -> str:
        """For people: a row on each line, with blocks as ■."""
        return "\n".join(self.rows).replace(BLOCK, "■")

    @property
    def slots(self) -> tuple[Slot, ...]:
        """Across and then down, each by number."""
        return _slots(_LETTER.sub(OPEN, str(self)))

    @property
    def numbers(self) -> dict[Cell, int]:
        return {slot.cells[0]: slot.number for slot in self.slots}

    @property
    def words(self) -> dict[str, str]:
        """What each slot holds, by its name, with `*` where it is still open."""
        return {slot.name: self.pattern(slot) for slot in self.slots}

    def pattern(self, slot: Slot) -> str:
        return "".join([self.rows[row][column] for row, column in slot.cells])

    def slot(self, name: str) -> Slot:
        """The slot called `1 across`, `1a` or `1-Across`, or else the one that holds that word."""
        wanted = name.strip().lower()
        if named := _SLOT_NAME.fullmatch(wanted):
            wanted = f"{int(named[1])} {'across' if named[2][0] == 'a' else 'down'}"
        for slot in self.slots:
            if wanted == slot.name or (wanted.isalpha() and wanted == self.pattern(slot).lower()):
                return slot
        raise NotationError(
            say("This grid has no {name}. Try {slot}.", name=quoted(name), slot=self.slots[0].name)
        )

    def in_letters(self, alphabet: Alphabet) -> "Grid":
        """With any accents that a word list does without taken off."""
        for letter in sorted(set(_LETTER.findall(str(self)))):
            if len(spelling := in_letters(letter, alphabet)) != 1:
                both = {"letter": letter, "spelling": spelling}
                raise NotationError(
                    say("In a grid, write {letter} as {spelling}, with a cell for each.", **both)
                )
        rows = tuple(alphabet.folded(str(self)).upper().split("/"))
        return self if rows == self.rows else Grid(rows, self.note)

    def with_cells(self, changes: Mapping[Cell, str]) -> "Grid":
        rows = [list(row) for row in self.rows]
        for (row, column), symbol in changes.items():
            rows[row][column] = symbol
        return Grid(tuple(map("".join, rows)))

    def with_word(self, name: str, word: str) -> "Grid":
        """Write `word` over whatever the slot holds."""
        slot = self.slot(name)
        if len(word) != slot.length or not word.isalpha() or len(word.upper()) != len(word):
            raise IllegalError(
                say(
                    "{slot} takes {n} letters, not {word}.",
                    slot=slot.label,
                    n=slot.length,
                    word=quoted(word),
                )
            )
        return self.with_cells(dict(zip(slot.cells, word.upper(), strict=True)))

    def keeping(self, names: Iterable[str], puzzle: "Grid | None" = None) -> "Grid":
        """Blank all but the named slots, and the letters that `puzzle` began with."""
        blank = puzzle or Grid(tuple(_LETTER.sub(OPEN, row) for row in self.rows))
        if blank.slots != self.slots:
            raise IllegalError(say("That fill belongs to another grid."))
        return blank.with_cells({c: self[c] for name in names for c in self.slot(name).cells})


def too_large(width: int, height: int) -> LimitError:
    sides = {"width": width, "height": height, "most": MAX_SIDE}
    return LimitError(say("That grid is {width}×{height}. I fill up to {most}×{most}.", **sides))


def in_letters(text: str, alphabet: Alphabet) -> str:
    """In the capitals that a word list spells with."""
    if strays := alphabet.strays(text):
        letter = quoted(strays[0].upper())
        raise NotationError(say("That word list has no letter {it}.", it=letter))
    return alphabet.folded(text).upper()


def _check_shape(widths: list[int]) -> None:
    if not any(widths):
        raise NotationError(say("I found no grid there."))
    if len(widths) > MAX_SIDE or min(widths) > MAX_SIDE:
        raise too_large(max(widths), len(widths))
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise NotationError(
                plural(
                    "Row {row} has {n} cell, but row {other} has {usual}. The rows must be even.",
                    "Row {row} has {n} cells, but row {other} has {usual}. The rows must be even.",
                    width,
                    row=number,
                    other=widths.index(usual) + 1,
                    usual=usual,
                )
            )


@lru_cache(64)
def _slots(blank: str) -> tuple[Slot, ...]:
    rows = blank.split("/")
    across = [tuple(run) for run in _runs(rows)]
    down = [tuple((r, c) for c, r in run) for run in _runs(map("".join, zip(*rows, strict=True)))]
    numbers = {cell: n for n, cell in enumerate(sorted({run[0] for run in across + down}), 1)}
    return tuple(
        Slot(numbers[run[0]], direction, run)
        for direction, runs in (("across", across), ("down", down))
        for run in sorted(runs)
    )


def _runs(lines: Iterable[str]) -> Iterator[list[Cell]]:
    for index, line in enumerate(lines):
        for run in re.finditer(r"\*{2,}", line):
            yield [(index, place) for place in range(*run.span())]
