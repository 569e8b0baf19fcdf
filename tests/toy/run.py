"""`puzzlebot`, with the one line added. Workers import this module too."""

import sys

from bot.puzzles import register
from tests.toy.puzzle import PUZZLE

register(PUZZLE)

if __name__ == "__main__":
    from bot.cli import main

    sys.exit(main())
