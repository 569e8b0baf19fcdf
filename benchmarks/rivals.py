"""How the computer's three strengths do on broadcast rounds, beside the contestants."""

import csv
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import mean

from bot.core.rules import STRENGTHS
from bot.puzzles.letters import rival as at_letters
from bot.puzzles.numbers import rival as at_numbers
from solvers import Budget, letters, numbers


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=Path, default=Path("../shared/data/numbers/rounds.tsv"))
    with parser.parse_args().rounds.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rng = Random(0)
    puzzles = [numbers.parse(f"{row['tiles']} target {row['target']}") for row in rows]
    racks = [letters.generate(None, rng) for _ in range(500)]
    print(
        f"Contestants reached {mean(int(row['solved_on_air']) for row in rows):.1%} of {len(rows)}"
    )
    print(f"The longest word averages {mean(len(letters.solve(it)[0].word) for it in racks):.1f}")
    for strength, name in enumerate(STRENGTHS):
        sums = (at_numbers.effort(one, strength, Budget(), rng).verdict for one in puzzles)
        words = (at_letters.effort(rack, strength, rng).verdict for rack in racks)
        reached = mean(bool(one and one.is_best) for one in sums)
        length = mean(one.merit if one else 0 for one in words)
        print(f"{name}: reaches {reached:.1%}, and its words average {length:.1f} letters")


if __name__ == "__main__":
    main()
