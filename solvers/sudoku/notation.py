"""Reading a Sudoku as people type, paste or save it.

Cells are counted row by row wherever the text shows rows, so that a short row and a long one
can never cancel out into a different puzzle.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from solvers.errors import AmbiguousError, NotationError
from solvers.sudoku.layout import BLANKS, Line, lines_of, without_remarks
from solvers.sudoku.other_sizes import read_other_size
from solvers.sudoku.pencil_marks import read_pencil_marks
from solvers.sudoku.rules import CELLS, SIDE, Grid
from solvers.sudoku.saved import unpacked
from solvers.sudoku.variants.notation import take_rules
from solvers.text import plain, quoted
from solvers.wording import capitalised, joined, plural, say, sentences

_CELL = f"[0-9{re.escape(BLANKS)}]"
_ONE_RUN = re.compile(rf"(?<!{_CELL})(?={_CELL}*[0-9.]){_CELL}{{{CELLS}}}(?!{_CELL})")
_IN_A_LINK = re.compile(rf"(?:https?://|www\.)\S*?[=/#?]([0-9.]{{{CELLS}}})(?![0-9])\S*")
_BULLET = re.compile(r"^ ?[-•*·] ", re.MULTILINE)
_HEADER = re.compile(r"\A[ |]*" + r"[ |,\t]*".join("123456789") + r"[ |]*\n")
_OPENING_WORDS = re.compile(r"\A(?:[a-z][a-z_'’]*[ :=,]+)+")
_NINE_ROWS = say("A Sudoku has 9 rows of 9.")
_DIGIT_OF = {str(digit): digit for digit in range(10)}
_BARE = re.compile(rf"[0-9.]{{{CELLS}}}|(?:[0-9.]{{{SIDE}}}\n){{{SIDE - 1}}}[0-9.]{{{SIDE}}}")
_DIGIT_OF_BYTE = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))


def parse(text: str) -> Grid:
    """Read a grid, or raise a `PuzzleError` that says what is wrong and where."""
    if _BARE.fullmatch(text):  # As in a file of thousands, where this saves most of the time.
        return Grid(tuple(text.encode().translate(_DIGIT_OF_BYTE, b"\n")))
    if stated := take_rules(text):
        return stated.on(parse(stated.rest))
    text = _IN_A_LINK.sub(r" \1 ", plain(unpacked(text)))
    if marked := read_pencil_marks(text):
        return marked
    likeliest = text.replace("—", "--")  # Phones make one long dash of two short ones.
    try:
        return _read(likeliest)
    except NotationError:
        # A few people type a long dash for one blank.
        others = {text.replace("—", "-"), _without_sentence(without_remarks(likeliest))}
        if grid := _only_reading(others - {likeliest}) or read_other_size(likeliest):
            return grid
        raise


def _only_reading(texts: Iterable[str]) -> Grid | None:
    grids = set()
    for text in texts:
        with suppress(NotationError):
            grids.add(_read(text))
    if len(grids) > 1:
        raise AmbiguousError(
            say("I can't tell if “—” is one blank or two. Write each blank as a dot.")
        )
    return grids.pop() if grids else None


def runs_in(text: str) -> list[str]:
    """Each run of exactly 81 cells."""
    return _ONE_RUN.findall(_IN_A_LINK.sub(r" \1 ", text))


def _without_sentence(text: str) -> str:
    """Less what looks like cells but is not: opening words, bullets, a header, a full stop."""
    text = text.strip(" \n")
    if text[-1:] in ".?" and text.count(text[-1:]) == 1:
        text = text[:-1]
    if len(_BULLET.findall(text)) == SIDE:
        text = _BULLET.sub("", text)
    return _OPENING_WORDS.sub("", _HEADER.sub("", text))


def _read(text: str) -> Grid:
    runs = {grid for line in text.split("\n") for grid in _puzzles_on(line)}
    if len(runs) > 1:
        raise AmbiguousError(
            plural(
                "I see {n} puzzle there. Give one at a time.",
                "I see {n} puzzles there. Give one at a time.",
                len(runs),
            )
        )
    return runs.pop() if runs else _grid(_cells(lines_of(text)))


def _puzzles_on(line: str) -> list[Grid]:
    """Collections often give each puzzle's solution after it, on the same line."""
    grids = [_grid(run) for run in _ONE_RUN.findall(line)]
    has_its_solution = len(grids) == 2 and grids[1].givens == CELLS and grids[1].extends(grids[0])
    return grids[:1] if has_its_solution else grids


def _grid(cells: str) -> Grid:
    return Grid(tuple([_DIGIT_OF.get(cell, 0) for cell in cells]))


def _cells(lines: list[Line]) -> str:
    if not lines:
        raise NotationError(say("I found no grid there."))
    full = [index for index, line in enumerate(lines) if line.is_row]
    if len(full) == SIDE and full[-1] - full[0] == SIDE - 1:  # Whatever else is a title or a note.
        lines = lines[full[0] : full[-1] + 1]
    in_rows = len(lines) > 1 and 2 * len(full) >= len(lines)
    if in_rows or len(lines) == SIDE:
        _check_rows(lines)
    else:
        _check_run(lines)
    return "".join(line.cells for line in lines)


def _check_rows(lines: list[Line]) -> None:
    for number, line in enumerate(lines, 1):
        if line.strays:
            raise NotationError(
                say(
                    "Row {number} has {typed}, which is neither a digit nor a blank.",
                    number=number,
                    typed=quoted(line.strays[0]),
                )
            )
    uneven = [
        # Translators: It fills {fault} and {faults}, and may begin a sentence.
        plural(
            "row {number} has {n} cell",
            "row {number} has {n} cells",
            len(line.cells),
            number=number,
        )
        for number, line in enumerate(lines, 1)
        if not line.is_row
    ]
    if len(lines) != SIDE:
        raise NotationError(sentences(_rows_seen(len(lines), uneven), _NINE_ROWS))
    if uneven:
        faults = joined(", ", uneven[:3])
        raise NotationError(capitalised(say("{faults}. Each row needs 9.", faults=faults)))


def _rows_seen(count: int, uneven: Sequence[str]) -> str:
    if uneven:
        return plural(
            "I see {n} row, and {fault}.", "I see {n} rows, and {fault}.", count, fault=uneven[0]
        )
    return plural("I see {n} row.", "I see {n} rows.", count)


def _check_run(lines: list[Line]) -> None:
    """Cells in one line, or wrapped at some width other than nine."""
    for line in lines:
        if line.strays:
            raise NotationError(
                say(
                    "The grid has {typed}, which is neither a digit nor a blank.",
                    typed=quoted(line.strays[0]),
                )
            )
    widths = [len(line.cells) for line in lines]
    if sum(widths) != CELLS:
        count = plural("I count {n} cell.", "I count {n} cells.", sum(widths))
        raise NotationError(sentences(count, _NINE_ROWS))
    if len(set(widths[:-1])) > 1 or widths[-1] > widths[0]:
        raise AmbiguousError(say("The lines are uneven, so I can't tell where each row starts."))
