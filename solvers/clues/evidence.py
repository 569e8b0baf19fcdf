"""What speaks for each reading of each entry that fits, as named columns of numbers."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.clues import blanks, grammar
from solvers.clues.building import Field, Kind
from solvers.clues.index import Floats, Index, Ints
from solvers.clues.terms import ENDINGS

Columns: TypeAlias = Iterator[tuple[str, NDArray[Any]]]

# How much a clue's word counts in each `Field` of a sense.
_FIELD_WEIGHTS = np.array([1, 0.9, 1, 0.95, 0.6, 0.7, 0.8, 0.4], np.float32)
_UNRELATED = 0.2  # The cosine up to which two words have nothing in common.
_ALIKE = 0.8
_BESIDE_A_BLANK = 0.4  # How much meaning counts, where the answer only has to complete a phrase.


class Evidence:
    def __init__(self, index: Index, text: str, readings: NDArray[Any]) -> None:
        self._index, self.phrasing = index, grammar.phrasing_of(text)
        self._ending, self._part, self._kind, self._share = (
            readings[name].copy() for name in ("ending", "part", "kind", "share")
        )
        self._base = readings["base"].astype(np.intp)  # Any other type is converted at each use.
        self._entries = index.entries.take(readings["entry"])
        self._lengths = range(
            index.length_of(readings["entry"][0]), index.length_of(readings["entry"][-1]) + 1
        )
        self._ease = index.ease(readings["entry"])
        self._own = self._entries["term"].astype(np.intp)
        senses, self._sense = np.unique(readings["sense"], return_inverse=True)
        self._terms, self._fields, self._offsets = index.rows_of(senses)
        self._keys = [index.base_term(word) for word in self.phrasing.keywords]
        rarities = np.minimum(index.rarities[self._keys], 8.5)
        self._weights = rarities / (rarities.sum() or 1)
        self._rarity = float(rarities.sum())
        self._cosines = list(map(self._cosines_with, self._keys))
        self._field_weights = _FIELD_WEIGHTS[self._fields]
        self._is_a_blank = any(word[0] == "_" for word in self.phrasing.words)
        self.phrases = blanks.completions(index, self.phrasing.words)

    def columns(self) -> Columns:
        yield from chain(self._entry(), self._grammar(), self._blank())
        meaning = chain(self._definition(), self._nearness(), self._whole(), self._associations())
        for name, column in meaning:
            yield name, column * np.float32(_BESIDE_A_BLANK) if self._is_a_blank else column

    def _entry(self) -> Columns:
        entries, phrasing = self._entries, self.phrasing
        zipf = entries["zipf"] / np.float32(10)
        yield "frequency", zipf
        yield "very frequent", np.maximum(zipf - 4, 0)
        yield "score", entries["score"] / np.float32(100)
        yield "ease", self._ease
        yield "phrase", entries["breaks"] > 0
        yield "share", np.log(self._share)
        for kind in list(Kind)[1:]:
            yield kind.name.lower().replace("_", " "), self._kind == kind
        is_name = (self._kind == Kind.NAME) | (self._kind == Kind.PART_OF_NAME)
        yield "name for name", (is_name | entries["is_name"]) & phrasing.has_name
        yield (
            "short for short",
            ((self._kind == Kind.ABBREVIATION) | entries["is_name"])
            & phrasing.asks_for_abbreviation,
        )
        is_said = self._marking([*self._keys, *map(self._index.term, phrasing.words)])
        yield "in the clue", is_said[self._base] | is_said[self._own]

    def _marking(self, terms: list[int]) -> NDArray[np.bool_]:
        """For every term, whether it is one of these."""
        found = np.zeros(len(self._index.rarities), np.bool_)
        found[terms] = True
        return found

    def _grammar(self) -> Columns:
        expected = grammar.expected_forms(self._index, self.phrasing)
        is_open = not self._is_a_blank
        is_defined = self._kind != Kind.UNDEFINED
        yield (
            "form",
            np.log(expected + 0.03)[self._part, self._ending]
            * (is_open & (self._part < len(expected) - 1)),
        )
        yield "any part", self._part == len(expected) - 1
        yield "ending", np.log(expected.sum(axis=0) + 0.02)[self._ending] * is_open
        yield "inflected", (self._ending != ENDINGS.index("")) & is_defined

    def _in_senses(self, values: NDArray[Any]) -> NDArray[Any]:
        """The greatest of each reading's sense."""
        return np.maximum.reduceat(values, self._offsets)[self._sense]

    def _at_places(self, places: Ints, values: Floats | float = 1) -> Floats:
        """As `_in_senses`, and faster, for values that are 0 but at a few places."""
        found = np.zeros(len(self._offsets), np.float32)
        np.maximum.at(found, np.searchsorted(self._offsets, places, side="right") - 1, values)
        return found[self._sense]

    def _cosines_with(self, term: int) -> Floats:
        found, vector = np.zeros(len(self._index.rarities), np.float32), self._index.vector(term)
        if vector is not None:
            found[self._index.vector_terms] = np.einsum("ij,j", self._index.vectors, vector)
        return found

    def _likeness(self, word: str, key: int, cosines: Floats) -> Floats:
        """Of each term of each sense to one of the clue's words, from 0 to 1."""
        likeness = np.clip((cosines - _UNRELATED) / (_ALIKE - _UNRELATED), 0, 0.9)
        likeness[[key, self._index.term(word)]], likeness[0] = 1, 0
        return likeness[self._terms]

    def _definition(self) -> Columns:
        exact, near, in_order = np.zeros((3, len(self._base)), np.float32)
        weakest, before = np.ones_like(exact), None
        words = zip(self.phrasing.keywords, self._keys, self._cosines, self._weights, strict=True)
        for word, key, cosines, weight in words:
            likeness = self._likeness(word, key, cosines)
            same = np.flatnonzero(likeness == 1)
            best = self._in_senses(likeness * self._field_weights)
            exact += weight * self._at_places(same, self._field_weights[same])
            near += weight * best
            weakest = np.minimum(weakest, best)
            if before is not None:
                in_order += self._at_places(np.intersect1d(same, before + 1)) / (
                    len(self._keys) - 1
                )
            before = same
        yield "words", exact * min(self._rarity, 25) / 10
        yield "every word", (exact > 0.85) & (len(self._keys) > 1)
        yield "words in order", in_order
        yield "like words", near
        yield "weakest word", weakest

    def _nearness(self) -> Columns:
        """To the clue as a whole, by the vectors."""
        whole = np.zeros(len(self._index.rarities), np.float32)
        for cosines, weight in zip(self._cosines, self._weights, strict=True):
            whole += weight * cosines
        whole /= whole.max() or 1
        values = whole[self._terms]
        in_gloss = (self._fields == Field.GLOSS) * self._index.rarities[self._terms]
        total = np.add.reduceat(in_gloss, self._offsets) + 3
        mean = np.add.reduceat(values * in_gloss, self._offsets) / total
        yield "near", whole[self._base]
        yield "definition near", mean[self._sense]
        yield "sense near", self._in_senses(values * self._field_weights)

    def _spellings(self) -> set[str]:
        """The whole clue as one term, with its first or its last word in the base form."""
        core = self.phrasing.core
        core = (
            core[1:]
            if len(core) > 1 and core[0] in ("a", "an", "the", "to", "more", "most")
            else core
        )
        found = {"".join(core)}
        for at in {0, len(core) - 1} if core else ():
            found |= {
                "".join((*core[:at], one.base, *core[at + 1 :]))
                for one in self._index.analyses(core[at])
            }
        return found

    def _whole(self) -> Columns:
        index, spellings = self._index, self._spellings()
        is_clue = self._marking([term for one in spellings if (term := index.term(one))])
        fields = self._fields[places := np.flatnonzero(is_clue[self._terms])]
        is_linked = np.isin(fields, (Field.BROADER, Field.NARROWER, Field.RELATED))
        yield "synonym", self._at_places(places[fields == Field.NAME]) > 0
        yield "linked", self._at_places(places[is_linked]) > 0
        yield (
            "thesaurus",
            np.max([index.neighbours(one, "synonym") for one in spellings], axis=0)[self._base],
        )
        yield (
            "defines clue",
            np.max([self._defining(index.term(one)) for one in spellings], axis=0)[self._base],
        )
        opposite = index.base_term(self.phrasing.opposite) or -1
        places = np.flatnonzero(self._terms == opposite)
        yield "opposite", self._at_places(places[self._fields[places] == Field.OPPOSITE]) > 0

    def _defining(self, term: int) -> Floats:
        """For every term, its place in the senses of this one."""
        index = self._index
        found = np.zeros(len(index.rarities), np.float32)
        own = index.senses_of(term)
        if len(own := own[(own["ending"] == 0) & (own["kind"] != Kind.UNDEFINED)]):
            terms, fields, offsets = index.rows_of(own["sense"])
            shares = np.repeat(own["share"] ** 0.3, np.diff(offsets, append=len(terms)))
            np.maximum.at(found, terms, shares * _FIELD_WEIGHTS[fields])
        return found

    def _associations(self) -> Columns:
        index = self._index
        synonyms, defining, phrases = np.zeros((3, len(index.rarities)), np.float32)
        beside = np.zeros(len(self._base), np.float32)
        for word, key, weight in zip(
            self.phrasing.keywords, self._keys, self._weights, strict=True
        ):
            base = max(index.analyses(word), key=lambda one: one.share, default=None)
            synonyms += weight * index.neighbours(base.base if base else word, "synonym")
            defining += weight * self._defining(key)
            pairs = np.maximum(index.neighbours(word, "before"), index.neighbours(word, "after"))
            beside += weight * np.maximum(pairs[self._own], pairs[self._base]) / 10
            phrases += weight * index.neighbours(word, "phrase")
        yield from (
            ("synonym of a word", synonyms[self._base]),
            ("defines a word", defining[self._base]),
            ("beside a word", beside),
            ("in a phrase", phrases[self._own]),
        )

    def _blank(self) -> Columns:
        index, (before, after) = self._index, blanks.beside(self.phrasing.words)
        fit = np.zeros(len(index.rarities), np.float32)
        for word, (strength, _) in self.phrases.items():
            if len(word) in self._lengths:
                fit[index.term(word)] = strength
        yield "completes", fit[self._own]
        yield "completes wholly", fit[self._own] == 1
        pairs = index.neighbours(before, "after") + index.neighbours(after, "before")
        yield "beside the blank", pairs[self._own] / 10
        yield "frequent in a blank", self._entries["zipf"] / np.float32(10) * bool(before or after)
