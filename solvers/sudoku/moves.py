"""Reading entries such as `r4c7 5`, `D7 5` with a letter for the row, or `put 5 in row 4 column 7`.

A 0 rubs one out. Three digits with nothing else, as in `4 7 5`, are a row, a column and a digit.
"""

import re
from collections.abc import Iterator

from solvers.errors import LimitError, NotationError
from solvers.sudoku.rules import SIDE
from solvers.sudoku.steps import Mark
from solvers.text import plain, quoted
from solvers.wording import say

_CARDINALS = "zero|one|two|three|four|five|six|seven|eight|nine"
_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_NUMBERS = {word: n for n, word in enumerate(_CARDINALS.split("|"))}
_NUMBERS |= {word: n for n, word in enumerate(_ORDINALS.split("|"), 1)}
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(_NUMBERS)})\b")
# Some sites skip the letter I, and call the last row J.
_ROWS = {letter: min(index, SIDE - 1) + 1 for index, letter in enumerate("abcdefghij")}


def _line(name: str, digits: str) -> str:
    ordinal = rf"(?:the )?(?:{_ORDINALS}|\d(?:st|nd|rd|th))"
    return rf"(?:(?:{name})(?: ?{digits}| (?:{_CARDINALS})\b)|{ordinal} (?:{name})\b)"


# A cell's last number has one digit, as the move's own may follow with no space.
_ROW, _COLUMN, _THEN = "row|r", "column|col|c", r"[ ,]*+(?:and )?"
_SOME, _ONE = r"\d{1,3}", r"\d"
_CELL = (
    rf"\b(?:{_line(_ROW, _SOME)}{_THEN}{_line(_COLUMN, _ONE)}"
    rf"|{_line(_COLUMN, _SOME)}{_THEN}{_line(_ROW, _ONE)}(?!c)|[a-j]\d)"
)
_DIGIT = rf"(?:\d(?!\d)|\b(?:{_CARDINALS})\b)"
_A = r"(?:(?:an?|the) )?(?:(?:digit|number) )?"
_IS = r"(?:[=:]|->|-(?= ?\d)|(?:is|(?:should|must|has to) be|equals|to|with)\b)"
_SETS = rf" *+{_IS}? *+{_A}(?P<digit>{_DIGIT}|clear|erase|blank|empty|[.x_-](?![\w.]))"
_CELL_FIRST = r"(?:\b(?:set|make|change|correct|fill(?: in)?) +)?(?:\bcell )?"
_DIGIT_FIRST = rf"\b(?:(?:put|place|write|enter|add|try) +)?{_A}"
_IN = r" ++(?:goes )?(?:in|into|at|on) ++(?:cell )?"
_ERASE = r"\b(?:erase|clear|delete|remove|rub out) ++(?:cell )?"
_NO_MOVE = rf"(?! *+{_IS}? *+{_A}{_DIGIT})"
_FORMS = (
    rf"{_CELL_FIRST}(?P<cells>{_CELL}){_SETS}",
    rf"{_DIGIT_FIRST}(?P<digit>{_DIGIT}){_IN}(?P<cells>{_CELL})(?!\d)",
    rf"{_ERASE}(?P<cells>{_CELL}(?:{_THEN}{_CELL}{_NO_MOVE})*)(?P<digit>)(?!\d)",
)
_MOVE = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", form) for form in _FORMS))

_FILLER = re.compile(
    r"[\s,;.?!]|\b(?:and|then|also|now|ok(?:ay)?|please|pls|thanks|thank you|c(?:an|ould) you)\b"
)
_OPENING = re.compile(
    rf"(?:{_FILLER.pattern})*+(?:{_CELL_FIRST}|{_DIGIT_FIRST}(?:\d+|{_DIGIT}){_IN}|{_ERASE}){_CELL}"
)
_THREE_DIGITS = re.compile(
    rf"(?:{_FILLER.pattern})*+(\d)[ ,]++(\d)[ ,]++(\d)(?:{_FILLER.pattern})*+"
)
_A_TRY = re.compile(r"\br\d+ ?c\d|\b[a-j]\d(?: *+[=:] *+| ++)\d\b|\brow \d+,? col")
_MOST_OF_A_GRID = 70  # Cells.
_LONGEST_OPENING = 120


