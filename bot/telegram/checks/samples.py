"""Something of each kind to send."""

from io import BytesIO

from PIL import Image, ImageDraw

from bot.core.actions import RunCommand
from bot.core.messages import File, Message
from bot.core.text import Text, say

_SIDE, _TILES = 160, 4


def words(step: int) -> Text:
    """Each differs, as an edit that changes nothing is refused."""
    return say("<b>puzzlebot doctor</b> is testing this chat, and will tidy up. Step {n}.", n=step)


def with_buttons(step: int) -> Message:
    action = RunCommand.of("help")
    link = action.button(say("Help"), to_private=True)
    return Message(words(step), buttons=((action.button(say("Help")), link),))


def photo(step: int) -> Message:
    _frame(0).save(png := BytesIO(), "PNG")
    return Message(words(step), png.getvalue(), with_buttons(step).buttons)


def animation(step: int) -> Message:
    first, *rest = map(_frame, range(_TILES))
    first.save(gif := BytesIO(), "GIF", save_all=True, append_images=rest, duration=400, loop=0)
    return Message(words(step), file=File("doctor.gif", gif.getvalue(), animated=True))


def document(step: int) -> Message:
    return Message(words(step), file=File("doctor.txt", "café;60\nzebra\n".encode()))


def _frame(lit: int) -> Image.Image:
    image = Image.new("RGB", (_TILES * _SIDE, _SIDE), "white")
    for tile in range(_TILES):
        box = tile * _SIDE + 12, 12, (tile + 1) * _SIDE - 12, _SIDE - 12
        ImageDraw.Draw(image).rounded_rectangle(box, 16, "navy" if tile == lit else "lightgrey")
    return image
