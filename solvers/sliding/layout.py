"""Finding the rows of cells in a text, among titles, brackets and borders."""

import re

from solvers.errors import NotationError
from solvers.text import quoted
from solvers.wording import say

_BLANK = r"[_.*?·-]+|—|x+"
_CELL = re.compile(rf"\d{{1,3}}|{_BLANK}")
_RUN = re.compile(r"[0-9_.x*-]{2,}")
_HEX_RUN = re.compile(r"\b(?=[a-f]{0,15}\d)[0-9a-f]{16}\b")
_LETTER = re.compile(r"[^\W\d_x]")
_WORD = re.compile(r"[(\[\"“]?[^\W\d_][^\d\[/]*+|\d+-puzzle\W*+")
_NAME = re.compile(r"^\W*+\d++ (?=puzzle)")
_BLANK_WORD = re.compile(r"\b(?:blank|empty|none|null)\b")
_DASHED = re.compile(r"(?<!\S)\w\w?(?:-\w\w?){3,}+(?!\S)")
_HYPHENATED = re.compile(r"\s*(?:\d\d?|[_.x*?])(?:(?: ?[-—] ?)(?:\d\d?|[_.x*?]))+\s*")
# What code puts around a list: `Board(`, `np.array(`, `new int[3][3]`, `dtype=int`.
_CODE = re.compile(
    r"""(?<![\w.])(?:new\ )?[a-z][\w.]++
          (?: (?:\[\d*\])++ | (?=\(\s*(?:[\[({]|\d+,|new\b|[\w.]+=?[\[(])) )
      | (?<=\()\w++=(?=[\[(]) | ,\ ?dtype=[\w.]+""",
    re.VERBOSE,
)
_BORDER = re.compile(r"[-—+=_~:|─-╿\s]*")
_ROW_BREAK = re.compile(r"[/\\]|(?<=[\])}])[ ,]*+(?=[\[({])")
_WALLS = re.compile(r"[│┃║¦]")
_EMPTY_BOX = re.compile(r"[□⬜⬛]|\[ *\]")
_BOXED_CELL = re.compile(r"\[ *(\d+|[_.x]) *\]")
_DATE_OR_TIME = re.compile(r"\d[-:.]\d\d|\d/\d\d?/\d{4}")
# "Game 3 of 10", less its first word.
_PLACE_IN_SERIES = re.compile(r"\W?\d++,? [a-z]{2,}+ \d++\W?")
_WRAPPING = re.compile(r"""[\[\](){}"'`“”‘’]""")
_SEPARATORS = re.compile(r"[\s,;|]+")
_DELIMITER = re.compile(r"[,;|\t]")
_SPREADSHEET_ZEROS = re.compile(r"(?<=\d)\.0+(?![\d._x])")
_FULL_STOP = re.compile(r"(?<=\d)[.!?]\s*\Z")

Rows = list[list[int]]


def rows_of(text: str) -> Rows:
    """The numbers in each row, with 0 for a blank. A flat list is one row."""
    lines = [line for line in _tidied(text).split("\n") if not _BORDER.fullmatch(line)]
    texts = [row for row in _split("\n".join(_without_titles(lines))) if _tokens(row)]
    if not texts:
        raise NotationError(say("I found no board there."))
    return _below_a_size(texts) or _cells(texts)


def _cells(texts: list[str]) -> Rows:
    # A board has one blank, so hyphens all through it stand between tiles.
    if sum(len(re.findall("[-—]", row)) for row in texts if _HYPHENATED.fullmatch(row)) > 1:
        texts = [re.sub("[-—]", " ", row) if _HYPHENATED.fullmatch(row) else row for row in texts]
    width = max(len(_tokens(row)) for row in texts)
    rows = _spread([_with_gap(row, width) for row in texts])
    return [[_number(cell) for cell in row] for row in rows]


def _below_a_size(texts: list[str]) -> Rows | None:
    """The rows under a line that gives their side, or their height and width."""
    head = _tokens(texts[0])
    if len(texts) < 2 or not re.fullmatch(r"[2-8](?: [2-8])?", " ".join(head)):
        return None
    height, width, rows = int(head[0]), int(head[-1]), _cells(texts[1:])
    cells = [cell for row in rows for cell in row]
    may_be_a_row = len(head) == len(rows[0]) and not {height, width} <= set(cells)
    if may_be_a_row or len(cells) != height * width:
        return None
    if len(rows) in (1, len(cells)):
        return [cells[at : at + width] for at in range(0, len(cells), width)]
    return rows if len(rows) in (height, width) else None


