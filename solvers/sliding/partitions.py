"""Which tiles share a pattern table, for each shape of board.

A drawing shows the goal, upright (no wider than tall) with the blank last, and a letter for each
group. Every other board and goal is turned to fit one of these.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from solvers.sliding.rules import Board


@dataclass(frozen=True)
class Partition:
    drawing: str

    @cached_property
    def shape(self) -> tuple[int, int]:
        rows = self.drawing.split("-")
        return len(rows), len(rows[0])

    @cached_property
    def groups(self) -> list[list[int]]:
        """The goal cells of each group."""
        letters = self.drawing.replace("-", "")
        names = sorted(set(letters) - {"_"})
        return [[cell for cell, letter in enumerate(letters) if letter == name] for name in names]

    @cached_property
    def sizes(self) -> list[int]:
        """The bytes in each group's table: one for each way to place its tiles."""
        return [math.perm(math.prod(self.shape), len(group)) for group in self.groups]


def _by_shape(*drawings: str) -> dict[tuple[int, int], Partition]:
    return {partition.shape: partition for partition in map(Partition, drawings)}


# Built in memory, in a few hundredths of a second each.
SMALL = _by_shape(
    "aa-a_",
    "aa-aa-a_",
    "aa-aa-aa-a_",
    "aaa-aab-bb_",
    "aa-aa-ab-bb-b_",
    "aa-aa-bb-bb-cc-c_",
    "aaa-abb-cbb-cc_",
    "aa-aa-bb-bb-cc-cc-d_",
    "aab-aab-cbb-ccd-cd_",
    "aa-aa-bb-bb-cc-cc-dd-d_",
    "aabb-aabb-ccdd-ccd_",
)
STORED = _by_shape(
    "aa-aa-aa-bb-bb-b_",
    "aaa-aaa-bbb-bb_",
    "aa-aa-aa-bb-bb-cc-c_",
    "aaa-aaa-bbb-bbb-cc_",
    "aa-aa-aa-bb-bb-bb-cc-c_",
    "aaab-aaab-ccbb-cbb_",
)
LARGE = _by_shape("aaaa-aaaa-bbbb-bbb_")


def upright(board: Board) -> tuple[int, int]:
    return max(board.rows, board.columns), min(board.rows, board.columns)
