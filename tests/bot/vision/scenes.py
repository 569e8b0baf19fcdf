"""Screenshots and photos of known grids, in fonts that the model was not trained on."""

from io import BytesIO
from itertools import accumulate, pairwise, product
from typing import NamedTuple

import cv2
import numpy as np
import pillow_heif
from fontpkg.pil import truetype
from PIL import Image, ImageDraw

from solvers import sudoku
from solvers.sudoku.rules import BOX_SHAPES

FONTS = ("lato", "poppins", "ibm-plex-sans", "rubik", "pt-serif", "barlow")


class Theme(NamedTuple):
    page: str
    cell: str
    thin: str
    thick: str
    given: str
    entry: str
    mark: str
    band: str
    selected: str
    gaps: bool = False


THEMES = {
    name: Theme(*(f"#{colour}" for colour in colours.split()), gaps=name.endswith("tiles"))
    for name, colours in {
        "light": "ffffff ffffff c0c7d4 344861 344861 0072e3 6e7c8c e2ebf3 bbdefb",
        "print": "ffffff ffffff 000000 000000 000000 1a3fb0 555555 fff6c8 ffe066",
        "sepia": "efe3c8 faf1dc c9b590 6b4f2a 3d2b12 1f7a4d 8a7550 f0e0b8 e8c878",
        "grey": "f4f4f4 ffffff d0d0d0 808080 111111 858585 777777 eeeeee ffda00",
        "dark": "121212 1c1c1e 3a3a3c 8e8e93 f2f2f7 5aa9ff 98989d 2c2c30 274a78",
        "night": "0d1424 1b2438 090d18 000000 c5cee0 ffb454 7886a3 232f4a 34508c",
        "black": "000000 000000 444444 bbbbbb ffffff 4cd964 999999 1a1a1a 3d3d3d",
        "tiles": "dfe5ee ffffff dfe5ee dfe5ee 222b3a 8a3ffc 66708a f1ecff d4bbff",
        "dark tiles": "101418 2a313a 101418 101418 e8eaed 64d8cb 9aa0a6 343e4a 3b5f73",
    }.items()
}


class Position(NamedTuple):
    givens: tuple[int, ...]
    entries: dict[int, int]


def position(rng, entries=0):
    """A new puzzle, played for some moves, of which about one in ten is wrong."""
    puzzle = sudoku.generate(rng.choice(("easy", "medium")), rng)
    solution = sudoku.solve(puzzle).solutions[0].cells
    played = rng.sample([cell for cell in range(81) if not puzzle.cells[cell]], entries)
    moves = {c: solution[c] if rng.random() < 0.9 else rng.randint(1, 9) for c in sorted(played)}
    return Position(puzzle.cells, moves)


