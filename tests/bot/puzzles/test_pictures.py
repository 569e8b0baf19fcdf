from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.core.command_line import SolveOptions
from bot.drawing import theme
from bot.puzzles import PUZZLES
from solvers import Budget
from tests.support.puzzles import CLASH, GRID, SEVERAL

pytestmark = pytest.mark.usefixtures("kernels")


def draw(kind, text):
    solver = PUZZLES[kind].command_line
    (answer,) = solver.answers(solver.parse(text), Budget(0.05), SolveOptions())
    return answer, Image.open(BytesIO(solver.picture(answer))).convert("RGB")


def is_colour(pixel, colour):
    return pixel == ImageColor.getrgb(colour)


def cells_washed(image, colour):
    corners = ((71 + 96 * (cell % 9), 71 + 96 * (cell // 9)) for cell in range(81))
    return tuple(cell for cell, at in enumerate(corners) if is_colour(image.getpixel(at), colour))


def test_givens_clashes_and_differences_are_marked():
    givens = tuple(cell for cell in range(81) if GRID[cell] != ".")
    assert cells_washed(draw("sudoku", GRID)[1], theme.SHADE) == givens
    assert cells_washed(draw("sudoku", CLASH)[1], theme.RED_WASH) == (0, 1)
    answer, image = draw("sudoku", SEVERAL)
    assert cells_washed(image, theme.AMBER_WASH) == answer.outcome.differences


def test_only_one_of_two_equal_tiles_is_drawn_as_used():
    _, image = draw("numbers", "7 7 100 = 700")
    solid = [is_colour(image.getpixel((x, 265)), theme.BLUE) for x in (330, 480, 630)]
    assert solid == [True, False, True]


@pytest.mark.parametrize("tiles", range(1, 11))
@pytest.mark.parametrize("tile", ["1", "888888"])
def test_nothing_touches_the_edge(tile, tiles):
    _, image = draw("numbers", f"{f'{tile} ' * tiles} target 888888888")
    paper = Image.new("RGB", image.size, image.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(image, paper).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 15
