"""/games and /cancel."""

from collections.abc import Sequence

from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left, take_game
from bot.core import events as on
from bot.core.actions import OpenHome, PressKey, RunCommand
from bot.core.addresses import Address
from bot.core.effects import Intent
from bot.core.games import CLOSE, REOPEN, OpenGame
from bot.core.incoming import IncomingMessage
from bot.core.messages import Message, row
from bot.core.text import capitalised, lines, markup, say
from bot.modes import booking, contest, solo
from bot.modes import request as requests

_MOST_LISTED = 10


async def _newest_first(context: Context) -> list[tuple[Address, OpenGame]]:
    request = context.request
    shown = [one.message for one in await context.records.sent.puzzles_in(request.chat, solo.KIND)]
    here = [
        (address, game)
        for address, game in context.games.in_chat(request.chat).items()
        if address.kind == solo.KIND and game.origin.topic == request.origin.topic
    ]
    recency = {message: place for place, message in enumerate(shown)}
    open_ = ((address, game) for address, game in here[::-1] if game.deal and not game.is_closed)
    return sorted(open_, key=lambda one: recency.get(one[1].message, len(shown)))


async def games(context: Context, text: str) -> Intent:
    check_nothing_left(text, say("/games lists the games that are open here."), "open|games")
    request, open_ = context.request, await _newest_first(context)
    is_racing = context.games.at(contest.address_of(request.chat, request.origin.topic))
    racing = bool(is_racing) and say("A race or a match is on. /cancel ends it.")
    if any(one.kind == booking.KIND for one in context.games.in_chat(request.chat)):
        racing = lines(racing, say("A games night is booked. Its own message can call it off."))
    home = row(OpenHome().board(say("Open the boards"))) if request.origin.private else ()
    if not open_:
        daily = row(RunCommand.of("daily").button(say("Daily puzzle")))
        return context.reply(Message(racing or say("No game is open here."), buttons=daily + home))
    listed = list(enumerate(open_[:_MOST_LISTED], 1))
    table = lines(
        say("<b>Open games</b>, the newest first"),
        *(markup("{n}. {game}", n=n, game=capitalised(game.label)) for n, (_, game) in listed),
        len(open_) > _MOST_LISTED and say("And {n} more.", n=len(open_) - _MOST_LISTED),
        racing,
    )
    buttons = tuple(
        (
            PressKey.of(address, REOPEN).button(say("Resume {n}", n=n)),
            PressKey.of(address, CLOSE).button(say("Close {n}", n=n)),
        )
        for n, (address, _) in listed
    )
    return context.reply(Message(table, buttons=buttons + home))


async def cancel(context: Context, text: str) -> Intent:
    """Your own searches come first, then a race or a match, and then your newest game."""
    named, text = take_game(text)
    check_nothing_left(text, say("/cancel stops your search, or else the newest game."))
    request, stop = context.request, on.Cancelled(context.user, context.sent_at)
    replied = request.replied if isinstance(request, IncomingMessage) else None
    open_ = [one for one in await _newest_first(context) if named in ("", one[1].game.name)]
    if chosen := [one for one in open_ if named or one[1].is_shown_by(replied)]:
        return _closing(context, chosen)
    searches = [one for one in context.turn.requests_of(context.user) if one.chat == request.chat]
    if searches:
        others: Intent = [(one, stop) for one in searches if one != requests.address_of(request)]
        return others + context.reply(Message(say("Stopped your search.")))
    address = contest.address_of(request.chat, request.origin.topic)
    if game := context.games.at(address):
        if context.user != game.origin.user and not context.is_admin():
            return context.refuse(say("Only its starter or an admin can cancel this game."))
        return [] if _predates(context, game) else [(address, stop)]
    return _closing(context, open_)


def _closing(context: Context, open_: Sequence[tuple[Address, OpenGame]]) -> Intent:
    request = context.request
    for address, game in open_:
        if game.origin.user == context.user:
            close = on.Acted(request.origin, request.player, request.at, key=CLOSE)
            return [] if _predates(context, game) else [(address, close)]
    return context.reply(Message(say("You have no search running here, and no game open.")))


def _predates(context: Context, game: OpenGame) -> bool:
    return context.is_an_edit and (context.request.origin.message or 0) < game.since
