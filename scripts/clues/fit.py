"""Fit `weights.json` to the `tune` rows of files such as `benchmarks/data/clues.tsv`.

`python -m scripts.clues.fit FILE...`. Only one number for each column of evidence is kept.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.clues import Clue
from solvers.clues import index as indexes
from solvers.clues.data_files import WEIGHTS
from solvers.clues.evidence import Evidence
from solvers.clues.search import readings_for

_RIVALS, _STEPS, _SHRINKAGE = 500, 12, 1.0

# A newspaper has few clues as literal as those that people try, so it would undervalue these.
_FIXED = {"opposite": 8.0, "words in order": 2.0, "synonym": 0.5}


class Example(NamedTuple):
    columns: NDArray[np.float32]  # A row for each reading.
    offsets: NDArray[np.float32]  # The logarithm of how many readings a sampled one stands for.
    is_right: NDArray[np.bool_]


def tuning_clues(files: list[str]) -> Iterator[tuple[str, str]]:
    for file in files:
        rows = (line.split("\t") for line in Path(file).read_text().splitlines())
        yield from ((row[1], row[2]) for row in rows if row[0] == "tune")


def example(
    text: str, answer: str, weights: dict[str, float], rng: np.random.Generator
) -> Example | None:
    """With the strongest rivals under the weights so far, and a sample of the rest."""
    with indexes.opened() as index:
        readings = readings_for(index, Clue(text, lengths=(len(answer),)))
        right = readings_for(index, Clue(text, answer, (len(answer),)))["entry"]
        if not len(right):
            return None
        found = dict(Evidence(index, text, readings).columns())
    for name in found:
        weights.setdefault(name, 0.3)
    for name in weights.keys() - found.keys():
        del weights[name]
    columns = np.array([found[name] for name in weights], np.float32).T
    is_right, scores = (
        readings["entry"] == right[0],
        columns @ np.array([*weights.values()], np.float32),
    )
    odds = np.exp(0.7 * (scores - scores.max()))
    chances = np.minimum(_RIVALS * (odds / odds.sum() + 0.3 / len(odds)) + is_right, 1)
    kept = rng.random(len(odds)) < chances
    return Example(columns[kept], -np.log(chances[kept]), is_right[kept])


def fitted(examples: list[Example], start: dict[str, float]) -> NDArray[np.float64]:
    """Damped Newton steps on the log-likelihood of the right entries."""
    weights = np.array([*(start | _FIXED).values()])
    free = np.array([name not in _FIXED for name in start])
    for _ in range(_STEPS):
        slope, curve = -_SHRINKAGE * weights, _SHRINKAGE * np.eye(len(weights))
        for columns, offsets, is_right in examples:
            scores = columns @ weights + offsets
            chances, right = _softmax(scores), _softmax(scores[is_right])
            centred = columns - chances @ columns
            slope += right @ centred[is_right]
            curve += (centred.T * chances) @ centred
        step = np.linalg.solve(curve[free][:, free], slope[free])
        weights[free] += step / max(1, np.abs(step).max())
    return weights


def _softmax(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def main() -> None:
    weights, rng = json.loads(WEIGHTS.read_text()), np.random.default_rng(0)
    examples = [one for clue in tuning_clues(sys.argv[1:]) if (one := example(*clue, weights, rng))]
    best = fitted(examples, weights)
    WEIGHTS.write_text(
        json.dumps(dict(zip(weights, best.round(2).tolist(), strict=True)), indent=2) + "\n"
    )


if __name__ == "__main__":
    main()
