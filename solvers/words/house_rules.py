"""What some players have agreed to count, where that is not just what the dictionary has."""

from dataclasses import dataclass
from functools import cache

from solvers.words.entries import AMERICAN_FILE, rows_of
from solvers.words.languages import ENGLISH, language_named


@dataclass(frozen=True, slots=True)
class HouseRules:
    """If `british`, American spellings are out, as on television. `allowed` words always count."""

    british: bool = False
    allowed: tuple[str, ...] = ()

    def in_language(self, language: str) -> "HouseRules":
        """With those of the allowed words that it can spell, as it plays them."""
        alphabet = language_named(language).tiles
        allowed = filter(alphabet.spells, dict.fromkeys(map(alphabet.folded, self.allowed)))
        return HouseRules(self.british and language == ENGLISH, tuple(allowed))

    def bars(self, word: str) -> bool:
        return self.british and word in _american_spellings() and word not in self.allowed


USUAL_RULES = HouseRules()


@cache
def _american_spellings() -> frozenset[str]:
    return frozenset(word for (word,) in rows_of(AMERICAN_FILE))
