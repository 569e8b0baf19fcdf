"""From Telegram's updates to what the bot heard. Whatever is not meant for us stops here."""

import telegram

from bot.chat import words
from bot.chat.heard import Heard, Pressed, Said, Span, Typed, split_command
from bot.game.values import Origin

UPDATE_KINDS = ("message", "edited_message", "callback_query")

_MARKS = {"bold": "**", "italic": "__", "strikethrough": "~~", "spoiler": "||"}


def hear(update: telegram.Update, me: telegram.User) -> Heard | None:
    if update.callback_query:
        return _pressed(update.callback_query)
    message = update.message or update.edited_message
    return _said(message, me) if message and message.from_user else None


def _pressed(query: telegram.CallbackQuery) -> Pressed:
    if query.message is None:  # Not a button of ours, but it spins until it is answered.
        return Pressed(query.from_user.id, Origin(query.from_user.id, private=True), query.id, "")
    origin = _origin(query.message, query.from_user.id)
    return Pressed(query.message.chat.id, origin, query.id, query.data or "")


def _said(message: telegram.Message, me: telegram.User) -> Said | None:
    command, name, typed = split_command(_typed(message))
    replied = message.reply_to_message
    if message.chat.type == telegram.Chat.PRIVATE:
        for_us = bool(message.text or message.effective_attachment)
    elif command:
        for_us = command in words.menu() or command == "start"
    else:
        answers_us = replied and replied.from_user and replied.from_user.id == me.id
        for_us = bool(typed.text and (name or answers_us))
    if not for_us or (name and name != (me.username or "").lower()):
        return None

    # Anonymous admins and channels share one user id, and `sender_chat` tells them apart.
    sender = message.sender_chat or message.from_user or message.chat
    quotes = replied and command and not typed.text.strip()
    quoted = split_command(_typed(replied))[2] if replied and quotes else None
    has_file = bool(message.photo or message.document)
    return Said(message.chat.id, _origin(message, sender.id), command, typed, quoted, has_file)


def _origin(message: telegram.MaybeInaccessibleMessage, user: int) -> Origin:
    # A reply in a forum's General topic carries a thread id too, but one that is refused if sent.
    in_topic = isinstance(message, telegram.Message) and message.is_topic_message
    topic = getattr(message, "message_thread_id", None) if in_topic else None
    return Origin(user, message.chat.type == telegram.Chat.PRIVATE, message.message_id, topic)


def _typed(message: telegram.Message) -> Typed:
    text = (message.text or message.caption or "").encode(errors="replace").decode()
    units = text.encode("utf-16-le")

    def position(offset: int) -> int:
        return len(units[: 2 * offset].decode("utf-16-le", errors="ignore"))

    spans = [
        Span(position(entity.offset), position(entity.offset + entity.length), _MARKS[entity.type])
        for entity in message.entities or message.caption_entities
        if entity.type in _MARKS
    ]
    return Typed(text, tuple(spans))
