"""Opening a game: alone, or for a whole group."""

import secrets

from bot.commands import contests, fairness
from bot.commands.context import Context
from bot.core import events as on
from bot.core.actions import JoinShared
from bot.core.addresses import Address
from bot.core.effects import Intent
from bot.core.rules import Play
from bot.core.text import say
from bot.locales import reader
from bot.modes import daily, solo
from bot.modes import request as requests
from bot.puzzles import GAMES
from bot.understanding.meanings import intent_of

MOST_FOR_A_PERSON, MOST_IN_A_CHAT = 30, 100


async def play(context: Context, wanted: Play) -> Intent:
    request, game = context.request, GAMES[wanted.game]
    intent = intent_of(request, wanted, context.note)
    key = requests.address_of(request).key
    for begun in (solo.address_of(request.chat, name, key) for name in GAMES):
        if context.games.at(begun):  # This is an edit of the request that began it.
            return [(begun, intent[0][1])]
    if game.view.is_personal and not request.origin.private:
        if (refusal := await contests.may_not_start(context)) is not None:
            return refusal
        shared = Address(request.chat, daily.KIND, f"{game.name}:{secrets.token_hex(8)}")
        intent = [(shared, on.Opened(request.origin, wanted))]
    return await fairness.check(context, game.deal.job(wanted.order)) or with_room(context, intent)


def with_room(context: Context, intent: Intent) -> Intent:
    """A game that nobody has played gives way to a new one. One that has moves never does."""
    games, user = context.games, context.user
    own = {address: game for address, game in games.of(user).items() if game.origin.user == user}
    for counted, most, full in (
        (own, MOST_FOR_A_PERSON, say("You have {n} games open.", n=MOST_FOR_A_PERSON)),
        (games.in_chat(context.request.chat), MOST_IN_A_CHAT, say("This chat is full of games.")),
    ):
        if len(counted) >= most:
            spare = next((address for address, game in counted.items() if game.is_untouched), None)
            if spare is None:
                return context.refuse(say("{full} Finish one, or give one up, first.", full=full))
            intent = [(spare, on.Cancelled(user)), *intent]
    return intent


async def join(context: Context, link: JoinShared) -> Intent:
    address = context.games.named(daily.KIND, f"{link.game}:{link.secret}")
    if not (address and (shared := context.games.at(address))):
        closed = say("That scramble has closed. /{game} deals another.", game=link.game)
        return context.refuse(closed) if link.game in GAMES else []
    if context.user in shared.players and not context.games.at(
        daily.board_of(address, context.user)
    ):
        again = say(
            "You have had your try at that scramble. /{game} deals you another.", game=link.game
        )
        return context.refuse(again)
    return context.unless_in(address.chat) or await joining(context, address)


async def joining(context: Context, address: Address, archive: str = "") -> Intent:
    seen_at = await context.records.look_ups.latest(context.user, address.key)
    joined = on.Joined(context.request.origin, seen_at=seen_at, archive=archive, language=reader())
    return [(address, joined)]
