"""Telling a picture by its first bytes, and opening one within the limits."""

import ctypes
import platform
import re
import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from solvers.errors import LimitError, NotationError
from solvers.text import MAX_UPLOAD_BYTES
from solvers.wording import say

MAX_PIXELS = 64_000_000
_LONGEST_SIDE = 1600
# What a worker can spare for a file and its pixels, beside OpenCV and the solvers.
_MOST_BYTES = 52_000_000
# At the peak of decoding. Other formats hold one copy of the pixels.
_BYTES_A_PIXEL = {"WEBP": 10, "AVIF": 18, "HEIC": 18}
_COPIES_IN_A_TIFF = 3
_PIXELS_A_STRIP = 250_000
_MOST_PIXELS_A_SIDE = 30_000
_MOST_TILES = 1000

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIC = re.compile(rb"(?s)....ftyp(hei[cxms]|hev[cx]|m[is]f1)")
_SIGNATURE = re.compile(
    rb"(?s)\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP|GIF8[79]a|BM....\0\0\0\0"
    rb"|II\*\0|MM\0\*|....ftypavi[fs]"
)
_BROKEN = say("I can't open that picture: the file is damaged or cut short. Please send it again.")
_FOREIGN = say("I can't read that kind of file. Please send a photo, or a JPEG, PNG or HEIC file.")


def is_picture(data: bytes) -> bool:
    """By its first 12 bytes."""
    return bool(_SIGNATURE.match(data) or _HEIC.match(data))


def opened(data: bytes) -> Image.Image:
    """In RGB, turned as its EXIF says, and no larger than reading needs."""
    if len(data) > MAX_UPLOAD_BYTES:
        most = MAX_UPLOAD_BYTES // 2**20
        raise LimitError(say("That file is too large: I read pictures up to {most} MB.", most=most))
    if not is_picture(data):
        raise NotationError(_FOREIGN)
    try:
        if _HEIC.match(data):
            return _heic(data)
        with warnings.catch_warnings(action="ignore"):  # Of sizes and odd EXIF, both handled here.
            return _decoded(Image.open(BytesIO(data), formats=_FORMATS), data)
    except LimitError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(MAX_PIXELS) from None
    except Exception as error:  # Pillow's decoders share no base class of errors.
        raise NotationError(_BROKEN) from error


def _decoded(image: Image.Image, data: bytes) -> Image.Image:
    pixels, size = image.width * image.height, _size_to_read(*image.size)
    needed = _bytes_for_scans(image, data)
    image.draft("RGB", size)
    _make_room(needed + _bytes_for_pixels(image), pixels, data)
    small = _webp(data, size) if image.format == "WEBP" else _reduced(image, size)
    small.info = image.info
    image.close()
    _return_freed_memory()
    return _flattened(_as_exif_says(small))


def _heic(data: bytes) -> Image.Image:
    from bot.vision import heic

    with heic.opened(data) as picture:
        tiling = picture.tiling
        size = _size_to_read(tiling.width, tiling.height)
        tiles, tile = tiling.columns * tiling.rows, tiling.tile_width * tiling.tile_height
        if tiles > _MOST_TILES or tiles * tile > 2 * MAX_PIXELS:
            raise _too_large(min(MAX_PIXELS, _MOST_TILES * tile))
        _make_room(tile * _BYTES_A_PIXEL["HEIC"], tiling.width * tiling.height, data)
        small = picture.reduced(size)
    _return_freed_memory()
    return _flattened(small)


def _size_to_read(width: int, height: int) -> tuple[int, int]:
    if width * height > MAX_PIXELS or max(width, height) > _MOST_PIXELS_A_SIDE:
        raise _too_large(min(MAX_PIXELS, _MOST_PIXELS_A_SIDE * min(width, height)))
    scale = min(1, _LONGEST_SIDE / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _make_room(needed: float, pixels: int, data: bytes) -> None:
    if needed > (spare := _MOST_BYTES - len(data)):
        raise _too_large(pixels * spare / needed)
    _return_freed_memory()


def _bytes_for_scans(image: Image.Image, data: bytes) -> float:
    """A JPEG in several scans is held in full, at whatever size it is decoded."""
    if not isinstance(image, JpegImageFile) or not image.fp:
        return 0
    first_scan = image.fp.tell() - 8 - 2 * len(image.layer)  # If it has every colour.
    if data.startswith(b"\xff\xda", first_scan) and not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * image.width * image.height * sum(samples) / max(samples)


def _bytes_for_pixels(image: Image.Image) -> int:
    one_copy = 1 if image.mode in ("1", "L", "P") else 4
    copies = _COPIES_IN_A_TIFF if image.format == "TIFF" else 1
    if image.format == "WEBP" and getattr(image, "is_animated", False):
        return image.width * image.height * 2 * _BYTES_A_PIXEL["WEBP"]
    return image.width * image.height * _BYTES_A_PIXEL.get(image.format or "", copies * one_copy)


def _return_freed_memory() -> None:
    """glibc keeps what earlier pictures used, and the next one's pixels would come on top."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """In strips, since converting or resizing the whole would copy it."""
    small = Image.new("RGBA" if image.has_transparency_data else "RGB", size)
    image.load()
    scale = image.height / size[1]
    step, margin = max(1, int(_PIXELS_A_STRIP / image.width / scale)), ceil(scale) + 1
    for top in range(0, size[1], step):
        rows = min(step, size[1] - top)
        start, end = top * scale, min((top + rows) * scale, image.height)
        above = max(0, int(start) - margin)
        strip = image.crop((0, above, image.width, min(image.height, ceil(end) + margin)))
        box = 0, start - above, image.width, end - above
        strip = _in_plain_colours(strip).resize((size[0], rows), Image.Resampling.HAMMING, box)
        small.paste(strip, (0, top))
    return small


def _webp(data: bytes, size: tuple[int, int]) -> Image.Image:
    """Pillow's decoder takes over twice the memory."""
    import cv2
    import numpy as np

    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise NotationError(_BROKEN)
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    order = cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGB
    return Image.fromarray(cv2.cvtColor(pixels, order))


def _in_plain_colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits, which `convert` would clip.
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _as_exif_says(image: Image.Image) -> Image.Image:
    """The reader finds the way up for itself, but not a mirroring."""
    with suppress(Exception):  # Damaged EXIF is no reason to refuse the pixels.
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _flattened(image: Image.Image) -> Image.Image:
    """Over a pale grey, on which both black and white ink show."""
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "#c8c8c8")
    paper.paste(image, mask=image)
    return paper


def _too_large(limit: float) -> LimitError:
    return LimitError(
        say(
            "That picture is too large: my limit for such a file is {most:g} megapixels. Please "
            "send it as a photo, or send a smaller copy.",
            most=limit // 10**5 / 10,
        )
    )
