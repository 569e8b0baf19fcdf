"""/top and /stats."""

import re

from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left, take_game
from bot.core import names, standings
from bot.core.actions import RunCommand
from bot.core.effects import Intent
from bot.core.games import BestTimes
from bot.core.messages import Message, row
from bot.core.preferences import ALL_TIME, periods_of
from bot.core.results import streak
from bot.core.rules import Order
from bot.core.text import Text, Values, joined, lines, paragraphs, plural, say, tagged
from bot.puzzles import GAMES
from bot.puzzles.common.orders import read_order
from bot.runtime.store.leaderboards import Total

_MOST_LISTED, _MOST_TIMES_LISTED = 15, 10
_PERIODS = {"week": say("This week"), "month": say("This month"), ALL_TIME: say("All time")}
_PERIOD = re.compile(r"\b(week|month|all)(?:ly|[ -]?time)?\b")


async def top(context: Context, text: str) -> Intent:
    game, rest = take_game(text)
    advice = say("/top takes week, month or all, and {games:or}.", games=tuple(GAMES))
    if game and GAMES[game].rules.league(GAMES[game].daily):
        order, rest = read_order(GAMES[game], rest)
        check_nothing_left(
            rest, say("A table of best times takes a size and a level."), "best|times"
        )
        return await best_times(context, BestTimes(game, order))
    check_nothing_left(_PERIOD.sub(" ", rest, 1), advice, "scores?")
    return await _most_points(context, game, next(iter(_PERIOD.findall(rest)), "week"))


async def _most_points(context: Context, game: str, period: str) -> Intent:
    await context.records.results.rename(context.request.player)
    key, chat = periods_of(await context.today())[period], context.request.chat
    totals = await context.records.leaderboards.most_points(chat, key, game, _MOST_LISTED)
    labels = names.shown(total.player for total in totals)

    def line(place: int, total: Total) -> Text:
        who: Values = {"place": place, "name": labels[total.player.id], "points": _points(total)}
        won: Values = {"wins": total.wins, "rounds": total.rounds}
        return say("{place}. {name}: <b>{points}</b>, won {wins} of {rounds}", **who, **won)

    table = lines(*(line(*one) for one in enumerate(totals, 1))) or say(
        "No scores yet. Start a /race!"
    )
    others = (RunCommand.of("top", game, p).button(_PERIODS[p]) for p in _PERIODS if p != period)
    heading = tagged("b", joined(": ", (_PERIODS[period], game)))
    return context.reply(Message(lines(heading, table), buttons=row(*others)), in_place=True)


async def best_times(context: Context, wanted: BestTimes) -> Intent:
    """In a group, the times from its own scrambles. In private, everyone's."""
    game, private = GAMES[wanted.game], context.request.origin.private
    league, chat = game.rules.league(wanted.order), None if private else context.request.chat
    await context.records.results.rename(context.request.player)
    board = await context.records.leaderboards.best_times(
        game.name, league, chat, context.user, _MOST_TIMES_LISTED
    )
    title = {"game": game.name.capitalize(), "league": league}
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
    buttons += row(command("play", wanted.order).button(say("Play")))
    message = Message(paragraphs(lines(heading, table), strangers), buttons=buttons)
    return context.reply(message, in_place=True)


async def stats(context: Context, text: str) -> Intent:
    check_nothing_left(text, say("/stats shows your own record, and /top everyone's."))
    request, records = context.request, context.records
    await records.results.rename(player := request.player)
    # What someone does in other chats is not a group's business.
    chat, name = None if request.origin.private else request.chat, names.shown([player])[player.id]
    total, quickest = await records.leaderboards.total(player, chat)
    days = await records.results.days_solved(player.id)
    run = standings.days(streak(days, await context.today()))
    won: Values = {"points": _points(total), "wins": total.wins}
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
        say("Daily puzzles: {n} solved, and a streak of {days}", n=len(days), days=run),
    )
    return context.reply(Message(record))


def _points(total: Total) -> Text:
    return plural("{n} point", "{n} points", total.points)
