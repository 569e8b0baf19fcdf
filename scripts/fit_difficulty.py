"""Fit the weights of `solvers.numbers.difficulty` to broadcast rounds: fit_difficulty.py FILE

FILE has tab-separated columns `tiles`, `target` and `solved_on_air`. Odd rows are fitted, and even
rows are kept back to measure the fit.
"""

import csv
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers import numbers
from solvers.numbers.difficulty import WEIGHTS, features
from solvers.numbers.solver import distinct_forms

Floats = NDArray[np.float64]


class Rounds(NamedTuple):
    """Those that have a solution. A row of `features` is one solution of the round `owner`."""

    features: Floats
    owner: NDArray[np.int64]
    solved: Floats
    impossible: int


def rounds_of(rows: list[dict[str, str]]) -> Rounds:
    table, owner = [], []
    solved: list[float] = []
    for row in rows:
        puzzle = numbers.parse(f"{row['tiles']} target {row['target']}")
        if forms := distinct_forms(puzzle)[0]:
            table += [list(features(form, puzzle.target).values()) for form in forms]
            owner += [len(solved)] * len(forms)
            solved.append(float(row["solved_on_air"]))
    return Rounds(np.array(table), np.array(owner), np.array(solved), len(rows) - len(solved))


def predict(rounds: Rounds, parameters: Floats) -> tuple[Floats, Floats]:
    """Each round's chance, and the derivatives of its log-odds."""
    *weights, slope, offset = parameters
    shares = np.exp(-rounds.features @ weights)
    totals = np.bincount(rounds.owner, shares)
    means = [np.bincount(rounds.owner, shares * column) / totals for column in rounds.features.T]
    derivatives = [*(-slope * mean for mean in means), np.log(totals), np.ones(len(totals))]
    return 1 / (1 + np.exp(-offset - slope * np.log(totals))), np.array(derivatives).T


def fit(rounds: Rounds) -> Floats:
    """Damped Gauss-Newton steps on the likelihood, with a weak pull towards zero."""
    parameters = np.array([0.5] * len(WEIGHTS) + [1, 3])
    for _ in range(300):
        chance, slopes = predict(rounds, parameters)
        curvature = (slopes.T * chance * (1 - chance)) @ slopes + 2 * np.eye(len(parameters))
        gradient = slopes.T @ (rounds.solved - chance) - 0.5 * parameters
        parameters += 0.3 * np.linalg.solve(curvature, gradient)
    return parameters.round(2)


def area_under_curve(hits: Floats, misses: Floats) -> float:
    return float(np.mean(np.sign(hits[:, None] - misses) / 2 + 0.5))


def main(file: str) -> None:
    with Path(file).open(newline="") as source:
        rows = list(csv.DictReader(source, delimiter="\t"))
    parameters, held = fit(rounds_of(rows[::2])), rounds_of(rows[1::2])
    print(dict(zip([*WEIGHTS, "SLOPE", "OFFSET"], parameters.tolist(), strict=True)))
    chance = predict(held, parameters)[0]
    hits, misses = chance[held.solved == 1], chance[held.solved == 0]
    print(f"AUC on {len(chance)} solvable rounds kept back: {area_under_curve(hits, misses):.3f}")
    misses = np.append(misses, np.zeros(held.impossible))
    print(f"With the {held.impossible} impossible ones too: {area_under_curve(hits, misses):.3f}")
    levels = np.array([numbers.Difficulty(one).level for one in chance])
    for level in numbers.LEVELS:
        solved = held.solved[levels == level]
        print(f"{level}: {len(solved)} rounds, {solved.mean():.0%} solved on air")


if __name__ == "__main__":
    main(sys.argv[1])
