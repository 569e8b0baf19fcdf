"""Who is in a group, and who runs it."""

import logging
from collections.abc import Collection
from contextlib import suppress

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from bot.commands.context import HasRole, Role

log = logging.getLogger(__name__)

_SECONDS_SEEN = 600
_MOST_SEEN = 50_000


class Members:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._seen: dict[int, dict[int, float]] = {}  # By user, the least recent first.

    def note(self, chat: int, user: int, now: float) -> None:
        """Whoever speaks or taps in a group is in it, even where its members are hidden."""
        self._seen[user] = self._lately(self._seen.pop(user, {}), now) | {chat: now}
        if len(self._seen) > _MOST_SEEN:
            del self._seen[next(iter(self._seen))]

    def groups_of(self, user: int, now: float) -> Collection[int]:
        return self._lately(self._seen.get(user, {}), now)

    def _lately(self, chats: dict[int, float], now: float) -> dict[int, float]:
        return {chat: at for chat, at in chats.items() if now - at < _SECONDS_SEEN}

    async def ask(self, role: Role, chat: int, user: int, now: float) -> HasRole:
        if role == Role.MEMBER:
            if chat in self.groups_of(user, now):
                return HasRole.YES
            with suppress(TelegramError):  # Where members are hidden, the admins are still listed.
                member = await self._bot.get_chat_member(chat, user)
                return HasRole.YES if _is_in(member) else HasRole.NO
        try:
            admins = await self._bot.get_chat_administrators(chat)
        except TelegramError as error:
            log.warning("Telegram would not say who is an admin: %s", error)
            return HasRole.UNKNOWN
        if any(admin.user.id == user for admin in admins):
            return HasRole.YES
        return HasRole.NO if role == Role.ADMIN else HasRole.UNKNOWN


def _is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
