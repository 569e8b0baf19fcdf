"""Reading a numbers puzzle as people type it."""

import re
from dataclasses import dataclass, field

from solvers.errors import AmbiguousError, LimitError, NotationError
from solvers.numbers.rules import MAX_TARGET_DIGITS, MAX_TILE_DIGITS, Puzzle
from solvers.text import plain, quoted

_LARGEST_TELEVISION_TILE = 100

_TARGET_WORDS = {"target", "goal", "total", "make", "makes", "get", "reach", "to", "for", "t"}
_TILE_WORDS = {"tiles", "tile", "numbers", "cards", "selection", "from", "using", "use", "with"}
_FILLER_WORDS = {
    *("a", "and", "are", "can", "countdown", "do", "how", "i", "is", "my", "number", "of", "out"),
    *("please", "solve", "the", "these", "you", "large", "small", "big"),
}
_KNOWN_WORDS = _TARGET_WORDS | _TILE_WORDS | _FILLER_WORDS

_WORD = re.compile(r"[^\W\d_]+")
_DATE_OR_TIME = re.compile(r"\b(\d{4}-\d\d-\d\d|\d\d?([/.])\d\d?\2\d{4}|\d\d?:\d\d(:\d\d)?)\b")
_TOKEN = re.compile(
    r"""(?P<divider> [-—=]*> | [=:→⇒➡➔⟶] )
      | (?P<negative> (?<![^\s,;=:(\[]) -\d+ )
      | (?P<decimal> (?<![\d.]) \d+ \. (?!0{1,2}\b) \d+ (?![\d.]*\d) )
      | (?P<number> \d+ (?:,\d+)* ) (?:\.0{1,2}\b)?
      | (?P<word> [^\W\d_]+ | 🎯 )
      | (?P<gap> [-\s,;|/.!?&()\[\]{}"'`“”‘’•·—、。] | \*\* | __ | ~~ )
      | (?P<other> . )""",
    re.VERBOSE,
)
_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


@dataclass
class _Group:
    """A run of numbers as typed, and whether a word such as `target` stands before it."""

    marked: bool = False
    typed: list[str] = field(default_factory=list)


def parse(text: str) -> Puzzle:
    """Read tiles and a target, or raise a `PuzzleError` that says what is wrong.

    The target is the number marked by a word, `=`, `->` or `:`. With no mark it is the sole
    number above 100, or else the last.
    """
    *earlier, last = _groups(_without_titles(plain(text)))
    groups = [group for group in (*earlier, last) if group.typed]
    if groups and last.marked and not last.typed and len(groups[-1].typed) > 1:
        raise NotationError("I see no number after “target”.")
    if not groups:
        raise NotationError("I found no numbers there.")
    tiles_came_first = len(groups) == 2 and not " ".join(groups[0].typed).isdigit()
    runs = [_numbers(group, tiles_came_first and group is groups[1]) for group in groups]
    numbers = [number for run in runs for number in run]
    if len(numbers) == 1 and not groups[0].marked:
        raise NotationError(f"I found only {numbers[0]}, and I need tiles and a target.")
    target = numbers.pop(_target_position(runs, [group.marked for group in groups]))
    return Puzzle(tuple(numbers), target)


def _without_titles(text: str) -> str:
    """Drop lines of prose, such as `Round 3`, from above and below the numbers."""
    lines = [line for line in text.split("\n") if line.strip()]
    kept = [index for index, line in enumerate(lines) if not _is_title(line)]
    if not kept or not re.search(r"\d", "".join(lines[kept[0] : kept[-1] + 1])):
        return text
    return "\n".join(lines[kept[0] : kept[-1] + 1])


def _is_title(line: str) -> bool:
    words = set(_WORD.findall(line))
    numbers = re.findall(r"\d+", _DATE_OR_TIME.sub("", line))
    if not numbers:
        return not words or not words <= _KNOWN_WORDS
    labelled = re.search(r"#\d|\b(round|game|puzzle|episode|day|no)\W{0,3}\d", line)
    return len(numbers) == 1 and bool(labelled)


def _groups(text: str) -> list[_Group]:
    groups = [_Group()]
    for match in _TOKEN.finditer(text):
        kind, token = match.lastgroup, match[match.lastgroup or 0]
        if kind == "number":
            groups[-1].typed.append(token)
        elif token in _TARGET_WORDS or token == "🎯":
            groups.append(_Group(marked=True))
        elif token in _TILE_WORDS or (kind == "divider" and groups[-1].typed):
            groups.append(_Group())
        elif kind in ("negative", "decimal"):
            raise NotationError(f"{quoted(token)} is not a positive whole number.")
        elif kind == "other" or (kind == "word" and token not in _FILLER_WORDS):
            raise NotationError(f"I don't know what {quoted(token)} means here.")
    return groups


def _numbers(group: _Group, follows_tiles: bool) -> list[int]:
    """A group's values. A comma separates numbers, unless it plainly groups thousands."""
    spelled: list[str] = []
    for token in group.typed:
        alone = len(group.typed) == 1
        if not _WITH_THOUSANDS.fullmatch(token):
            spelled += token.split(",")
        elif ",0" in token or (
            alone and (follows_tiles or (group.marked and token.count(",") == 1))
        ):
            spelled.append(token.replace(",", ""))
        elif alone:
            spelled += token.split(",")
        else:
            raise AmbiguousError(
                f"Is {quoted(token)} one number or several? Write it without commas, "
                "or with a space after each."
            )
    return [_number(digits) for digits in spelled]


def _number(digits: str) -> int:
    if len(digits) > MAX_TARGET_DIGITS:
        raise LimitError(
            f"{quoted(digits)} is too long: a tile has up to {MAX_TILE_DIGITS} digits, "
            f"and a target up to {MAX_TARGET_DIGITS}."
        )
    if len(digits) > 2 and digits.startswith("0"):
        raise NotationError(f"{quoted(digits)} starts with 0. Write each number without spaces.")
    return int(digits)


def _target_position(runs: list[list[int]], marked: list[bool]) -> int:
    """Where the target stands among all the numbers."""
    numbers = [number for run in runs for number in run]
    if sum(marked) > 1:
        raise AmbiguousError("I see more than one target. Give one puzzle at a time.")
    if any(marked):
        index = marked.index(True)
        # In "843 target, 100 25 3" the word follows its number.
        follows = index == 1 and len(runs[0]) == 1 and len(runs[1]) > 1
        return 0 if follows else sum(map(len, runs[:index]))
    if len(runs) == 2:
        if 1 not in map(len, runs):
            raise AmbiguousError("I can't tell which number is the target. Put “target” before it.")
        return -1 if len(runs[1]) == 1 else 0
    large = [index for index, number in enumerate(numbers) if number > _LARGEST_TELEVISION_TILE]
    return large[0] if len(large) == 1 else -1
