"""Words that state a rule which we lack. Solved without it, a grid would get a false answer."""

import re

from solvers.errors import LimitError
from solvers.text import quoted

_NAMES = (
    r"(?<!symmetry: )(?:anti\W?)?diagonal(?:s|ly)?(?!\W*(?:symmetr|mirror))|(?:little\W?)?killers?"
    r"|cages?|jigsaws?|irregular|squiggly|nonomino|toroidal|anti\W?(?:knight|king|queen)s?"
    r"|(?:knight|king)\W?s?\W?moves?|knights?|thermo(?:meter)?s?|windoku|hyper|arrows?|sandwich"
    r"|kropki|renban|whispers?|palindromes?|(?:non\W?)?consecutive|odd\W?even|even\W?odd"
    r"|greater\W?than|inequality|futoshiki|samurai|disjoint|girandola|argyle|cent(?:er|re)\W?dot"
    r"|extra\W?regions?|kenken|calcudoku|latin\W?square|sudoku\W?xv?(?![-\w.])|sudokux"
)
# These also name blanks, techniques and much else.
_BEFORE_SUDOKU = r"xv?|asterisk|skyscrapers?|miracle|chess|colou?r|offset|odd|even|frame"
_RULE = re.compile(
    rf"(?<![a-z])(?:(?:{_NAMES})(?:sudokus?)?|(?:{_BEFORE_SUDOKU})[-_ ]?sudokus?)(?![a-z])",
    re.IGNORECASE,
)
# An x is also a blank, so it names the rule only where no other x keeps it company.
_LONE_X = re.compile(
    r"\A[\s#]*(xv?)(?: sudoku)?[\s:]*\Z"
    r"|\A[\s#]*(xv?)[\s:]+(?=[\d._*-]{9}|[+|]-|\d\D*?\d.*\n)(?!.*x)"
    r"|(?<![^\s(])(xv?)[\s:)]+(?=\S{81}(?!\S))|(?<=\S{81}) +\(?(xv?)\)?\s*\Z",
    re.IGNORECASE | re.DOTALL,
)
_CELLS_AFTER_A_BLANK = 80


class UnknownRuleError(LimitError):
    """The puzzle is a variant."""

    def __init__(self, rule: str) -> None:
        super().__init__(rule)
        self.rule = rule

    def __str__(self) -> str:
        return (
            f"I don't know the rule {quoted(self.rule)}: I know only rows, columns and boxes. "
            "If this is a classic Sudoku, send it without that word."
        )


def rule_in(text: str) -> str | None:
    if found := _RULE.search(text):
        return found[0]
    found = _LONE_X.search(text)
    if not found or len(re.findall(r"[\d._*-]", text)) == _CELLS_AFTER_A_BLANK:
        return None
    return next(filter(None, found.groups()))


def without_rules(text: str) -> str:
    return _LONE_X.sub("", _RULE.sub("", text))


def refuse_extra_rules(text: str) -> None:
    if rule := rule_in(text):
        raise UnknownRuleError(rule)
