"""What Telegram's servers would hold: chats, messages, and the updates that wait for the bot."""

import asyncio
import copy
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from bot.playground import limits, markup
from bot.playground.files import Files
from bot.playground.inline import Query
from bot.playground.refusal import Json, RefusedError
from bot.runtime.clock import Clock

BOT: Json = {"id": 7000, "is_bot": True, "first_name": "puzzlebot", "username": "puzzle_bot"}
KICKED, BLOCKED = "bot was kicked from the supergroup chat", "bot was blocked by the user"

_TELEGRAM: Json = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
_SECONDS_A_PRESS_WAITS = 150


@dataclass
class Chat:
    info: Json
    messages: dict[int, Json] = field(default_factory=dict)
    reactions: dict[int, str] = field(default_factory=dict)
    last_id: int = 0
    bot_spoke_last: bool = True  # Of the bots in a group. Only then is a bare command promised.
    barred: str | None = None  # Why the bot may not send here.
    allows_photos: bool = True
    allows_animations: bool = True
    allows_documents: bool = True
    allows_reactions: bool = True
    migrated_to: int | None = None
    admins: set[int] = field(default_factory=set)
    topics: set[int] = field(default_factory=set)
    outsiders: set[int] = field(default_factory=set)  # Every other user is in the group.
    hides_members: bool = False
    bot_is_admin: bool = False

    @property
    def private(self) -> bool:
        return bool(self.info["type"] == "private")


@dataclass
class Press:
    user: int
    answer: Json | None = None


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.users: dict[int, Json] = {}
        self.chats: dict[int, Chat] = {}
        self.files = Files()
        self.privacy = self.inline_mode = self.joins_groups = True  # As chosen at BotFather.
        self.menus: dict[tuple[int | str, str], list[Json]] = {}  # By scope and language.
        self.presses: dict[str, Press] = {}
        self.queries: dict[int, Query] = {}  # Each person's latest.
        self.updates: list[Json] = []
        self._press_deadlines: dict[int, float] = {}  # By update id.
        self.allowed_updates: list[str] = []
        self.update_ids = count(1 + secrets.randbelow(10**8))
        self.version = 0
        self._changed = asyncio.Event()

    def menu_in(self, chat: int, language: str = "") -> list[Json]:
        """The first that is set, in Telegram's order."""
        scopes = chat, "all_private_chats" if chat > 0 else "all_group_chats", "default"
        menus = (self.menus.get((scope, it)) for scope in scopes for it in (language, ""))
        return next(filter(None, menus), [])

    def add_user(self, name: str) -> int:
        id_ = 101 + len(self.users)
        self.users[id_] = {"id": id_, "is_bot": False, "first_name": name}
        info = {"id": id_, "type": "private", "first_name": name}
        self.chats[id_] = Chat(info, barred="bot can't initiate conversation with a user")
        return id_

    def add_group(self, title: str) -> int:
        id_ = -1001 - len(self.chats)
        self.chats[id_] = Chat({"id": id_, "type": "supergroup", "title": title}, admins={101})
        return id_

    def chat(self, id_: int) -> Chat:
        if id_ not in self.chats:
            raise RefusedError("chat not found")
        return self.chats[id_]

    def post(
        self, chat: Chat, sender: Json, content: Json, reply_to: int | None, topic: int | None
    ) -> Json:
        chat.last_id += 1
        message = {"message_id": chat.last_id, "from": sender, "chat": chat.info, **content}
        message["date"] = int(self.clock.now())
        if replied := chat.messages.get(reply_to or 0):
            message["reply_to_message"] = {
                k: v for k, v in replied.items() if k != "reply_to_message"
            }
            if not chat.private:  # Even outside a topic, where it must not be sent back.
                message["message_thread_id"] = replied.get("message_thread_id", reply_to)
        if topic:
            message |= {"message_thread_id": topic, "is_topic_message": True}
        chat.messages[chat.last_id] = message
        self.changed()
        return message

    def channel_post(self, chat: Chat | int, text: str) -> Json:
        """A channel's post, as Telegram forwards it to `chat`, the channel's discussion group."""
        group = self.chat(chat) if isinstance(chat, int) else chat
        channel = {"id": group.info["id"] - 10**6, "type": "channel", "title": "Puzzle news"}
        origin = {"type": "channel", "chat": channel, "message_id": group.last_id + 1}
        content = without_empties(typed(text, is_caption=False)) | {
            "sender_chat": channel,
            "is_automatic_forward": True,
            "forward_origin": origin | {"date": int(self.clock.now())},
        }
        message = self.post(group, _TELEGRAM, content, None, None)
        self.tell_bot("message", group, message)
        return message

    def revise(self, message: Json, changes: Json) -> Json:
        """Edit a message. A change to nothing removes that part."""
        for name, value in changes.items():
            message.pop(name, None)
            message.update({name: value} if value else {})
        message["edit_date"] = int(self.clock.now())
        self.changed()
        return message

    def notify(self, kind: str, content: Json) -> None:
        if kind in self.allowed_updates or not self.allowed_updates:
            id_ = next(self.update_ids)
            self.updates.append({"update_id": id_, kind: copy.deepcopy(content)})
            if kind == "callback_query":
                self._press_deadlines[id_] = self.clock.now() + _SECONDS_A_PRESS_WAITS
            self.changed()

    def waiting_updates(self) -> list[Json]:
        """Drops the presses that have waited too long."""
        now, deadlines = self.clock.now(), self._press_deadlines
        self.updates[:] = [u for u in self.updates if deadlines.get(u["update_id"], now) >= now]
        ids = (update["update_id"] for update in self.updates)
        self._press_deadlines = {id_: deadlines[id_] for id_ in ids if id_ in deadlines}
        return self.updates

    def tell_bot(self, kind: str, chat: Chat, message: Json) -> None:
        if self.bot_sees(chat, message):
            self.notify(kind, message)

    def bot_sees(self, chat: Chat, message: Json) -> bool:
        """With privacy mode on, only what Telegram promises: replies to the bot, and commands."""
        if chat.barred == KICKED:
            return False
        if chat.private or chat.bot_is_admin or not self.privacy:
            return True
        if BOT in (message.get("reply_to_message", {}).get("from"), message.get("via_bot")):
            return True
        command = re.match(r"/\w+(?:@(\w+))?", message.get("text", ""))
        if not command:
            return False
        return command[1].lower() == BOT["username"] if command[1] else chat.bot_spoke_last

    def changed(self) -> None:
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()


def typed(text: str, *, is_caption: bool) -> Json:
    content = limits.within(markup.from_typing(text), limits.CAPTION if is_caption else limits.TEXT)
    return wording(content, is_caption=is_caption)


def wording(content: markup.Formatted, *, is_caption: bool) -> Json:
    """The parts of a message that hold its text."""
    if is_caption:
        return {"caption": content.text, "caption_entities": content.entities}
    return {"text": content.text, "entities": content.entities}


def without_empties(parts: Json) -> Json:
    return {name: value for name, value in parts.items() if value}
