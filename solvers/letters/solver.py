"""The words in a rack, and the check of a player's word."""

from solvers.budget import Budget
from solvers.errors import IllegalError
from solvers.letters.notation import parse_word
from solvers.letters.rules import BLANK, Rack
from solvers.wording import say
from solvers.words import Entry, look_up
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.lookup import made_from


def solve(
    rack: Rack, budget: Budget | None = None, *, rules: HouseRules = USUAL_RULES
) -> tuple[Entry, ...]:
    """Every word, longest first and then commonest first. It is too quick to need its budget."""
    letters = rack.letters.replace(BLANK, "")
    return tuple(made_from(letters, rack.blanks, rules=rules, language=rack.language))


def check(rack: Rack, answer: str, *, rules: HouseRules = USUAL_RULES) -> Entry:
    """The word that `answer` gives, or a `PuzzleError` that says why it does not count."""
    word = parse_word(answer, rack.language)
    rack.check_spells(word)
    if entry := look_up(word, rules, language=rack.language):
        return entry
    if rules.in_language(rack.language).bars(word):
        raise IllegalError(say("{word} is an American spelling.", word=word.upper()))
    raise IllegalError(say("{word} is not in my dictionary.", word=word.upper()))
