"""The words that the bot will show."""

from solvers import letters
from solvers.letters import Rack
from solvers.words import Entry
from solvers.words.house_rules import USUAL_RULES, HouseRules


def fit_to_show(rack: Rack, rules: HouseRules = USUAL_RULES) -> tuple[Entry, ...]:
    """A word that may offend counts when a player gives it, but is never offered."""
    return tuple(entry for entry in letters.solve(rack, rules=rules) if not entry.offensive)
