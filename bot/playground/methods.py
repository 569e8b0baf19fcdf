"""The Bot API's methods. Each takes its parameters as they arrive: text, or an upload."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from bot.playground import inline, limits, members
from bot.playground.files import KINDS, Upload
from bot.playground.refusal import Json, RefusedError
from bot.playground.webhook import Poster
from bot.playground.world import BOT, Chat, World, without_empties, wording

_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
_SECONDS_BETWEEN_FULL_POLLS = 0.5


class BotApi:
    def __init__(self, world: World, flood: limits.Flood) -> None:
        self._world, self.flood = world, flood
        self._latest_poll = object()
        self._last_offset, self._last_polled_at = -1, 0.0
        self.poster = Poster(world)
        self._methods: dict[str, Callable[[Json], Any | Awaitable[Any]]] = {
            "getme": lambda _: {
                **BOT,
                "can_read_all_group_messages": not world.privacy,
                "can_join_groups": world.joins_groups,
                "supports_inline_queries": world.inline_mode,
            },
            "getupdates": self._get_updates,
            "setwebhook": self._set_webhook,
            "deletewebhook": lambda given: self._set_webhook({**given, "url": ""}),
            "getwebhookinfo": lambda _: self.poster.info(),
            "setmycommands": self._set_commands,
            "getmycommands": lambda given: world.menus.get(_scope_of(given), []),
            "deletemycommands": lambda given: self._set_commands(given | {"commands": "[]"}),
            "sendmessage": partial(self._send, None),
            **{f"send{kind}": partial(self._send, kind) for kind in KINDS},
            "editmessagetext": self._edit_text,
            "editmessagecaption": self._edit_caption,
            "editmessagemedia": self._edit_media,
            "editmessagereplymarkup": lambda given: self._edit(given, lambda _: {}),
            "deletemessage": self._delete,
            "setmessagereaction": self._react,
            "answercallbackquery": self._answer_press,
            "answerinlinequery": self._answer_query,
            "getchatmember": partial(members.member, world),
            "getchatadministrators": partial(members.administrators, world),
            "getfile": self._get_file,
        }

    async def call(self, method: str, given: Json) -> Any:
        if method.lower() not in self._methods:
            raise RefusedError("", 404)
        try:
            result = self._methods[method.lower()](given)
            return await result if asyncio.iscoroutine(result) else result
        except KeyError as missing:
            raise RefusedError(f"{missing.args[0]} is empty") from None
        except (ValueError, TypeError, AttributeError):
            raise RefusedError("can't parse the parameters") from None

    async def _get_updates(self, given: Json) -> list[Json]:
        world, offset = self._world, int(given.get("offset", 0))
        if self.poster.url:
            raise RefusedError("can't use getUpdates method while webhook is active", 409)
        self._latest_poll = this_poll = object()
        limit = 1 if self._is_hasty_repeat(offset) else min(int(given.get("limit", 100)), 100)
        if "allowed_updates" in given:  # Otherwise the last run's choice stands.
            world.allowed_updates = _object(given, "allowed_updates")

        def confirm_and_look() -> bool:
            world.updates[:] = [update for update in world.updates if update["update_id"] >= offset]
            return bool(world.waiting_updates())

        world.changed()
        with suppress(TimeoutError):
            async with asyncio.timeout(min(int(given.get("timeout", 0)), 50)):
                await world.until(lambda: self._latest_poll is not this_poll or confirm_and_look())
        if self._latest_poll is not this_poll:
            raise RefusedError("terminated by other getUpdates request", 409)
        return world.updates[:limit]

    def _is_hasty_repeat(self, offset: int) -> bool:
        now = self._world.clock.now()
        is_soon = now - self._last_polled_at < _SECONDS_BETWEEN_FULL_POLLS
        is_repeat = offset == self._last_offset
        self._last_offset, self._last_polled_at = offset, now
        return is_repeat and is_soon

    async def _set_webhook(self, given: Json) -> bool:
        if _is_true(given.get("drop_pending_updates")):
            self._world.updates.clear()
        if "allowed_updates" in given:
            self._world.allowed_updates = _object(given, "allowed_updates")
        if given["url"]:
            self._latest_poll = object()
            self._world.changed()
        return await self.poster.set(given["url"], given.get("secret_token", ""))

    def _set_commands(self, given: Json) -> bool:
        self._world.menus[_scope_of(given)] = limits.commands(_object(given, "commands"))
        self._world.changed()
        return True

    def _send(self, kind: str | None, given: Json) -> Json:
        chat = self._writable_chat(given)
        content = _words(given, is_caption=kind is not None)
        if kind:
            content |= self._file(chat, kind, given[kind], given, given.get("has_spoiler"))
        content["reply_markup"] = limits.keyboard(
            _object(given, "reply_markup"), private=chat.private
        )

        reply = _object(given, "reply_parameters") or {}
        missing = reply and reply["message_id"] not in chat.messages
        if missing and not reply.get("allow_sending_without_reply"):
            raise RefusedError("message to be replied not found")
        topic = int(given.get("message_thread_id", 0))
        if topic and topic not in chat.topics:
            raise RefusedError("message thread not found")
        self.flood.count(chat.info["id"])
        chat.bot_spoke_last = True
        return self._world.post(chat, BOT, without_empties(content), reply.get("message_id"), topic)

    def _edit_text(self, given: Json) -> Json:
        def changes(message: Json) -> Json:
            if "text" not in message:
                raise RefusedError("there is no text in the message to edit")
            return _words(given, is_caption=False)

        return self._edit(given, changes)

    def _edit_caption(self, given: Json) -> Json:
        def changes(message: Json) -> Json:
            if "text" in message:
                raise RefusedError("there is no caption in the message to edit")
            return _words(given, is_caption=True)

        return self._edit(given, changes)

    def _edit_media(self, given: Json) -> Json:
        media, chat = _object(given, "media"), self._writable_chat(given)
        file = self._file(chat, media["type"], media["media"], given, media.get("has_spoiler"))
        old = dict.fromkeys(("text", "entities", *KINDS))
        return self._edit(given, lambda _: old | file | _words(media, is_caption=True))

    def _edit(self, given: Json, changes_to: Callable[[Json], Json]) -> Json:
        chat = self._writable_chat(given)
        message = _message(chat, given, "edit")
        if message["from"] != BOT:
            raise RefusedError("message can't be edited")
        keyboard = limits.keyboard(_object(given, "reply_markup"), private=chat.private)
        changes = {**changes_to(message), "reply_markup": keyboard}
        if all(message.get(name) == (value or None) for name, value in changes.items()):
            raise RefusedError("message is not modified")
        self.flood.count(chat.info["id"])
        return self._world.revise(message, changes)

    def _delete(self, given: Json) -> bool:
        chat = self._writable_chat(given)
        message = _message(chat, given, "delete")
        too_old = self._world.clock.now() - message["date"] > 48 * 3600
        if too_old or (message["from"] != BOT and not chat.private):
            raise RefusedError("message can't be deleted")
        del chat.messages[message["message_id"]]
        self._world.changed()
        return True

    def _react(self, given: Json) -> bool:
        chat = self._writable_chat(given)
        emoji = [reaction["emoji"] for reaction in _object(given, "reaction") or []]
        if len(emoji) > 1 or not limits.REACTIONS.issuperset(emoji) or not chat.allows_reactions:
            raise RefusedError("REACTION_INVALID")
        chat.reactions[_message(chat, given, "react")["message_id"]] = "".join(emoji)
        self._world.changed()
        return True

    def _answer_press(self, given: Json) -> bool:
        if len(given.get("text", "")) > limits.TOAST:
            raise RefusedError("MESSAGE_TOO_LONG")
        press = self._world.presses.pop(given["callback_query_id"], None)
        if press is None:
            raise RefusedError(_TOO_OLD)
        press.answer = {"text": given.get("text", ""), "alert": _is_true(given.get("show_alert"))}
        self._world.changed()
        return True

    def _answer_query(self, given: Json) -> bool:
        unanswered = (one for one in self._world.queries.values() if one.results is None)
        query = next((one for one in unanswered if one.id == given["inline_query_id"]), None)
        if query is None:
            raise RefusedError(_TOO_OLD)
        query.results = inline.checked(_object(given, "results"))
        query.button = _object(given, "button")
        self._world.changed()
        return True

    def _get_file(self, given: Json) -> Json:
        description = self._world.files[given["file_id"]].description
        if description["file_size"] > limits.DOWNLOAD_BYTES:
            raise RefusedError("file is too big")
        names = ("file_id", "file_unique_id", "file_size")
        return {name: description[name] for name in names} | {"file_path": given["file_id"]}

    def _writable_chat(self, given: Json) -> Chat:
        chat = self._world.chat(int(given["chat_id"]))
        if chat.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise RefusedError(reason, migrate_to_chat_id=chat.migrated_to)
        if chat.barred:
            raise RefusedError(chat.barred, 403)
        return chat

    def _file(self, chat: Chat, kind: str, source: Upload | str, given: Json, spoiler: Any) -> Json:
        if not getattr(chat, f"allows_{kind}s"):
            raise RefusedError(f"not enough rights to send {kind}s to the chat")
        if isinstance(source, str) and source.startswith("attach://"):
            source = given[source.removeprefix("attach://")]
        return self._world.files.attach(kind, source) | {"has_media_spoiler": _is_true(spoiler)}


def _words(given: Json, *, is_caption: bool) -> Json:
    name, limit = ("caption", limits.CAPTION) if is_caption else ("text", limits.TEXT)
    content = limits.formatted(given.get(name, ""), given.get("parse_mode"), limit)
    return wording(content, is_caption=is_caption)


def _message(chat: Chat, given: Json, verb: str) -> Json:
    if (message := chat.messages.get(int(given["message_id"]))) is None:
        raise RefusedError(f"message to {verb} not found")
    return message


def _object(given: Json, name: str) -> Any:
    value = given.get(name)
    return json.loads(value) if isinstance(value, str) else value


def _scope_of(given: Json) -> tuple[int | str, str]:
    scope = _object(given, "scope") or {"type": "default"}
    return int(scope.get("chat_id", 0)) or scope["type"], given.get("language_code", "")


def _is_true(value: object) -> bool:
    return str(value).lower() == "true"
