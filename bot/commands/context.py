"""What each command has at hand."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

from msgspec.structs import replace

from bot.core.effects import ANSWER, Intent, Toast
from bot.core.incoming import ButtonPress, IncomingMessage, Request
from bot.core.messages import Message
from bot.core.preferences import Preferences
from bot.core.text import Text, paragraphs, say
from bot.modes import request as requests
from bot.runtime.games import Games
from bot.runtime.store import Records
from bot.runtime.turn import Turn
from bot.understanding.meanings import intent_of


class Role(Enum):
    MEMBER = auto()
    ADMIN = auto()


class HasRole(Enum):
    YES = auto()
    NO = auto()
    UNKNOWN = auto()


class RoleNeededError(Exception):
    """Only Telegram knows. The turn is dropped, and taken again once it has been asked."""

    def __init__(self, role: Role, chat: int) -> None:
        self.role, self.chat = role, chat


_NO_MEMBER = {
    HasRole.NO: say("That game is for the members of its group. /help has games for you."),
    HasRole.UNKNOWN: say(
        "That game is for the members of its group, which hides them from me. If you are one, "
        "reply “hi” to my message there, and then tap its button again."
    ),
}


@dataclass(frozen=True)
class Context:
    turn: Turn
    request: Request
    has_role: HasRole | None = None  # Once Telegram has been asked. A request needs one at most.
    seen_in: Collection[int] = ()  # The groups in which its sender has lately spoken.
    warned_at: float = 0  # If they have since confirmed that it may cost them a rank.
    note: Text = field(default_factory=Text)  # How the request was read.

    @property
    def user(self) -> int:
        return self.request.origin.user

    @property
    def sent_at(self) -> int | None:
        """Telegram's date. A button has none."""
        return self.request.date if isinstance(self.request, IncomingMessage) else None

    @property
    def is_an_edit(self) -> bool:
        return isinstance(self.request, IncomingMessage) and self.request.edited

    @property
    def records(self) -> Records:
        return self.turn.records

    @property
    def games(self) -> Games:
        return self.turn.games

    async def preferences(self) -> Preferences:
        return await self.records.preferences.of(self.request.chat)

    async def today(self) -> date:
        return (await self.preferences()).today(self.turn.now)

    async def had_a_mere_reply(self) -> bool:
        """Of an edit: whether its original got an answer, and started nothing."""
        return bool(await self.records.sent.of(requests.address_of(self.request), ANSWER))

    def is_admin(self) -> bool:
        if self.request.origin.private or self.request.player.anonymous:
            return True
        return self._has(Role.ADMIN, self.request.chat) == HasRole.YES

    def membership_of(self, group: int) -> HasRole:
        return self._has(Role.MEMBER, group)

    def unless_in(self, group: int) -> Intent | None:
        """The refusal for someone who follows a group's link, as links get forwarded."""
        answer = self.membership_of(group)
        return None if answer == HasRole.YES else self.refuse(_NO_MEMBER[answer])

    def reply(self, message: Message, *, in_place: bool = False) -> Intent:
        """`in_place`, a button's answer takes the place of the message that it is on."""
        request = self.request
        if in_place and isinstance(request, ButtonPress):
            request = request.in_place()
        return intent_of(request, replace(message, text=paragraphs(message.text, self.note)))

    def refuse(self, reason: Text) -> Intent:
        if isinstance(self.request, ButtonPress):
            return [(requests.address_of(self.request), Toast(reason))]
        return self.reply(Message(reason))

    def _has(self, role: Role, chat: int) -> HasRole:
        if self.has_role is None:
            raise RoleNeededError(role, chat)
        return self.has_role
