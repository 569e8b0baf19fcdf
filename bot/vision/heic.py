"""Decoding HEIC a tile at a time, since a phone's whole picture would outgrow a worker.

pillow-heif decodes only whole pictures, so this calls the libheif that comes with it.
"""

import ctypes
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from functools import cache
from importlib import import_module, metadata
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from bot.vision.tiles import Array

# From libheif's enums of colour spaces, chroma formats and channels.
_RGB, _INTERLEAVED_RGBA, _INTERLEAVED = 1, 11, 10


class _Error(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


class Tiling(ctypes.Structure):
    """After any turn. An offset is set if the first tile juts out of the picture."""

    _fields_ = (
        ("version", c_int),
        *((name, c_uint32) for name in ("columns", "rows", "tile_width", "tile_height")),
        *((name, c_uint32) for name in ("width", "height", "top_offset", "left_offset")),
        ("other_dimensions", c_uint8),
        ("other_sizes", c_uint32 * 8),
    )

    def corner(self, column: int, row: int) -> tuple[int, int]:
        """Of a tile. libheif 1.23 gives the offsets the wrong size, so they are worked out."""
        left = self.width - self.columns * self.tile_width if self.left_offset else 0
        top = self.height - self.rows * self.tile_height if self.top_offset else 0
        return left + column * self.tile_width, top + row * self.tile_height


class Heic(NamedTuple):
    handle: c_void_p
    tiling: Tiling

    def reduced(self, size: tuple[int, int]) -> Image.Image:
        small, tiling = Image.new("RGBA", size), self.tiling
        for row, column in product(range(tiling.rows), range(tiling.columns)):
            left, top = tiling.corner(column, row)
            with self._tile(column, row) as pixels:
                across, x, width = _part(left, pixels.shape[1], tiling.width, size[0])
                down, y, height = _part(top, pixels.shape[0], tiling.height, size[1])
                if width > 0 and height > 0:
                    part = cv2.resize(
                        pixels[down, across], (width, height), None, 0, 0, cv2.INTER_AREA
                    )
                    small.paste(Image.fromarray(part), (x, y))
        return small

    @contextmanager
    def _tile(self, column: int, row: int) -> Iterator[Array]:
        """The pixels are libheif's own, and last only as long as the block."""
        library, image, stride = _library(), c_void_p(), c_int()
        wanted = _RGB, _INTERLEAVED_RGBA, None, column, row
        _call("heif_image_handle_decode_image_tile", self.handle, byref(image), *wanted)
        try:
            start = library.heif_image_get_plane_readonly(image, _INTERLEAVED, byref(stride))
            width = library.heif_image_get_width(image, _INTERLEAVED)
            height = library.heif_image_get_height(image, _INTERLEAVED)
            rows = np.ctypeslib.as_array(start, (height, stride.value))
            yield rows[:, : 4 * width].reshape(height, width, 4)
        finally:
            library.heif_image_release(image)


@contextmanager
def opened(data: bytes) -> Iterator[Heic]:
    """The file's main picture, with nothing decoded yet. Raises `OSError` if it is damaged."""
    library, handle, tiling = _library(), c_void_p(), Tiling()
    with ExitStack() as stack:
        context = c_void_p(library.heif_context_alloc())
        stack.callback(library.heif_context_free, context)
        _call(
            "heif_context_read_from_memory_without_copy", context, data, c_size_t(len(data)), None
        )
        _call("heif_context_get_primary_image_handle", context, byref(handle))
        stack.callback(library.heif_image_handle_release, handle)
        _call("heif_image_handle_get_image_tiling", handle, True, byref(tiling))
        yield Heic(handle, tiling)


def _part(start: int, length: int, whole: int, reduced: int) -> tuple[slice, int, int]:
    """Along one axis: what of a tile is in the picture, and its reduced start and length."""
    first, last = max(start, 0), min(start + length, whole)
    begin, end = round(first * reduced / whole), round(last * reduced / whole)
    return slice(first - start, last - start), begin, end - begin


def _call(name: str, *arguments: object) -> None:
    function = _library()[name]
    function.restype = _Error
    if (error := function(*arguments)).code:
        raise OSError(error.message.decode(errors="replace"))


@cache
def _library() -> ctypes.CDLL:
    """A wheel brings its own libheif. In any other build, the extension leads to the system's."""
    extension = import_module("_pillow_heif")
    files = metadata.files("pillow-heif") or ()
    bundled = (file.locate() for file in files if file.name.startswith("libheif"))
    library = ctypes.CDLL(str(next(bundled, extension.__file__)))
    library.heif_context_alloc.restype = c_void_p
    library.heif_image_get_plane_readonly.restype = ctypes.POINTER(c_uint8)
    return library
