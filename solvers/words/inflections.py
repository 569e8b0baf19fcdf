"""Regular English endings, for finding the base form of a word."""

from collections.abc import Iterator

_WITH_S = ("s", ""), ("es", ""), ("ies", "y")
_ENDINGS = {
    "noun": [*_WITH_S, ("ves", "f"), ("men", "man")],
    "verb": [*_WITH_S, ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")],
    "adverb": [],
}
PARTS_OF_SPEECH = tuple(_ENDINGS)


def possible_bases(word: str, part_of_speech: str) -> Iterator[str]:
    """Likeliest first. Most are not words."""
    for ending, base_ending in _ENDINGS[part_of_speech]:
        if word.endswith(ending) and not word.endswith("ss") and len(word) > len(ending) + 1:
            yield word.removesuffix(ending) + base_ending
