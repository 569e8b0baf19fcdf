"""What each of the bot's commands has at hand."""

from dataclasses import dataclass
from datetime import date

from bot.core.effects import Toast
from bot.core.events import Asked
from bot.core.incoming import ButtonPress, Request
from bot.core.preferences import Preferences, day_at
from bot.core.values import Message
from bot.runtime.games import Games
from bot.runtime.store import Scores
from bot.runtime.turn import Turn
from bot.telegram.members import Answer, Role, RoleNeededError
from bot.understanding import messages
from bot.understanding.routing import Intent, request_of


@dataclass(frozen=True)
class Context:
    turn: Turn
    heard: Request
    games: Games
    has_role: Answer | None = (
        None  # Once Telegram has been asked. A request needs one role at most.
    )

    @property
    def scores(self) -> Scores:
        return self.turn.records.scores

    async def preferences(self) -> Preferences:
        return await self.scores.preferences(self.heard.chat)

    async def today(self) -> date:
        return day_at(self.turn.now, (await self.preferences()).zone)

    def is_admin(self) -> bool:
        if self.heard.origin.private or self.heard.player.anonymous:
            return True
        return self._has(Role.ADMIN, self.heard.chat) == Answer.YES

    def unless_in(self, group: int) -> Intent | None:
        """The refusal for someone who follows a group's link, as links get forwarded."""
        answer = self._has(Role.MEMBER, group)
        return None if answer == Answer.YES else self.reply(messages.NO_MEMBER[answer])

    def _has(self, role: Role, chat: int) -> Answer:
        if self.has_role is None:
            raise RoleNeededError(role, chat)
        return self.has_role

    def reply(self, message: Message, *, in_place: bool = False) -> Intent:
        """`in_place`, a button's answer takes the place of the message that it is on."""
        heard = self.heard
        if in_place and isinstance(heard, ButtonPress):
            heard = heard.in_place()
        return [(request_of(heard), Asked(heard.origin, message))]

    def refuse(self, reason: str) -> Intent:
        if isinstance(self.heard, ButtonPress):
            return [(request_of(self.heard), Toast(reason))]
        return self.reply(Message(reason))
