"""The lines of a word list, plain or in gzip, read a piece at a time and within limits."""

import gzip
import io
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from solvers.errors import LimitError, NotationError
from solvers.text import text_stream
from solvers.wording import say

MAX_LINES = 1_000_000
MAX_BYTES = 64 * 2**20
MAX_LINE_CHARACTERS = 4096
GZIP = b"\x1f\x8b"


class _Limited(io.RawIOBase):
    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._stream, self._left = stream, MAX_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        self._left -= count
        if self._left < 0:
            raise LimitError(
                say("That list is too large: I read up to {most} MB.", most=MAX_BYTES // 2**20)
            )
        return count


def lines_of(file: io.BufferedIOBase) -> Iterator[str]:
    """Every byte of a list matters, so one that can't be read refuses it all."""
    stream = io.BufferedReader(_Limited(file))
    try:
        if stream.peek(2).startswith(GZIP):
            stream = io.BufferedReader(_Limited(gzip.GzipFile(fileobj=stream)))
        with text_stream(stream, "strict") as text:
            yield from _checked(iter(partial(text.readline, MAX_LINE_CHARACTERS + 1), ""))
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise NotationError(say("That compressed list is damaged.")) from error
    except UnicodeError as error:
        raise NotationError(
            say(
                "That word list is not UTF-8 text, so I can't read its letters. "
                "Save it again as plain text or CSV, in UTF-8."
            )
        ) from error


def _checked(lines: Iterator[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise NotationError(
                say("That is not a text file. Save the list as text or CSV, in UTF-8.")
            )
        if number > MAX_LINES:
            raise LimitError(
                say("That list is too long: I read up to {most:,} lines.", most=MAX_LINES)
            )
        if len(line) > MAX_LINE_CHARACTERS and not line.endswith("\n"):
            raise LimitError(
                say(
                    "Line {number:,} of that list is too long: I read up to "
                    "{most:,} characters a line. Put one word on each.",
                    number=number,
                    most=MAX_LINE_CHARACTERS,
                )
            )
        yield line
