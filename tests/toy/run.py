"""`puzzlebot`, with the one line added. Workers import this module too."""

import sys

from bot.puzzles import register
from tests.toy.face import Factors

register(Factors())

if __name__ == "__main__":
    from bot.cli import main

    sys.exit(main())
