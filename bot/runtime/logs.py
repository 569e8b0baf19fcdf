"""Logging that cannot leak the token, which is part of every Bot API address, or a password."""

import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

_TOKEN = re.compile(r"\d+(?::|%3[Aa])[\w-]{20,}")
_PASSWORD = re.compile(r"(?<=://)[^/\s]*:[^/\s]*(?=@)")


class RedactingFormatter(logging.Formatter):
    """A line of text for a person, or with `as_json` one object a line."""

    def __init__(self, token: str | None, *, as_json: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret, self._as_json = token.partition(":")[2] if token else "", as_json

    def format(self, record: logging.LogRecord) -> str:
        text = self._json(record) if self._as_json else super().format(record)
        text = _PASSWORD.sub("<password>", _TOKEN.sub("<token>", text))
        return text.replace(self._secret, "<token>") if self._secret else text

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


def start_logging(level: str, token: str | None, style: str | None = None) -> None:
    """Libraries log warnings only: below that, they print what people wrote."""
    as_json = style == "json" if style else not sys.stderr.isatty()
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token, as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)  # It quotes what it cannot read.
    logging.getLogger("bot").setLevel(level)
