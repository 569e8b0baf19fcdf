"""Building the index from the files that ship.

A *term* is a word or phrase, joined up and in its base form. A *sense* has a row of terms, each
with the field that it came from. A *reading* is one entry in one sense, perhaps inflected.
Entries and their readings stand by length, so those of a length are a slice.
"""

import re
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import count, pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.clues import data_files as files
from solvers.clues.notation import LONGEST
from solvers.clues.terms import ENDINGS, PARTS, STOP_WORDS, words_of
from solvers.words import storage, wildcards
from solvers.words.entries import rows_of
from solvers.words.listings import Listing, all_listings
from solvers.words.lists import GOOD_SCORE

Arrays: TypeAlias = dict[str, NDArray[Any]]

_LOWEST_SCORE = 15  # Of an entry that has no definition.
_TABLES = """
CREATE TABLE terms (word PRIMARY KEY, term, base) WITHOUT ROWID;
CREATE TABLE analyses (word, part, ending, base, uses, PRIMARY KEY (word, part, ending, base))
    WITHOUT ROWID;
CREATE TABLE glosses (sense INTEGER PRIMARY KEY, gloss);
CREATE TABLE written (word PRIMARY KEY, text) WITHOUT ROWID;
CREATE TABLE phrases (words PRIMARY KEY, text) WITHOUT ROWID;
CREATE TABLE neighbours (word, kind, strengths, PRIMARY KEY (word, kind)) WITHOUT ROWID;
"""
READING = np.dtype(
    [
        ("entry", "i4"),
        ("base", "i4"),
        ("sense", "i4"),
        ("share", "f4"),
        ("part", "u1"),
        ("ending", "u1"),
        ("kind", "u1"),
    ]
)
ENTRY = np.dtype(
    [("term", "i4"), ("breaks", "i4"), ("zipf", "u1"), ("score", "u1"), ("is_name", "?")]
)
NO_SENSE = 0


class Field(IntEnum):
    NAME = 0
    IN_NAME = 1
    GLOSS = 2
    BROADER = 3
    FURTHER = 4  # Two steps broader, or in the definition of a broader sense.
    NARROWER = 5
    RELATED = 6
    OPPOSITE = 7


class Kind(IntEnum):
    WORD = 0
    NAME = 1
    PART_OF_NAME = 2
    ABBREVIATION = 3
    WRITTEN = 4
    UNDEFINED = 5


_FIELD_OF = {
    files.BROADER: Field.BROADER,
    files.RELATED: Field.RELATED,
    files.OPPOSITE: Field.OPPOSITE,
}


class Sense(NamedTuple):
    part: str
    names: str
    gloss: str
    links: str

    def uses(self) -> dict[str, float]:
        return _weighed(self.names.split("|")) if self.names else {}


def build(database: sqlite3.Connection, folder: Path) -> None:
    """Each step lets go of what it read, to keep the peak of memory low."""
    database.executescript(_TABLES)
    builder = Builder(database)
    for step in (builder.senses, builder.entries, builder.neighbours, builder.terms):
        storage.save([step()], folder)


