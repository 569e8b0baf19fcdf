"""`puzzlebot words`: clean a word list, and report what was dropped and why."""

import sys
from argparse import Namespace

from bot.cli.terminal import open_bytes
from solvers.text import counted, quoted
from solvers.words import clean
from solvers.words.lines import lines_of

_EXAMPLES_A_REASON = 5


def main(arguments: Namespace) -> int:
    with open_bytes(arguments.file) as file:
        options = {"drop_names": arguments.drop_names, "drop_hyphenated": arguments.drop_hyphenated}
        cleaned = clean(lines_of(file), **options)
    for word, score in cleaned.scores.items():
        print(word if score is None else f"{word};{score}")
    print(f"Kept {counted(len(cleaned.scores), 'word')}.", file=sys.stderr)
    for reason, dropped in cleaned.dropped.items():
        examples = ", ".join(map(quoted, dropped[:_EXAMPLES_A_REASON]))
        more = ", …" * (len(dropped) > _EXAMPLES_A_REASON)
        print(f"Dropped {len(dropped)}, as {reason}: {examples}{more}", file=sys.stderr)
    if cleaned.unaccented:
        examples = ", ".join(map(quoted, cleaned.unaccented[:_EXAMPLES_A_REASON]))
        print(f"Took the accents off {len(cleaned.unaccented)}, as in {examples}", file=sys.stderr)
    return 0 if cleaned.scores else 1
