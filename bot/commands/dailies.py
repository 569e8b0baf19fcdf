"""/daily: the day's set, one puzzle of it, or the archive."""

from datetime import date, timedelta

from bot.commands import playing, times
from bot.commands.context import Context, HasRole
from bot.commands.leftovers import check_nothing_left, take_game
from bot.core import events as on
from bot.core import standings
from bot.core.actions import OpenDaily
from bot.core.addresses import Address
from bot.core.effects import Intent, Show
from bot.core.messages import Message
from bot.core.preferences import day_at, moment_when_over
from bot.core.text import say
from bot.locales import spoken
from bot.modes import daily, daily_messages, daily_post
from bot.modes import request as requests
from bot.puzzles import GAMES, USUAL_GAME, games_called

_HOURS_TO_THE_FIRST_ZONE = 14


async def daily_puzzles(context: Context, text: str) -> Intent:
    (game, rest), today, request = take_game(text), await context.today(), context.request
    day, rest = times.take_day(rest, today, is_past=True)
    advice = say("/daily takes {games:or}, and a day such as yesterday.", games=games_called())
    check_nothing_left(rest, advice, "play|puzzles|set")
    if day and day != today:
        return await _from_the_archive(context, game, day)
    if not request.origin.private:
        await _enrol(context, request.chat)
        return [(daily_post.address_of(request.chat), on.DayAsked(request.origin, today))]
    return await _open(context, game, today) if game else await _overview(context, today)


async def follow(context: Context, link: OpenDaily) -> Intent:
    """A group's link names the group's day, and its words are in the group's language."""
    game, now = link.game or USUAL_GAME, context.turn.now
    if game not in GAMES or link.day > day_at(now + 3600 * _HOURS_TO_THE_FIRST_ZONE, "UTC"):
        return []
    if not context.request.origin.private:
        return await daily_puzzles(context, "")
    chosen = await context.records.preferences.of(link.group or context.user)
    if link.day < chosen.today(now) or now >= moment_when_over(link.day):
        return await _from_the_archive(context, game, link.day)
    joined = await _join_standings(context, link.group) if link.group < 0 else []
    return joined + await _open(context, game, link.day, chosen.language)


async def _join_standings(context: Context, group: int) -> Intent:
    if group in await context.records.dailies.groups_of(context.user):
        return []
    if (is_a_member := context.membership_of(group)) == HasRole.UNKNOWN:
        hidden = say("That group hides its members. To join its standings, send /daily there once.")
        return [(requests.address_of(context.request), Show("hidden", Message(hidden)))]
    if is_a_member == HasRole.YES and await _enrol(context, group):
        return [(daily_post.address_of(group), on.StandingsChanged())]
    return []


async def _enrol(context: Context, group: int) -> bool:
    if context.user < 0:
        return False
    await context.records.results.name([context.request.player])
    return await context.records.dailies.join(group, context.user)


async def _overview(context: Context, day: date) -> Intent:
    dailies, chosen = context.records.dailies, await context.preferences()
    _, streak = await dailies.record_of(context.user, context.turn.now)
    begun = [game for game in GAMES if context.games.at(_board(context, game, day))]
    finishes = await dailies.finishes(context.user, day, day)
    return context.reply(
        daily_messages.overview(day, finishes, begun, streak, offers_reminder=not chosen.daily_post)
    )


async def _open(context: Context, game: str, day: date, language: str = "") -> Intent:
    if done := await context.records.dailies.standing(
        game, day, context.request.player, context.turn.now
    ):
        return context.reply(standings.card(done, GAMES[game]))
    return await playing.joining(context, daily.address_of(game, day, spoken(language)))


async def _from_the_archive(context: Context, game: str, day: date) -> Intent:
    today, private = await context.today(), context.request.origin.private
    if not today - timedelta(daily.DAYS_IN_THE_ARCHIVE) <= day <= today:
        return context.refuse(
            say(
                "The archive has the last {n} days. /daily has today's.",
                n=daily.DAYS_IN_THE_ARCHIVE,
            )
        )
    if not (game and private):
        return context.reply(
            daily_messages.archive(day, [game] if game else GAMES, private=private)
        )
    if context.games.at(_board(context, game, day)):  # They began it in time.
        return await _open(context, game, day)
    address = daily.address_of(game, day, spoken())
    # It may still be that day in a group of theirs, where they must not then be ranked.
    await context.records.look_ups.note(context.user, address.key, context.turn.now + 1)
    key = requests.address_of(context.request).key
    return playing.with_room(context, await playing.joining(context, address, key))


def _board(context: Context, game: str, day: date) -> Address:
    return daily.board_of(daily.address_of(game, day), context.user)
