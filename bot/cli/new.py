"""`puzzlebot new`: fresh puzzles, one a line, as `solve` reads them."""

import sys
from argparse import Namespace
from random import Random

from tqdm import trange

from bot.puzzles import FACES
from bot.puzzles.face import Face
from bot.runtime.errors import SetupError


def main(arguments: Namespace) -> int:
    face, rng = FACES[arguments.kind], Random(arguments.seed)
    if arguments.pdf and type(face).booklet is Face.booklet:
        raise SetupError(f"--pdf does not go with {arguments.kind}, which has no printed form.")
    if arguments.pdf and not arguments.pdf.parent.is_dir():
        raise SetupError(f"{arguments.pdf.parent}: No such folder.")
    made = []
    for _ in trange(arguments.count, unit="puzzle", delay=1, disable=sys.stdout.isatty() or None):
        print(puzzle := face.generate(arguments.level, rng))
        made += [puzzle] if arguments.pdf else []
    if arguments.pdf:
        arguments.pdf.write_bytes(face.booklet(made))
    return 0
