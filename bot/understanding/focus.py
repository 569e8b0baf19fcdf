"""Which game, if any, a message is an answer to."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.addresses import Address
from bot.core.games import OpenGame
from bot.core.incoming import IncomingMessage
from bot.runtime.games import Games


class Focused(NamedTuple):
    address: Address
    open: OpenGame

    def takes(self, message: IncomingMessage) -> bool:
        rules, deal, text = self.open.game.rules, self.open.deal, message.typed.text
        is_meant = rules.is_a_try if message.addressed else rules.is_no_chatter
        return deal is not None and is_meant(deal, text)


def game_for(message: IncomingMessage, games: Games) -> Focused | None:
    """The game that was replied to, or else a timed one, or else the latest that fits."""
    here = [Focused(*one) for one in games.in_chat(message.chat).items() if _hears(one[1], message)]
    timed = [one for one in here if one.open.is_timed]
    here += _visited(message.origin.user, games) if message.origin.private else []
    if replied := next((one for one in here if one.open.is_shown_by(message.replied)), None):
        return replied

    def rank(one: Focused) -> tuple[bool, bool, int]:
        fits = message.command in one.open.commands or one.takes(replace(message, addressed=True))
        return fits, fits or one.open.deal is not None, one.open.message

    latest, id_ = max(timed or here, key=rank, default=None), message.origin.message or 0
    if latest is None or (message.edited and latest.open.is_timed and id_ < latest.open.message):
        return None
    # A reply to something older, or an edit of it, belongs to a game that has ended.
    return latest if (message.replied or id_) >= latest.open.since else None


def _hears(game: OpenGame, message: IncomingMessage) -> bool:
    takes_text = game.is_timed or (game.deal is not None and game.game.rules.takes_text)
    is_here = game.origin.topic == message.origin.topic
    return is_here and (takes_text or message.command in game.commands)


def _visited(user: int, games: Games) -> list[Focused]:
    """Groups' matches that someone answers in private, each known by our latest message there."""
    return [
        Focused(address, replace(game, message=game.guests[user], since=0))
        for address, game in games.of(user).items()
        if user in game.guests
    ]
