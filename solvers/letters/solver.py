"""The words in a rack, and the check of a player's word."""

from solvers.budget import Budget
from solvers.errors import IllegalError
from solvers.letters.notation import parse_word
from solvers.letters.rules import BLANK, Rack
from solvers.words import Entry, look_up
from solvers.words.lookup import made_from


def solve(rack: Rack, budget: Budget | None = None) -> tuple[Entry, ...]:
    """Every word, longest first and then commonest first. It is too quick to need its budget."""
    return tuple(made_from(rack.letters.replace(BLANK, ""), rack.blanks))


def check(rack: Rack, answer: str) -> Entry:
    """The word that `answer` gives, or a `PuzzleError` that says why it does not count."""
    word = parse_word(answer)
    rack.check_spells(word)
    if entry := look_up(word):
        return entry
    raise IllegalError(f"{word.upper()} is not in my dictionary.")
