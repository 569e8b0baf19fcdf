"""Text in from files, and the bot's words out to a terminal."""

import io
import sys
from typing import TextIO

from bot.core.text import Text
from solvers.text import text_stream


def open_bytes(file: str) -> io.BufferedReader:
    """A file, or standard input for `-`."""
    is_named = file != "-"
    return io.BufferedReader(io.FileIO(file if is_named else sys.stdin.fileno(), closefd=is_named))


def open_input(file: str) -> TextIO:
    return text_stream(open_bytes(file))


def write_utf8() -> None:
    """For output that a program reads. A redirected one may have any encoding, as on Windows."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def print_text(words: Text | str) -> None:
    text = str(words)
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("−×÷“”", '-*/""'))
    print(text.encode(encoding, "replace").decode(encoding))
