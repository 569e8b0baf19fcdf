"""The words that stand beside a grid, and that reading it makes no use of."""

import re

from solvers.sudoku import saved

_NOT_PROSE = re.compile(
    r"(?:https?://|www\.)\S+|```\w*|^[^a-z\n]*(?:[a-p][^a-z\n]*)+$(?<=[^\n]{16})"
    r"|\b(?:r(?:ow)? ?\d+[ ,]*c(?:ol(?:umn)?)? ?|[a-j])\d\W*(?:is )?(?:\d|clear|erase|blank|empty)",
    re.MULTILINE,
)
_WORD = re.compile(r"(?:(?<!\S)\d{1,4} )?([^\W\d_]{2,}(?:['’-][^\W\d_]+)*)")
# These ask for nothing more, or are part of a grid's notation.
_EXPECTED = re.compile(
    r"[xo-]+|please|pls|thanks|can|could|you|solve|this|the|my|me|for|is|it|here|and|so|far|mine"
    r"|sudoku|puzzle|grid|board|row|progress|none|null|nil|nan|undefined|const|let|var|int|vec"
    r"|np|array"
)


def unused_words(text: str) -> list[str]:
    """In order. An app's own file has none: its words are its format."""
    if saved.is_document(text):
        return []
    prose = _NOT_PROSE.sub(" ", saved.PACKED_LINK.sub(" ", text).lower())
    return [word[0] for word in _WORD.finditer(prose) if not _EXPECTED.fullmatch(word[1])]