def without_code(text: str) -> str:
    return _CODE.sub("", text)


def _tidied(text: str) -> str:
    text = _HEX_RUN.sub(lambda run: " ".join(str(int(digit, 16)) for digit in run[0]), text)
    text = without_code(text)
    text = _DASHED.sub(lambda cells: cells[0].replace("-", " "), text)
    text = "\n".join(map(_with_blank_marked, text.split("\n")))
    text = _BOXED_CELL.sub(r" \1 ", _EMPTY_BOX.sub("[_]" if "[" in text else "_", text))
    return _SPREADSHEET_ZEROS.sub("", _WALLS.sub("|", text))


def _with_blank_marked(line: str) -> str:
    marked = _BLANK_WORD.sub("_", line)
    return marked if re.search(r"\d", line) and not _LETTER.search(marked) else line


def _tokens(row: str) -> list[str]:
    return [token for token in _SEPARATORS.split(_WRAPPING.sub(" ", row)) if token]


def _without_titles(lines: list[str]) -> list[str]:
    """A line with words in it is a title or a note, unless it also holds a row."""
    run_lengths = {9, *(len(line.strip()) for line in lines if not _LETTER.search(line))}
    kept = []
    for line in lines:
        if not _LETTER.search(line):
            kept.append(line)
        elif (bare := _without_words(line)) and (len(lines) == 1 or _is_row(bare, run_lengths)):
            kept.append(bare)
    return kept


def _without_words(line: str) -> str:
    """Less a label, and the words at either end."""
    label, _, rest = line.replace("=", ":").rpartition(":")
    parts = _NAME.sub("", rest if _LETTER.search(label) else line).split()
    inner = [at for at, part in enumerate(parts) if not _is_word(part)]
    return " ".join(parts[inner[0] : inner[-1] + 1]) if inner else ""


def _is_word(part: str) -> bool:
    return bool(_LETTER.search(part) and _WORD.fullmatch(part))


def _is_row(bare: str, run_lengths: set[int]) -> bool:
    tokens = _tokens(_ROW_BREAK.sub(" ", bare))
    if _DATE_OR_TIME.search(bare) or _PLACE_IN_SERIES.fullmatch(bare):
        return False
    if len(tokens) == 1:
        return bool(_RUN.fullmatch(tokens[0])) and len(tokens[0]) in run_lengths
    return 2 * sum(bool(_LETTER.search(token)) for token in tokens) < len(tokens)


def _split(text: str) -> list[str]:
    if len(_tokens(text.rstrip().rpartition("\n")[2])) > 1 or re.search(r"[0_x]", text):
        text = _FULL_STOP.sub("", text)
    rows = _ROW_BREAK.sub("\n", text).strip("\n").split("\n")
    if len(rows) > 1:
        return rows
    for mark in ";|,":  # One that parts groups of cells, rather than cells, ends a row.
        parts = [part for part in text.split(mark) if _tokens(part)]
        if len(parts) > 1 and all(len(_tokens(part)) > 1 for part in parts):
            return parts
    return rows


def _spread(rows: list[list[str]]) -> list[list[str]]:
    """Small boards may be written with nothing between the cells of a row."""
    tokens = [token for row in rows for token in row]
    if not all(map(_RUN.fullmatch, tokens)) or min(len(rows), max(map(len, rows))) > 1:
        return rows
    joined = "".join(tokens)
    if max(map(len, tokens)) == 2 and len(set(joined)) < len(joined) and len(tokens) > 3:
        return rows  # Tiles padded to two digits.
    return [list(token) for token in tokens]


def _with_gap(text: str, width: int) -> list[str]:
    """The cells of a row. In a table, the blank may be an empty field."""
    row, inner = _tokens(text), _WRAPPING.sub("", text).strip(" ")
    if inner.startswith("|") and inner.endswith("|"):
        inner = inner[1:-1]
    fields = [field.strip() or "_" for field in _DELIMITER.split(inner)]
    if len(row) == width - 1 and len(fields) >= width and fields[:width].count("_") == 1:
        return fields[:width] if set(fields[width:]) <= {"_"} else row
    return row


def _number(cell: str) -> int:
    if not _CELL.fullmatch(cell):
        raise NotationError(
            say("I can't read {typed} as a tile or as the blank.", typed=quoted(cell))
        )
    return int(cell) if cell.isdigit() else 0
