"""A board in a request, where a word beside the tiles may ask for something."""

import re

from bot.core.text import say
from bot.puzzles.common.orders import check_no_level
from solvers import NotationError, sliding
from solvers.sliding import Board
from solvers.sliding.layout import without_code
from solvers.text import plain, quoted

_LABEL_OR_COMMENT = re.compile(r"^[^\d:=]*[:=]|#.*|//.*")
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_BESIDE_TILES = {
    *("blank", "gap", "space", "zero", "empty", "none", "null", "first", "last", "xx", "by"),
    *("goal", "target", "start", "initial", "state", "from", "to", "with", "row", "rows", "size"),
    *("board", "puzzle", "slide", "slider", "sliding", "tile", "tiles", "grid", "game", "number"),
    *("solve", "solution", "solvable", "possible", "find", "shortest", "fewest", "optimal", "way"),
    *("moves", "please", "pls", "thanks", "thank", "you", "hi", "hello", "help", "how", "what"),
    *("can", "could", "do", "is", "it", "this", "that", "the", "my", "me", "for", "of", "on", "in"),
    *("and", "am", "have", "here", "stuck", "today"),
}


def read_board(text: str) -> Board:
    """As `sliding.parse`, but it names a word beside the tiles that is more than politeness."""
    board = sliding.parse(text)
    for line in without_code(plain(text)).split("\n"):
        if _holds_a_row(line := _LABEL_OR_COMMENT.sub("", line), board):
            check_no_level(line)
            if unknown := [word for word in _WORD.findall(line) if word not in _BESIDE_TILES]:
                raise NotationError(
                    say("I don't know what {words} means here.", words=quoted(unknown[0]))
                )
    return board


def _holds_a_row(line: str, board: Board) -> bool:
    digits = _digits(line)
    return any(len(row) > 1 and row in digits for row in map(_digits, map(str, board.grid)))


def _digits(text: str) -> str:
    """But for 0, since the blank has other spellings."""
    return re.sub(r"[^1-9]", "", text)
