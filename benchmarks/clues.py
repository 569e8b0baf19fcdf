"""How often a clue's answer is among the first five, and how long that takes.

`python -m benchmarks.clues [FILE] [--part tune]`. A row of FILE is a part, a clue and its answer.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from solvers import clues
from solvers.clues import Clue, search

_OURS = Path(__file__).with_name("data") / "clues.tsv"


def every_other(answer: str, first: int) -> str:
    return "".join(letter if at % 2 == first else "?" for at, letter in enumerate(answer))


_KNOWN: dict[str, Callable[[str], str]] = {
    "From the length": lambda _: "",
    "With letters 1, 3, 5...": partial(every_other, first=0),
    "With letters 2, 4, 6...": partial(every_other, first=1),
}


def measure(label: str, asked: list[tuple[Clue, str]], weights: Mapping[str, float]) -> None:
    first = five = 0
    times = []
    for clue, answer in asked:
        started = time.process_time()
        words = [one.word for one in search.answers(clue, 10, weights)]
        times.append(1000 * (time.process_time() - started))
        first, five = first + (answer in words[:1]), five + (answer in words[:5])
    print(
        f"{label:46} first {first / len(asked):5.1%}, in five {five / len(asked):5.1%};"
        f" CPU median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=_OURS)
    parser.add_argument("--part", default="test")
    options = parser.parse_args()
    rows = [line.split("\t") for line in options.file.read_text().splitlines()]
    pairs = [(row[1], row[2]) for row in rows if row[0] == options.part]
    clues.prepare()
    print(len(pairs), "clues")
    weights = search.shipped_weights()
    for name, known in _KNOWN.items():
        asked = [(Clue(text, known(answer), (len(answer),)), answer) for text, answer in pairs]
        measure(name, asked, weights)
        if (
            options.file == _OURS and "2" not in name
        ):  # One model wrote both these clues and the index's own.
            measure(f"{name}, no written clues", asked, {**weights, "written": -100})


if __name__ == "__main__":
    main()