class Builder:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._terms: defaultdict[str, int] = defaultdict(count().__next__)
        self._terms[""]  # Term 0 matches nothing.
        self._senses = [Sense("x", "", "", ""), *map(Sense._make, rows_of(files.SENSES))]
        self._forms = {(word, part): rest for word, part, *rest in rows_of(files.FORMS)}
        self._zipfs = {word: int(tenths) for word, tenths in rows_of(files.WORDS)}
        self._phrases = dict[str, str]()
        self._defining = array("i")  # Each use of a term in a name or a definition.
        analyses = sorted(self._analyses())
        self._insert("analyses", analyses)
        analyses.sort(key=lambda one: one[4] * (1 if one[2] else 3))
        self._bases = {word: base for word, _, _, base, _ in analyses}

    def _insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        columns = len(self._database.execute(f"SELECT * FROM {table}").description)
        query = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * columns)})"
        self._database.executemany(query, rows)

    def _analyses(self) -> Iterator[tuple[str, str, str, str, float]]:
        totals = defaultdict[tuple[str, str], float](float)
        for sense in self._senses:
            for name, uses in sense.uses().items():
                if name.lower() in self._zipfs and sense.part != "x":
                    totals[name.lower(), sense.part] += uses
        for (word, part), uses in totals.items():
            yield word, part, "", word, uses
            yield from (
                (form, part, ending, word, uses) for ending, form in self._forms_of(word, part)
            )

    def _forms_of(self, name: str, part: str) -> Iterator[tuple[str, str]]:
        """A verb phrase changes its first word, and a noun phrase its last."""
        word = name.partition(" ")[0] if part == "v" else name.rpartition(" ")[2]
        for one in self._forms.get((word, part), ()):
            ending, _, form = one.partition("=")
            whole = (
                form + name.removeprefix(word) if part == "v" else name.removesuffix(word) + form
            )
            yield ending, _key(whole)

    def _terms_in(self, text: str) -> list[int]:
        terms, bases = self._terms, self._bases
        return [terms[bases.get(word, word)] for word in words_of(text) if word not in STOP_WORDS]

    def senses(self) -> Arrays:
        self._insert("glosses", enumerate(sense.gloss for sense in self._senses))
        terms, fields, starts = array("i"), array("B"), array("i", [0])
        for row in self._rows():
            terms.extend(row)
            fields.extend(row.values())
            starts.append(len(terms))
        return {
            "sense_terms": np.array(terms),
            "sense_fields": np.array(fields),
            "sense_starts": np.array(starts),
        }

    def _rows(self) -> Iterator[dict[int, Field]]:
        """Where a term is in two fields, the later one here is the one that counts."""
        senses = self._senses
        names = [tuple(self._terms[_key(name)] for name in sense.uses()) for sense in senses]
        glosses = [tuple(self._terms_in(sense.gloss)) for sense in senses]
        broader, narrower = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
        for at, sense in enumerate(senses):
            for step in re.findall(rf"{files.BROADER}(\S+)", sense.links):
                broader[at] += names[at + int(step)][:2]
                narrower[at + int(step)] += names[at][:1]
        for at, sense in enumerate(senses):
            row = dict.fromkeys(narrower.get(at, ())[:30], Field.NARROWER)
            for link in sense.links.split()[:20]:
                if field := _FIELD_OF.get(link[0]):
                    other = at + int(link[1:])
                    if field == Field.BROADER:
                        row |= dict.fromkeys(
                            (*glosses[other][:6], *broader.get(other, ())), Field.FURTHER
                        )
                    row |= dict.fromkeys(names[other][:4], field)
            if phrases := " ".join(re.findall(r"[^|=]* [^|=]*", sense.names)):
                row |= dict.fromkeys(self._terms_in(phrases), Field.IN_NAME)
            self._defining.extend({*glosses[at], *names[at]})
            yield (
                row
                | dict.fromkeys(glosses[at], Field.GLOSS)
                | dict.fromkeys(names[at] or [0], Field.NAME)
            )

    def entries(self) -> Arrays:
        rows = np.fromiter(self._readings(), READING)
        defined, words, facts = set(rows["entry"].tolist()), list[str](), list[tuple[Any, ...]]()
        for listing in all_listings():
            is_defined = self._terms.get(listing.word) in defined
            if (is_defined or listing.score >= _LOWEST_SCORE) and len(listing.word) <= LONGEST:
                words.append(listing.word)
                facts.append(self._entry(listing))
        sizes = np.array(list(map(len, words)))
        order = np.argsort(sizes, kind="stable")
        entries = np.array(facts, ENTRY)[order]
        letters = "".join(words[at] for at in order.tolist()).encode()
        return {
            "readings": _of_entries(rows, entries, len(self._terms)),
            "entries": entries,
            "letters": np.frombuffer(letters, np.uint8) - ord("a"),
            "counts": np.bincount(sizes, minlength=LONGEST + 1),
        }

    def _readings(self) -> Iterator[tuple[int, int, int, float, int, int, Kind]]:
        """With each entry's term in place of its number."""
        terms = self._terms
        for at, sense in enumerate(self._senses):
            names, part = sense.uses(), PARTS.index(sense.part)
            for name, uses in names.items():
                base = terms[_key(name)]
                kind = Kind.WRITTEN if sense.links[:1] == files.WRITTEN else _kind_of(name)
                yield base, base, at, uses, part, 0, kind
                for ending, form in self._forms_of(name, sense.part):
                    yield terms[form], base, at, uses, part, ENDINGS.index(ending), kind
                if not name.isalpha():
                    self._phrases[" ".join(words_of(name))] = name
            pieces = {word for name in names if name.istitle() for word in name.split()}
            for word in sorted(pieces.difference(names)):
                yield terms[_key(word)], terms[_key(word)], at, 0.5, part, 0, Kind.PART_OF_NAME

    def _entry(self, listing: Listing) -> tuple[int, int, int, int, bool]:
        word, written, breaks = listing.word, listing.written, 0
        if written != word:
            self._database.execute("INSERT INTO written VALUES (?, ?)", (word, written))
            if breaks := wildcards.breaks_of(listing.lengths):
                self._phrases.setdefault(" ".join(words_of(written)), written)
        return self._terms[word], breaks, self._zipfs.get(word, 0), listing.score, listing.is_name

    def neighbours(self) -> Arrays:
        self._insert("phrases", sorted(self._phrases.items()))
        near = defaultdict[tuple[str, str], "array[int]"](lambda: array("i"))
        for word, kind, other, other_kind, strength in self._pairs():
            near[word, kind].extend((self._terms[other], strength))
            near[other, other_kind].extend((self._terms[word], strength))
        self._insert("neighbours", ((*key, near[key].tobytes()) for key in sorted(near)))
        return {}

    def _pairs(self) -> Iterator[tuple[str, str, str, str, int]]:
        for word, *others in rows_of(files.THESAURUS):
            key = _key(word)
            yield from ((key, "synonym", _key(other), "synonym", 1) for other in others)
        for word, *followers in rows_of(files.PAIRS):
            yield from (
                (word, "after", other, "before", int(n)) for other, n in _weighed(followers).items()
            )
        for words in map(str.split, self._phrases):
            for word, other in pairwise(one for one in words if one not in STOP_WORDS):
                yield word, "phrase", other, "phrase", 1

    def terms(self) -> Arrays:
        words, spellings = zip(*rows_of(files.VECTORS), strict=True)
        with_vectors, terms = [self._terms[word] for word in words], self._terms
        bases = (self._bases.get(word, word) for word in sorted(terms))
        self._insert(
            "terms",
            (
                (word, terms[word], terms.get(base, 0))
                for word, base in zip(sorted(terms), bases, strict=True)
            ),
        )
        vectors = np.frombuffer("".join(spellings).encode(), np.int8) - np.float32(files.ZERO)
        vectors = vectors.reshape(-1, files.DIMENSIONS)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        seen = np.bincount(self._defining, minlength=len(terms))
        return {
            "rarities": np.log(len(self._senses) / (seen + 10)).astype(np.float32),
            "vectors": vectors,
            "vector_terms": np.array(with_vectors, np.int32),
        }


