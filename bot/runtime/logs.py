"""Logging that cannot leak the token, which is part of every Bot API address."""

import logging
import re

_TOKEN = re.compile(r"\d+(?::|%3[Aa])[\w-]{20,}")


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = token.partition(":")[2] if token else ""

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN.sub("<token>", super().format(record))
        return text.replace(self._secret, "<token>") if self._secret else text


def start_logging(level: str, token: str | None) -> None:
    """Libraries log warnings only: below that, they print what people wrote."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level)
