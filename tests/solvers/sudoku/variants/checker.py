"""Every rule, stated again on a full grid and the JSON of f-puzzles. It imports no solver."""

import json
import re
import string
from itertools import accumulate, combinations, groupby, pairwise, product

PLACES = list(product(range(1, 10), repeat=2))
ADJACENT = [(a, b) for a, b in combinations(PLACES, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
_BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def name(place):
    return "R{}C{}".format(*place)


def place(cell):
    return tuple(map(int, re.findall(r"\d+", cell)))


def link(fields, givens="." * 81, regions=None):
    """It packs nothing: each character is sent as a new one, but for the usual opening."""
    cells = [{"value": int(d), "given": True} if d != "." else {} for d in givens]
    for cell, region in zip(cells, regions or (), strict=False):
        cell["region"] = region
    rows = [cells[at : at + 9] for at in range(0, 81, 9)]
    text = json.dumps({"size": 9, "grid": rows, **fields}, separators=(",", ":"))
    return "https://www.f-puzzles.com/?load=" + _packed(text)


def _packed(text):
    codes, bits, at, piece = {}, "", 0, ""

    def write(value, width):
        return f"{value:0{width}b}"[::-1]

    count = 3
    while at < len(text):
        width = count.bit_length()
        if text[at] not in codes:
            bits, codes[text[at]], count = (
                bits + write(0, width) + write(ord(text[at]), 8),
                count,
                count + 1,
            )
            new = text[at]
        else:
            new = text[at]
            while at + len(new) < len(text) and text[at : at + len(new) + 1] in codes:
                new = text[at : at + len(new) + 1]
            bits += write(codes[new], width)
        if piece:
            codes[piece + new[0]], count = count, count + 1
        piece, at = new, at + len(new)
    bits += write(2, count.bit_length()) + "00000"
    return "".join(_BASE_64[int(bits[n : n + 6], 2)] for n in range(0, len(bits) - 5, 6))


def differ(digits):
    return len(set(digits)) == len(digits)


def obeys(solution, fields, regions=None):
    at = dict(zip(PLACES, map(int, solution), strict=True))
    box = dict(
        zip(PLACES, regions or [(r - 1) // 3 * 3 + (c - 1) // 3 for r, c in PLACES], strict=True)
    )
    keys = (lambda p: p[0], lambda p: p[1], box.get)
    if not all(len({(key(p), at[p]) for p in PLACES}) == 81 for key in keys):
        return False
    return all(_holds(rule, content, at, box, fields) for rule, content in fields.items())


def _holds(rule, content, at, box, fields):
    def apart(*gaps):
        pairs = combinations(PLACES, 2)
        return all(at[a] != at[b] for a, b in pairs if (abs(a[0] - b[0]), abs(a[1] - b[1])) in gaps)

    def bare(*rules):
        marked = [set(map(place, one["cells"])) for rule in rules for one in fields.get(rule, ())]
        return [sorted((at[a], at[b])) for a, b in ADJACENT if {a, b} not in marked]

    ratios = [int(one.get("value", 2)) for one in fields.get("ratio", ())] or [2]
    whole = {
        "diagonal+": lambda: differ([at[n, 10 - n] for n in range(1, 10)]),
        "diagonal-": lambda: differ([at[n, n] for n in range(1, 10)]),
        "antiknight": lambda: apart((1, 2), (2, 1)),
        "antiking": lambda: apart((1, 1)),
        "disjointgroups": lambda: apart(*product((0, 3, 6), repeat=2)),
        "nonconsecutive": lambda: all(b - a != 1 for a, b in bare("difference", "ratio")),
        "negative": lambda: (
            ("xv" not in content or all(a + b not in (5, 10) for a, b in bare("xv")))
            and (
                "ratio" not in content
                or all(b / a not in ratios for a, b in bare("difference", "ratio"))
            )
        ),
    }
    if rule in whole:
        return whole[rule]()
    return all(item_holds(rule, item, at, box, content) for item in content)


def item_holds(rule, item, at, box, siblings=()):
    def digits(cells):
        return [at[place(cell)] for cell in cells]

    cells, line = digits(item.get("cells", ())), digits(item.get("lines", [[]])[0])
    value, own = item.get("value"), place(item.get("cell", ""))
    beside = [a if b == own else b for a, b in ADJACENT if own in (a, b)] if rule[0] == "m" else []
    beside = [at[p] for p in beside if {"cell": name(p)} not in siblings]
    checks = {
        "killercage": lambda: differ(cells) and (not value or sum(cells) == int(value)),
        "extraregion": lambda: differ(cells),
        "odd": lambda: at[own] % 2 == 1,
        "even": lambda: at[own] % 2 == 0,
        "maximum": lambda: all(at[own] > other for other in beside),
        "minimum": lambda: all(at[own] < other for other in beside),
        "thermometer": lambda: line == sorted(set(line)),
        "arrow": lambda: int("".join(map(str, cells))) == sum(line[1:]),
        "palindrome": lambda: line == line[::-1],
        "renban": lambda: differ(line) and max(line) - min(line) == len(line) - 1,
        "whispers": lambda: all(abs(a - b) >= int(value or 5) for a, b in pairwise(line)),
        "betweenline": lambda: all((d - line[0]) * (d - line[-1]) < 0 for d in line[1:-1]),
        "zipperline": lambda: (
            len({line[n] + line[~n] * (2 * n + 1 != len(line)) for n in range(len(line))}) == 1
        ),
        "regionsumline": lambda: (
            len({sum(digits(run)) for _, run in groupby(item["lines"][0], lambda c: box[place(c)])})
            == 1
        ),
        "difference": lambda: max(cells) - min(cells) == int(value or 1),
        "ratio": lambda: max(cells) / min(cells) == int(value or 2),
        "xv": lambda: sum(cells) == {"X": 10, "V": 5}[value],
        "quadruple": lambda: all(cells.count(d) >= item["values"].count(d) for d in range(10)),
        "clone": lambda: cells == digits(item["cloneCells"]),
        "columnindexer": lambda: all(at[r, at[r, c]] == c for r, c in map(place, item["cells"])),
        "rowindexer": lambda: all(at[at[r, c], c] == r for r, c in map(place, item["cells"])),
        "littlekillersum": lambda: sum(_seen(own, item["direction"], at)) == int(value),
        "sandwichsum": lambda: _filling(_seen(own, "", at)) == int(value),
        "skyscraper": lambda: len(set(accumulate(_seen(own, "", at), max))) == int(value),
    }
    return checks[rule]()


def _seen(outside, direction, at):
    row, column = outside
    down = (
        1 if "D" in direction or (not direction and row == 0) else -("U" in direction or row == 10)
    )
    right = (
        1
        if "R" in direction or (not direction and column == 0)
        else -("L" in direction or column == 10)
    )
    return [at[p] for n in range(1, 10) if (p := (row + n * down, column + n * right)) in at]


def _filling(digits):
    first, last = sorted((digits.index(1), digits.index(9)))
    return sum(digits[first + 1 : last])


def completions(givens, regions=None):
    """Every way to fill the rows, columns and regions, by plain backtracking."""
    regions = regions or [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]

    def free(cell):
        near = (
            c
            for c in range(81)
            if c // 9 == cell // 9 or c % 9 == cell % 9 or regions[c] == regions[cell]
        )
        return set("123456789") - {givens[c] for c in near}

    choices = [
        (len(digits), cell, digits)
        for cell in range(81)
        if givens[cell] == "."
        for digits in [free(cell)]
    ]
    if not choices:
        return [givens]
    _, cell, digits = min(choices)
    return [
        one
        for d in sorted(digits)
        for one in completions(givens[:cell] + d + givens[cell + 1 :], regions)
    ]
