"""The clues that are fit to deal: those that were written as clues, and their inflections.

The rest of what `suggest` offers is cut from definitions, and is too often unfair to a solver.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from solvers.clues.data_files import FORMS, SENSES, SUGGESTIONS, WRITTEN
from solvers.databases import table
from solvers.words.entries import rows_of

LONGEST = 7


@cache
def by_word() -> Mapping[str, tuple[str, ...]]:
    """Each word is in lower case, and has its best clue first."""
    with _DATABASE.opened() as database:
        rows = database.execute("SELECT word, text FROM dealt")
        return {word: tuple(clues.split("\t")) for word, clues in rows}


def _rows() -> Iterator[tuple[str, str]]:
    forms, written = defaultdict[str, set[str]](set), defaultdict[str, list[str]](list)
    for base, _, *endings in rows_of(FORMS):
        forms[base] |= {ending.partition("=")[2] for ending in endings}
    for _, words, text, links in rows_of(SENSES):
        if links.startswith(WRITTEN):
            for word in {base := words.partition("=")[0], *forms[base]}:
                written[word] += text.split("; ")
    for word, *clues in rows_of(SUGGESTIONS):
        ours = written.get(word, ()) if len(word) <= LONGEST else ()
        if kept := [one for one in clues if any(_is_made_from(one, it, forms) for it in ours)]:
            yield word, "\t".join(kept)


def _is_made_from(clue: str, written: str, forms: Mapping[str, set[str]]) -> bool:
    words, bases = (text.lower().replace(",", " ").split() for text in (clue, written))
    return len(words) == len(bases) and all(
        word == base or word in forms.get(base, ()) for word, base in zip(words, bases, strict=True)
    )


_DATABASE = table("dealt", ("word",), [SUGGESTIONS, SENSES, FORMS, Path(__file__)], _rows)
