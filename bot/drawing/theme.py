"""The colours and type of every picture. Colour only ever repeats what shape or weight says."""

from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont

WIDTH = 960
MARGIN = 30
LABEL_SIZE = 36  # The smallest type: 12 pixels on a narrow phone.

PAPER = "#ffffff"
SHADE = "#e9edf4"
LINE = "#aab4c5"
MUTED = "#586377"
INK = "#151c2c"
BLUE, BLUE_WASH = "#1d56d0", "#d6e6ff"
GREEN, GREEN_WASH = "#13753f", "#d3f2dd"
AMBER, AMBER_WASH = "#9a5200", "#ffe9b8"
YELLOW_WASH = "#fff7cf"
RED, RED_WASH = "#bd1b25", "#ffdcdc"

REGULAR, MEDIUM, BOLD = 400, 550, 750


def font_file() -> str:
    return str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")


@lru_cache(maxsize=64)
def font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    face = ImageFont.truetype(font_file(), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([14, weight])  # The optical size meant for small text.
    return face
