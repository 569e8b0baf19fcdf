"""Text in from files, and the bot's HTML out to a terminal."""

import codecs
import html
import io
import re
import sys
from pathlib import Path
from typing import TextIO


def open_text(file: str) -> TextIO:
    """A file, or standard input for `-`, as UTF-8 or as the UTF-16 that Windows may save."""
    source = io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(Path(file))
    stream = io.BufferedReader(source)
    is_utf16 = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8-sig", "windows-fallback")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 nearly always come from this code page."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-fallback", _as_windows_1252)


def print_html(markup: str) -> None:
    text = html.unescape(re.sub(r"<[^>]*>", "", markup))
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("−×÷“”", '-*/""'))
    print(text.encode(encoding, "replace").decode(encoding))
