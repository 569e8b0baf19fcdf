"""How many games may be open, and which requests may open one."""

from bot.commands.context import Context
from bot.core import effects as do
from bot.core import events as on
from bot.core.incoming import IncomingMessage
from bot.core.values import Message
from bot.understanding.routing import Intent

MOST_FOR_A_PERSON, MOST_IN_A_CHAT = 30, 100

_BEGUN = "That game has begun, so I have left it as it is. For another, send a new message."


def within_limits(context: Context, intent: Intent) -> Intent:
    """A game that nobody has played gives way to a new one. One that has moves never does."""
    heard, games = context.heard, context.games
    opening = [address for address, event in intent if isinstance(event, on.Challenged)]
    if not opening:
        return intent
    if opening[0] in games and isinstance(heard, IncomingMessage):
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
                return context.refuse(
                    f"{whose} {most} games open. Finish one, or give one up, first."
                )
            intent = [(spare, on.TimerFired("expiry")), *intent]
    return intent
