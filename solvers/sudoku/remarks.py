"""The words that stand beside a grid, and that reading it makes no use of."""

import re
from contextlib import suppress

from solvers.errors import PuzzleError
from solvers.sudoku import saved
from solvers.sudoku.moves import split_moves
from solvers.sudoku.variants.notation import less_rules

_NOT_PROSE = re.compile(
    r"(?:https?://|www\.)\S+|```\w*|^[^a-z\n]*(?:[a-p][^a-z\n]*)+$(?<=[^\n]{16})",
    re.MULTILINE,
)
_WORD = re.compile(r"(?:(?<!\S)\d{1,4} )?([^\W\d_]{2,}(?:['’-][^\W\d_]+)*)")
# These ask for nothing more, or are part of a grid's notation.
_EXPECTED = re.compile(
    r"[xo-]+|please|pls|thanks|can|could|you|solve|this|the|my|me|for|is|it|here|and|so|far|mine"
    r"|sudoku|puzzle|grid|board|row|progress|none|null|nil|nan|undefined|const|let|var|int|vec"
    r"|np|array"
)
_OF_AN_ANSWER = re.compile(r"done|finished|solved|answer|solution|got|think|ok|now|mended|fixed")


def unused_words(text: str) -> list[str]:
    """In order. An app's own file has none: its words are its format."""
    if saved.is_document(text):
        return []
    with suppress(PuzzleError):
        text = less_rules(text)
    text = saved.PACKED_LINK.sub(" ", text).lower()
    with suppress(PuzzleError):
        text = split_moves(text)[0]
    prose = _NOT_PROSE.sub(" ", text)
    return [word[0] for word in _WORD.finditer(prose) if not _EXPECTED.fullmatch(word[1])]


def asks_for_more(text: str) -> bool:
    """Whether the words beside a player's grid do more than hand it in."""
    others = (word for word in unused_words(text) if not _OF_AN_ANSWER.fullmatch(word))
    return any(others) or bool(re.search(r"(?i)\bsolve\b", text))
