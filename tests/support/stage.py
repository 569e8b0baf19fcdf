"""The real bot on the local Bot API, with ways to watch its calls and to make them fail."""

import inspect
import re
import sqlite3
from contextlib import AsyncExitStack, closing
from typing import NamedTuple

import psycopg
import pytest

from bot.app import running
from bot.playground.people import Person
from bot.playground.refusal import RefusedError
from bot.playground.world import BOT
from bot.runtime.settings import Settings
from bot.web.monitor import serving_for
from tests.support.clock import eventually

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def settings_for(api_url="", database_url=None, **names):
    environment = {f"PUZZLEBOT_{name}": str(value) for name, value in names.items()}
    environment["DATABASE_URL"] = database_url or ""
    return Settings.read({"PUZZLEBOT_PACING": "off", "TELEGRAM_API_URL": api_url, **environment})


def text_of(message):
    return message.get("text") or message.get("caption", "")


def spoilers_of(message):
    entities = message.get("entities") or message.get("caption_entities", [])
    spans = [(e["offset"], e["length"]) for e in entities if e["type"] == "spoiler"]
    return "\n".join(text_of(message)[start : start + length] for start, length in spans)


def buttons_of(message):
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return {
        button["text"]: button.get("callback_data") or button.get("web_app", button)["url"]
        for row in rows
        for button in row
    }


def file_of(stage, message):
    file = message.get("animation") or message.get("document") or message["photo"][-1]
    return stage.telegram.world.files[file["file_id"]].content


class Call(NamedTuple):
    method: str
    given: dict
    at: float


class User(Person):
    def replies(self):
        return [message for message in self.chat.messages.values() if message["from"] == BOT]

    def reply_to(self, request):
        answers = (
            message
            for message in reversed(self.replies())
            if message.get("reply_to_message", {}).get("message_id") == request["message_id"]
        )
        return next(answers, None)

    async def answer_to(self, request, containing=""):
        await self.world.until(
            lambda: (reply := self.reply_to(request)) and containing in text_of(reply)
        )
        return self.reply_to(request)

    async def ask(self, text, **options):
        return await self.answer_to(self.say(text, **options))

    async def tap(self, message, label):
        """Press a button, and return its toast."""
        return await self.send_data(message, buttons_of(message)[label])

    async def follow(self, message, label):
        """Open a button's link to the private chat."""
        return await self.ask(f"/start {buttons_of(message)[label].partition('?start=')[2]}")

    async def open(self, message, label):
        """Press a button that leads to a new message, and return that."""
        before = len(self.replies())
        await self.tap(message, label)
        await self.world.until(lambda: len(self.replies()) > before)
        return self.replies()[-1]

    async def turn(self, message, label):
        """Press a button that edits its own message."""
        before = text_of(message)
        await self.tap(message, next(one for one in buttons_of(message) if one.startswith(label)))
        await self.world.until(lambda: text_of(message) != before)

    async def be_forgotten(self):
        await self.turn(await self.ask("/forgetme"), "Erase it all")

    async def send_data(self, message, data):
        press = self.press(message["message_id"], data)
        await self.world.until(lambda: press.answer)
        return press.answer["text"]


class Telegram:
    def __init__(self, server):
        self.server, self.world = server, server.world
        self.url, self.token = server.url, server.token
        self.group = next(id_ for id_ in self.world.chats if id_ < 0)
        self.red, self.green, self.blue = (User(self.world, id_, id_) for id_ in self.world.users)
        self.calls, self.refused, self._faults = [], [], []
        self._honest_call, server.api.call = server.api.call, self._call

    def in_group(self, user, group=None):
        return User(self.world, user.user["id"], group or self.group)

    def newcomer(self, name="Newcomer"):
        id_ = self.world.add_user(name)
        return User(self.world, id_, id_)

    def fail(self, method, *faults, chat=None):
        """Each of the next calls meets a fault: an error to raise, or a function to await first."""
        self._faults += [(method, chat, fault) for fault in faults]

    def calls_to(self, *methods):
        return [call for call in self.calls if call.method in methods]

    async def _call(self, method, given):
        self.calls.append(Call(method, given, self.world.clock.now()))
        for entry in self._faults:
            wanted, chat, fault = entry
            if wanted == method and (chat is None or str(chat) == given.get("chat_id")):
                self._faults.remove(entry)
                if not inspect.iscoroutinefunction(fault):
                    raise fault
                await fault()
                break
        try:
            return await self._honest_call(method, given)
        except RefusedError as error:
            self.refused.append((method, str(error)))
            raise


class Stage:
    def __init__(self, telegram, pool, clock, folder, database_url=None):
        self.database_url = database_url
        self.telegram, self.clock, self._pool, self.folder = telegram, clock, pool, folder
        self.red, self.green, self.blue = telegram.red, telegram.green, telegram.blue
        self._stack = AsyncExitStack()
        self.app = None

    async def start(self, **names):
        settings = settings_for(self.telegram.url, self.database_url, DATA_DIR=self.folder, **names)
        bot = running(self.telegram.token, settings, self._pool, self.clock)
        self.app = await self._stack.enter_async_context(bot)
        if settings.port is not None:
            self.url = await self._stack.enter_async_context(serving_for(self.app, settings))

    async def stop(self):
        await self._stack.aclose()

    async def taken_in(self):
        """Wait until every update is handled and confirmed."""
        await eventually(lambda: not self.telegram.world.updates)

    async def quiet(self):
        """Wait until the bot has nothing left to do or say."""
        await self.taken_in()
        engine, outbox = self.app.engine, self.app.outbox

        def busy():
            # A timer's turn shows in the database a moment before its messages are queued.
            in_a_turn = self.app.store.lock.locked()
            return in_a_turn or engine.tasks or engine.outgoing.qsize() or outbox.tasks

        await eventually(lambda: not busy())

    async def until_sql(self, statement):
        await eventually(lambda: self.sql(statement))

    def sql(self, statement, *values):
        if self.database_url:
            with psycopg.connect(self.database_url) as database:
                rows = database.execute(re.sub(r"\buser\b", '"user"', statement))
                return rows.fetchall() if rows.description else []
        return sql(self.folder, statement, *values)


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "puzzlebot.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()
