"""A target above its tiles, and the map of all the targets that tiles reach."""

from collections import Counter
from collections.abc import Sequence

from bot.core.text import Text, plural, say
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, FlatCanvas, Style, text_width
from bot.drawing.tiles import draw_tiles, draw_verdict, picked, tiles_height
from bot.puzzles.numbers import messages
from solvers.numbers import Solution
from solvers.numbers.rules import TELEVISION_TARGETS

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
    tally = plural(
        "using {used} of {n} tile",
        "using {used} of {n} tiles",
        len(tiles),
        used=len(solution.tiles_used),
    )
    colour = theme.GREEN if solution.exact else theme.AMBER
    draw_verdict(canvas, _TILES_TOP + tiles_height(len(tiles)), _verdict(solution), colour, tally)
    return canvas.png()


def _board(tiles: Sequence[int], target: int, solid: list[bool], room_below: int) -> Canvas:
    canvas = FlatCanvas(_TILES_TOP + tiles_height(len(tiles)) + room_below)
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
    tally = say("{n} of {all} in reach", n=len(reached), all=len(TELEVISION_TARGETS))
    note = say("a row is ten targets; a dot is out of reach")
    draw_verdict(canvas, top + 3 * _BLOCK_HEIGHT - 80, tally, theme.GREEN, note)
    return canvas.png()


def _verdict(solution: Solution) -> Text:
    if not solution.exact:
        label = say("Closest") if solution.proven else say("Closest found")
        found = {"value": str(solution.value), "away": str(solution.distance)}
        return say("{label}: {value}, {away} away", label=label, **found)
    exact = say("Exact in {steps}", steps=messages.steps(solution))
    return exact if solution.steps else say("It's a tile")
