"""Starting, joining and stopping races and matches."""

import secrets

from msgspec.structs import replace

from bot.commands import fairness, plans
from bot.commands.context import Context
from bot.core import events as on
from bot.core.actions import JoinMatch
from bot.core.effects import ANSWER, Intent, Show, Urgency
from bot.core.incoming import ButtonPress, IncomingMessage
from bot.core.messages import Message
from bot.core.text import say
from bot.modes import contest, dealing
from bot.modes import request as requests
from bot.understanding import manual
from solvers import PuzzleError

_SECONDS_UNTIL_STALE = 120
_EXPIRED = Message(say("I was away when that was sent. Send it again if you still want to play."))


async def race(context: Context, text: str) -> Intent:
    return await _start(context, "race", text)


async def match(context: Context, text: str) -> Intent:
    return await _start(context, "match", text)


async def _start(context: Context, command: str, text: str) -> Intent:
    request, chosen = context.request, await context.preferences()
    address = contest.address_of(request.chat, request.origin.topic)
    if isinstance(request, IncomingMessage) and _is_stale(request, context):
        slot = f"expired {int(request.at) // 600}"  # However many there were, they share a notice.
        return [(address, Show.answering(request.origin, _EXPIRED, slot, Urgency.OPTIONAL))]
    if (refusal := await may_not_start(context)) is not None:
        return refusal
    try:
        plan = plans.read(command, text, chosen, repeated=isinstance(request, ButtonPress))
    except PuzzleError as error:
        return context.reply(manual.unreadable(manual.topics()[command], error))
    started = on.Started(request.origin, replace(plan, token=secrets.token_hex(4)), context.sent_at)
    if context.games.at(address):
        return [(address, started)]
    # A round with given tiles ends by showing their answer.
    return await fairness.check(context, dealing.deal(plan.rounds[0], 0).job) or [
        (address, started)
    ]


async def may_not_start(context: Context) -> Intent | None:
    """What to do in place of starting a game, or None if it may start."""
    request = context.request
    # An edit may mend a command that was refused, but must not start a second game.
    is_an_edit = isinstance(request, IncomingMessage) and request.edited
    if is_an_edit and not await context.records.sent.of(requests.address_of(request), ANSWER):
        return []
    if (await context.preferences()).admins_start and not context.is_admin():
        return context.refuse(say("Only admins can start a game here."))
    return None


def _is_stale(message: IncomingMessage, context: Context) -> bool:
    """Our clock is held against Telegram's only after downtime, since the two may differ."""
    age = context.turn.now - (message.date if message.from_backlog else message.at)
    return age > _SECONDS_UNTIL_STALE and not context.warned_at


def join(context: Context, link: JoinMatch) -> Intent:
    address = contest.address_of(link.chat, link.topic)
    refusal = context.unless_in(link.chat) if context.games.at(address) else None
    return refusal or [(address, on.Joined(context.request.origin, link.token))]
