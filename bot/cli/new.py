"""`puzzlebot new`: fresh puzzles, one a line, as `solve` reads them."""

import sys
from argparse import Namespace
from random import Random

from tqdm import trange

from bot.cli.terminal import write_utf8
from bot.puzzles import PUZZLES
from bot.runtime.errors import SetupError


def main(arguments: Namespace) -> int:
    kind, rng = PUZZLES[arguments.kind].command_line, Random(arguments.seed)
    if arguments.language and not kind.has_words:
        raise SetupError(f"--language does not go with {arguments.kind}.")
    kind = kind.in_language(arguments.language or "")
    if arguments.pdf and not kind.booklet:
        raise SetupError(f"--pdf does not go with {arguments.kind}, which has no printed form.")
    if arguments.pdf and not arguments.pdf.parent.is_dir():
        raise SetupError(f"{arguments.pdf.parent}: No such folder.")
    write_utf8()
    made = []
    for _ in trange(arguments.count, unit="puzzle", delay=1, disable=sys.stdout.isatty() or None):
        print(puzzle := kind.generate(arguments.level, rng))
        made += [puzzle] if arguments.pdf else []
    if arguments.pdf and kind.booklet:
        arguments.pdf.write_bytes(kind.booklet(made))
    return 0
