"""python-telegram-bot's requests over aiohttp, which costs a fraction of httpx's CPU."""

from http import HTTPStatus
from urllib.request import getproxies

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 20
_OUTAGES = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


class UnreachableError(NetworkError):
    """Telegram is down or out of reach, which says nothing against the request itself."""


class AiohttpRequest(BaseRequest):
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _SECONDS_TO_ANSWER

    async def initialize(self) -> None:
        # Connections are unlimited, so that chats whose sends hang cannot use them all up.
        # trust_env costs a thread hop a request, so it is on only where a proxy is set.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), trust_env="https" in getproxies()
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise RuntimeError("The transport is not initialized")
        seconds = read_timeout if isinstance(read_timeout, int | float) else _SECONDS_TO_ANSWER
        timeout = aiohttp.ClientTimeout(seconds + _SECONDS_TO_CONNECT, _SECONDS_TO_CONNECT)
        body = _form(request_data) if request_data else None
        # aiohttp's own errors are not chained, as they can quote the address, and so the token.
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                if response.status in _OUTAGES:
                    raise UnreachableError(f"HTTP {response.status}")
                return response.status, await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise UnreachableError(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _form(data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form
