"""The words that count in a letters game, how rare each is, and whose spelling."""

import re
from collections import defaultdict
from collections.abc import Collection

from scripts.dictionary.forms import regular_forms
from scripts.dictionary.sources import Sources, own_lines, zipf
from solvers.words.entries import COMMON, RARE
from solvers.words.inflections import possible_bases

UNCOMMON = 60

# SCOWL counts letters, their plurals and some symbols as words. These are the real ones among them.
_ONE_LETTER_WORDS = {"a", "i", "o"}
_WITHOUT_VOWELS = re.compile(r"brr+|crwths?|cwms?|hmm|nth|pfft|psst|pwns?|shh?|(tsk)+s?|zzz")
_PREFIX = re.compile("anti|bio|co|cyber|de|eco|micro|mis|multi|nano|non|out|over|pre|re|sub|un")
_SHORTEST_UNCHECKED = 6  # A spelling checker's shorter words are often symbols.
_IZE = r"(?<=...[iy]){}(?=e[drs]?$|ers$|ing|ations?$|able$)"
_OUR = "arbo|ardo|armo|behavio|cando|clamo|colo|favo|fervo|flavo|harbo|hono|humo|labo|neighbo|odo"
_OUR += "|parlo|ranco|rigo|rumo|savo|splendo|tumo|valo|vapo|vigo"
_TO_BRITISH = (
    (f"({_OUR})r", r"\1ur"),
    ("(cent|fib|lit|met|theat|sab)er(?=s?$)", r"\1re"),
    ("(h|an|p|gyn|pal|arch|leuk)e(?=m|sth|d[io]|col|o)", r"\1ae"),
    ("(?<=[a-z]{3}[ae])l(?=ed$|ing$|ers?$)", "ll"),
)


def rarities(sources: Sources) -> dict[str, int]:
    words = _from_scowl(sources)
    doubtful = _names_and_abbreviations(sources) | sources.misspellings
    doubtful |= set(" ".join(own_lines("not_words.txt")).split())
    known = set(words)
    for word in _attested(sources, known) - known:
        if word not in doubtful and doubtful.isdisjoint(_new_bases(word, known)):
            words[word] = UNCOMMON if zipf(word) >= 2.5 and len(word) > 4 else RARE
    for line in own_lines("meanings.tsv"):
        for word in line.partition("\t")[0].split():
            usual = COMMON if zipf(word) >= 2.5 else UNCOMMON
            words[word] = min(words.get(word, RARE), usual)
    return {word: rarity for word, rarity in words.items() if _is_no_symbol(word)}


def _from_scowl(sources: Sources) -> dict[str, int]:
    words: dict[str, int] = {}
    for word, dialect, kind, size in sources.scowl:
        if kind == "words" and size <= RARE and re.fullmatch("[a-z]+", word):
            # A variant spelling is accepted, but is not one to set.
            rarity = max(size, COMMON + 5) if "variant" in dialect else size
            words[word] = min(rarity, words.get(word, RARE))
    return words


def _attested(sources: Sources, known: set[str]) -> set[str]:
    """A list made for word games is trusted. Any other needs a second witness."""
    largest = {one.written for one in sources.scowl if one.kind == "words"}
    defined = {word for word in sources.open_wordnet if zipf(word) or word in sources.cspell}
    checked = {word for word in sources.cspell if len(word) >= _SHORTEST_UNCHECKED}
    in_phrases = {word for phrase in sources.wordnet.senses for word in phrase.split()[1:]}
    found = sources.game_words | largest & sources.in_use_in_gcide | defined & (largest | checked)
    found |= checked & largest - in_phrases
    found |= {word for word in checked - known if _is_built_from(word, known)}
    forms = {form for word in found - known for form in regular_forms(word)}
    return {word for word in found | forms & checked if re.fullmatch("[a-z]+", word)}


def _is_built_from(word: str, known: set[str]) -> bool:
    """As DEINSTALL and EGGCORN are."""
    return any(
        word[cut:] in known
        and zipf(word[cut:]) >= 3
        and (
            _PREFIX.fullmatch(word[:cut])
            or (cut > 2 and word[:cut] in known and zipf(word[:cut]) >= 4)
        )
        for cut in range(2, len(word) - 3)
    )


def _names_and_abbreviations(sources: Sources) -> set[str]:
    written = {one.written for one in sources.scowl if one.size <= RARE}
    written |= sources.cspell | sources.wordnet.senses.keys()
    short = {
        one.written for one in sources.scowl if one.kind == "abbreviations" and one.size <= RARE
    }
    ordinary = sources.game_words & sources.wordnet.senses.keys()
    return ({word.lower() for word in written if not word.islower()} | short) - ordinary


def _new_bases(word: str, known: Collection[str]) -> list[str]:
    bases = list(possible_bases(word, "noun"))
    return [] if any(base in known for base in bases) else bases


def _is_no_symbol(word: str) -> bool:
    if len(word) == 1:
        return word in _ONE_LETTER_WORDS
    return bool(re.search("[aeiouy]", word) or _WITHOUT_VOWELS.fullmatch(word))


class Spellings:
    """`american` are those that Oxford would not print, so REALIZE is only in `not_british`."""

    def __init__(self, sources: Sources, words: dict[str, int]) -> None:
        lists = defaultdict(set)
        for word, dialect, kind, size in sources.scowl:
            if kind == "words" and size <= max(words.get(word, 0), UNCOMMON):
                lists[dialect].add(word)
        either, british = lists["english"], lists["british"] | lists["british_variant_1"]
        american = lists["american"] | lists["variant_1"]
        self.not_british = american - lists["british"] - either - (british - lists["american"])
        self.american = lists["american"] - british - lists["british_z"] - either
        self.british = british - american - either
        unsorted = {word for word, rarity in words.items() if rarity > 70} - american - british
        self._infer(unsorted, words)
        self.american -= sources.cspell_of("gb")  # British dictionaries also give WHISKEY.

    def _infer(self, unsorted: set[str], words: Collection[str]) -> None:
        """Of rare words, from their having a twin in the other spelling."""
        for word in unsorted:
            if (twin := re.sub(_IZE.format("z"), "s", word)) != word and twin in words:
                self.not_british.add(word)
                self.british |= {twin} & unsorted
            for pattern, british in _TO_BRITISH:
                if (twin := re.sub(pattern, british, word)) != word and twin in words:
                    self.american.add(word)
                    self.not_british.add(word)
                    self.british |= {twin} & unsorted

    def of(self, written: str) -> str:
        words = set(re.findall("[A-Za-z]+", written))
        return "a" if words & self.not_british else "b" if words & self.british else ""
