"""`puzzlebot census`: solve every numbers round that the programme could deal."""

from argparse import Namespace

from solvers import numbers


def main(arguments: Namespace) -> int:
    census = numbers.census()
    print(f"{census.tile_sets:,} tile sets, with targets from 100 to 999: {census.games:,} games")
    print(f"{census.solvable_games:,} games can be solved")
    print(f"{census.sets_reaching_every_target:,} tile sets reach every target")
    return 0