def board(position, rng, theme, font, cell=72, *, busy=True, border=True, weights=(400, 400)):
    """A grid of any size, to its very edge. A busy one has a selection and pencil marks."""
    side = round(len(position.givens) ** 0.5)
    image = Image.new("RGB", (side * cell + 1,) * 2, theme.page)
    pen = ImageDraw.Draw(image)
    size = cell * rng.uniform(0.56, 0.82)
    given, entry = (truetype(font, size, weight, nearest=True) for weight in weights)
    small = truetype(font, cell * rng.uniform(0.22, 0.3))
    chosen, pencilled = divmod(rng.randrange(side * side), side), rng.choice((0, 0.3, 1))
    for index, digit in enumerate(position.givens):
        row, column = divmod(index, side)
        x, y, shared = column * cell, row * cell, (row == chosen[0]) + (column == chosen[1])
        fill = (theme.cell, theme.band, theme.selected)[shared * busy]
        gap = cell // 24 * theme.gaps
        pen.rounded_rectangle((x + gap, y + gap, x + cell - gap, y + cell - gap), 3 * gap, fill)
        middle = x + cell / 2, y + cell / 2
        if digit:
            pen.text(middle, str(digit), theme.given, given, "mm")
        elif index in position.entries:
            pen.text(middle, str(position.entries[index]), theme.entry, entry, "mm")
        elif busy and rng.random() < pencilled:
            for mark in rng.sample(range(9), rng.randint(1, 5)):
                spot = x + cell * (0.2 + mark % 3 * 0.3), y + cell * (0.2 + mark // 3 * 0.3)
                pen.text(spot, str(mark + 1), theme.mark, small, "mm")
    _rule(pen, side, cell, theme, border)
    return image


def _rule(pen, side, cell, theme, border):
    boxes = BOX_SHAPES.get(side, (side, side))
    thin, thick = max(1, cell // 48), max(2, cell // (8 if theme.gaps else 20))
    for (down, across), colour, width in (((1, 1), theme.thin, thin), (boxes, theme.thick, thick)):
        for line in range(side + 1) if border else range(1, side):
            if line % down == 0:
                pen.line((0, line * cell, side * cell, line * cell), colour, width)
            if line % across == 0:
                pen.line((line * cell, 0, line * cell, side * cell), colour, width)


def with_cages(grid, rng, theme, font):
    """A killer's dashed outlines and sums, over runs of two or three cells in a row."""
    pen, cell = ImageDraw.Draw(grid), grid.width // 9
    inset, dash = round(cell * rng.uniform(0.06, 0.12)), rng.randint(cell // 20, cell // 10)
    small, width = truetype(font, cell * 0.24), max(1, cell // 45)
    for row in range(9):
        for start, end in pairwise(accumulate((0, *rng.sample((2, 2, 2, 3), 4)))):
            left, right = start * cell + inset, end * cell - inset
            top, bottom = row * cell + inset, (row + 1) * cell - inset
            for x, y in product(range(left, right - dash, 2 * dash), (top, bottom)):
                pen.line((x, y, x + dash, y), theme.given, width)
            for x, y in product((left, right), range(top, bottom - dash, 2 * dash)):
                pen.line((x, y, x, y + dash), theme.given, width)
            total = str(rng.randint(4, 17))
            pen.rectangle(pen.textbbox((left - 1, top - 1), total, small, "lt"), theme.cell)
            pen.text((left - 1, top - 1), total, theme.given, small, "lt")
    return grid


def in_app(grid, rng, theme, font):
    """On a phone or a desktop, with a title and a keypad that lines up with the grid."""
    cell, is_phone = grid.width // 9, rng.random() < 0.75
    size = (round(cell * 9.4), cell * 20) if is_phone else (cell * 24, cell * 14)
    left, top = (cell // 5 if is_phone else cell * 5), round(cell * rng.uniform(2, 4))
    screen = Image.new("RGB", size, theme.page)
    screen.paste(grid, (left, top))
    pen, typeface = ImageDraw.Draw(screen), truetype(font, cell * 0.6)
    pen.text((left, top - cell), "Mistakes 1/3    Level 27    08:45", theme.mark, typeface)
    below = top + cell * rng.choice((9.15, 9.5, 10, 11))
    for key in range(9):
        x, y = left + key * cell, below
        if not is_phone:
            x, y = left + (10 + key % 3) * cell, top + key // 3 * cell
        pen.rounded_rectangle((x + 2, y + 2, x + cell - 2, y + cell - 2), 5, theme.band, theme.thin)
        pen.text((x + cell / 2, y + cell / 2), str(key + 1), theme.entry, typeface, "mm")
    return screen


def screenshot(position, rng, theme, font):
    weights = rng.choice(((400, 400), (500, 500), (700, 400), (600, 600), (300, 300)))
    cell, border = rng.randint(44, 120), rng.random() < 0.75
    grid = board(position, rng, theme, font, cell, border=border, weights=weights)
    return grid if rng.random() < 0.25 else in_app(grid, rng, theme, font)


def photographed(page, rng, *, thumb=False):
    """Askew on a table, curved, and half in shadow."""
    side, margin = 1000, page.width // 10
    paper = Image.new("RGB", (page.width + 2 * margin,) * 2, "white")
    paper.paste(page, (margin, margin))
    if thumb:
        tip = 0, paper.height * 0.4, margin + page.width / 40, paper.height * 0.55
        ImageDraw.Draw(paper).ellipse(tip, "#b9805e")
    square = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    corners = square * 780 + 110 + [(rng.uniform(-90, 90), rng.uniform(-90, 90)) for _ in square]
    askew = cv2.getPerspectiveTransform(square * paper.width, np.float32(corners))
    photo = cv2.warpPerspective(np.asarray(paper), askew, (side, side), borderValue=(90, 60, 40))
    ys, xs = np.indices((side, side), np.float32)
    photo = cv2.remap(photo, xs, ys + 14 * np.sin(xs / 170 + rng.uniform(0, 6)), cv2.INTER_LINEAR)
    light = 0.68 + 0.22 * np.tanh((xs + ys / 2 - rng.uniform(500, 1000)) / 40)
    photo = cv2.GaussianBlur(photo * light[..., None] * np.float32((1, 0.96, 0.86)), (0, 0), 1.3)
    grain = np.random.default_rng(rng.randrange(1000)).normal(0, 3, (side, side, 1))
    return Image.fromarray((photo + grain).clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def as_heic(image, **options):
    file = BytesIO()
    pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)
    return file.getvalue()


def as_telegram_sends(image, quality=80):
    smaller = image.convert("RGB")
    smaller.thumbnail((1280, 1280))
    return saved(smaller, "JPEG", quality=quality)
