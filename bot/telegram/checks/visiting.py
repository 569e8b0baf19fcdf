"""Trying one of the bot's own public addresses, as Telegram or a phone would."""

from collections.abc import Mapping
from typing import NamedTuple

import aiohttp

from bot.runtime.ports import USUAL_PORT
from bot.runtime.settings import Settings
from bot.telegram.transport import session_for

_SECONDS_TO_ANSWER = 10
_MOST_BYTES = 2**16


class Page(NamedTuple):
    status: int
    headers: Mapping[str, str]
    start: bytes


class NoAnswerError(Exception):
    pass


async def visit(url: str, method: str = "GET") -> Page:
    try:
        return await _fetch(url, method)
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", "it cannot be verified")
        raise NoAnswerError(f"its certificate is refused ({cause})") from None
    except aiohttp.ClientSSLError:
        raise NoAnswerError("it does not speak HTTPS") from None
    except aiohttp.ClientConnectorDNSError:
        raise NoAnswerError("its name is not in the DNS") from None
    except TimeoutError:
        raise NoAnswerError("it gives no answer in time") from None
    except aiohttp.ClientError:
        raise NoAnswerError("no web server answers there") from None


def listening_place(settings: Settings) -> str:
    if settings.port == 0:
        return "the bot's port, which needs a PUZZLEBOT_PORT other than 0"
    return f"port {settings.port or USUAL_PORT} of {settings.host}"


async def _fetch(url: str, method: str) -> Page:
    timeout, start = aiohttp.ClientTimeout(_SECONDS_TO_ANSWER), b""
    async with (
        session_for(url) as session,
        session.request(method, url, timeout=timeout, allow_redirects=False) as response,
    ):
        while more := await response.content.read(_MOST_BYTES - len(start)):
            start += more
        return Page(response.status, response.headers, start)
