"""Logging that cannot leak the token, which is part of every Bot API address, or a password."""

import json
import logging
import re
import sys
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.runtime.clock import Clock

_TOKEN = re.compile(r"\d+(?::|%3[Aa])[\w-]{20,}")
_PASSWORD = re.compile(r"(?<=://)[^/\s]*:[^/\s]*(?=@)")


def redacted(text: str, token: str | None) -> str:
    text = _PASSWORD.sub("<password>", _TOKEN.sub("<token>", text))
    return text.replace(token.partition(":")[2], "<token>") if token else text


class RedactingFormatter(logging.Formatter):
    """A line of text for a person, or with `as_json` one object a line."""

    def __init__(self, token: str | None, *, as_json: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token, self._as_json = token, as_json

    def format(self, record: logging.LogRecord) -> str:
        text = self._json(record) if self._as_json else super().format(record)
        return redacted(text, self._token)

    def formatException(self, info: Any) -> str:  # noqa: N802
        """Where it was raised and its type, but not its words, which may quote what was typed."""
        parts, error = list[str](), info[1]
        while error is not None and len(parts) < 5:
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(frames + type(error).__name__)
            error = error.__cause__
        return "Traceback:\n" + "\nCaused by:\n".join(parts)

    def _json(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            fields["error"] = self.formatException(record.exc_info)
        return json.dumps(fields)


class Problem(NamedTuple):
    words: str
    at: float  # The steady time of the latest.
    times: int


class RecentProblems(logging.Handler):
    """The warnings and errors that the bot has logged, with one entry for each kind."""

    def __init__(self, token: str, clock: Clock) -> None:
        super().__init__(logging.WARNING)
        self._token, self._clock = token, clock
        self._seen: dict[
            tuple[str, int], Problem
        ] = {}  # By the line that logs it, so they are few.

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        logging.getLogger("bot").addHandler(self)
        try:
            yield
        finally:
            logging.getLogger("bot").removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        words = redacted(record.getMessage(), self._token).partition("\n")[0]
        if record.exc_info and record.exc_info[0]:
            words = f"{record.exc_info[0].__name__}: {words}"
        earlier = self._seen.pop(place := (record.pathname, record.lineno), None)
        self._seen[place] = Problem(
            words, self._clock.steady(), earlier.times + 1 if earlier else 1
        )

    def latest(self) -> list[Problem]:
        return list(self._seen.values())[::-1]


def start_logging(level: str, token: str | None, style: str | None = None) -> None:
    """Libraries log warnings only: below that, they print what people wrote."""
    as_json = style == "json" if style else not sys.stderr.isatty()
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token, as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)  # It quotes what it cannot read.
    logging.getLogger("bot").setLevel(level)
