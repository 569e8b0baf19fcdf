"""Each word's chief meaning as each part of speech, from the first source that has the word."""

import re
from collections.abc import Collection, Iterator

from scripts.dictionary.forms import Forms
from scripts.dictionary.offensive import MARKED, Offensive
from scripts.dictionary.sources import Sources, own_lines
from solvers.text import unaccented
from solvers.words.inflections import possible_bases

Row = tuple[str, str, str]  # A word, a part of speech if known, and a meaning or `=` and a base.

_WEBSTER_PARTS = {"n.": "noun", "a.": "adjective", "v.": "verb", "adv.": "adverb"}
_WEBSTER_PARTS |= {"prep.": "preposition", "conj.": "conjunction", "interj.": "interjection"}
_NO_MEANING = re.compile(
    r"(?:of|see|alt\. of|same as|pl\. of|imp\.|p\. p)\b|.*[/{}<>]", re.IGNORECASE
)
_OF_RACE = re.compile(
    r"\b(?:savages?|races?|idiots?|lewd|heathens?|barbarous|mohammedans?)\b", re.I
)
_END_OF_A_MEANING = re.compile(r",? (?:an? )?esp\.|(?<=[a-z]{3})\. |; (?:as|--),? |, as, | -- ")
_LONGEST_OLD_WORD = 10  # Longer ones are seldom met, and would double the file.


def meanings(
    sources: Sources, words: Collection[str], forms: Forms, offensive: Offensive
) -> list[Row]:
    found: dict[tuple[str, str], str] = {}
    newer = (row for row in _open_wordnet(sources, forms) if row[2] not in offensive)
    older = (row for row in _webster(sources, forms) if row[2] not in offensive)
    for rows in (_own(), _wordnet(sources), newer, older):
        defined = {word for word, _ in found}
        for word, part, text in rows:
            if word in words and word not in defined and (text := unaccented(text)).isascii():
                found.setdefault((word, part), text)
    for word, (base, part) in forms.bases.items():
        is_defined = (base, part) in found or (base, "") in found
        if is_defined and base not in possible_bases(word, part):
            found.setdefault((word, part), f"={base}")
    return [(*key, text) for key, text in sorted(found.items())]


def _own() -> Iterator[Row]:
    for line in own_lines("meanings.tsv"):
        forms, part, text = line.split("\t")
        word, *others = forms.split()
        yield word, part, text
        yield from ((other, part, f"={word}") for other in others)


def _wordnet(sources: Sources) -> Iterator[Row]:
    for word, parts in sources.wordnet.senses.items():
        for part, senses in parts.items():
            mildest = min(senses, key=lambda one: one.offensive or bool(MARKED.search(one.text)))
            yield word, part, mildest.text
    for (form, part), base in sources.wordnet.irregular.items():
        if form != base and part in sources.wordnet.parts_of(base):
            yield form, part, f"={base}"


def _open_wordnet(sources: Sources, forms: Forms) -> Iterator[Row]:
    names = {written.lower() for written in sources.wordnet.senses}
    for word, texts in sources.open_wordnet.items():
        if word not in names and not _is_defined_by_base(word, sources, forms):
            yield word, "", min(texts, key=lambda text: bool(MARKED.search(text)))


def _webster(sources: Sources, forms: Forms) -> Iterator[Row]:
    for word, marks, text in sources.webster():
        part = _WEBSTER_PARTS.get(marks.split()[0] if marks.strip() else "")
        text = _END_OF_A_MEANING.split(text)[0].strip(".;, ")
        is_usable = 3 < len(text) <= 160 and not (_NO_MEANING.match(text) or _OF_RACE.search(text))
        is_wanted = len(word) <= _LONGEST_OLD_WORD and not _is_defined_by_base(word, sources, forms)
        if part and is_usable and is_wanted:
            yield word, part, text[0].lower() + text[1:]


def _is_defined_by_base(word: str, sources: Sources, forms: Forms) -> bool:
    base, part = forms.bases.get(word, ("", ""))
    return part in sources.wordnet.parts_of(base)
