"""Who is in a group, and who runs it."""

import logging
from contextlib import suppress
from enum import Enum, auto

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

log = logging.getLogger(__name__)

_SECONDS_SEEN = 600
_MOST_SEEN = 50_000


class Role(Enum):
    MEMBER = auto()
    ADMIN = auto()


class RoleNeededError(Exception):
    """Only Telegram knows. The turn is dropped, and taken again once it has been asked."""

    def __init__(self, role: Role, chat: int) -> None:
        self.role, self.chat = role, chat


class Answer(Enum):
    YES = auto()
    NO = auto()
    UNKNOWN = auto()


class Members:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._seen: dict[tuple[int, int], float] = {}  # The least recent comes first.

    def note(self, chat: int, user: int, now: float) -> None:
        """Whoever speaks or taps in a group is in it, even where its members are hidden."""
        self._seen.pop((chat, user), None)
        self._seen[chat, user] = now
        if len(self._seen) > _MOST_SEEN:
            del self._seen[next(iter(self._seen))]

    async def ask(self, role: Role, chat: int, user: int, now: float) -> Answer:
        if role == Role.MEMBER:
            if now - self._seen.get((chat, user), 0) < _SECONDS_SEEN:
                return Answer.YES
            with suppress(TelegramError):  # Where members are hidden, the admins are still listed.
                member = await self._bot.get_chat_member(chat, user)
                return Answer.YES if _is_in(member) else Answer.NO
        try:
            admins = await self._bot.get_chat_administrators(chat)
        except TelegramError as error:
            log.warning("Telegram would not say who is an admin: %s", error)
            return Answer.UNKNOWN
        if any(admin.user.id == user for admin in admins):
            return Answer.YES
        return Answer.NO if role == Role.ADMIN else Answer.UNKNOWN


def _is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
