"""Reading a grid or a pattern as people type, paste or save it.

Nothing is padded or trimmed to make rows even: a short row is how a lost `**` shows.
"""

import re

from solvers.crossword.rules import BLOCK, MAX_SIDE, OPEN, Grid, in_letters
from solvers.errors import LimitError, NotationError
from solvers.text import composed, quoted
from solvers.wording import plural, say, sentences
from solvers.words.alphabets import LETTER, Alphabet
from solvers.words.languages import language_named, language_of

_OPENS, _BLOCKS = "*_?-□⬜◻▢·", "#■█⬛◼▪"
_SYMBOLS = str.maketrans(dict.fromkeys(_OPENS, OPEN) | dict.fromkeys(_BLOCKS, BLOCK))
_SEPARATOR = re.compile(r"(?:(?<!\s)\s+)?[,;|]\s*|\t| +")
_MARGIN = " \t,;|\"'`[]"
_PROSE = re.compile(rf"{LETTER}{{2}}.*(?::$| [^\W_])|{LETTER} {LETTER}{{2}}")
_GRID_LIKE = re.compile(rf"[*#.]{{2}}|{LETTER}[*#]|[*#]{LETTER}")


def parse(text: str, language: str = "") -> Grid:
    """Read a grid, or raise a `PuzzleError` that says what is wrong and where.

    With no `language`, it is English unless its letters say otherwise.
    """
    grid = parse_as_typed(text)
    return grid.in_letters(_alphabet(str(grid), language))


def parse_as_typed(text: str) -> Grid:
    """With its accents, until a word list says which of them make letters of their own."""
    lines, prose = _lines(_symbols(text))
    rows = "/".join(_row(line, number) for number, line in enumerate(lines, 1))
    dot, note = _meaning_of_dots(rows)
    return Grid(tuple(rows.replace(".", dot).upper().split("/")), sentences(note, _unused(prose)))


def _alphabet(text: str, language: str) -> Alphabet:
    return language_named(language or language_of(text)).grids


def _unused(prose: list[str]) -> str:
    if len(prose) > 1:
        return plural(
            "I took {line} and {n} more line for a remark, and did not use it.",
            "I took {line} and {n} more lines for a remark, and did not use it.",
            len(prose) - 1,
            line=quoted(prose[0]),
        )
    if prose:
        return say("I took {line} for a remark, and did not use it.", line=quoted(prose[0]))
    return ""


def parse_pattern(text: str, language: str = "") -> str:
    """Capitals, and `*` for each unknown letter. Spaces and apostrophes are passed over."""
    return pattern_as_typed(
        in_letters(pattern := pattern_as_typed(text), _alphabet(pattern, language))
    )


def pattern_as_typed(text: str) -> str:
    pattern = re.sub(r"[\s'’`\"]", "", _symbols(text)).replace(".", OPEN).upper()
    if stray := next((one for one in pattern if one != OPEN and not one.isalpha()), ""):
        raise NotationError(
            say("A pattern has letters, and ? for a gap, but not {sign}.", sign=quoted(stray))
        )
    if not pattern:
        raise NotationError(say("A pattern has letters, and ? for a gap: c?o??w??d."))
    if len(pattern) > MAX_SIDE:
        raise LimitError(say("That pattern is too long: I match up to {n} letters.", n=MAX_SIDE))
    return pattern


def _symbols(text: str) -> str:
    """Phones make one long dash of two short ones."""
    return composed(text).replace("—", "--").translate(_SYMBOLS)


def _lines(text: str) -> tuple[list[str], list[str]]:
    """The rows, and the prose above and below them."""
    lines, prose = [kept for line in text.split("\n") if (kept := line.strip(_MARGIN))], []
    while len(lines) > 1 and _is_prose(lines[0], lines[1:]):
        prose.append(lines.pop(0))
    while len(lines) > 1 and _is_prose(lines[-1], lines[:-1]):
        prose.append(lines.pop())
    rows = [kept for line in lines for row in line.split("/") if (kept := row.strip(_MARGIN))]
    if len(rows) == 1 and min(map(len, runs := _fields(rows[0]))) > 1:
        return runs, prose  # Rows on one line, with spaces or commas between them.
    return rows, prose


def _is_prose(line: str, others: list[str]) -> bool:
    """A title or a note. A line that could be a row beside `others` is never taken for one."""
    if _GRID_LIKE.search(line) or not _PROSE.search(line):
        return False
    squeezed = line.replace(" ", "")
    return not (squeezed.isalpha() and any(len(squeezed) == len(row) for row in others))


def _fields(line: str) -> list[str]:
    return [field.strip("\"'") for field in _SEPARATOR.split(line)]


def _row(line: str, number: int) -> str:
    fields = _fields(line)
    if len(fields) > 1 and any(len(field) != 1 for field in fields):
        raise NotationError(
            say("Row {row} has a gap. Write * for each open cell and # for each block.", row=number)
        )
    return "".join(fields)


def _meaning_of_dots(rows: str) -> tuple[str, str]:
    if "." not in rows:
        return OPEN, ""
    if OPEN in rows and BLOCK not in rows:
        return BLOCK, say("I read each dot as a block.")
    if BLOCK in rows:
        return OPEN, say("I read each dot as an open cell.")
    return OPEN, say("I read each dot as an open cell. Write # for a block.")
