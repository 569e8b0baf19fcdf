"""From Telegram's updates to our own values. Whatever is not meant for us stops here."""

from typing import NamedTuple

import telegram
from msgspec.structs import replace

from bot.core.addresses import Origin, Player
from bot.core.incoming import (
    Added,
    ButtonPress,
    Incoming,
    IncomingMessage,
    Left,
    Migrated,
    Removed,
    Span,
    Typed,
    split_command,
)
from bot.core.jobs import Upload
from bot.locales import nearest
from bot.runtime.games import Games
from bot.understanding import manual
from bot.understanding.focus import overheard_by, posed_along

UPDATE_KINDS = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")

_GONE = (telegram.ChatMember.LEFT, telegram.ChatMember.BANNED)
_SECONDS_TO_EDIT = 2 * 24 * 3600
_MARKS = {"bold": "**", "italic": "__", "strikethrough": "~~", "spoiler": "||"}


class Arrival(NamedTuple):
    at: float
    from_backlog: bool


def trim(result: object) -> None:
    """Drop from an answer of Telegram's what we never read. A keypad is dozens of objects."""
    match result:
        case list():
            for one in result:
                trim(one)
        case {"callback_query": {"message": dict(ours)}} | (dict({"message_id": _}) as ours):
            for name in ("reply_markup", "reply_to_message", "entities", "caption_entities"):
                ours.pop(name, None)
        case {"message": {"reply_to_message": dict(replied)}}:
            replied.pop("reply_markup", None)


def read_update(
    update: telegram.Update, me: telegram.User, games: Games, arrival: Arrival
) -> Incoming | None:
    if update.callback_query:
        return _pressed(update.callback_query, arrival)
    if change := update.my_chat_member:
        return _membership(change)
    message = update.message or update.edited_message
    if message and message.migrate_to_chat_id:
        return Migrated(message.chat.id, message.migrate_to_chat_id)
    if message and message.migrate_from_chat_id:
        return Migrated(message.migrate_from_chat_id, message.chat.id)
    if message and message.left_chat_member:
        return Left(message.chat.id, message.left_chat_member.id)
    taken = _message(message, me, arrival) if message else None
    if message and taken and update.edited_message:
        taken = _as_an_edit(taken, message)
    if taken and not taken.addressed:
        return taken if overheard_by(taken, games) or posed_along(taken, games) else None
    return taken


def _membership(change: telegram.ChatMemberUpdated) -> Added | Removed | None:
    if change.new_chat_member.status in _GONE:
        return Removed(change.chat.id)
    is_a_group = change.chat.type in (telegram.Chat.GROUP, telegram.Chat.SUPERGROUP)
    added = Added(change.chat.id, change.from_user.id, nearest(change.from_user.language_code))
    return added if is_a_group and change.old_chat_member.status in _GONE else None


def _as_an_edit(taken: IncomingMessage, message: telegram.Message) -> IncomingMessage | None:
    """A reaction can bring any old message back as an edit, and we remember only recent ones."""
    date = message.edit_date.timestamp() if message.edit_date else taken.at
    is_recent = date - message.date.timestamp() < _SECONDS_TO_EDIT
    return replace(taken, edited=True) if is_recent else None


def _pressed(query: telegram.CallbackQuery, arrival: Arrival) -> ButtonPress:
    now, from_backlog = arrival
    player = Player(query.from_user.id, _storable(query.from_user.full_name))
    if query.message is None:  # Not a button of ours, but it spins until it is answered.
        return ButtonPress(player.id, Origin(player.id, private=True), player, now, query.id, "")
    origin, data = _origin(query.message, player.id), _storable(query.data or "")
    press = ButtonPress(query.message.chat.id, origin, player, now, query.id, data, from_backlog)
    return replace(press, language=nearest(query.from_user.language_code))


def _message(
    message: telegram.Message, me: telegram.User, arrival: Arrival
) -> IncomingMessage | None:
    command, name, typed = split_command(_typed(message))
    private = message.chat.type == telegram.Chat.PRIVATE
    if name and name != (me.username or "").lower():
        return None
    if message.via_bot and message.via_bot.id == me.id:  # Our own inline answer.
        return None
    if message.is_automatic_forward:  # A channel's post.
        return None
    if private and not (message.text or message.effective_attachment):
        return None
    if not private and not (manual.is_ours(command) if command else typed.text):
        return None

    # A message that is no reply still points at what opened its topic, or its thread of comments.
    replied = message.reply_to_message
    replied = (
        None
        if replied and (replied.forum_topic_created or replied.is_automatic_forward)
        else replied
    )
    ours = replied.id if replied and replied.from_user and replied.from_user.id == me.id else None
    quoted = replied if command else None
    player = _player(message)
    return IncomingMessage(
        message.chat.id,
        _origin(message, player.id),
        player,
        arrival.at,
        int((message.edit_date or message.date).timestamp()),
        command,
        typed,
        addressed=bool(private or command or name or ours),
        replied=ours,
        replied_date=int(replied.date.timestamp()) if replied and ours else None,
        quoted=split_command(_typed(quoted))[2] if quoted else None,
        upload=_upload(message) or (_upload(quoted) if quoted and not ours else None),
        from_backlog=arrival.from_backlog,
        language=nearest(message.from_user.language_code if message.from_user else None),
    )


def _upload(message: telegram.Message) -> Upload | None:
    if message.photo:
        largest = max(message.photo, key=lambda size: size.width)
        return Upload(largest.file_id, "photo.jpg", largest.file_size or 0)
    if (file := message.document) and not message.animation:
        name = _storable(file.file_name or "")
        return Upload(file.file_id, name, file.file_size or 0)
    return None


def _player(message: telegram.Message) -> Player:
    """Anonymous admins and channels share one user id, and `sender_chat` tells them apart."""
    if message.from_user and not message.sender_chat:
        return Player(message.from_user.id, _storable(message.from_user.full_name))
    sender = message.sender_chat or message.chat
    return Player(sender.id, sender.effective_name or "", anonymous=sender.id == message.chat.id)


def _origin(message: telegram.MaybeInaccessibleMessage, user: int) -> Origin:
    # A reply in a forum's General topic carries a thread id too, but one that is refused if sent.
    private = message.chat.type == telegram.Chat.PRIVATE
    origin = Origin(user, private, message.message_id)
    if isinstance(message, telegram.Message) and (thread := message.message_thread_id):
        if message.is_topic_message:
            return replace(origin, topic=thread)
        return origin if message.chat.is_forum else replace(origin, thread=thread)
    return origin


def _typed(message: telegram.Message) -> Typed:
    text = _storable(message.text or message.caption or "")
    units = text.encode("utf-16-le")

    def position(offset: int) -> int:
        return len(units[: 2 * offset].decode("utf-16-le", errors="ignore"))

    spans = [
        Span(position(entity.offset), position(entity.offset + entity.length), _MARKS[entity.type])
        for entity in message.entities or message.caption_entities
        if entity.type in _MARKS
    ]
    return Typed(text, tuple(spans))


def _storable(text: str) -> str:
    """Half a surrogate pair is not UTF-8, and PostgreSQL takes no NUL."""
    return text.encode(errors="replace").decode().replace("\0", "?")
