"""`puzzlebot health`: ask the bot that runs with these settings whether it is well."""

from argparse import Namespace
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.runtime.errors import SetupError
from bot.runtime.ports import USUAL_PORT
from bot.runtime.settings import Settings

_SECONDS_TO_ANSWER = 10
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main(arguments: Namespace) -> int:
    """By `http.client`, which knows no proxies."""
    settings = Settings.read()
    if settings.port == 0:
        raise SetupError("With PUZZLEBOT_PORT=0 I cannot tell the bot's port. Choose one.")
    host = _LOOPBACK_FOR.get(settings.host, settings.host) if settings.token else "127.0.0.1"
    port = settings.port or USUAL_PORT
    try:
        with closing(HTTPConnection(host, port, timeout=_SECONDS_TO_ANSWER)) as connection:
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            print(response.read().decode(errors="replace"))
    except (OSError, HTTPException):
        print(f"No bot answers on port {port} of {host}.")
        return 1
    return 0 if response.status == HTTPStatus.OK else 1
