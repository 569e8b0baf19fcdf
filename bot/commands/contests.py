"""Starting, booking and joining races and matches."""

import re
import secrets
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from bot.commands import fairness, plans, times
from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left
from bot.core import events as on
from bot.core.actions import AnswerBooking, JoinMatch
from bot.core.addresses import Address
from bot.core.effects import Intent, Show, Urgency
from bot.core.incoming import ButtonPress, IncomingMessage
from bot.core.jobs import Job, Upload
from bot.core.messages import Message
from bot.core.preferences import Plan, Preferences, day_at, moment_at, zone_name
from bot.core.rules import Order, Play
from bot.core.text import say
from bot.modes import booking, contest, dealing
from bot.modes import request as requests
from bot.puzzles import GAMES, USUAL_GAME
from bot.understanding import manual
from solvers import LimitError, NotationError, PuzzleError
from solvers.text import plain

_SECONDS_UNTIL_STALE = 120
_MOST_BOOKED, _MOST_DAYS_AHEAD = 5, 60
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
    is_booked = context.games.at(_booking_of(context))
    if not is_booked and (refusal := await may_not_start(context)) is not None:
        return refusal
    try:
        at, text = (
            _take_moment(text, chosen, context.turn.now) if command == "match" else (None, text)
        )
        plan = plans.read(command, text, chosen, repeated=isinstance(request, ButtonPress))
        if isinstance(request, IncomingMessage) and request.upload and not plan.is_match:
            plan = _of_a_file(plan, request.upload)
    except PuzzleError as error:
        return context.reply(manual.unreadable(manual.topics()[command], error))
    if plan.has_teams and request.origin.private:
        return context.refuse(
            say("Teams need a group. Here, try <code>/match vs contestant</code>.")
        )
    if plan.has_teams and plan.rival is not None:
        return context.refuse(say("The computer takes no side. Choose teams, or the computer."))
    plan = replace(plan, token=secrets.token_hex(4))
    started = on.Started(request.origin, plan, context.sent_at, request.player)
    if at:
        return _book(context, started, at)
    if is_booked:
        return context.refuse(say("That games night stays booked. To cancel it, tap Call it off."))
    if context.games.at(address):
        return [(address, started)]
    # A round with given tiles ends by showing their answer.
    return await fairness.check(context, dealing.deal(plan.rounds[0], 0).job) or [
        (address, started)
    ]


def _of_a_file(plan: Plan, upload: Upload) -> Plan:
    (play,) = plan.rounds
    if not (order_for := GAMES[play.game].from_file):
        return plan
    if play.order.options:
        raise NotationError(say("A file has a size of its own, so give none."))
    return replace(plan, rounds=(Play(play.game, order_for(upload)),))


def _take_moment(text: str, chosen: Preferences, now: float) -> tuple[float | None, str]:
    """With no day, or a weekday, it is the next such time."""
    today = day_at(now, chosen.zone)
    day, rest = times.take_day(plain(text), today)
    if day is None and not re.search(r"\d ?[ap]\.?m\b|\bat \d|\d\d:\d\d|noon", rest):
        return None, text
    minute, rest = times.take_minute(rest)
    if minute is None:
        raise NotationError(say("Give a time too, such as 8pm or 20:00."))
    at = moment_at(day or today, minute, chosen.zone)
    if at <= now and (day is None or (day == today and not re.search("today|tonight|-", text))):
        at = moment_at(today + timedelta(7 if day else 1), minute, chosen.zone)
    if not now < at < now + _MOST_DAYS_AHEAD * 24 * 3600:
        raise LimitError(
            say(
                "Choose a time in the next {n} days, by {zone} time.",
                n=_MOST_DAYS_AHEAD,
                zone=zone_name(chosen.zone),
            )
        )
    return at, rest


def _booking_of(context: Context) -> Address:
    """An edit of the request finds the same one."""
    return Address(context.request.chat, booking.KIND, requests.address_of(context.request).key)


def _book(context: Context, started: on.Started, at: float) -> Intent:
    chat = context.request.chat
    if sum(one.kind == booking.KIND for one in context.games.in_chat(chat)) >= _MOST_BOOKED:
        return context.refuse(say("This chat has {n} games nights booked already.", n=_MOST_BOOKED))
    return [(_booking_of(context), on.Booked(started, at))]


def answer_booking(context: Context, answer: AnswerBooking) -> Intent:
    request = context.request
    address = Address(request.chat, booking.KIND, answer.token)
    booked = context.games.at(address)
    if (
        booked
        and answer.key == booking.CALL_OFF
        and booked.origin.user != context.user
        and not context.is_admin()
    ):
        return context.refuse(say("Only its starter or an admin can call it off."))
    return [(address, on.Acted(request.origin, request.player, request.at, key=answer.key))]


async def along(context: Context, text: str) -> Intent:
    check_nothing_left(
        text, say("/along starts playing along, and /cancel ends it."), "on|start|play|with|tv"
    )
    if (refusal := await may_not_start(context)) is not None:
        return refusal
    request, chosen = context.request, await context.preferences()
    rounds, token = (Play(USUAL_GAME),), secrets.token_hex(4)
    plan = Plan(
        rounds, chosen.seconds, chosen.zone, True, token=token, again="/along", is_along=True
    )
    return [
        (
            contest.address_of(request.chat, request.origin.topic),
            on.Started(request.origin, plan, context.sent_at),
        )
    ]


def posed_along(context: Context, job: Job) -> Intent | None:
    """In a chat that is playing along, a puzzle to solve is the next round instead."""
    address = contest.address_of(context.request.chat, context.request.origin.topic)
    episode = context.games.at(address)
    for game in GAMES.values() if episode and episode.is_along else ():
        if (game.deal.puzzle, game.solved_by) == (job.puzzle, job.task):
            with suppress(PuzzleError):
                play = Play(game.name, Order(given=game.spell(job.payload)))
                return [(address, on.Posed(play, context.is_an_edit))]
    return None


async def may_not_start(context: Context) -> Intent | None:
    """What to do in place of starting a game, or None if it may start."""
    # An edit may mend a command that was refused, but must not start a second game.
    if context.is_an_edit and not await context.had_a_mere_reply():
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
