"""Reading a numbers puzzle as people type it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.errors import AmbiguousError, LimitError, NotationError
from solvers.numbers.rules import (
    LARGE_TILES,
    MAX_TARGET_DIGITS,
    MAX_TILE_DIGITS,
    SMALL_TILES,
    Puzzle,
    is_television_deal,
)
from solvers.text import plain, quoted
from solvers.wording import plural, say

_TARGET_WORDS = {
    *("target", "goal", "total", "result", "aim", "objective", "t", "🎯"),
    *("make", "makes", "get", "reach", "need"),
}
_WEAK_TARGET_WORDS = {"to", "for"}  # "100 25 to 125", but also "how to solve 100 25 125".
_TILE_WORDS = {
    *("tiles", "tile", "numbers", "nums", "cards", "selection", "available", "given", "values"),
    *("from", "using", "use", "with"),
}
_FILLER_WORDS = {
    *("a", "and", "are", "can", "countdown", "countle", "day", "do", "got", "have", "hello"),
    *("help", "hi", "how", "i", "is", "me", "my", "number", "of", "out", "please", "puzzle"),
    *("round", "s", "solve", "thank", "thanks", "the", "these", "this", "today", "want", "was"),
    *("you", "large", "small", "big"),
}
_MARKS = _TARGET_WORDS | _WEAK_TARGET_WORDS
_KNOWN_WORDS = _MARKS | _TILE_WORDS | _FILLER_WORDS

_WORD = re.compile(r"[^\W\d_]+")
_DATE_OR_TIME = re.compile(r"\b(\d{4}-\d\d-\d\d|\d\d?([/.])\d\d?\2\d{4}|\d\d?:\d\d(:\d\d)?)\b")
_TOKEN = re.compile(
    r"""(?P<divider> [-—=]{0,4}> | [=:→⇒➡➔⟶] | equals\b )
      | (?P<negative> (?<![^\s,;=:(\[]) -\d+ )
      | (?P<decimal> (?<![\d.]) \d+ \. (?!0{1,2}\b) \d+ (?![\d.]*\d) )
      | (?P<unit> \d+ \ ? s\b )
      | (?P<number> \d+ (?:,\d+)* ) (?:\.0{1,2}\b)?
      | (?P<word> [^\W\d_]+ | 🎯 )
      | (?P<gap> [-\s,;|/.!?&()\[\]{}"'`“”‘’•·—、。] | \*\* | __ | ~~
             | [#\U0001F300-\U0001FAFF☀-✓❤] )
      | (?P<other> . )""",
    re.VERBOSE,
)
# The counts in "2 large 4 small", the number of a round, and the markers of a list.
_NOT_A_TILE = re.compile(
    r"""(?:^|\b(?:these|the|using|with|from|and)\ )
          (?:\ ?(?:\d|10)\ (?:numbers|tiles|cards|large|big|small)\b(?:,|\ and)?)+
      | \b[0-4]\ (?:large|big)\b (?:,?\ (?:and\ )?\d\ small\b)?+ (?!\W*\d)
      | \b(?:round|game|puzzle)\ (?:\d\d?:|(?:\#|no\.?\ ?)\d+:?)
      | ^\ ?\d\d?([.)])\ +(?=\d+\b(?!\1))""",
    re.VERBOSE | re.MULTILINE,
)
_VARIANT = re.compile(
    r"""\b(?: (?P<all> (?:(?:must|use|using|with)\ ){0,2} (?:all|every) (?:\ (?:the|six|of\ them))?
                      (?:\ (?:tiles?|numbers?))? )
            | (?P<whole> (?:no|without)\ fractions? (?:\ allowed)? )
            | (?P<fractions> (?:(?:with|allow|exact)\ ){0,2} fractions? (?:\ allowed)? )
            | (?:must(?:\ use|\ include)?|including) :?\ * (?P<required> \d+ (?:(?:[ ,]|and)+\d+)* )
          )\b""",
    re.VERBOSE,
)
_COUNT_OF_A_SIZE = re.compile(r"(\d+) (large|big|small)")
# A short line such as "without division" is a rule, and no title.
_RULE = re.compile(
    r"\b(?:(?<!puzzle )(?<!round )(?<!game )no(?!\.)|not|don['’]?t|never|without|only|except"
    r"|avoid|hint)\b"
)
_LONGEST_RULE = 5
_LABELLED_LIST = re.compile(r"^[^\d\n:=]+[:=](?=(?:[^\w\n]*+\d++){3,}[^\w\n]*$)", re.MULTILINE)
_ROW_ENTERED = re.compile(r"\s*\d+ ?[-+×x*÷/] ?\d+ ?=")
_SURVEY = re.compile(r"\b(?:(?:all |which )?targets|no target|map)\b")
_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


class _Variants(NamedTuple):
    required: tuple[int, ...]
    all_tiles: bool
    fractions: bool


@dataclass
class _Group:
    """A run of numbers as typed, and whether a word such as `target` stands before it."""

    marked: bool = False
    weakly: bool = False
    typed: list[str] = field(default_factory=list)


def parse(text: str) -> Puzzle:
    """Read tiles and a target, or raise a `PuzzleError` that says what is wrong.

    The target is the number marked by a word, `=`, `->` or `:`. With no mark it is the sole
    number above 100, or else the last. The variants are `must use 25 3`, `all tiles` and
    `fractions`.
    """
    return _parse(plain(text), usual_place=-1)


def _parse(text: str, usual_place: int) -> Puzzle:
    text, variants = _without_variants(text)
    text = _without_label(_without_titles(text))
    tiles, target = _tiles_and_target(text, usual_place)
    _check_counts(text, tiles)
    required = tiles if variants.all_tiles else variants.required
    return Puzzle(tiles, target, tuple(sorted(required, reverse=True)), variants.fractions)


def parse_tiles(text: str) -> tuple[int, ...] | None:
    """Tiles with no target: six from the television pool, or any beside the word `targets`."""
    text, asked = _SURVEY.subn(" ", plain(text))
    if not asked and _VARIANT.search(text):
        return None
    text = _without_label(_without_titles(text))
    groups = [group for group in _groups(text) if group.typed]
    if asked and any(group.marked for group in groups):
        raise AmbiguousError(say("Give a target, or ask for “targets”, but not both."))
    tiles = tuple(number for group in groups for number in _numbers(group, follows_tiles=False))
    if asked and not tiles:
        raise NotationError(say("I found no tiles there."))
    if asked or (len(groups) == 1 and not groups[0].marked and is_television_deal(tiles)):
        return Puzzle(tiles, 1).tiles  # Which checks them.
    return None


def parse_countle(text: str) -> Puzzle:
    """As copied from Countle's page: the target, then the tiles, among other lines."""
    lines = [line for line in plain(text).split("\n") if _is_part_of_a_countle(line)]
    if len(lines) < 2:
        return _parse(plain(text), usual_place=0)
    if lines[0].strip().isdigit() and _MARKS.isdisjoint(_WORD.findall(" ".join(lines))):
        lines[0] = f"target {lines[0]} from"
    return _parse("\n".join(lines), usual_place=0)


def _is_part_of_a_countle(line: str) -> bool:
    words = set(_WORD.findall(line))
    if _VARIANT.fullmatch(line.strip()) or _is_a_rule(line):
        return True
    if not re.search(r"\d", line):
        return line.strip(" :") in _TARGET_WORDS | _TILE_WORDS
    is_a_list = len(re.findall(r"\d+", _DATE_OR_TIME.sub("", line))) > 3
    return (is_a_list or words <= _KNOWN_WORDS) and not (
        _is_title(line) or _ROW_ENTERED.match(line)
    )


def _without_variants(text: str) -> tuple[str, _Variants]:
    found = list(_VARIANT.finditer(text))
    required = [_number(n) for one in found for n in re.findall(r"\d+", one["required"] or "")]
    kinds = {one.lastgroup for one in found}
    if {"whole", "fractions"} <= kinds:
        raise AmbiguousError(say("I see both “fractions” and “no fractions”."))
    return _VARIANT.sub(" ", text), _Variants(tuple(required), "all" in kinds, "fractions" in kinds)


def _tiles_and_target(text: str, usual_place: int) -> tuple[tuple[int, ...], int]:
    *earlier, last = _groups(text)
    groups = [group for group in (*earlier, last) if group.typed]
    if not groups:
        raise NotationError(say("I found no numbers there."))
    tiles_came_first = len(groups) == 2 and not " ".join(groups[0].typed).isdigit()
    runs = [_numbers(group, tiles_came_first and group is groups[1]) for group in groups]
    numbers = [number for run in runs for number in run]
    if len(numbers) == 1 and not groups[0].marked:
        raise NotationError(
            say("I found only {number}, and I need tiles and a target.", number=numbers[0])
        )
    if last.marked and not last.typed and len(runs[-1]) > 1 and max(numbers) <= max(LARGE_TILES):
        raise NotationError(say("I see no number after “target”."))
    place = _marked_place(runs, [group.marked for group in groups])
    target = numbers.pop(_likely_place(numbers, usual_place) if place is None else place)
    return tuple(numbers), target


def _check_counts(text: str, tiles: tuple[int, ...]) -> None:
    large = sum(tile > max(SMALL_TILES) for tile in tiles)
    for said in _COUNT_OF_A_SIZE.finditer(" ".join(one[0] for one in _NOT_A_TILE.finditer(text))):
        if int(said[1]) != (count := len(tiles) - large if said[2] == "small" else large):
            raise NotationError(
                say(
                    "That says {typed}, but I count {count} in the tiles.",
                    typed=quoted(said[0]),
                    count=count,
                )
            )


def _without_label(text: str) -> str:
    """Beside a target, the only list of numbers is the tiles, whatever it is called."""
    label = _LABELLED_LIST.search(text)
    if not label or _is_a_rule(label[0]) or not _MARKS.isdisjoint(_WORD.findall(label[0])):
        return text
    before, after = text[: label.start()], text[label.end() :]
    others = before + after.partition("\n")[2]
    is_sole = len(re.findall(r"\d+", others)) == 1 and _TARGET_WORDS & set(_WORD.findall(others))
    return f"{before}tiles {after}" if is_sole and not _COUNT_OF_A_SIZE.search(text) else text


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
    if words & {"target", "goal"} or _is_a_rule(line):
        return False
    if not numbers:
        return not words or not words <= _KNOWN_WORDS
    labelled = re.search(
        r"#\d|\b(round|game|puzzle|episode|day|no|count(down|le))[ .]{0,2}\d", line
    )
    return len(numbers) == 1 and bool(labelled)


def _is_a_rule(line: str) -> bool:
    return len(line.split()) <= _LONGEST_RULE and bool(_RULE.search(line))


def _groups(text: str) -> list[_Group]:
    groups, after_a_number = [_Group()], False
    for match in _TOKEN.finditer(_NOT_A_TILE.sub(" ", text)):
        kind, token = match.lastgroup, match[match.lastgroup or 0]
        if kind == "number":
            groups[-1].typed.append(token)
        elif token in _MARKS:
            if groups[-1].typed or not groups[-1].marked:
                groups.append(_Group(marked=True, weakly=True))
            groups[-1].weakly &= token in _WEAK_TARGET_WORDS
        elif token in _TILE_WORDS or (kind == "divider" and after_a_number):
            groups.append(_Group())
        elif kind in ("negative", "decimal"):
            raise NotationError(say("{typed} is not a positive whole number.", typed=quoted(token)))
        elif kind in ("other", "unit") or (kind == "word" and token not in _FILLER_WORDS):
            raise NotationError(say("I don't know what {typed} means here.", typed=quoted(token)))
        after_a_number = kind == "number" or (after_a_number and kind == "gap")
    for group in groups:
        group.marked &= not group.weakly or len(group.typed) == 1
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
                say(
                    "Is {typed} one number or several? Write it without commas, or with a space "
                    "after each.",
                    typed=quoted(token),
                )
            )
    return [_number(digits) for digits in spelled]


def _number(digits: str) -> int:
    if len(digits) > MAX_TARGET_DIGITS:
        raise LimitError(
            plural(
                "{typed} is too long: a tile has up to {n} digit, and a target up to {most}.",
                "{typed} is too long: a tile has up to {n} digits, and a target up to {most}.",
                MAX_TILE_DIGITS,
                typed=quoted(digits),
                most=MAX_TARGET_DIGITS,
            )
        )
    if len(digits) > 2 and digits.startswith("0"):
        raise NotationError(
            say("{typed} starts with 0. Write each number without spaces.", typed=quoted(digits))
        )
    return int(digits)


def _marked_place(runs: list[list[int]], marked: list[bool]) -> int | None:
    """Where the target stands among all the numbers, if a word or a sign says so."""
    if sum(marked) > 1:
        raise AmbiguousError(say("I see more than one target. Give one puzzle at a time."))
    if any(marked):
        index = marked.index(True)
        # In "843 target, 100 25 3" the word follows its number.
        follows = index == 1 and len(runs[0]) == 1 and len(runs[1]) > 1
        if index and not follows and len(runs[index]) > 1:
            raise AmbiguousError(say("I see several numbers after “target”. Write it as just one."))
        return 0 if follows else sum(map(len, runs[:index]))
    if len(runs) == 2:
        if 1 not in map(len, runs):
            raise AmbiguousError(
                say("I can't tell which number is the target. Put “target” before it.")
            )
        return -1 if len(runs[1]) == 1 else 0
    return None


def _likely_place(numbers: list[int], usual: int) -> int:
    large = [index for index, number in enumerate(numbers) if number > max(LARGE_TILES)]
    if len(large) == 1:
        return large[0]
    # A Countle's tiles are television's, so a number such as 96 can only be its target.
    odd = [at for at, number in enumerate(numbers) if number not in (*SMALL_TILES, *LARGE_TILES)]
    return odd[0] if usual == 0 and len(odd) == 1 else usual
