"""Taking the extra rules out of a text, so that what is left reads as any other Sudoku does."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from solvers.errors import AmbiguousError, LimitError, NotationError
from solvers.sudoku import saved
from solvers.sudoku.extra_rules import UnknownRuleError, rules_in, without_rules
from solvers.sudoku.rules import CELLS, SIDE, Grid
from solvers.sudoku.variants import killers, links
from solvers.sudoku.variants.puzzle import Variant
from solvers.sudoku.variants.rule import Clue, Rule
from solvers.sudoku.variants.rules import RULES
from solvers.sudoku.variants.rules.cage import CAGE
from solvers.sudoku.variants.rules.region import REGION
from solvers.sudoku.variants.ruleset import Ruleset, ruleset_of
from solvers.sudoku.variants.spelling import CLUE, DIAGONALS, NO_GIVENS, clue_from
from solvers.text import MAX_CHARACTERS, quoted
from solvers.wording import plural, say, sentences

_LONGEST_RULES = MAX_CHARACTERS - 4 * CELLS  # Spelled out. A player's entries must fit too.
_FEWEST_OF_A_GRID = 60  # Cells. What has more was meant as one.

_JSUDOKU = re.compile(r"3x3:(d?):k:([\d:]*)")
_POINTERS = re.compile(
    r"(?<!\S)(?=\S{50})(?=(?:[^\s<^]*+[<^]){3})[^\s=/]+(?!\S)"
    r"|(?<=killer )(?=\S*[A-Za-j<>^])(?![A-Za-z.]{81}\s+[A-Za-z]\W*\d)[\w<>^`',.]{81}(?!\S)",
    re.ASCII,
)
_MAP = re.compile(
    r"(?<![^\s:])(?![.xX\s/]{81})(?:(?:[A-Za-z.] ?){8}[A-Za-z.][\s/]*+){9}(?<![^\s/])"
)
_SUM = re.compile(r"\b([A-Za-z]) ?[=:]? ?(\d\d?)\b(?![.+])[,;]?")
_JIGSAW = re.compile(rf"(?i)\b(?:{REGION.words})\b")
_BLOCK = re.compile(r"(?<!\S)(?:\S{81,}|(?:\S{9}\s+){8}\S{9}|(?:\S\s+){80}\S)(?!\S)")
_X = re.compile(r"(?<!\S)x\s+(?=[\d.+]{81})")
_HOW_TO_PLACE = {
    # Translators: Keep “killer” in English, as it is what to type.
    CAGE.name: say(
        "After the word killer, send nine rows of nine letters, one letter for each cage, and "
        "then the sums, as in a=12 b=7."
    ),
    # Translators: Keep “jigsaw” in English, as it is what to type.
    REGION.name: say("After the word jigsaw, send 81 cells, and then 81 labels for their regions."),
}


@dataclass(frozen=True)
class Stated:
    rules: Ruleset
    rest: str  # The grid, and any progress or remarks.
    only_drawn: tuple[str, ...] = ()

    def on(self, grid: Grid) -> Grid:
        if not (self.rules.clues or self.only_drawn):
            return grid
        return Variant(grid.cells, rules=self.rules, only_drawn=self.only_drawn)


def is_written_out(text: str) -> bool:
    """Whether it has cages, regions or a link, in a form that could be nothing else."""
    if len(text) > MAX_CHARACTERS + 1:
        return False
    link = links.LINK.search(text)
    if (link and "tinyurl" not in link[0]) or _JSUDOKU.search(text) or _POINTERS.search(text):
        return True
    is_placed = any(word[2] for word in CLUE.finditer(text))
    return (
        is_placed
        or bool(_MAP.search(text) and len(_SUM.findall(text)) > 2)
        or bool(_JIGSAW.search(text) and _BLOCK.search(text))
    )


@lru_cache(maxsize=8)  # One message is read many times.
def take_rules(text: str) -> Stated | None:
    """None if it states none. Raises a `PuzzleError` if it states one that we cannot use."""
    if len(text) > MAX_CHARACTERS or saved.is_document(text):
        return None
    if not (
        rules_in(text)
        or CLUE.search(text)
        or is_written_out(text)
        or _X.search(text)
        or links.LINK.match(text)
    ):
        return None
    return _Reader(text).stated()


def less_rules(text: str) -> str:
    return stated.rest if (stated := take_rules(text)) else text


def rules_named(word: str) -> list[Rule]:
    """By a word that `extra_rules` has found."""
    bare = re.sub(r"(?i)^sudoku\W?|[-_ ]?sudokus?$", "", word)
    return [rule for rule in RULES.values() if rule.words and re.fullmatch(rule.words, bare, re.I)]


class _Reader:
    """Each form is cut out of the text as it is read."""

    def __init__(self, text: str) -> None:
        self._text, self._clues = text, list[Clue]()
        self._only_drawn: tuple[str, ...] = ()

    def stated(self) -> Stated:
        self._cut(links.LINK, self._link)
        self._cut(_JSUDOKU, self._jsudoku)
        self._clues += map(clue_from, CLUE.finditer(self._text))
        self._text = CLUE.sub("", self._text)
        self._cut(_POINTERS, lambda found: self._cages(killers.from_pointers(found[0]), found))
        self._map()
        self._regions()
        self._words()
        rules = ruleset_of(self._clues)
        if len(Variant((0,) * CELLS, rules=rules).spelling) > _LONGEST_RULES:
            raise LimitError(say("That puzzle has more cages, lines and marks than I can keep."))
        return Stated(rules, self._text.strip(), self._only_drawn)

    def _cut(self, form: re.Pattern[str], read: Callable[[re.Match[str]], str]) -> None:
        if (count := len(form.findall(self._text))) > 1:
            raise AmbiguousError(
                plural(
                    "I see {n} puzzle there. Give one at a time.",
                    "I see {n} puzzles there. Give one at a time.",
                    count,
                )
            )
        self._text = form.sub(read, self._text)

    def _link(self, link: re.Match[str]) -> str:
        givens, clues, self._only_drawn = links.read(link)
        self._clues += clues
        return givens

    def _jsudoku(self, found: re.Match[str]) -> str:
        self._clues += DIAGONALS if found[1] else ()
        return self._cages(killers.from_jsudoku(found[2]), found)

    def _cages(self, cages: tuple[Clue, ...], found: re.Match[str]) -> str:
        """An empty grid takes their place, unless the text has givens."""
        self._clues += cages
        rest = found.string[: found.start()] + found.string[found.end() :]
        rest = re.sub(r"(?i)r\dc\d\W*\d", "", rest)
        return "" if len(re.findall(r"[\d._*]", rest)) > _FEWEST_OF_A_GRID else f"{NO_GIVENS} "

    def _map(self) -> None:
        if (sums := _SUM.findall(self._text)) and _MAP.search(self._text):
            self._text = _SUM.sub("", self._text)
            self._cut(
                _MAP,
                lambda it: self._cages(killers.from_map(re.sub(r"[\s/]", "", it[0]), sums), it),
            )

    def _regions(self) -> None:
        if not _JIGSAW.search(self._text) or any(c.rule == REGION.name for c in self._clues):
            return
        text = _JIGSAW.sub("", self._text)
        if len(blocks := list(_BLOCK.finditer(text))) < 2:
            return
        labels = "".join(blocks[1][0].split())
        for label, cells in killers.grouped(labels).items():
            if len(cells) != SIDE or len(labels) != CELLS:
                raise NotationError(
                    say(
                        "A jigsaw has 9 regions of 9 cells, but I count {labels}, and {typed} is "
                        "on {some_cells}.",
                        labels=plural("{n} label", "{n} labels", len(labels)),
                        typed=quoted(str(label)),
                        some_cells=plural("{n} cell", "{n} cells", len(cells)),
                    )
                )
            self._clues.append(Clue(REGION.name, cells))
        self._text = text[: blocks[1].start()] + text[blocks[1].end() :]

    def _words(self) -> None:
        """A second pass finds an x that other words kept from the grid."""
        while words := rules_in(self._text):
            for word in words:
                self._word(word)
            self._text = without_rules(self._text)
        self._text, count = _X.subn("", self._text)
        self._clues += DIAGONALS * count

    def _word(self, word: str) -> None:
        if not (named := rules_named(word)):
            raise UnknownRuleError(word)
        if re.search(rf"(?i)\b(?:no[nt]?|without)\W+{re.escape(word)}", self._text):
            raise UnknownRuleError(
                word,
                say("If the rule {rule} does not apply, leave that word out.", rule=quoted(word)),
            )
        if 0 in named[0].sizes:
            self._clues += (Clue(rule.name) for rule in named)
        elif not any(RULES[clue.rule] in named for clue in self._clues):
            how = _HOW_TO_PLACE.get(named[0].name, say("Send the puzzle's long f-puzzles link."))
            lack = say("I know the rule {rule}, but not where it applies.", rule=quoted(word))
            raise UnknownRuleError(word, sentences(lack, how))
