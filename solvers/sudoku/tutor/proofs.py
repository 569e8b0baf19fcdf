"""What the search for chains may assume, and the proofs that it returns."""

from typing import NamedTuple

from solvers.sudoku.steps import Mark


class Rules(NamedTuple):
    """The inferences allowed, beyond that a true candidate rules its digit out of its units."""

    fills_cell: bool  # A true candidate rules out the others in its cell.
    last_digit: bool  # The last candidate in a cell is true.
    last_place: bool  # The last place for a digit in a unit is true.
    dynamic: bool  # "Last" counts all that was ruled out on the way, not just the latest.


ONE_DIGIT = Rules(fills_cell=False, last_digit=False, last_place=True, dynamic=False)
PAIRS = Rules(fills_cell=False, last_digit=True, last_place=False, dynamic=False)
STATIC = Rules(fills_cell=True, last_digit=True, last_place=True, dynamic=False)
NISHIO = ONE_DIGIT._replace(dynamic=True)
DYNAMIC = STATIC._replace(dynamic=True)


class Inference(NamedTuple):
    """A mark is true as its `causes` are false, or false as its one cause is true.

    They share the unit named, or else a cell. An assumption has no causes.
    """

    mark: Mark
    true: bool
    causes: tuple[Mark, ...]
    unit: str | None


Proof = tuple[Inference, ...]  # From the assumption on, with each after its causes.


class Refutation(NamedTuple):
    """An assumption makes `clash` both true and false. `size` counts the claims on both routes."""

    size: int
    proof: Proof
    clash: Inference


class Fork(NamedTuple):
    """Each option of a cell, or each place for a digit in `unit`, leads to the same claim."""

    size: int
    branches: tuple[Proof, ...]
    unit: str | None
