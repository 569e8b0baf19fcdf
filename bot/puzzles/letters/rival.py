"""The computer at letters. It is less likely to see a word the longer and the rarer that is."""

from random import Random

from bot.core.rules import Challenge, Effort
from bot.core.tasks import Work
from bot.puzzles.letters.finding import fit_to_show
from bot.puzzles.letters.games import verdict_on
from bot.puzzles.letters.tasks import rack_of
from solvers.letters import Rack
from solvers.letters.rules import TELEVISION_LETTERS
from solvers.words import Entry
from solvers.words.entries import COMMONEST
from solvers.words.house_rules import USUAL_RULES, HouseRules

# For each strength: what each letter past four leaves of its chance to see a word, and the rise in
# rarity that halves that chance.
_KEPT_FOR_A_LETTER, _HALVING_RARITY = (0.4, 0.62, 0.9), (6, 14, 60)
_CONUNDRUMS_SEEN = 0.25, 0.6, 0.95  # Of the commonest words.
_SOONEST, _LATEST = (15, 8, 3), 30


def play(challenge: Challenge, work: Work) -> Effort:
    return effort(rack_of(challenge.spelling), challenge.strength, Random(), work.job.house_rules)


def effort(rack: Rack, strength: int, rng: Random, rules: HouseRules = USUAL_RULES) -> Effort:
    entries = fit_to_show(rack, rules)
    for entry in entries:
        chance = _KEPT_FOR_A_LETTER[strength] ** max(len(entry.word) - 4, 0) * _known(
            entry, strength
        )
        if rng.random() < chance:
            return Effort(verdict_on(entry.word, entries[0].word), _seconds(strength, rng))
    return Effort()


def buzz(challenge: Challenge, work: Work) -> Effort:
    rng, strength = Random(), challenge.strength
    entry = fit_to_show(rack_of(challenge.spelling), work.job.house_rules)[0]
    is_seen = rng.random() < _CONUNDRUMS_SEEN[strength] * _known(entry, strength) ** 0.5
    if not is_seen or len(entry.word) < TELEVISION_LETTERS:
        return Effort()
    return Effort(verdict_on(entry.word, entry.word, points=10), _seconds(strength, rng))


def _known(entry: Entry, strength: int) -> float:
    rarer = max(entry.rarity - COMMONEST, 0)
    return float(0.5 ** (rarer / _HALVING_RARITY[strength]))


def _seconds(strength: int, rng: Random) -> float:
    return rng.uniform(_SOONEST[strength], _LATEST)
