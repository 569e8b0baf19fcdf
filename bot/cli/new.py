"""`puzzlebot new`: fresh puzzles, one a line, as `solve` reads them."""

import sys
from argparse import Namespace
from random import Random

from tqdm import trange

from bot.puzzles import FACES


def main(arguments: Namespace) -> int:
    face, rng = FACES[arguments.kind], Random(arguments.seed)
    made = []
    for _ in trange(arguments.count, unit="puzzle", delay=1, disable=sys.stdout.isatty() or None):
        print(puzzle := face.generate(arguments.level, rng))
        made += [puzzle] if arguments.pdf else []
    if arguments.pdf:
        arguments.pdf.write_bytes(face.booklet(made))
    return 0
