"""Starting, joining and stopping races and matches."""

import re
import secrets

from msgspec.structs import replace

from bot.chat import manual, words
from bot.chat.club import options
from bot.chat.club.desk import Desk
from bot.chat.club.leftovers import check_nothing_left
from bot.chat.heard import Said
from bot.chat.routing import Intent, request_of
from bot.game import contest
from bot.game import events as on
from bot.game.effects import ANSWER, Show, Urgency
from bot.game.values import Address, Message, Plan
from solvers import PuzzleError

_SECONDS_UNTIL_STALE = 120
_EXPIRED = Message("I was away when that was sent. Send it again if you still want to play.")


async def race(desk: Desk, text: str) -> Intent:
    return await _start(desk, "race", text)


async def match(desk: Desk, text: str) -> Intent:
    return await _start(desk, "match", text)


async def _start(desk: Desk, command: str, text: str) -> Intent:
    heard, chosen = desk.heard, await desk.preferences()
    address = contest.address_of(heard.chat, heard.origin.topic)
    if isinstance(heard, Said) and _is_stale(heard, desk.turn.now):
        slot = f"expired {int(heard.at) // 600}"  # However many there were, they share one notice.
        return [(address, Show.answering(heard.origin, _EXPIRED, slot, Urgency.OPTIONAL))]
    if (refusal := await may_not_start(desk)) is not None:
        return refusal
    try:
        plan = options.read(command, text, chosen, repeated=not isinstance(heard, Said))
    except PuzzleError as error:
        return desk.reply(manual.unreadable(manual.topics()[command], error))
    plan = replace(plan, token=secrets.token_hex(4), again=_again(command, plan))
    return [(address, on.Started(heard.origin, plan, _date(desk)))]


async def may_not_start(desk: Desk) -> Intent | None:
    """What to do in place of starting a game, or None if it may start."""
    if isinstance(desk.heard, Said) and desk.heard.edited and not await _was_refused(desk):
        return []
    if (await desk.preferences()).admins_start and not desk.is_admin():
        return desk.refuse("Only admins can start a game here.")
    return None


def _date(desk: Desk) -> int | None:
    return desk.heard.date if isinstance(desk.heard, Said) else None


def _is_stale(said: Said, now: float) -> bool:
    """Our clock is held against Telegram's only after downtime, since the two may differ."""
    return now - (said.date if said.from_backlog else said.at) > _SECONDS_UNTIL_STALE


async def _was_refused(desk: Desk) -> bool:
    """An edit may mend a command that was refused, but must not start a second game."""
    return await desk.turn.records.post(request_of(desk.heard), ANSWER) is not None


def _again(command: str, plan: Plan) -> str:
    return words.repeating(f"{command} {options.spelled(plan)}")


async def cancel(desk: Desk, text: str) -> Intent | None:
    """Your own searches come first. With none, it is the game that is meant."""
    check_nothing_left(text, "/cancel stops your search, or else the round")
    heard = desk.heard
    address = contest.address_of(heard.chat, heard.origin.topic)
    game = desk.games.in_chat(heard.chat).get(address)
    if game is None or desk.turn.working_for(heard.chat, heard.origin.user):
        return None
    if (heard.origin.message or 0) < (game.since or 0) and isinstance(heard, Said) and heard.edited:
        return []
    if heard.origin.user != game.starter and not desk.is_admin():
        return desk.refuse("Only its starter or an admin can cancel this game.")
    return [(address, on.Cancelled(heard.origin.user, _date(desk)))]


async def key(desk: Desk, text: str) -> Intent:
    heard = desk.heard
    tap = on.Tapped(heard.origin, heard.player, text, heard.at)
    return [(contest.address_of(heard.chat, heard.origin.topic), tap)]


async def join(desk: Desk, text: str) -> Intent | None:
    link = re.fullmatch(r"(-\d{1,17}):(\d+):(\w+)", text, re.ASCII)
    if not (link and desk.heard.origin.private):
        return None
    address = Address(int(link[1]), contest.KIND, link[2])
    refusal = desk.unless_in(address.chat) if address in desk.games else None
    return refusal or [(address, on.Joined(desk.heard.origin, link[3]))]
