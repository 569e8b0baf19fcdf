"""The target above its tiles, with those left unused drawn hollow."""

from collections import Counter

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, fitted, text_width
from bot.drawing.tiles import draw_tiles, tiles_height
from solvers.numbers import Solution
from solvers.text import counted

_TILES_TOP = 250
_TARGET = Style(132, theme.BOLD, theme.PAPER)


def draw(solution: Solution) -> bytes:
    tiles = solution.puzzle.tiles
    below_tiles = _TILES_TOP + tiles_height(len(tiles))
    canvas = Canvas(below_tiles + 170)
    draw_target(canvas, solution.puzzle.target)
    draw_tiles(canvas, _TILES_TOP, list(map(str, tiles)), _used(solution))

    verdict = _verdict(solution)
    style = Style(52, theme.BOLD, theme.GREEN if solution.exact else theme.AMBER)
    middle, room = theme.WIDTH // 2, theme.WIDTH - 2 * theme.MARGIN
    canvas.text((middle, below_tiles + 62), verdict, fitted(verdict, style, room))
    tally = f"using {len(solution.tiles_used)} of {counted(len(tiles), 'tile')}"
    note = Style(theme.LABEL_SIZE, theme.REGULAR, theme.MUTED)
    canvas.text((middle, below_tiles + 120), tally, note)
    return canvas.png()


def draw_target(canvas: Canvas, target: int) -> None:
    width = text_width("0" * max(3, len(str(target))), _TARGET) + 110
    panel = Box((theme.WIDTH - width) // 2, 40, width, 176)
    canvas.rounded(panel, 28, theme.INK)
    canvas.text(panel.centre, str(target), _TARGET)


def _used(solution: Solution) -> list[bool]:
    left = Counter(solution.tiles_used)
    used = []
    for tile in solution.puzzle.tiles:
        used.append(left[tile] > 0)
        left[tile] -= 1
    return used


def _verdict(solution: Solution) -> str:
    if not solution.exact:
        closest = "Closest" if solution.proven else "Closest found"
        return f"{closest}: {solution.value}, {solution.distance} away"
    return f"Exact in {counted(len(solution.steps), 'step')}" if solution.steps else "It's a tile"
