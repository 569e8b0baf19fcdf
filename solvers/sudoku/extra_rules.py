"""Words that state an extra rule. Solved without it, a grid would get a false answer."""

import re

from solvers.errors import LimitError
from solvers.text import quoted
from solvers.wording import say

_NAMES = (
    r"(?<!symmetry: )(?:anti\W?)?diagonal(?:s|ly)?(?!\W*(?:symmetr|mirror))|(?:little\W?)?killers?"
    r"|cages?|jigsaws?|irregular|squiggly|nonomino|toroidal|anti\W?(?:knight|king|queen)s?"
    r"|(?:knight|king)\W?s?\W?moves?|knights?|thermo(?:meter)?s?|windoku|hyper|arrows?|sandwich"
    r"|kropki|renban|whispers?|palindromes?|(?:non\W?)?consecutive|odd\W?even|even\W?odd"
    r"|greater\W?than|inequality|futoshiki|samurai|disjoint(?:\W?(?:group|set)s?)?"
    r"|girandola|argyle|cent(?:er|re)\W?dot"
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
    """The puzzle has a rule that we lack, or cannot use as it was given."""

    def __init__(self, rule: str, sentence: str = "") -> None:
        unknown = say(
            "I don't know the rule {rule}, and an answer that left it out would be false.",
            rule=quoted(rule),
        )
        super().__init__(sentence or unknown)
        self.rule = rule


def rules_in(text: str) -> list[str]:
    if named := _RULE.findall(text):
        return named
    found = _LONE_X.search(text)
    if not found or len(re.findall(r"[\d._*-]", text)) == _CELLS_AFTER_A_BLANK:
        return []
    return [next(filter(None, found.groups()))]


def without_rules(text: str) -> str:
    """Less the words that `rules_in` finds."""
    rest, count = _RULE.subn("", text)
    return rest if count else _LONE_X.sub("", text)


def refuse_extra_rules(text: str) -> None:
    """For the words that come with a picture or a saved game."""
    if rules := rules_in(text):
        sentence = say(
            "I can't use the rule {rule} with a picture or an app's file. Send the puzzle as text.",
            rule=quoted(rules[0]),
        )
        raise UnknownRuleError(rules[0], sentence)
