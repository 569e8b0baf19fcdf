"""What each of the club's commands has at hand."""

from dataclasses import dataclass
from datetime import date

from bot.chat.heard import Pressed, Request
from bot.chat.routing import Intent, request_of
from bot.game.effects import Toast
from bot.game.events import Asked
from bot.game.preferences import Preferences, day_at
from bot.game.values import Message
from bot.runtime.games import Games
from bot.runtime.store import Scores
from bot.runtime.turn import Turn


class RankNeededError(Exception):
    """Only Telegram knows who is an admin. The turn is dropped, and taken again once it says."""


@dataclass(frozen=True)
class Desk:
    turn: Turn
    heard: Request
    games: Games
    admin: bool | None = None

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
        if self.admin is None:
            raise RankNeededError
        return self.admin

    def reply(self, message: Message, *, in_place: bool = False) -> Intent:
        """`in_place`, a button's answer takes the place of the message that it is on."""
        heard = self.heard
        if in_place and isinstance(heard, Pressed):
            heard = heard.in_place()
        return [(request_of(heard), Asked(heard.origin, message))]

    def refuse(self, reason: str) -> Intent:
        if isinstance(self.heard, Pressed):
            return [(request_of(self.heard), Toast(reason))]
        return self.reply(Message(reason))
