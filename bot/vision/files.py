"""Telling a picture by its first bytes, and opening one within the limits."""

import re
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from solvers.errors import LimitError, NotationError
from solvers.text import MAX_UPLOAD_BYTES

MAX_PIXELS = 64_000_000
# Only a baseline JPEG can be decoded straight to a small size.
_MAX_PIXELS_IN_FULL = 25_000_000
_LONGEST_SIDE = 1600

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIC = re.compile(rb"(?s)....ftyp(hei[cxms]|hev[cx]|m[is]f1)")
_SIGNATURE = re.compile(
    rb"(?s)\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP|GIF8[79]a|BM....\0\0\0\0"
    rb"|II\*\0|MM\0\*|....ftypavi[fs]"
)
_BROKEN = "I can't open that picture: the file is damaged or cut short. Please send it again."
_FOREIGN = "I can't read that kind of file. Please send a photo, or a JPEG, PNG or WebP file."


def is_picture(data: bytes) -> bool:
    """By its first 12 bytes. HEIC counts, so that it is refused as a picture and not as text."""
    return bool(_SIGNATURE.match(data) or _HEIC.match(data))


def opened(data: bytes) -> Image.Image:
    """In RGB, turned as its EXIF says, and no larger than reading needs."""
    if len(data) > MAX_UPLOAD_BYTES:
        most = MAX_UPLOAD_BYTES // 2**20
        raise LimitError(f"That file is too large: I read pictures up to {most} MB.")
    if not _SIGNATURE.match(data):
        raise NotationError(_FOREIGN)
    try:
        with warnings.catch_warnings(action="ignore"):  # Of sizes and odd EXIF, both handled here.
            return _decoded(Image.open(BytesIO(data), formats=_FORMATS))
    except LimitError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(MAX_PIXELS) from None
    except Exception as error:  # Pillow's decoders share no base class of errors.
        raise NotationError(_BROKEN) from error


def _decoded(image: Image.Image) -> Image.Image:
    is_baseline = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    limit = MAX_PIXELS if is_baseline else _MAX_PIXELS_IN_FULL
    if image.width * image.height > limit:
        raise _too_large(limit)
    scale = min(1, _LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft("RGB", size)
    image = _in_plain_colours(image).resize(size, Image.Resampling.HAMMING)
    return _flattened(_as_exif_says(image))


def _in_plain_colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits, which `convert` would clip.
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _as_exif_says(image: Image.Image) -> Image.Image:
    """The reader finds the way up for itself, but not a mirroring."""
    try:
        return ImageOps.exif_transpose(image)
    except Exception:  # Damaged EXIF is no reason to refuse the pixels.
        return image


def _flattened(image: Image.Image) -> Image.Image:
    """Over a pale grey, on which both black and white ink show."""
    if image.mode == "RGB":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "#c8c8c8"), image).convert("RGB")


def _too_large(limit: int) -> LimitError:
    return LimitError(
        f"That picture is too large: my limit for its kind is {limit // 10**6} megapixels. "
        "Please send a smaller copy."
    )
