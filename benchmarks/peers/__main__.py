"""Each solver beside its peers, on the same puzzles. The run fails if any answers disagree.

A ratio is the peer's time over ours, so above 1 we lead. The two take turns on a few batches, and
the spread is from the lowest batch to the highest. Start-up is not counted, except that Qxw loads
its words for each grid. Peers from PyPI and Debian are installed into `.peers` on first use.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.peers import countdown_rows, crossword_rows, sliding_rows, sudoku_rows, table
from benchmarks.peers.chart import draw_chart
from benchmarks.peers.entries import PROTOCOLS, Entries
from benchmarks.peers.growth import growth
from benchmarks.peers.inputs import DATA, Inputs
from benchmarks.peers.race import Row, Standing, race

_ROWS: dict[str, Callable[[Inputs, Entries], Iterator[Row]]] = {
    "numbers": countdown_rows.best,
    "distinct": countdown_rows.distinct,
    "letters": countdown_rows.words,
    "sudoku": sudoku_rows.proving,
    "killers": sudoku_rows.killers,
    "rating": sudoku_rows.rating,
    "sliding": sliding_rows.shortest,
    "filling": crossword_rows.filling,
    "counting": crossword_rows.counting,
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.peers", description=__doc__)
    rows = [*_ROWS, "growth"]
    parser.add_argument("--rows", nargs="+", choices=rows, default=rows)
    parser.add_argument("--cores", choices=("one", "all", "both"), default="both")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each sample's size")
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of published sets")
    parser.add_argument("--chart", type=Path, metavar="PNG", help="draw the ratios and goals here")
    built = parser.add_argument_group(
        "peers that you build from source",
        "Each command reads a puzzle a line until its input ends, which may be at once, and prints "
        "one line for each and nothing else. It must use one thread.",
    )
    for name, protocol in PROTOCOLS.items():
        built.add_argument(f"--{name}", dest=name, metavar="COMMAND", help=protocol)
    return parser.parse_args()


def _run(row: Row, cores: int, scale: float) -> Standing:
    print(row.title + ", at the median" * row.at_the_median, flush=True)
    standing = Standing(row, cores, {})
    for peer in row.peers:
        result = standing.results[peer.name] = race(row, peer, cores, scale)
        print(table.result_line(peer.name, result), flush=True)
    if row.goal and (verdict := table.verdict(standing)):
        print(f"  goal {table.figure(row.goal)}×: {verdict}", flush=True)
    return standing


def _race_all(rows: list[Row], options: argparse.Namespace) -> None:
    every = os.cpu_count() or 1
    standings = []
    for cores in {"one": [1], "all": [every], "both": sorted({1, every})}[options.cores]:
        print(table.heading(cores), flush=True)
        standings += [_run(row, cores, options.scale) for row in rows]
    if options.chart:
        draw_chart(standings, options.chart)


def main() -> None:
    options = _arguments()
    entries = Entries({name: getattr(options, name) for name in PROTOCOLS})
    if not options.data.is_dir():
        print(f"There are no published sets in {options.data}, so all puzzles are generated.")
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(options.data, Path(scratch))
        chosen = [make for name, make in _ROWS.items() if name in options.rows]
        if rows := [row for make in chosen for row in make(inputs, entries)]:
            _race_all(rows, options)
        if "growth" in options.rows:
            print(table.GROWTH_HEADING, flush=True)
            for measured in growth(inputs):
                print(table.growth_line(measured), flush=True)


if __name__ == "__main__":
    main()
