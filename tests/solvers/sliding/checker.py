"""Sliding puzzles in plain Python, sharing no code with the solver."""

from collections import deque
from functools import cache


def around(cell, rows, columns):
    row, column = divmod(cell, columns)
    places = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [r * columns + c for r, c in places if 0 <= r < rows and 0 <= c < columns]


def leads_home(board, moves):
    tiles = list(board.tiles)
    for tile in moves:
        blank, cell = tiles.index(0), tiles.index(tile)
        if cell not in around(blank, board.rows, board.columns):
            return False
        tiles[blank], tiles[cell] = tile, 0
    return tuple(tiles) == board.goal


def successors(tiles, rows, columns):
    blank = tiles.index(0)
    for cell in around(blank, rows, columns):
        moved = list(tiles)
        moved[blank], moved[cell] = moved[cell], 0
        yield tuple(moved)


@cache
def breadth_first(goal, rows, columns, deepest=1000):
    """The fewest moves from every board within reach of `goal`."""
    distance, queue = {goal: 0}, deque([goal])
    while queue and distance[queue[0]] < deepest:
        tiles = queue.popleft()
        for moved in successors(tiles, rows, columns):
            if moved not in distance:
                distance[moved] = distance[tiles] + 1
                queue.append(moved)
    return distance


def manhattan(tiles, goal, columns):
    return sum(
        abs(cell // columns - home // columns) + abs(cell % columns - home % columns)
        for cell, tile in enumerate(tiles)
        if tile
        for home in [goal.index(tile)]
    )


def fewest_moves(board):
    """IDA* with the Manhattan distance: the twin of the proof kernel."""

    def within(tiles, before, moves):
        estimate = manhattan(tiles, board.goal, board.columns)
        if estimate == 0 or estimate > moves:
            return estimate == 0
        onward = successors(tiles, board.rows, board.columns)
        return any(within(moved, tiles, moves - 1) for moved in onward if moved != before)

    limit = manhattan(board.tiles, board.goal, board.columns)
    while not within(board.tiles, None, limit):
        limit += 2
    return limit


def pattern_table(homes, rows, columns):
    """The fewest moves of the tiles from `homes`, by placement: the twin of the table kernel."""
    queue, seen, table = deque([(0, tuple(homes), rows * columns - 1)]), set(), {}
    while queue:
        moves, placement, blank = queue.popleft()
        if (placement, blank) in seen:
            continue
        seen.add((placement, blank))
        table.setdefault(placement, moves)
        for cell in around(blank, rows, columns):
            if cell in placement:
                queue.append((moves + 1, tuple(blank if p == cell else p for p in placement), cell))
            else:
                queue.appendleft((moves, placement, cell))
    return table


def beam_score(tiles, costs, clash, columns):
    """A beam's score from scratch, with tiles named by their homes: the twin of its kernel."""
    score = sum(costs[tile][cell] for cell, tile in enumerate(tiles))
    placed = [
        (divmod(c, columns), divmod(t, columns)) for c, t in enumerate(tiles) if t < len(tiles)
    ]
    for index, (place, home) in enumerate(placed):
        for later, later_home in placed[index + 1 :]:
            in_line = any(place[a] == home[a] == later[a] == later_home[a] for a in (0, 1))
            score += clash * (in_line and home > later_home)
    return score


def correction(tiles, weights):
    """What the network adds to that score, from scratch and with no limit on a number's size."""
    rows = [weights[tile][cell] for cell, tile in enumerate(tiles)]
    units = [max(sum(column), 0) for column in zip(*rows, strict=True)]
    return (sum(units[:64]) - sum(units[64:])) // 16 + 1024
