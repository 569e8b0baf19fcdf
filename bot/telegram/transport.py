"""python-telegram-bot's requests over aiohttp, which costs a fraction of httpx's CPU."""

import asyncio
import ipaddress
import ssl
from http import HTTPStatus
from urllib.parse import urlsplit
from urllib.request import getproxies

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 20
_SLOWEST_UPLOAD = 10_000  # Bytes a second.
_OUTAGES = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


class UnreachableError(NetworkError):
    """Telegram is down or out of reach, which says nothing against the request itself."""


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._api_url = api_url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _SECONDS_TO_ANSWER

    async def initialize(self) -> None:
        self._session = self._session or session_for(self._api_url)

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
        # aiohttp's own errors are not chained, as they can quote the address, and so the token.
        try:
            return await _exchange(self._session, method, url, request_data, seconds)
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise UnreachableError(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def session_for(url: str) -> aiohttp.ClientSession:
    scheme, host = urlsplit(url).scheme, urlsplit(url).hostname or ""
    # Connections are unlimited, so that chats whose sends hang cannot use them all up.
    # trust_env costs a thread hop a request, so it is on only where a proxy is set.
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=_trust() if scheme == "https" else True),
        timeout=aiohttp.ClientTimeout(connect=_SECONDS_TO_CONNECT),
        trust_env=scheme in getproxies() and not _is_loopback(host),
    )


async def _exchange(
    session: aiohttp.ClientSession, method: str, url: str, data: RequestData | None, seconds: float
) -> tuple[int, bytes]:
    """`seconds` limits a silence, not the whole. An upload gets more, by its size."""
    patience, chunks = seconds + _SECONDS_TO_CONNECT, []
    files = data.multipart_data.values() if data else ()
    size = sum(len(content) for _, content, _ in files if isinstance(content, bytes))
    async with (
        asyncio.timeout(patience + size / _SLOWEST_UPLOAD) as deadline,
        session.request(method, url, data=await _body_of(data) if data else None) as response,
    ):
        if response.status in _OUTAGES:
            raise UnreachableError(f"HTTP {response.status}")
        async for chunk in response.content.iter_any():
            chunks.append(chunk)
            deadline.reschedule(asyncio.get_running_loop().time() + patience)
        return response.status, b"".join(chunks)


def _trust() -> ssl.SSLContext:
    """The system's certificates, and certifi's too, as python.org's build for macOS has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


async def _body_of(data: RequestData) -> aiohttp.Payload:
    """In one piece, as aiohttp would write each field of a form by itself."""
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    parts = form()
    return aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type)
