"""The peers that exist only as source, and what the command given for each must do."""

import shlex
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchmarks.peers.timing import Command, FileCommand

_DEAL = "reads deals as `100 25 3 2 7 9 target 843`"
_GRID = "reads Sudokus as 81 characters, with a dot for a blank"

PROTOCOLS = {
    "panzi": f"panzi/numbers: {_DEAL}; prints the exact workings, in + - * / ( ), joined by `;`",
    "tombola": f"elocemearg/numsolver: {_DEAL}; prints the closest and then shortest working",
    "tombola-all": f"elocemearg/numsolver: {_DEAL}; prints the distinct exact workings, as panzi",
    "tdoku": f"t-dillon/tdoku: {_GRID}; looks for a second solution, and prints the first",
    "schoku": "Mart1nSchulz/Schoku, as `schoku -t1 -rM`: unlike the others, it is given the names "
    "of a file of Sudokus and of a file to write `puzzle,solution` lines to",
    "iss": "sigh/Interactive-Sudoku-Solver, as `node benchmarks/peers/iss.mjs CHECKOUT`: reads "
    "killers; looks for a second solution, and prints the only one",
    "sukaku": f"SudokuMonster/SukakuExplainer: {_GRID}; prints the rating, such as 7.1",
    "fifteen": "MichaelKim/15puzzle: reads boards as 16 numbers, with 0 for the blank, which "
    "belongs last; prints the fewest moves as a number",
}


@dataclass(frozen=True)
class Entries:
    commands: Mapping[str, str | None]

    def __post_init__(self) -> None:
        for name, command in self.commands.items():
            if command and not shutil.which(program := shlex.split(command)[0]):
                raise SystemExit(f"--{name}: there is no program {program}.")

    def command(self, name: str, warm_up: Sequence[str] = ()) -> Command | None:
        command = self.commands[name]
        return Command(command, warm_up) if command else None

    def file_command(self, name: str, warm_up: Sequence[str]) -> FileCommand | None:
        command = self.commands[name]
        return FileCommand(command, warm_up) if command else None
