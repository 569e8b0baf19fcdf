"""Reading a request of the Mini App's, and answering it in JSON."""

from hashlib import sha256
from typing import TypeVar

from aiohttp import web
from msgspec import DecodeError, json

from bot.core.text import Text, say
from bot.core.touch import Json
from bot.web.files import HEADERS

_Body = TypeVar("_Body")
_MOST_BYTES = 4096


class RefusedError(Exception):
    def __init__(self, status: int, reason: Text, view: Json | None = None) -> None:
        self.status, self.reason, self.view = status, reason, view


def answer(body: Json, status: int = 200) -> web.Response:
    headers = HEADERS | {"Cache-Control": "no-store"}
    if status == 401:
        headers["WWW-Authenticate"] = "tma"
    return web.Response(
        body=json.encode(body), status=status, headers=headers, content_type="application/json"
    )


async def body_of(request: web.Request, kind: type[_Body]) -> _Body:
    try:
        return json.decode(await request.clone(client_max_size=_MOST_BYTES).read(), type=kind)
    except web.HTTPRequestEntityTooLarge:
        raise RefusedError(413, say("A request has up to {n:,} bytes.", n=_MOST_BYTES)) from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise RefusedError(400, say("I can't read that: {why}", why=str(error))) from None


def digest(*parts: object) -> str:
    return sha256(json.encode(parts)).hexdigest()[:32]
