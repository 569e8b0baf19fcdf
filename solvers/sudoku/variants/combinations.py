"""Which digits can fill a cage: `cage 17 in 3 cells without 9`."""

import re
from functools import lru_cache
from typing import NamedTuple

from solvers.errors import NotationError
from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import DIGITS_IN, mask_of, masks_adding_up
from solvers.text import plain, quoted
from solvers.wording import say, sentences

_WORDS = "one|two|three|four|five|six|seven|eight|nine".split("|")  # noqa: SIM905
_SIZE = re.compile(r"\b(\d{1,3})[ -]?(?:cell|digit|square|number|boxe?)s?\b")
_BARE_SIZE = re.compile(r"(?:(?<=\d) ?(?:in|/|over|across) ?|\bsize )(\d{1,3})\b")
_LIST = r"((?:[ ,]*+(?:and |or |nor |an? )?\d++)+)"
_WITHOUT = re.compile(rf"\b(?:without|no|not|excluding|except){_LIST}")
_WITH = re.compile(rf"\b(?:with|including|containing|has|using){_LIST}")
_FILLER = re.compile(
    r"\b(?:cages?|killer|sudoku|combinations?|combos?|sums?|total|of|in|for|an?|the|and|but|with"
    r"|to|what|which|are|can|go|goes|makes?|list|show|me|please|adds?|adding|up|that|digits)\b|\W"
)
# Translators: Keep the quoted example in English, as it is what to type.
_EXAMPLE = say("Give a sum and a size, as in “cage 17 in 3 cells without 9”.")


class CageQuestion(NamedTuple):
    total: int
    size: int
    needed: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()

    def __str__(self) -> str:
        lists = zip(("with", "without"), (self.needed, self.barred), strict=True)
        limits = (f" {word} {' '.join(map(str, digits))}" for word, digits in lists if digits)
        return f"cage {self.total} in {self.size} cells{''.join(limits)}"

    def combinations(self) -> list[tuple[int, ...]]:
        needed, barred = mask_of(self.needed), mask_of(self.barred)
        masks = masks_adding_up(self.size, self.total)
        return [DIGITS_IN[mask] for mask in masks if mask & needed == needed and not mask & barred]


def parse_cage(text: str) -> CageQuestion:
    text = re.sub(
        rf"\b(?:{'|'.join(_WORDS)})\b", lambda it: str(_WORDS.index(it[0]) + 1), plain(text)
    )
    size_form = _SIZE if _SIZE.search(text) else _BARE_SIZE
    sizes, text = size_form.findall(text), size_form.sub(" ; ", text)
    barred, text = _digits(_WITHOUT, text)
    if any(re.search(r"\bn?or\b", listed) for listed in _WITH.findall(text)):
        raise NotationError(
            say("After “with”, I take only digits that it must all have. Ask for each in turn.")
        )
    needed, text = _digits(_WITH, text)
    numbers = re.findall(r"\d{1,3}", text) + sizes
    if stray := _FILLER.sub(" ", re.sub(r"\d", "", text)).split():
        unknown = say("I don't know what {typed} means here.", typed=quoted(stray[0]))
        raise NotationError(sentences(unknown, _EXAMPLE))
    if len(numbers) != 2 or len(sizes) > 1:
        raise NotationError(_EXAMPLE)
    if not 1 <= int(numbers[1]) <= SIDE:
        raise NotationError(sentences(say("A cage has from 1 to 9 cells."), _EXAMPLE))
    return CageQuestion(int(numbers[0]), int(numbers[1]), needed, barred)


def _digits(form: re.Pattern[str], text: str) -> tuple[tuple[int, ...], str]:
    digits = sorted({int(digit) for digit in re.findall(r"\d", "".join(form.findall(text)))})
    if 0 in digits:
        raise NotationError(say("A cage's digits run from 1 to 9."))
    return tuple(digits), form.sub(" ", text)


@lru_cache(maxsize=2**14)
def fitting(masks: tuple[int, ...], total: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The sets of digits that cells with these candidates can hold, and what each cell can be."""
    sets, kept = [], [0] * len(masks)
    for digits in masks_adding_up(len(masks), total):
        own = [mask & digits for mask in masks]
        if all(own) and (usable := _arranged(tuple(own))):
            sets.append(digits)
            kept = [old | new for old, new in zip(kept, usable, strict=True)]
    return tuple(sets), tuple(kept)


@lru_cache(maxsize=2**14)
def _arranged(masks: tuple[int, ...]) -> tuple[int, ...] | None:
    """The candidates that are part of some way to give each cell a different digit."""
    if len(masks) == 1:
        return masks if masks[0] else None
    kept = [0] * len(masks)
    for digit in DIGITS_IN[masks[0]]:
        bit = 1 << digit - 1
        if rest := _arranged(tuple([mask & ~bit for mask in masks[1:]])):
            kept = [old | new for old, new in zip(kept, (bit, *rest), strict=True)]
    return tuple(kept) if kept[0] else None
