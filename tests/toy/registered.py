"""The one line that adds a puzzle. A worker imports this for the sake of `prepare`."""

from bot.puzzles import register, work
from tests.toy.puzzle import PUZZLE

register(PUZZLE)


def prepare(name):
    work.prepare(name)
