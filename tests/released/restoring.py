"""Putting `schema5.json` back: its rows in a database, and its chats in the local Bot API."""

import json
from base64 import b64decode
from collections import defaultdict
from datetime import date
from io import BytesIO
from itertools import count
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from PIL import Image

from bot.playground.files import File, Upload
from bot.playground.world import BOT, Chat
from tests.support.postgres import connection_to
from tests.support.stage import User

MIGRATIONS = "bot.runtime.store:migrations"
FROZEN = json.loads(Path(__file__).with_name("schema5.json").read_text(encoding="utf-8"))

_OF_ONE_CHAT = ("states", "timers", "jobs", "letters", "posts")
_SCHEMAS = defaultdict(sa.MetaData)  # For each kind of database, read from it once.


class Scene:
    """People in private (`scene.red`) or in a group (`scene.member("red")`), and named messages."""

    def __init__(self, world, chats):
        self._world, self._ids = world, {chat["name"].lower(): chat["id"] for chat in chats}
        self._messages = {
            message["name"]: world.chats[chat["id"]].messages[message["id"]]
            for chat in chats
            for message in chat["messages"]
        }

    def __getattr__(self, name):
        return self.member(name, name)

    def __getitem__(self, name):
        return self._messages[name]

    def member(self, name, group="club"):
        return User(self._world, self._ids[name], self._ids[group])


def restore(stage, names):
    """The shared tables, and only these scenes' games, jobs and messages. Returns each scene."""
    world, scenes = stage.telegram.world, {name: FROZEN["scenes"][name] for name in names}
    stage.clock.advance(FROZEN["now"] - stage.clock.now())
    _restore_database(stage, {chat["id"] for chats in scenes.values() for chat in chats})
    world.update_ids = count(1 + max(row["id"] for row in _rows("updates")))
    _restore_files(world)
    for chats in scenes.values():
        for chat in chats:
            _restore_chat(world, chat, admin=chats[0]["id"])
    return {name: Scene(world, chats) for name, chats in scenes.items()}


def create_tables(connection):
    """As the release had them, but empty."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS)
    command.upgrade(config, "5")
    connection.commit()


def _empty_tables(stage):
    if stage.database_url:  # The stage has a copy of them already.
        return connection_to(stage.database_url)
    (file := stage.folder / "puzzlebot.sqlite3").unlink(missing_ok=True)
    url = sa.URL.create("sqlite", database=str(file))
    create_tables(connection := sa.create_engine(url, poolclass=sa.NullPool).connect())
    return connection


def _restore_database(stage, chats):
    with _empty_tables(stage) as connection:
        if not (metadata := _SCHEMAS[connection.dialect.name]).tables:
            metadata.reflect(connection)
        for name in FROZEN["tables"]:
            rows = [row for row in _rows(name) if _chat_of(name, row) in {None, *chats}]
            _fill(connection, metadata.tables[name], rows)
        connection.commit()


def _rows(table):
    columns, *rows = FROZEN["tables"][table]
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _chat_of(table, row):
    """None for a row that every test gets."""
    if table == "updates":
        return row["content"] and json.loads(row["content"])["chat"]
    if table == "slide_look_ups":
        return row["user"]
    return row["chat"] if table in _OF_ONE_CHAT else None


def _fill(connection, table, rows):
    if not rows:
        return
    connection.execute(table.delete())  # A migration gives `commits` its row.
    typed = [{name: _value(table.c[name], one) for name, one in row.items()} for row in rows]
    connection.execute(table.insert(), typed)
    serial = table.autoincrement_column
    if serial is not None and connection.dialect.name == "postgresql":
        sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))


def _value(column, stored):
    read = {date: date.fromisoformat, bytes: b64decode, bool: bool}.get(column.type.python_type)
    return read(stored) if read else stored


def _restore_files(world):
    for id_, (name, content) in FROZEN["files"].items():
        upload = Upload(name, b64decode(content))
        described = {"file_id": id_, "file_unique_id": id_, "file_size": len(upload.data)}
        world.files._files[id_] = File("document", upload, described | {"file_name": name})


def _restore_chat(world, frozen, admin):
    id_, name = frozen["id"], frozen["name"]
    if id_ > 0:
        world.users[id_] = {"id": id_, "is_bot": False, "first_name": name}
        chat = Chat({"id": id_, "type": "private", "first_name": name})
    else:
        chat = Chat({"id": id_, "type": "supergroup", "title": name}, admins={admin})
    chat.last_id, chat.migrated_to = frozen["last_id"], frozen.get("migrated_to")
    chat.messages = {one["id"]: _message(world, chat, one) for one in frozen["messages"]}
    world.chats[id_] = chat


def _message(world, chat, frozen):
    sender = BOT if frozen["from"] == BOT["id"] else world.users[frozen["from"]]
    message = {"message_id": frozen["id"], "from": sender, "chat": chat.info}
    message |= {"date": frozen["date"], "caption" if "media" in frozen else "text": frozen["text"]}
    if "media" in frozen:
        Image.new("L", (8, 8)).save(blank := BytesIO(), "PNG")
        message |= world.files.attach(frozen["media"], Upload("blank.png", blank.getvalue()))
    if "keyboard" in frozen:
        rows = [[_button(*button) for button in row] for row in frozen["keyboard"]]
        message["reply_markup"] = {"inline_keyboard": rows}
    return message


def _button(label, data):
    return {"text": label, "url" if data.startswith("https://") else "callback_data": data}
