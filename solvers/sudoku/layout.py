"""Finding the lines of cells among a grid's borders, labels, brackets and titles."""

import re
from typing import NamedTuple

from solvers.sudoku.rules import SIDE

BLANKS = "._x*?-o·•×□◻⬜▫⬛🟦❓❔🔲"
_CELLS = frozenset("0123456789" + BLANKS)
_SEPARATORS = frozenset(" \t,;|+:/\\[]{}()\"'“”‘’`")

_BOX_DRAWING = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "─━═┄┅┈┉╌╍"), "="),
    **dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦!"), "|"),
}
_FENCE = re.compile(r"```(?:[a-z]+$)?", re.MULTILINE)
_COMMENT = re.compile(r"(?:^ *#|[ \t]#|//).*", re.MULTILINE)
_DATE = re.compile(r"^\W*(?:[12]\d{3}-[01]\d-[0-3]\d|[0-3]\d([./])[01]\d\1[12]\d{3})\W*$")
_LIST = re.compile(r"[\[{(]\s*[\[{(].*[\]})]|[\[{(](?:[^\[\]{}(),]*,){80}[^\[\]{}()]*[\]})]", re.S)
_MOST_BRACKETS = 30  # The search for a list takes longer with each.
_EMPTY_ITEM = re.compile(
    r"""\b(?:none|null|nil|nan|undefined)\b|-1\b(?= *[,\]})])|(?<![\w.])(["']) ?\1"""
)
_FLOAT = re.compile(r"(\d)\.0+")
_LABEL = re.compile(r"[ \t|]*(?:row ?|r)?([1-9a-i])(?: *[|:]|[).,;\t ])")
_REMARK = re.compile(r"^(.{9,60}?)[ \t,;]++(?:<-+ ?|--? |[(\[])?(?![xo]+\b)[^\W\d_]{2}.*", re.M)
_BORDER = re.compile(r"[-=+|*.:'~ \t]*")


class Line(NamedTuple):
    cells: str
    strays: str  # Whatever is neither a cell nor a separator.

    @property
    def is_row(self) -> bool:
        return len(self.cells) == SIDE and not self.strays


def without_trimmings(text: str) -> str:
    """Less its comments and code fences, and with plain borders."""
    return _COMMENT.sub("", _FENCE.sub("", text.replace("vec!", "").translate(_BOX_DRAWING)))


def without_remarks(text: str) -> str:
    """Less the words that follow a whole row on its line."""
    return _REMARK.sub(lambda found: found[1] if _line(found[1]).is_row else found[0], text)


def lines_of(text: str) -> list[Line]:
    """The lines that hold cells, from text that `plain` has cleaned."""
    typed = [
        line for line in _unlisted(without_trimmings(text)).split("\n") if not _DATE.match(line)
    ]
    typed = [line for line in typed if line.strip() or line.count("\t") >= SIDE - 1]
    lines = _lines(_unlabelled(typed))
    if len(lines) == 1:
        return _split_into_rows(next(line for line in typed if _line(line) == lines[0]))
    return lines


def _lines(typed: list[str]) -> list[Line]:
    """Nine dashes or commas are a row of blanks only if the grid is then complete."""
    sure = _without_prose([_line(line) for line in typed if not _is_decoration(line)])
    if len(sure) >= SIDE:
        return sure
    hopeful = [_line(line) for line in typed if not _is_decoration(line) or _may_be_blanks(line)]
    hopeful = _without_prose(hopeful)
    return hopeful if len(hopeful) == SIDE else sure


def _is_decoration(line: str) -> bool:
    is_border = bool(_BORDER.fullmatch(line) and re.search(r"[-=~]", line))
    is_border = is_border or (set(line.strip()) == {"_"} and len(line.strip()) not in (9, 27, 81))
    return is_border or _CELLS.isdisjoint(line)


def _may_be_blanks(line: str) -> bool:
    return "+" not in line and _line(line).is_row


