import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageFile

from bot import vision
from bot.vision import files, is_picture, read_sudoku
from bot.vision.files import opened
from solvers.errors import LimitError, NotationError, PuzzleError
from solvers.text import MAX_UPLOAD_BYTES
from tests.bot.vision.scenes import as_heic, saved

KINDS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]
RAMP = Image.linear_gradient("L")


def png_claiming(width, height):
    file = saved(RAMP)
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def jpeg_claiming(width, height, *, progressive):
    file = saved(RAMP, "JPEG", progressive=progressive)
    size = file.index(b"\xff\xc2" if progressive else b"\xff\xc0") + 5
    return file[:size] + struct.pack(">HH", height, width) + file[size + 4 :]


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_known_by_its_first_bytes(kind):
    assert is_picture(saved(RAMP, kind)[:12])


@pytest.mark.parametrize("data", [b"", b"53..7....", b"BMW puzzle of the week", b"%PDF-1.7"])
def test_other_files_are_not_pictures(data):
    assert not is_picture(data)
    with pytest.raises(NotationError, match="kind of file"):
        read_sudoku(data)


@pytest.mark.parametrize("tile", [0, 128])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_heic_opens_as_it_does_when_decoded_whole(tile, orientation):
    exif, picture = Image.Exif(), Image.effect_mandelbrot((300, 200), (-2, -1, 1, 0.5), 50)
    exif[0x112] = orientation
    file = as_heic(picture.convert("RGB"), tile_size=tile, exif=exif.tobytes())
    assert is_picture(file[:12])
    assert np.allclose(opened(file), pillow_heif.open_heif(file), atol=2)


def test_heic_need_fit_in_memory_only_a_tile_at_a_time(monkeypatch):
    monkeypatch.setattr(files, "_MOST_BYTES", 2_000_000)
    picture = RAMP.resize((1700, 300)).convert("RGB")
    small = opened(as_heic(picture, tile_size=256))
    assert small.width == 1600 and np.allclose(small, picture.resize(small.size), atol=6)
    with pytest.raises(LimitError, match="megapixels"):
        opened(as_heic(picture))


@pytest.mark.parametrize("share", [0.05, 0.6, 0.95])
def test_heic_cut_short_is_refused(share):
    file = as_heic(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50))
    with pytest.raises(NotationError, match="damaged"):
        read_sudoku(file[: int(len(file) * share)])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.05, 0.6])
def test_a_file_cut_short_is_refused(kind, share):
    file = saved(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), kind)
    with pytest.raises(NotationError, match="damaged"):
        read_sudoku(file[: int(len(file) * share)])


@pytest.mark.parametrize(
    "file",
    [
        png_claiming(8000, 7000),
        png_claiming(10_000, 10_000),
        png_claiming(60_000, 60_000),
        jpeg_claiming(9000, 8000, progressive=False),
        jpeg_claiming(6000, 5000, progressive=True),
        saved(RAMP).ljust(MAX_UPLOAD_BYTES + 1),
    ],
    ids=["png", "large png", "huge png", "jpeg", "progressive jpeg", "bytes"],
)
def test_a_file_past_a_limit_is_refused_before_decoding(file, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(LimitError, match="too large"):
        read_sudoku(file)


def test_a_large_jpeg_is_decoded_small(monkeypatch):
    file, decoded = saved(Image.new("L", (6400, 4800)), "JPEG"), []
    prepare = ImageFile.ImageFile.load_prepare

    def record(image):
        decoded.append(image.size)
        prepare(image)

    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", record)
    assert [opened(file).size] == decoded == [(1600, 1200)]


@pytest.mark.parametrize(
    "file",
    [
        saved(RAMP.convert("P")),
        saved(RAMP.convert("LA")),
        saved(RAMP.convert("CMYK"), "JPEG"),
        saved(Image.fromarray(np.asarray(RAMP, np.uint16) * 257)),
        saved(RAMP, "JPEG", exif=b"Exif\0\0damaged"),
    ],
    ids=["palette", "alpha", "cmyk", "16 bits", "bad exif"],
)
def test_every_kind_of_pixel_opens_alike(file):
    assert np.allclose(opened(file), RAMP.convert("RGB"), atol=4)


def test_a_transparent_background_is_pale():
    assert min(opened(saved(Image.new("RGBA", (9, 9)))).getpixel((4, 4))) > 150


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(vision, "find_spec", lambda _: None)
    with pytest.raises(PuzzleError, match=r"puzzlebot\[photo\]"):
        read_sudoku(saved(RAMP))


def test_importing_loads_neither_opencv_nor_numpy():
    code = "import sys, bot.vision; print({'cv2', 'numpy'} & set(sys.modules))"
    root = Path(vision.__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"


@pytest.mark.parametrize(("kind", "side"), [("WEBP", 2600), ("TIFF", 2200), ("PNG", 3700)])
def test_a_small_file_that_would_outgrow_a_worker_is_refused(kind, side):
    options = {"WEBP": {"method": 0}, "TIFF": {"compression": "packbits"}, "PNG": {}}[kind]
    with pytest.raises(LimitError, match="megapixels"):
        read_sudoku(saved(Image.new("RGB", (side, side)), kind, **options))


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_reducing_leaves_no_seams_and_keeps_colours(kind):
    ramp = RAMP.resize((1900, 1700))
    picture = Image.merge("RGB", (ramp, ramp.rotate(180), Image.new("L", ramp.size)))
    small = opened(saved(picture, kind, lossless=True, method=0))
    assert np.allclose(small, picture.resize(small.size), atol=2)
