"""The web page's side of the server: a stream of the world's state, and what a person can do."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from bot.playground import http
from bot.playground.people import Person
from bot.playground.refusal import Json, RefusedError
from bot.playground.world import BOT, Chat, World

_STATIC = Path(__file__).with_name("static")
_MESSAGES_SHOWN = 200
_SECONDS_A_BUTTON_SPINS = 15


class Page:
    def __init__(self, world: World, examples: Sequence[str], token: str) -> None:
        self._world, self._examples, self._token = world, examples, token
        self._unseen: set[tuple[int, int]] = set()

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", self._index),
            web.static("/static", _STATIC),
            web.get("/page/state", self._stream),
            web.get("/page/file/{id}", self._file),
            web.post("/page/{action}", self._act),
        ]

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _file(self, request: web.Request) -> web.Response:
        return await http.download(self._world.files[request.match_info["id"]])

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        with suppress(ConnectionError):
            while True:
                await self._send_state(response)
        return response

    async def _send_state(self, response: web.StreamResponse) -> None:
        version = self._world.version
        await response.write(f"data: {json.dumps(self._state())}\n\n".encode())
        await self._world.until(lambda: self._world.version != version)

    def _state(self) -> Json:
        world = self._world
        return {
            "bot": BOT,
            "users": list(world.users.values()),
            "chats": [
                {**chat.info, "messages": self._shown(chat)} for chat in world.chats.values()
            ],
            "privacy": world.privacy,
            "menus": {chat: world.menu_in(chat) for chat in world.chats},
            "examples": self._examples,
        }

    def _shown(self, chat: Chat) -> list[Json]:
        return [
            message
            | {
                "reaction": chat.reactions.get(id_),
                "unseen": (chat.info["id"], id_) in self._unseen,
            }
            for id_, message in list(chat.messages.items())[-_MESSAGES_SHOWN:]
        ]

    async def _act(self, request: web.Request) -> web.Response:
        given = await http.parameters(request)
        try:
            answer = await self._perform(request.match_info["action"], given)
        except (KeyError, ValueError, TypeError, AttributeError):
            raise RefusedError("can't parse the parameters") from None
        return web.json_response({"ok": True, **answer})

    async def _perform(self, action: str, given: Json) -> Json:
        if action == "privacy":
            self._world.privacy = given["on"] == "true"
            self._world.changed()
            return {}
        person = Person(self._world, int(given["user"]), int(given["chat"]))
        text = given.get("text", "").replace("\r\n", "\n")  # A form sends line breaks as CRLF.
        if action == "press":
            return await self._press(person, int(given["message"]), given["data"])
        if action == "launch":
            return {"init_data": person.init_data(self._token)}
        if action == "query":
            return await self._query(person, text)
        if action == "choose":
            sent = person.choose(self._world.queries[person.user["id"]], given["result"])
        elif action == "say":
            sent = person.say(text, int(given.get("reply_to", 0)), given.get("file"))
        elif action == "edit":
            sent = person.edit(int(given["message"]), text)
        else:
            raise RefusedError("", 404)
        place = person.chat.info["id"], sent["message_id"]
        seen = self._world.bot_sees(person.chat, sent)
        self._unseen = self._unseen - {place} if seen else self._unseen | {place}
        return {}

    async def _query(self, person: Person, text: str) -> Json:
        query, latest = person.query(text), self._world.queries
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_A_BUTTON_SPINS):
                await self._world.until(
                    lambda: query.results is not None or latest[query.user] is not query
                )
        return {"results": query.results or [], "button": query.button}

    async def _press(self, person: Person, message: int, data: str) -> Json:
        press = person.press(message, data)
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_A_BUTTON_SPINS):
                await self._world.until(lambda: press.answer)
        return press.answer or {"text": "The bot did not answer this button."}
