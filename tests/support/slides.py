"""Reading sliding games and solutions off the chat, with no help from the library."""

import re
from collections import deque

from tests.support.stage import text_of


def board_on(message):
    rows = message["reply_markup"]["inline_keyboard"][:-2]
    labels = [[key["text"].strip("[]") for key in row] for row in rows]
    return tuple(tuple(0 if label == "gap" else int(label) for label in row) for row in labels)


def spelled(grid):
    return " / ".join(" ".join(map(str, row)) for row in grid)


def moves_in(message):
    lines = re.findall(r"^[\d ]+$", text_of(message), re.MULTILINE)
    return [int(tile) for line in lines for tile in line.split()]


def slid(grid, moves):
    width, tiles = len(grid[0]), [tile for row in grid for tile in row]
    for tile in moves:
        here, gap = tiles.index(tile), tiles.index(0)
        assert abs(here // width - gap // width) + abs(here % width - gap % width) == 1
        tiles[here], tiles[gap] = 0, tile
    return tuple(tuple(tiles[at : at + width]) for at in range(0, len(tiles), width))


def is_home(grid):
    tiles = [tile for row in grid for tile in row]
    return tiles == [*range(1, len(tiles)), 0]


def beside_the_gap(grid):
    cells = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}
    r, c = next(cell for cell, tile in cells.items() if not tile)
    return [cells[at] for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if at in cells]


def way_home(grid):
    """By breadth-first search, so for boards near their goal."""
    ways, queue = {grid: []}, deque([grid])
    while not is_home(grid := queue.popleft()):
        for tile in beside_the_gap(grid):
            if (after := slid(grid, [tile])) not in ways:
                ways[after] = [*ways[grid], tile]
                queue.append(after)
    return ways[grid]
