"""Starting, joining and stopping races and matches."""

import re
import secrets

from msgspec.structs import replace

from bot.commands import plans
from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left
from bot.core import events as on
from bot.core.effects import ANSWER, Show, Urgency
from bot.core.incoming import IncomingMessage
from bot.core.values import Address, Message, Plan
from bot.modes import contest
from bot.understanding import manual, messages
from bot.understanding.routing import Intent, request_of
from solvers import PuzzleError

_SECONDS_UNTIL_STALE = 120
_EXPIRED = Message("I was away when that was sent. Send it again if you still want to play.")


async def race(context: Context, text: str) -> Intent:
    return await _start(context, "race", text)


async def match(context: Context, text: str) -> Intent:
    return await _start(context, "match", text)


async def _start(context: Context, command: str, text: str) -> Intent:
    heard, chosen = context.heard, await context.preferences()
    address = contest.address_of(heard.chat, heard.origin.topic)
    if isinstance(heard, IncomingMessage) and _is_stale(heard, context.turn.now):
        slot = f"expired {int(heard.at) // 600}"  # However many there were, they share one notice.
        return [(address, Show.answering(heard.origin, _EXPIRED, slot, Urgency.OPTIONAL))]
    if (refusal := await may_not_start(context)) is not None:
        return refusal
    try:
        plan = plans.read(command, text, chosen, repeated=not isinstance(heard, IncomingMessage))
    except PuzzleError as error:
        return context.reply(manual.unreadable(manual.topics()[command], error))
    plan = replace(plan, token=secrets.token_hex(4), again=_again(command, plan))
    return [(address, on.Started(heard.origin, plan, _date(context)))]


async def may_not_start(context: Context) -> Intent | None:
    """What to do in place of starting a game, or None if it may start."""
    if (
        isinstance(context.heard, IncomingMessage)
        and context.heard.edited
        and not await _was_refused(context)
    ):
        return []
    if (await context.preferences()).admins_start and not context.is_admin():
        return context.refuse("Only admins can start a game here.")
    return None


def _date(context: Context) -> int | None:
    return context.heard.date if isinstance(context.heard, IncomingMessage) else None


def _is_stale(said: IncomingMessage, now: float) -> bool:
    """Our clock is held against Telegram's only after downtime, since the two may differ."""
    return now - (said.date if said.from_backlog else said.at) > _SECONDS_UNTIL_STALE


async def _was_refused(context: Context) -> bool:
    """An edit may mend a command that was refused, but must not start a second game."""
    return await context.turn.records.post(request_of(context.heard), ANSWER) is not None


def _again(command: str, plan: Plan) -> str:
    return messages.repeating(f"{command} {plans.spelled(plan)}")


async def cancel(context: Context, text: str) -> Intent | None:
    """Your own searches come first. With none, it is the game that is meant."""
    check_nothing_left(text, "/cancel stops your search, or else the round")
    heard = context.heard
    address = contest.address_of(heard.chat, heard.origin.topic)
    game = context.games.in_chat(heard.chat).get(address)
    if game is None or context.turn.working_for(heard.chat, heard.origin.user):
        return None
    if (
        (heard.origin.message or 0) < (game.since or 0)
        and isinstance(heard, IncomingMessage)
        and heard.edited
    ):
        return []
    if heard.origin.user != game.starter and not context.is_admin():
        return context.refuse("Only its starter or an admin can cancel this game.")
    return [(address, on.Cancelled(heard.origin.user, _date(context)))]


async def key(context: Context, text: str) -> Intent:
    heard = context.heard
    tap = on.Tapped(heard.origin, heard.player, text, heard.at)
    return [(contest.address_of(heard.chat, heard.origin.topic), tap)]


async def join(context: Context, text: str) -> Intent | None:
    link = re.fullmatch(r"(-\d{1,17}):(\d+):(\w+)", text, re.ASCII)
    if not (link and context.heard.origin.private):
        return None
    address = Address(int(link[1]), contest.KIND, link[2])
    refusal = context.unless_in(address.chat) if address in context.games else None
    return refusal or [(address, on.Joined(context.heard.origin, link[3]))]