def is_moves(text: str) -> bool:
    """Whether `text` opens as a move does, even if it then goes wrong."""
    opening = plain(text[:_LONGEST_OPENING])
    return bool(_OPENING.match(opening) or _three_digits(opening))


def could_be_chatter(text: str) -> bool:
    """Of moves: `1 6 9` may be a score, and `B12` a vitamin."""
    return len(_FILLER.sub("", plain(text))) <= 3 and not re.search(r"(?i)[a-j]\d +\d", text)


def is_only_polite(text: str) -> bool:
    return not re.search(r"\w", _FILLER.sub("", text.lower()))


def split_moves(text: str, side: int = SIDE) -> tuple[str, tuple[Mark, ...]]:
    """The text before the moves that end it, and those moves."""
    text = plain(text)
    first = _MOVE.search(text)
    if first and not _FILLER.sub("", _MOVE.sub(" ", text[first.start() :])):
        marks = (mark for move in _MOVE.findall(text) for mark in _marks(move, side))
        before, moves = text[: first.start()], tuple(marks)
    else:
        before, moves = text, ()
    # After the grid, a move that cannot be read must not pass for a comment.
    stray = _A_TRY.search(before)
    if stray and len(re.findall(r"[\d.]", before[stray.end() :])) < _MOST_OF_A_GRID:
        raise _unreadable(before[stray.start() :])
    return before, moves


def parse_moves(text: str, side: int = SIDE) -> tuple[Mark, ...]:
    if three := _three_digits(plain(text)):
        row, column, digit = map(int, three.groups())
        return (_mark(row, column, digit, side, " ".join(three.groups())),)
    rest, moves = split_moves(text, side)
    if _FILLER.sub("", rest) or not moves:
        raise _unreadable(plain(text))
    return moves


def _three_digits(text: str) -> re.Match[str] | None:
    """With a blank before them or several after, they are a row of a grid."""
    return None if re.search(r"\.[\s.]*[\d.]", text) else _THREE_DIGITS.fullmatch(text)


def _unreadable(text: str) -> NotationError:
    stray = _MOVE.sub(" ", text).strip(" \n,;") or text
    return NotationError(
        say(
            "I can't read {typed}. Give a cell and a digit, as in r4c2 3 or D2 3. A 0 rubs one "
            "out.",
            typed=quoted(stray),
        )
    )


def _marks(move: str, side: int) -> Iterator[Mark]:
    found = next(filter(None, (re.fullmatch(form, move) for form in _FORMS)))
    digit = _value(found["digit"])
    for cell in re.findall(_CELL, found["cells"]):
        yield _mark(*_row_and_column(cell), digit, side, move)


def _row_and_column(cell: str) -> tuple[int, int]:
    if len(cell) == 2:
        return _ROWS[cell[0]], int(cell[1])
    first, second = map(_value, _NUMBER.findall(cell))
    return (first, second) if re.match(_line(_ROW, _ONE), cell) else (second, first)


def _value(word: str) -> int:
    """Any word that is no number rubs out."""
    return int(word) if word.isdecimal() else _NUMBERS.get(word, 0)


def _mark(row: int, column: int, digit: int, side: int, typed: str) -> Mark:
    if side > SIDE:
        raise LimitError(
            say("I read moves only on grids of up to 9×9. Send the whole grid instead.")
        )
    if not (1 <= row <= side and 1 <= column <= side):
        raise NotationError(
            say(
                "{typed} is off the grid. Rows and columns run from 1 to {side}.",
                typed=quoted(typed),
                side=side,
            )
        )
    if digit > side:
        raise NotationError(
            say(
                "A {side}×{side} grid has no {digit}. Its digits run to {side}.",
                side=side,
                digit=digit,
            )
        )
    return Mark((row - 1) * side + column - 1, digit)
