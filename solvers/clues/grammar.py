"""What a clue's wording says of its answer."""

import re
from typing import NamedTuple

import numpy as np

from solvers.clues.index import Floats, Index
from solvers.clues.terms import ENDINGS, PARTS, STOP_WORDS, words_of

_MOST_KEYWORDS = 10
_REMARK = re.compile(
    r"(?i)(?:, (?:for (?:one|short|example|instance)|e\.g\.?|say|perhaps|maybe|briefly|informally"
    r"|in brief|as .*|so to speak|in a way)|: abbr\.?| \(.*\))$"
)
_AFTER_HEAD = frozenset(
    re.split(
        r"\s+",
        """of in on for with without to from at by that who which whose where when as between
        under over into about around after before like near used made found seen""",
    )
)
_AFTER_A_VERB = _AFTER_HEAD - {"of"} | {"a", "an", "the", "up", "out", "off"}
_DEGREES = {"more": "er", "less": "er", "most": "est", "least": "est"}
_OPENS_AN_ADJECTIVE = {*_DEGREES, "like", "not", "very", "in", "of", "on", "without"}
_OPPOSITE = re.compile(
    r"(?i)^(?:opposite of|antonym (?:of|for)|not|far from|hardly) (.+)|(.+?)'s? opposite$"
)
_SHORT = re.compile(
    r"(?i)\babbr\b|for short|briefly|in brief|\binits?\b|\b(?:org|grp|assn)\.|letters$"
)


class Phrasing(NamedTuple):
    words: list[str]
    core: list[str]  # Without a remark such as “for one”.
    keywords: list[str]
    head: str  # The noun that the rest describes.
    opposite: str
    asks_for_abbreviation: bool
    has_name: bool
    is_pair: bool


def phrasing_of(text: str) -> Phrasing:
    bare = _REMARK.sub("", text)
    words, core = words_of(text), words_of(bare)
    said = [
        word
        for word in words_of(re.sub(r"(?i)for (short|example|instance)$", "", text))
        if word.isalnum()
    ]
    keywords = list(dict.fromkeys(word for word in said if word not in STOP_WORDS)) or said
    opposite = _OPPOSITE.match(bare)
    return Phrasing(
        words,
        core,
        keywords[:_MOST_KEYWORDS],
        _head_of(words_of(bare.split(",")[0])),
        "".join(words_of(opposite[1] or opposite[2])) if opposite else "",
        bool(_SHORT.search(text)),
        bool(re.search(" [A-Z][a-z]", text)),
        "and" in core and not _AFTER_HEAD.intersection(core),
    )


def _head_of(words: list[str]) -> str:
    if words[1:2] == ["of"] and words[0] in ("kind", "type", "sort", "bit", "piece"):
        words = words[2:]
    end = next((at for at in range(1, len(words)) if words[at] in _AFTER_HEAD), len(words))
    return words[end - 1] if words else ""


def forms_of(index: Index, word: str) -> Floats:
    """How likely the word is to be each part of speech, with each ending."""
    chances = np.zeros((len(PARTS), len(ENDINGS)), np.float32)
    for one in index.analyses(word):
        chances[PARTS.index(one.part), ENDINGS.index(one.ending)] += one.share
    if not chances.any():
        chances[PARTS.index("n"), ENDINGS.index("s" if re.search("[^su]s$", word) else "")] = 1
    return chances


def expected_forms(index: Index, phrasing: Phrasing) -> Floats:
    """The same for the answer: a clue that opens with a verb has one, and else its head decides."""
    first, *rest = phrasing.core or [""]
    opening, chances = forms_of(index, first), forms_of(index, phrasing.head)
    noun, verb, adjective = (PARTS.index(part) for part in "nva")
    if rest:
        chances[verb] = 0
        chances /= chances.sum() or 1
        is_verb = opening[verb].sum() * (0.1 if rest[0] == "s" else 1)
        is_verb = is_verb**0.4 if rest[0] in _AFTER_A_VERB else 0.7 * is_verb
        chances *= 1 - is_verb
        chances[verb] = is_verb * opening[verb] / (opening[verb].sum() or 1)
    if rest and first in _OPENS_AN_ADJECTIVE:
        chances *= 0.3
        chances[adjective, ENDINGS.index(_DEGREES.get(first, ""))] += 0.7
    if phrasing.is_pair:
        chances *= 0.5
        chances[noun, ENDINGS.index("s")] += 0.5
    return chances