def _without_prose(lines: list[Line]) -> list[Line]:
    """Drop titles and notes from both ends. A row with one slip in it is kept, to be named."""
    kept = [
        index
        for index, line in enumerate(lines)
        if not line.strays or len(line.cells) >= 7 * len(line.strays)
    ]
    if not kept:
        return []
    start, end = kept[0], kept[-1] + 1
    if end - start == SIDE - 1:  # Then a neighbour with enough cells is the ninth row, not prose.
        if start and len(lines[start - 1].cells) >= SIDE - 1:
            start -= 1
        elif end < len(lines) and len(lines[end].cells) >= SIDE - 1:
            end += 1
    return lines[start:end]


def _line(typed: str) -> Line:
    cells = "".join(character for character in typed if character in _CELLS)
    strays = "".join(c for c in typed if c not in _CELLS and c not in _SEPARATORS)
    if len(cells) != SIDE and not strays:
        cells = _from_fields(typed) or _from_spaced_boxes(typed) or _undashed(cells) or cells
    return Line(cells, strays)


def _from_fields(typed: str) -> str | None:
    """A spreadsheet's row, where a blank is an empty field."""
    for delimiter in "\t,;|":
        row = typed.strip().removeprefix("|").removesuffix("|") if delimiter == "|" else typed
        fields = [field.strip(" \"'") for field in row.split(delimiter)]
        cells = [_FLOAT.sub(r"\1", field) or "." for field in fields[:SIDE]]
        if len(cells) == SIDE and not any(fields[SIDE:]) and _CELLS.issuperset(cells):
            return "".join(cells)
    return None


def _from_spaced_boxes(typed: str) -> str | None:
    """A row such as `|   8 3 |   2   |   9   |`, where a blank is a space."""
    boxes = re.fullmatch(r"\s*\|" + r" (.) (.) (.) \|" * 3 + r"\s*", typed)
    cells = "".join(boxes.groups()).replace(" ", ".") if boxes else ""
    return cells if cells and _CELLS.issuperset(cells) else None


def _undashed(cells: str) -> str | None:
    """A row such as `530-070-000`, where dashes separate."""
    separated = re.fullmatch(r"[^-]{3}(-[^-]{3}){2}|[^-](-[^-]){8}", cells)
    return cells.replace("-", "") if separated else None


def _unlisted(text: str) -> str:
    """A programmer's list as plain lines, without the code around it."""
    brackets = sum(map(text.count, "[{("))
    found = brackets <= _MOST_BRACKETS and _LIST.search(text)
    if not found:
        return text
    items = _EMPTY_ITEM.sub(".", found[0].replace("\n", " "))
    rows = re.findall(r"[\[{(]([^\[\]{}()]*)[\]})]", items)
    return "\n".join(rows)


def _unlabelled(typed: list[str]) -> list[str]:
    """Rows without their labels, if nine are labelled 1 to 9 or A to I. A header goes too."""
    labels = [label for line in typed if (label := _LABEL.match(line))]
    rows = [(label[1], label.string[label.end() :]) for label in labels]
    rows = [(name, rest) for name, rest in rows if _line(rest).is_row][-SIDE:]
    if "".join(name for name, _ in rows) in ("123456789", "abcdefghi"):
        return [rest for _, rest in rows]
    return typed


def _split_into_rows(typed: str) -> list[Line]:
    """One line may still show its rows, as nine pieces."""
    for separator in "\t,;":
        fields = [field.strip(" \"'") or "." for field in typed.split(separator)]
        if len(fields) == SIDE * SIDE and _CELLS.issuperset(fields):
            return [Line("".join(fields), "")]
    for delimiter in ("/", ";", "|", ",", None):
        pieces = [piece for piece in typed.split(delimiter) if not _CELLS.isdisjoint(piece)]
        rows = list(map(_line, pieces)) if len(pieces) == SIDE else []
        if rows and all(len(row.cells) > 1 for row in rows):
            return rows
    return [_line(typed)]
