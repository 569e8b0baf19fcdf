"""How often pictures are read rightly, and at what cost.

`--photos FOLDER` adds real photographs, listed in its `grids.tsv` as a name, a tab and 81 cells.
`--written FOLDER` adds part-solved pages, likewise, with `?` for a cell that has only candidates.
"""

import argparse
import time
from collections.abc import Iterable, Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import psutil
from PIL import Image

from bot.puzzles.sudoku import picture
from bot.vision import read_sudoku
from solvers import sudoku
from solvers.errors import PuzzleError

_SHARED = Path(__file__).parents[2] / "shared" / "data" / "sudoku" / "photos"
_WRITTEN_COLUMNS = "pages", "all right", "wrong", "unmarked", "doubts", "ms"
_COLUMNS = "pictures", "all right", "flagged", "wrong", "unwarned", "refused", "ms", "× decode"


class Case(NamedTuple):
    file: bytes
    givens: tuple[int, ...]


class Result(NamedTuple):
    verdicts: tuple[bool, ...]  # For the columns from "all right" to "refused".
    seconds: float
    decoding: float


def scenes() -> Any:
    return import_module("tests.bot.vision.scenes")


def screenshots(count: int, rng: Random) -> Iterator[Case]:
    make = scenes()
    for _ in range(count):
        position = make.position(rng, entries=rng.choice((0, 0, 3, 12, 35)))
        theme, font = rng.choice(list(make.THEMES.values())), rng.choice(make.FONTS)
        screen = make.screenshot(position, rng, theme, font)
        yield Case(make.as_telegram_sends(screen, rng.choice((30, 50, 70, 87))), position.givens)


def own_pictures(count: int, rng: Random) -> Iterator[Case]:
    for _ in range(count):
        puzzle = sudoku.generate(None, rng)
        image = Image.open(BytesIO(picture.draw(sudoku.solve(puzzle))))
        yield Case(scenes().as_telegram_sends(image), puzzle.cells)


def photographs(folder: Path, degrees: int) -> Iterator[Case]:
    for line in (folder / "grids.tsv").read_text().splitlines():
        name, cells = line.split("\t")
        file = (folder / name).read_bytes()
        if degrees:
            turned = Image.open(BytesIO(file)).rotate(degrees, expand=True)
            file = scenes().saved(turned, "JPEG", quality=90)
        yield Case(file, sudoku.parse(cells).cells)


def tried(case: Case) -> Result:
    began = time.process_time()
    Image.open(BytesIO(case.file)).load()
    decoded = time.process_time()
    try:
        reading = read_sudoku(case.file)
        right, sure = reading.grid.cells == case.givens, reading.sure
        verdicts = right, right and not sure, not right, sure and not right, False
    except PuzzleError:
        verdicts = False, False, False, False, True
    return Result(verdicts, time.process_time() - decoded, decoded - began)


def report(name: str, cases: Iterable[Case]) -> None:
    verdicts, seconds, decoding = zip(*map(tried, cases), strict=True)
    counts = len(verdicts), *map(sum, zip(*verdicts, strict=True))
    costs = 1000 * median(seconds), median(seconds) / median(decoding)
    print_row(name, *counts, *costs)


def written_halves(folder: Path) -> dict[str, list[tuple[Path, str]]]:
    """Split by puzzle, since each was photographed several times. Tune on the first half only."""
    pages = [line.split("\t") for line in (folder / "grids.tsv").read_text().splitlines()]
    puzzles = list(dict.fromkeys(cells for _, cells in pages))
    return {
        half: [(folder / name, cells) for name, cells in pages if cells in puzzles[start::2]]
        for start, half in enumerate(("written, tuned on", "written, held out"))
    }


def tried_written(file: Path, cells: str) -> tuple[set[int], set[int], float]:
    """The wrong cells, the doubtful ones, and the seconds."""
    began = time.process_time()
    try:
        reading = read_sudoku(file.read_bytes())
    except PuzzleError:
        return set(range(len(cells))), set(), time.process_time() - began
    read = map(max, reading.grid.cells, reading.written.cells)
    wrong = {n for n, digit in enumerate(read) if cells[n] not in (str(digit) if digit else ".?")}
    return wrong, set(reading.doubtful), time.process_time() - began


def report_written(name: str, pages: list[tuple[Path, str]]) -> None:
    wrong, doubtful, seconds = zip(*(tried_written(*page) for page in pages), strict=True)
    faulty, unmarked = sum(map(bool, wrong)), sum(map(bool, map(set.difference, wrong, doubtful)))
    counts = len(pages), len(pages) - faulty, faulty, unmarked, sum(map(len, doubtful))
    print_row(name, *counts, 1000 * median(seconds))


def print_row(name: str, *figures: float) -> None:
    print(f"{name:22}" + "".join(f"{figure:10.0f}" for figure in figures), flush=True)


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, default=_SHARED)
    parser.add_argument("--written", type=Path, default=_SHARED.with_name("handwritten"))
    parser.add_argument("--screenshots", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)

    first = picture.draw(sudoku.solve(sudoku.generate(None, rng)))
    before = megabytes()
    read_sudoku(first)
    print(f"Memory: {before:.0f} MB with the solver, {megabytes():.0f} MB after the first picture.")
    print("Flagged: right, but not sure. Unwarned: wrong, but sure. Times are median CPU time.")
    print(" " * 22 + "".join(f"{column:>10}" for column in _COLUMNS))
    for degrees in (0, 90, 180, 270) if options.photos.is_dir() else ():
        report(f"photos, turned {degrees}°", photographs(options.photos, degrees))
    report("screenshots", screenshots(options.screenshots, rng))
    report("the bot's own", own_pictures(30, rng))
    if options.written.is_dir():
        print("Unmarked: pages with a wrong cell that is not doubtful. Doubts: cells, in all.")
        print(" " * 22 + "".join(f"{column:>10}" for column in _WRITTEN_COLUMNS))
        for name, pages in written_halves(options.written).items():
            report_written(name, pages)


if __name__ == "__main__":
    main()
