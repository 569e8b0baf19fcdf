"""Write the table of Sudoku techniques' examples: find_technique_examples.py [PUZZLES [NAME...]]

It explains that many puzzles of our own, from one seed, and keeps each technique's plainest use.
Given names, it changes only those. A technique that it never meets keeps its old example.
"""

import sys
from random import Random

from solvers.sudoku import explain
from solvers.sudoku.generator import ungraded
from solvers.sudoku.tutor.examples import TABLE, Example, example_of
from solvers.sudoku.tutor.techniques import TECHNIQUES

_USUAL_PUZZLES = 50_000
_EMPTY_CELLS = 36  # Enough to look like a puzzle, and few enough to read on a phone.


def clutter(example: Example) -> tuple[float, bool, bool, int, int]:
    """Candidates that earlier steps removed would puzzle someone who has not seen those steps."""
    empty = example.step.before.grid.cells.count(0)
    in_sets = [cell for cells in example.step.sets for cell in cells]
    overlaps, distance = len(set(in_sets)) < len(in_sets), abs(empty - _EMPTY_CELLS)
    return example.step.rating, overlaps, bool(example.removed), len(in_sets), distance


def plainest(puzzles: int) -> dict[str, Example]:
    rng, best = Random(0), dict[str, tuple[tuple[float, bool, bool, int, int], Example]]()
    for _ in range(puzzles):
        puzzle = ungraded(rng)
        for name, step in {step.technique: step for step in explain(puzzle).steps[::-1]}.items():
            example = Example(puzzle, step)
            if name not in best or clutter(example) < best[name][0]:
                best[name] = clutter(example), example
    return {name: example for name, (_, example) in best.items()}


def main() -> None:
    found = plainest(int(sys.argv[1]) if sys.argv[1:] else _USUAL_PUZZLES)
    names = [technique.name for technique in TECHNIQUES]
    kept = {name: one for name in names if (one := example_of(name))}
    found = kept | {name: found[name] for name in sys.argv[2:] or names if name in found}
    TABLE.write_text("".join(f"{found[name]}\n" for name in names if name in found), "utf-8")
    print("No example:", ", ".join(name for name in names if name not in found) or "none")


if __name__ == "__main__":
    main()
