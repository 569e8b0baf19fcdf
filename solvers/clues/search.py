"""Ranking the entries that fit a clue, and saying why."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers import crossword
from solvers.clues import index as indexes
from solvers.clues.answers import Answer, Basis
from solvers.clues.building import Kind
from solvers.clues.data_files import WEIGHTS, joined_up
from solvers.clues.evidence import Evidence
from solvers.clues.index import Floats, Index, Ints
from solvers.clues.insults import is_an_insult
from solvers.clues.notation import LONGEST, Clue
from solvers.clues.terms import words_of
from solvers.clues.wordplay import Play, plays_in
from solvers.wording import markup, say
from solvers.words import listing_of, wildcards

_LOWEST_SCORE, _LEAST_SHARE = 50, 0.08  # Of an entry and a sense, if no length narrows the search.
_LONGEST_REASON = 90
_ONLY_FITS = say("only fits the letters")
# From how much each kind of evidence has a bearing on the clue.
_BEARINGS = {"like words": 0.35, "near": 0.45, "defines a word": 0.15} | dict.fromkeys(
    ("words", "synonym", "linked", "thesaurus", "in a phrase", "completes", "beside the blank"), 0
)
# Someone who wants a synonym wants an everyday word, and not one that suits a grid.
_FOR_SYNONYMS = {"ease": 0, "frequency": 0.8, "score": 3}
_WRONG_FORM = np.log(0.1)
_BEFORE_PLAYS, _MOST_PLAYS = 6, 2  # Wordplay is offered after that many, however it ranked.


@cache
def shipped_weights() -> Mapping[str, float]:
    return dict(json.loads(WEIGHTS.read_text("ascii")))


def load() -> None:
    indexes.DATABASE.build()


def is_loaded() -> bool:
    return indexes.DATABASE.is_built()


def answers(clue: Clue, limit: int, weights: Mapping[str, float]) -> tuple[Answer, ...]:
    with indexes.opened() as index:
        readings = readings_for(index, clue)
        ranked = Ranking(index, clue, readings, weights).best(limit) if len(readings) else ()
        if len(ranked) < limit and clue.pattern and clue.lengths and not clue.synonyms_of:
            indexed = set(map(index.spelled, set(readings["entry"].tolist())))
            return (*ranked, *_too_rare_to_index(clue, indexed, limit))[:limit]
    if not ranked and " " in clue.synonyms_of:  # Few phrases have synonyms, but it may define one.
        return answers(replace(clue, text=clue.synonyms_of), limit, weights)
    return ranked


def _too_rare_to_index(clue: Clue, indexed: set[str], limit: int) -> Iterator[Answer]:
    found = crossword.find(f"{clue.pattern} ({','.join(map(str, clue.lengths))})", limit=2 * limit)
    known = indexed.union(words_of(clue.text))
    for one in filter(None, (listing_of(match.word) for match in found.words)):
        if known.isdisjoint((one.word, one.word.upper())):
            yield Answer(one.word.upper(), one.written, Basis.LETTERS, _ONLY_FITS)


def readings_for(index: Index, clue: Clue) -> NDArray[Any]:
    """Those of every entry that fits."""
    found = []
    for length in [sum(clue.lengths)] if clue.lengths else range(2, LONGEST + 1):
        first, letters = index.of_length(length)
        fits = np.ones(len(letters), np.bool_)
        if clue.pattern:
            fits &= wildcards.fitting(clue.pattern, letters)
        entries = index.entries[first : first + len(letters)]
        if len(clue.lengths) > 1:
            fits &= entries["breaks"] == wildcards.breaks_of(clue.lengths)
        if not (clue.lengths or clue.pattern):
            fits &= entries["score"] >= _LOWEST_SCORE
        some = index.readings_of(first, fits)
        found.append(some if clue.lengths else some.compress(some["share"] >= _LEAST_SHARE))
    return np.concatenate(found)


class Ranking:
    def __init__(
        self, index: Index, clue: Clue, readings: NDArray[Any], weights: Mapping[str, float]
    ) -> None:
        self._index, self._clue, self._readings = index, clue, readings
        self._evidence = Evidence(index, clue.synonyms_of or clue.text, readings)
        self._columns = dict(self._evidence.columns())
        weights = {**weights, **_FOR_SYNONYMS} if clue.synonyms_of else weights
        self._scores: Floats = np.zeros(len(readings), np.float32)
        for name, column in self._columns.items():
            self._scores += np.float32(weights[name]) * column
        self._bears = np.any(
            [self._columns[name] > least for name, least in _BEARINGS.items()], axis=0
        )
        self._starts = np.flatnonzero(np.diff(readings["entry"], prepend=-1))
        self._entries: Ints = readings["entry"][self._starts]
        self._plays = dict(sorted(self._wordplay(), key=lambda found: found[1].odds))

    def best(self, limit: int) -> tuple[Answer, ...]:
        totals = np.logaddexp.reduceat(self._scores, self._starts)
        for place, play in self._plays.items():
            totals[place] += max(play.odds, 0)
        places = np.flatnonzero(self._are_allowed())
        ranked = places[np.argsort(-totals[places], kind="stable")]
        chosen = list(islice(filter(self._may_be_offered, map(int, ranked)), limit))
        if len(self._clue.text.split()) > 3 and sum(self._clue.lengths) > 3:
            plays = filter(
                self._may_be_offered, ranked[np.isin(ranked, list(self._plays))].tolist()
            )
            best = chosen[:_BEFORE_PLAYS]
            chosen = list(dict.fromkeys((*best, *islice(plays, _MOST_PLAYS), *chosen)))[:limit]
        return tuple(map(self._answer, chosen))

    def _may_be_offered(self, place: int) -> bool:
        word = self._index.spelled(entry := int(self._entries[place]))
        is_rude = is_an_insult(self._clue.text, word, self._glosses_as_a_name(entry))
        return self._is_no_echo(place) and not is_rude

    def _glosses_as_a_name(self, entry: int) -> Iterator[str]:
        if (facts := self._index.entries[entry])["is_name"]:
            senses = self._index.senses_of(int(facts["term"]))["sense"]
            yield from map(self._index.gloss, senses.tolist())

    def _is_no_echo(self, place: int) -> bool:
        """A phrase may be the clue's own words, or hold the word whose synonyms are wanted."""
        if not self._index.entries[self._entries[place]]["breaks"]:
            return True
        own = set(map(self._index.base_term, words_of(self._written(place))))
        said = set(map(self._index.base_term, self._evidence.phrasing.words))
        return not (own <= said or (bool(self._clue.synonyms_of) and said <= own))

    def _are_allowed(self) -> NDArray[np.bool_]:
        """With no letter known, only what has some bearing on the clue."""
        columns = self._columns
        if self._clue.synonyms_of:
            bears = columns["synonym"] + columns["linked"] + columns["thesaurus"] > 0
            bears &= ~(columns["in the clue"] | columns["any part"])
            bears &= columns["form"] > _WRONG_FORM
        else:
            bears = self._bears | bool(self._clue.pattern)
        allowed = np.logical_or.reduceat(bears, self._starts)
        allowed[list(self._plays)] = True
        said = [self._index.term(word) for word in self._evidence.phrasing.words]
        return allowed & ~np.isin(self._index.entries["term"][self._entries], said)

    def _written(self, place: int) -> str:
        return self._index.written(self._index.spelled(int(self._entries[place])).lower())

    def _wordplay(self) -> Iterator[tuple[int, Play]]:
        length = sum(self._clue.lengths)
        if self._clue.synonyms_of or not (plays := list(plays_in(self._clue.text, length))):
            return
        first, letters = self._index.of_length(length)
        rows = letters[self._entries - first] + ord("a")
        words, racks = (one.view(f"S{length}").ravel() for one in (rows, np.sort(rows, axis=1)))
        for play in plays:
            is_same = words == play.letters.encode()
            fits = (
                is_same
                if play.is_hidden
                else (racks == bytes(sorted(play.letters.encode()))) & ~is_same
            )
            yield from ((place, play) for place in np.flatnonzero(fits).tolist())

    def _answer(self, place: int) -> Answer:
        entry, start = int(self._entries[place]), self._starts[place]
        end = self._starts[place + 1] if place + 1 < len(self._starts) else len(self._scores)
        readings = start + np.argsort(-self._scores[start:end], kind="stable")[:2]
        reading = int(readings[-1] if self._repeats_the_clue(readings[0]) else readings[0])
        word = self._index.spelled(entry)
        return Answer(
            word, self._written(place), *self._reason(word, reading, self._plays.get(place))
        )

    def _repeats_the_clue(self, reading: int) -> bool:
        gloss = self._index.gloss(int(self._readings[reading]["sense"]))
        return words_of(gloss) == self._evidence.phrasing.words

    def _reason(self, word: str, reading: int, play: Play | None) -> tuple[Basis, str]:
        found = {name: float(column[reading]) for name, column in self._columns.items()}
        asked = self._clue.synonyms_of or " ".join(self._evidence.phrasing.core)
        if play and (play.is_signalled or not (found["every word"] or found["synonym"])):
            if play.is_hidden:
                return Basis.HIDDEN, say("hidden in “{words}”", words=play.source)
            return Basis.ANAGRAM, say("an anagram of “{words}”", words=play.source)
        if found["completes"]:
            return Basis.PHRASE, say(
                "as in “{phrase}”", phrase=self._evidence.phrases[joined_up(word)][1]
            )
        if found["beside the blank"]:
            return Basis.PHRASE, say("often found beside those words")
        if found["opposite"]:
            return Basis.DEFINITION, say(
                "the opposite of “{word}”", word=self._evidence.phrasing.opposite
            )
        if found["ending"] < _WRONG_FORM:
            return self._definition(reading)
        if found["synonym"] and " " not in asked:
            return Basis.SYNONYM, say("a synonym of “{word}”", word=asked)
        if found["thesaurus"] and (
            self._clue.synonyms_of or not (found["words"] or found["synonym"])
        ):
            return Basis.SYNONYM, say("close in meaning to “{word}”", word=asked)
        return self._definition(reading)

    def _definition(self, reading: int) -> tuple[Basis, str]:
        sense, kind = (int(self._readings[reading][name]) for name in ("sense", "kind"))
        if not self._bears[reading]:
            return Basis.LETTERS, _ONLY_FITS
        if kind == Kind.UNDEFINED:
            return Basis.DEFINITION, say("goes with the clue's words")
        gloss = self._index.gloss(sense)
        if len(gloss) > _LONGEST_REASON:
            gloss = gloss[:_LONGEST_REASON].rpartition(" ")[0].rstrip(",;:") + "…"
        return Basis.DEFINITION, markup("{gloss}", gloss=gloss)
