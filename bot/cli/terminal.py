"""Text in from files, and the bot's HTML out to a terminal."""

import html
import re
import sys
from pathlib import Path
from typing import TextIO

from solvers.text import open_text


def open_input(file: str) -> TextIO:
    """A file, or standard input for `-`."""
    return open_text(sys.stdin.fileno() if file == "-" else Path(file))


def print_html(markup: str) -> None:
    text = html.unescape(re.sub(r"<[^>]*>", "", markup))
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("−×÷“”", '-*/""'))
    print(text.encode(encoding, "replace").decode(encoding))