def _of_entries(rows: NDArray[Any], entries: NDArray[Any], terms: int) -> NDArray[Any]:
    """The readings in the order of their entries. A good one may also have an unknown sense."""
    places = np.full(terms, -1)
    places[entries["term"]] = np.arange(len(entries))
    rows["entry"] = places[rows["entry"]]
    is_name = entries["is_name"][rows["entry"]] | (entries["zipf"][rows["entry"]] < 40)
    rows = rows[(rows["entry"] >= 0) & (is_name | (rows["kind"] != Kind.PART_OF_NAME))]
    is_open = entries["score"] >= GOOD_SCORE
    open_ones = np.flatnonzero(is_open | (np.bincount(rows["entry"], minlength=len(entries)) == 0))
    unknown = np.zeros(len(open_ones), READING)
    unknown[:] = 0, 0, NO_SENSE, 1, PARTS.index("x"), 0, Kind.UNDEFINED
    unknown["entry"], unknown["base"] = open_ones, entries["term"][open_ones]
    rows = np.concatenate((rows, unknown))
    rows = rows[np.argsort(rows["entry"], kind="stable")]
    rows["share"] /= np.bincount(rows["entry"], rows["share"])[rows["entry"]]
    return rows


def _key(name: str) -> str:
    return name.lower() if name.isalpha() else re.sub("[^a-z0-9]", "", name.lower())


def _kind_of(name: str) -> Kind:
    return Kind.WORD if name.islower() else Kind.ABBREVIATION if name.isupper() else Kind.NAME


def _weighed(fields: Iterable[str]) -> dict[str, float]:
    return {word: float(weight) for word, weight in (one.split("=") for one in fields)}
