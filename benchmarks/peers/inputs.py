"""Puzzles as lines of text: the published sets if their folder is there, and else our own."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random

from benchmarks.crossword import words_of
from solvers import crossword, letters, numbers, sudoku
from solvers.sudoku import tutor, variants
from solvers.words import WordList

_grids = import_module("tests.solvers.sudoku.random_grids")
_boards = import_module("tests.solvers.sliding.boards")

DATA = Path(__file__).parents[3] / "shared" / "data"
LOWEST_RATING, HIGHEST_RATING = 5.0, 7.3


@dataclass(frozen=True)
class Inputs:
    data: Path
    scratch: Path

    def published(self, name: str) -> list[list[str]]:
        """Its rows in a fixed random order, so that the first few are a fair sample."""
        path = self.data / name
        lines = path.read_text().splitlines() if path.exists() else []
        rows = [line.split("\t") for line in lines if not line.startswith("tiles\t")]
        return Random(1).sample(rows, len(rows))

    def deals(self) -> list[str]:
        rows = self.published("numbers/deals.tsv")
        return [f"{tiles} target {target}" for tiles, target, *_ in rows] or dealt(200)

    def sudokus(self, name: str) -> list[str]:
        if rows := self.published(f"sudoku/{name}.txt"):
            return [puzzle for (puzzle,) in rows]
        rng = Random(name)
        made = [_grids.minimal(9, rng) for _ in range(100)]
        return [str(_grids.shuffled(grid, rng)) for grid in made * 20]

    def killers(self) -> list[str]:
        made = (variants.generate("killer", "expert", Random(seed)).spelling for seed in range(34))
        return [puzzle for puzzle, *_ in self.published("sudoku/variants/killers.tsv")] or list(
            made
        )

    def rated_sudokus(self) -> list[str]:
        rows = self.published("sudoku/rated.tsv")
        chosen = [grid for grid, rating in rows if LOWEST_RATING <= float(rating) <= HIGHEST_RATING]
        return chosen or list(islice(_rated_by_us(), 100))

    def fifteens(self) -> list[str]:
        """The goal has the blank last, so Korf's boards are turned half round and renumbered."""
        rows = [map(int, tiles.split()[::-1]) for tiles, _ in self.published("sliding/korf100.tsv")]
        rng = Random(1)
        boards = [[-tile % 16 for tile in row] for row in rows]
        boards = boards or [_boards.shuffled(rng, 4, 4).tiles for _ in range(100)]
        return [" ".join(map(str, tiles)) for tiles in boards]

    def patterns(self, kind: str) -> list[str]:
        made = (str(crossword.generate(f"{kind}15", Random(seed))) for seed in range(40))
        rows = self.published(f"crossword/{kind}.txt")
        return [str(crossword.parse(grid)) for (grid,) in rows] or list(dict.fromkeys(made))

    def common_words(self) -> list[str]:
        rows = self.published("crossword/words.txt")
        return sorted([word.upper() for (word,) in rows] or words_of(WordList(), 50))

    def saved(self, name: str, words: list[str]) -> Path:
        (path := self.scratch / f"{name}.txt").write_text("\n".join(words) + "\n")
        return path


def dealt(deals: int) -> list[str]:
    """As on television, so the target may be out of reach."""
    rng = Random(deals)
    tiles = [numbers.generate(None, rng).tiles for _ in range(deals)]
    return [str(numbers.Puzzle(six, rng.randint(100, 999))) for six in tiles]


def racks(rounds: int) -> list[str]:
    return [letters.generate(None, Random(seed)).letters for seed in range(rounds)]


def _rated_by_us() -> Iterator[str]:
    for seed in count():
        puzzle = _grids.minimal(9, Random(seed))
        if LOWEST_RATING <= tutor.grade(puzzle).rating <= HIGHEST_RATING:
            yield str(puzzle)


def grid_of(line: str) -> sudoku.Grid:
    return sudoku.Grid(tuple(map(int, line.replace(".", "0"))))
