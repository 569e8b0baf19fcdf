"""How many games may be open, and which requests may open one."""

from bot.chat.club.desk import Desk
from bot.chat.heard import Said
from bot.chat.routing import Intent
from bot.game import effects as do
from bot.game import events as on
from bot.game.values import Message

MOST_FOR_A_PERSON, MOST_IN_A_CHAT = 30, 100

_BEGUN = "That game has begun, so I have left it as it is. For another, send a new message."


def within_limits(desk: Desk, intent: Intent) -> Intent:
    """A game that nobody has played gives way to a new one. One that has moves never does."""
    heard, games = desk.heard, desk.games
    opening = [address for address, event in intent if isinstance(event, on.Challenged)]
    if not opening:
        return intent
    if opening[0] in games and isinstance(heard, Said):
        return [(opening[0], do.Show.feedback(heard.origin, Message(_BEGUN)))]
    user = heard.origin.user
    own = {address: game for address, game in games.of(user).items() if game.starter == user}
    for counted, most, whose in (
        (own, MOST_FOR_A_PERSON, "You have"),
        (games.in_chat(heard.chat), MOST_IN_A_CHAT, "This chat has"),
    ):
        if len(counted) >= most:
            spare = next((address for address, game in counted.items() if game.is_untouched), None)
            if spare is None:
                return desk.refuse(f"{whose} {most} games open. Finish one, or give one up, first.")
            intent = [(spare, on.TimerFired("expiry")), *intent]
    return intent
