"""Leaderboards, a player's own record, the daily puzzle, and erasing it all."""

import re
from datetime import timedelta

from bot.commands import slides
from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left
from bot.core import events as on
from bot.core import names
from bot.core.preferences import ALL_TIME, day_at, periods_of
from bot.core.values import Address, Button, Message
from bot.modes import daily
from bot.understanding import messages
from bot.understanding.routing import Intent
from solvers.text import counted

_MOST_LISTED = 15
_PERIODS = {"week": "This week", "month": "This month", ALL_TIME: "All time"}


_TOP_TAKES = "/top takes week, month or all, for races and matches together, or slide"


async def top(context: Context, text: str) -> Intent:
    options, asks = re.subn(r"(?i)\bslid(?:e|ing)\b", "top", text)
    if asks and (times := await slides.top(context, options)):
        return times
    asked = re.search(r"\b(week|month|all)(?:ly|[ -]?time)?\b", text := text.lower())
    check_nothing_left(text.replace(asked[0], " ", 1) if asked else text, _TOP_TAKES, "scores?")
    chosen = asked[1] if asked else "week"
    today = await context.today()
    await context.scores.rename(context.heard.player)
    totals = await context.scores.top(context.heard.chat, periods_of(today)[chosen], _MOST_LISTED)
    labels = names.html_labels(total.player for total in totals)
    lines = [
        f"{place}. {labels[total.player.id]}: "
        f"<b>{counted(total.points, 'point')}</b>, won {total.wins} of {total.rounds}"
        for place, total in enumerate(totals, 1)
    ]
    body = "\n".join(lines) or "No scores yet. Start a /race!"
    others = [name for name in _PERIODS if name != chosen]
    buttons = tuple(Button(_PERIODS[name], messages.repeating(f"top {name}")) for name in others)
    html = f"<b>{_PERIODS[chosen]}</b>\n{body}"
    return context.reply(Message(html, buttons=(buttons,)), in_place=True)


async def stats(context: Context, text: str) -> Intent:
    check_nothing_left(text, "/stats shows your own record, and /top everyone's")
    heard, player = context.heard, context.heard.player
    await context.scores.rename(player)
    # What someone does in other chats is not a group's business.
    total, quickest = await context.scores.total(
        player, None if heard.origin.private else heard.chat
    )
    days = await context.scores.days_solved(player.id)
    streak = daily.streak(days, await context.today())
    name = names.html_labels([player])[player.id]
    points, rounds = counted(total.points, "point"), counted(total.rounds, "round")
    lines = [
        f"<b>{name}</b>, {'in all chats' if heard.origin.private else 'in this chat'}",
        f"{points}; won {total.wins} of {rounds}" if total.rounds else "No rounds played yet",
        *([f"Quickest win: {quickest} s"] if quickest is not None else []),
        f"Daily puzzles: {len(days)} solved, and a streak of {counted(streak, 'day')}",
    ]
    return context.reply(Message("\n".join(lines)))


async def todays_puzzle(context: Context, text: str) -> Intent:
    check_nothing_left(text, "/daily is today's numbers round", "numbers?|today|s|play")
    return await linked_puzzle(context, str(await context.today()))


async def linked_puzzle(context: Context, text: str) -> Intent:
    """A group's link names the group's day, which may be another than the player's own."""
    heard, now = context.heard, context.turn.now
    days = {day_at(now + timedelta(hours=ahead).total_seconds(), "UTC") for ahead in (-12, 0, 14)}
    day = next((day for day in days if str(day) == text), None)
    if day is None:
        return context.refuse("That day is over. /daily has today's puzzle.")
    if heard.origin.private and (
        result := await context.scores.daily_result(day, heard.origin.user)
    ):
        return context.reply(daily.to_share(result))
    return [(Address(heard.chat, daily.KIND, text), on.DailyAsked(heard.origin))]
