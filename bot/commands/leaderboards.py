"""/top and /stats."""

import re
from collections import Counter
from datetime import date, timedelta

from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left, take_game
from bot.core import names, standings
from bot.core.actions import RunCommand
from bot.core.effects import Intent
from bot.core.games import BestTimes
from bot.core.messages import Message, row
from bot.core.preferences import ALL_TIME, first_day_of
from bot.core.results import daily_points
from bot.core.rules import Order
from bot.core.tasks import FORM
from bot.core.text import (
    Text,
    Values,
    capitalised,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    tagged,
)
from bot.puzzles import GAMES, games_called
from bot.puzzles.common.orders import read_order
from bot.puzzles.common.views import league_name
from bot.runtime.store.leaderboards import Total
from bot.understanding.meanings import intent_of

_MOST_LISTED, _MOST_TIMES_LISTED = 15, 10
_DAYS_OF_FORM = 14
_PERIODS = {
    "day": say("Today"),
    "week": say("This week"),
    "month": say("This month"),
    "year": say("This year"),
    ALL_TIME: say("All time"),
}
_PERIOD = re.compile(r"\b(?:to)?(day|week|month|year|all)(?:ly|[ -]?time)?\b")


async def top(context: Context, text: str) -> Intent:
    game, rest = take_game(text)
    period, rest = next(iter(_PERIOD.findall(rest)), None), _PERIOD.sub(" ", rest, 1)
    if game and not period and GAMES[game].rules.league(GAMES[game].usual):
        order, rest = read_order(GAMES[game], rest)
        check_nothing_left(
            rest, say("A table of best times takes a size and a level."), "best|times"
        )
        return await best_times(context, BestTimes(game, order))
    advice = say("/top takes day, week, month, year or all, and {games:or}.", games=games_called())
    check_nothing_left(rest, advice, "scores?")
    await context.records.results.rename(context.request.player)
    period = period or "week"
    tables = await _from_contests(context, game, period), await _from_dailies(context, game, period)
    heading = tagged("b", joined(": ", (_PERIODS[period], game and GAMES[game].called)))
    whole = lines(heading, paragraphs(*tables) or say("No scores yet. Start a /race!"))
    others = [RunCommand.of("top", game, p).button(_PERIODS[p]) for p in _PERIODS if p != period]
    return context.reply(Message(whole, buttons=row(*others[:2]) + row(*others[2:])), in_place=True)


async def _from_contests(context: Context, game: str, period: str) -> Text:
    records, chat, today = context.records, context.request.chat, await context.today()
    totals = await records.leaderboards.most_points(chat, period, today, game, _MOST_LISTED)
    labels = names.shown(total.player for total in totals)
    ratings = await records.ratings.shown(chat, list(labels))

    def line(place: int, total: Total) -> Text:
        who: Values = {
            "place": place,
            "name": labels[total.player.id],
            "points": _points(total.points),
        }
        won: Values = {"wins": total.wins, "rounds": total.rounds}
        record = say("{place}. {name}: <b>{points}</b>, won {wins} of {rounds}", **who, **won)
        rating = ratings.get(total.player.id)
        return joined(", ", (record, rating is not None and say("rated {n}", n=rating)))

    return lines(*(line(*one) for one in enumerate(totals, 1)))


async def _from_dailies(context: Context, game: str, period: str) -> Text:
    request, today = context.request, await context.today()
    finishes = await context.records.dailies.finishes(
        request.chat, first_day_of(period, today), today
    )
    scores = daily_points(one for one in finishes if game in ("", one.game))[:_MOST_LISTED]
    labels = names.shown([request.player] if request.origin.private else (one for one, _ in scores))
    table = (
        markup("{name}: {points}", name=labels[one.id], points=_points(n)) for one, n in scores if n
    )
    return lines(say("<b>Dailies</b>"), *table) if scores and scores[0][1] else Text()


async def best_times(context: Context, wanted: BestTimes) -> Intent:
    """In a group, the times from its own scrambles. In private, everyone's."""
    game, private = GAMES[wanted.game], context.request.origin.private
    league, chat = game.rules.league(wanted.order), None if private else context.request.chat
    await context.records.results.rename(context.request.player)
    board = await context.records.leaderboards.best_times(
        game.name, league, chat, context.user, _MOST_TIMES_LISTED
    )
    title = {"game": capitalised(game.called), "league": league_name(league)}
    heading = say("<b>{game} {league}: best times</b>", **title)
    heading = (
        heading if private else say("<b>{game} {league}: best times in this group</b>", **title)
    )
    table = standings.best_times(board, context.user if private else None) or say("No times yet.")
    strangers = not all(placing.player for placing in board.placings) and say(
        "You see the names of those who have raced in a group with you, and no others."
    )

    def command(verb: str, order: Order) -> RunCommand:
        return RunCommand.of(game.name, verb, order.options, order.level)

    others = game.view.other_leagues(wanted.order)
    buttons = tuple(
        tuple(command("top", order).button(label) for label, order in r) for r in others
    )
    buttons += row(
        command("play", wanted.order).button(say("Play")),
        RunCommand.of("top", game.name, "week").button(say("Points")),
    )
    message = Message(paragraphs(lines(heading, table), strangers), buttons=buttons)
    return context.reply(message, in_place=True)


async def stats(context: Context, text: str) -> Intent:
    check_nothing_left(text, say("/stats shows your own record, and /top everyone's."))
    request, records = context.request, context.records
    await records.results.rename(player := request.player)
    # What someone does in other chats is not a group's business.
    chat, name = None if request.origin.private else request.chat, names.shown([player])[player.id]
    total, quickest = await records.leaderboards.total(player, chat)
    solved, streak = await records.dailies.record_of(player.id, context.turn.now)
    rating = (await records.ratings.shown(request.chat, [player.id])).get(player.id)
    won: Values = {"points": _points(total.points), "wins": total.wins}
    rounds = plural(
        "{points}; won {wins} of {n} round",
        "{points}; won {wins} of {n} rounds",
        total.rounds,
        **won,
    )
    record = lines(
        say("<b>{name}</b>, in this chat", name=name)
        if chat
        else say("<b>{name}</b>, in all chats", name=name),
        rounds if total.rounds else say("No rounds played yet"),
        quickest is not None and say("Quickest win: {n} s", n=quickest // 1000),
        rating is not None and say("Rating: {n}", n=rating),
        say(
            "Daily puzzles: {n} solved, and a streak of {days}",
            n=solved,
            days=standings.days(streak),
        ),
    )
    form = await _form(context, chat)
    if any(points or dailies for _, points, dailies in form):
        return intent_of(request, FORM.job(form).shown(note=record))
    return context.reply(Message(record))


async def _form(context: Context, chat: int | None) -> list[tuple[date, int, int]]:
    today, records = await context.today(), context.records
    days = [today - timedelta(ago) for ago in reversed(range(_DAYS_OF_FORM))]
    points = await records.leaderboards.points_by_day(context.user, chat, days[0])
    finishes = (
        await records.dailies.finishes(context.user, days[0], today) if context.user > 0 else ()
    )
    solved = Counter(one.day for one in finishes if one.won and not one.helped)
    return [(day, points.get(day, 0), solved[day]) for day in days]


def _points(count: int) -> Text:
    return plural("{n} point", "{n} points", count)
