"""A target above its tiles, and the map of all the targets that tiles reach."""

from collections import Counter
from collections.abc import Sequence

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, text_width
from bot.drawing.tiles import draw_tiles, draw_verdict, picked, tiles_height
from solvers.numbers import Solution
from solvers.numbers.rules import TELEVISION_TARGETS
from solvers.text import counted

_TILES_TOP = 250
_TARGET = Style(132, theme.BOLD, theme.PAPER)
_SQUARE, _BLOCK_WIDTH, _BLOCK_HEIGHT = 28, 311, 350


def posed(tiles: Sequence[int], target: int) -> bytes:
    """Nothing here gives the answer away."""
    return _board(tiles, target, [True] * len(tiles), room_below=44).png()


def solved(solution: Solution) -> bytes:
    """Tiles left unused are hollow."""
    tiles = solution.puzzle.tiles
    canvas = _board(
        tiles, solution.puzzle.target, picked(tiles, Counter(solution.tiles_used)), room_below=170
    )
    tally = f"using {len(solution.tiles_used)} of {counted(len(tiles), 'tile')}"
    colour = theme.GREEN if solution.exact else theme.AMBER
    draw_verdict(canvas, _TILES_TOP + tiles_height(len(tiles)), _verdict(solution), colour, tally)
    return canvas.png()


def _board(tiles: Sequence[int], target: int, solid: list[bool], room_below: int) -> Canvas:
    canvas = Canvas(_TILES_TOP + tiles_height(len(tiles)) + room_below)
    width = text_width("0" * max(3, len(str(target))), _TARGET) + 110
    panel = Box((theme.WIDTH - width) // 2, 40, width, 176)
    canvas.rounded(panel, 28, theme.INK)
    canvas.text(panel.centre, str(target), _TARGET)
    draw_tiles(canvas, _TILES_TOP, list(map(str, tiles)), solid)
    return canvas


def targets(tiles: Sequence[int], reached: Sequence[int]) -> bytes:
    """A block for each hundred and a row for each ten: a solid square, or a dot if out of reach."""
    top = 40 + tiles_height(len(tiles)) + 70
    canvas = Canvas(top + 3 * _BLOCK_HEIGHT + 90)
    draw_tiles(canvas, 40, list(map(str, tiles)), [True] * len(tiles))
    label, in_reach = Style(theme.LABEL_SIZE, theme.MEDIUM, theme.INK), set(reached)
    for target in TELEVISION_TARGETS:
        row, column = divmod(target // 100 - 1, 3)
        left, upper = theme.MARGIN + column * _BLOCK_WIDTH, top + row * _BLOCK_HEIGHT
        if target % 100 == 0:
            canvas.text((left + 5 * _SQUARE, upper - 28), f"{target}–{target + 99}", label)
        corner = left + target % 10 * _SQUARE, upper + target % 100 // 10 * _SQUARE
        square = Box(*corner, _SQUARE - 3, _SQUARE - 3)
        canvas.fill(square, theme.GREEN if target in in_reach else theme.RED_WASH)
        if target not in in_reach:
            canvas.fill(square.inset(9), theme.RED)
    tally = f"{len(reached)} of {len(TELEVISION_TARGETS)} in reach"
    note = "a row is ten targets; a dot is out of reach"
    draw_verdict(canvas, top + 3 * _BLOCK_HEIGHT - 80, tally, theme.GREEN, note)
    return canvas.png()


def _verdict(solution: Solution) -> str:
    if not solution.exact:
        closest = "Closest" if solution.proven else "Closest found"
        return f"{closest}: {solution.value}, {solution.distance} away"
    return f"Exact in {counted(len(solution.steps), 'step')}" if solution.steps else "It's a tile"
