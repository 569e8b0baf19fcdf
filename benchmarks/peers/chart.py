"""One chart of a run: each ratio to the fastest peer, with its spread, against its goal."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.peers.race import Result, Standing
from benchmarks.peers.table import figure, verdict
from bot.drawing.theme import BLUE, BOLD, INK, LINE, MUTED, PAPER, RED, REGULAR, SHADE, font

_WIDTH, _MARGIN, _TOP, _ROW, _FOOT = 1600, 40, 190, 96, 70
_AXIS_FROM, _AXIS_TO = 500, 1260
_TICKS = (0.3, 1, 3, 10, 30, 100, 300, 1000)


def draw_chart(standings: Sequence[Standing], path: Path) -> None:
    """Of the first half that was run, leaving out rows with no goal or no peer."""
    cores = standings[0].cores
    shown = [(s, best) for s in standings if s.cores == cores and (best := s.fastest())]
    shown = [(standing, best) for standing, best in shown if standing.row.goal]
    bottom = _TOP + _ROW * len(shown)
    image = Image.new("RGB", (_WIDTH, bottom + _FOOT), PAPER)
    pen = ImageDraw.Draw(image)
    _draw_heading(pen, cores)
    _draw_axis(pen, bottom)
    for index, (standing, (peer, result)) in enumerate(shown):
        middle = _TOP + _ROW * index + _ROW // 2
        _draw_labels(pen, middle, standing, peer, result)
        _draw_goal(pen, _place(standing.row.goal or 1), middle)
        _draw_ratio(pen, _place(result.low), _place(result.ratio), _place(result.high), middle)
    image.quantize(64).save(path, optimize=True)


def _place(ratio: float) -> float:
    share = math.log(max(ratio / _TICKS[0], 1)) / math.log(_TICKS[-1] / _TICKS[0])
    return _AXIS_FROM + min(share, 1) * (_AXIS_TO - _AXIS_FROM)


def _draw_heading(pen: ImageDraw.ImageDraw, cores: int) -> None:
    where = "one core" if cores == 1 else f"{cores} cores"
    title = f"How many times as fast as the fastest peer, on {where}"
    pen.text((_MARGIN, 60), title, INK, font(44, BOLD), "lm")
    _draw_ratio(pen, _MARGIN, _MARGIN + 40, _MARGIN + 80, 135)
    key = "measured, with the spread of its batches"
    pen.text((_MARGIN + 100, 135), key, MUTED, font(28, REGULAR), "lm")
    _draw_goal(pen, 760, 135)
    pen.text((785, 135), "goal", MUTED, font(28, REGULAR), "lm")


def _draw_axis(pen: ImageDraw.ImageDraw, bottom: int) -> None:
    for tick in _TICKS:
        x = _place(tick)
        pen.line((x, _TOP, x, bottom), LINE if tick == 1 else SHADE, 3)
        pen.text((x, bottom + 30), f"{tick:,}×", MUTED, font(26, REGULAR), "mm")


def _draw_labels(
    pen: ImageDraw.ImageDraw, y: int, standing: Standing, peer: str, result: Result
) -> None:
    outcome = verdict(standing).partition(",")[0]
    goal = f"goal {figure(standing.row.goal or 1)}×, {outcome}"
    for x, above, below, colour in (
        (_MARGIN, standing.row.title, f"against {peer}", INK),
        (_AXIS_TO + 50, f"{figure(result.ratio)}×", goal, RED if outcome == "missed" else INK),
    ):
        pen.text((x, y - 17), above, colour, font(30, BOLD), "lm")
        pen.text((x, y + 19), below, MUTED, font(26, REGULAR), "lm")


def _draw_goal(pen: ImageDraw.ImageDraw, x: float, y: int) -> None:
    pen.line((x, y - 26, x, y + 26), INK, 5)


def _draw_ratio(pen: ImageDraw.ImageDraw, low: float, x: float, high: float, y: int) -> None:
    pen.line((low, y, high, y), BLUE, 6)
    pen.circle((x, y), 13, BLUE, PAPER, 2)
