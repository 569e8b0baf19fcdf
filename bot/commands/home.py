"""The Mini App's home page, and starting a game from it."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct

from bot.commands import boards
from bot.commands.context import Context
from bot.commands.dispatch import dispatch
from bot.core import events as on
from bot.core import names, standings
from bot.core.actions import OpenBoard, RunCommand, RunTask
from bot.core.addresses import Origin, Player
from bot.core.effects import Intent, Toast
from bot.core.games import Game
from bot.core.incoming import ButtonPress
from bot.core.messages import Message
from bot.core.preferences import first_day_of
from bot.core.results import daily_points
from bot.core.text import Text, capitalised, plural, say, text_of
from bot.core.touch import Json
from bot.modes import daily, solo
from bot.modes import request as requests
from bot.puzzles import GAMES
from bot.puzzles.common.orders import PLAY_TASK, spell_typed
from bot.puzzles.common.views import league_name
from bot.runtime.turn import Turn
from bot.understanding.manual import STALE_BUTTON
from solvers import PuzzleError
from solvers.text import quoted

_MOST_LISTED, _MOST_GROUPS = 10, 5


class Wanted(Struct, frozen=True, forbid_unknown_fields=True):
    """Today's daily, the `given` puzzle, or else a fresh one. The same `id` is the same game."""

    id: str
    game: str
    daily: bool = False
    given: str = ""
    options: str = ""
    level: str | None = None


async def page(turn: Turn, player: Player, id_of: Callable[[boards.Target], str]) -> Json:
    today = await _today(turn, player)
    solved, streak = await turn.records.dailies.record_of(player.id, turn.now)
    total, _ = await turn.records.leaderboards.total(player, None)
    games = [game for game in GAMES.values() if game.touch]
    return {
        "record": {"streak": streak, "solved": solved, "points": total.points},
        "games": [await _daily(turn, player, game, today) for game in games],
        "open": [
            {"id": id_of(await boards.link_to(turn, address)), "title": game.label.plain()}
            for address, game in reversed(list(turn.games.in_chat(player.id).items()))
            if address.kind == solo.KIND and game.deal and game.game.touch and not game.is_closed
        ],
        "tables": [
            *await _groups(turn, player, today),
            *[await _best_times(turn, player, it) for it in games if it.rules.league(it.usual)],
        ],
    }


async def start(turn: Turn, player: Player, wanted: Wanted, digest: str) -> OpenBoard | Text:
    """Just as a button in their private chat would, or else why not."""
    if wanted.game not in GAMES:
        return say("I have no game called {name}.", name=quoted(wanted.game))
    if wanted.daily + bool(wanted.given) + bool(wanted.options or wanted.level) > 1:
        return say("Ask for only one of these: the daily, a given puzzle, or a level and options.")
    try:
        data = _button_for(wanted)
    except PuzzleError as error:
        return text_of(error)
    press = ButtonPress(player.id, Origin(player.id, True), player, turn.now, digest, data)
    key = await _today(turn, player) if wanted.daily else requests.address_of(press).key
    address = solo.address_of(player.id, wanted.game, str(key))
    if turn.games.at(address):
        return OpenBoard.of(address)
    intent = await dispatch(Context(turn, press))
    await turn.carry_out(intent)
    return _refusal_in(intent) or OpenBoard.of(address)


def _refusal_in(intent: Intent) -> Text | None:
    """None if it opens a game."""
    reason = STALE_BUTTON
    for _, item in intent:
        match item:
            case on.Opened() | on.Joined():
                return None
            case Toast(text):
                reason = text
            case on.Asked(answer=Message(text)) | on.Held(warning=Message(text)):
                reason = say("See the chat. {it}", it=text)
    return reason


def _button_for(wanted: Wanted) -> str:
    if wanted.given:
        given = spell_typed(GAMES[wanted.game], wanted.given)
        return RunTask(wanted.game, PLAY_TASK, 0, given).data
    if wanted.daily:
        return RunCommand.of("daily", wanted.game).data
    return RunCommand.of(wanted.game, "play", wanted.options, wanted.level).data


async def _today(turn: Turn, player: Player) -> date:
    return (await turn.records.preferences.of(player.id)).today(turn.now)


async def _daily(turn: Turn, player: Player, game: Game, day: date) -> Json:
    done = await turn.records.dailies.standing(game.name, day, player, turn.now)
    has_begun = turn.games.at(daily.board_of(daily.address_of(game.name, day), player.id))
    status = say("Carry on") if has_begun else say("Play")
    if done:
        time = standings.stopwatch(done.result.milliseconds / 1000)
        placed = say("✓ {time}, no. {n} of {all}", time=time, n=done.quicker + 1, all=done.solvers)
        won = placed if done.place else say("✓ {time}, with help", time=time)
        status = won if done.result.won else say("Given up")
    about: Json = {"game": game.name, "title": game.noun.plain(), "levels": game.levels}
    about["level_names"] = [capitalised(league_name(level)).plain() for level in game.levels]
    return about | {"status": status.plain(), "done": bool(done)}


async def _groups(turn: Turn, player: Player, today: date) -> list[Json]:
    tables = []
    for group in (await turn.records.dailies.groups_of(player.id))[:_MOST_GROUPS]:
        finishes = await turn.records.dailies.finishes(group, first_day_of("week", today), today)
        scores = daily_points(finishes)[:_MOST_LISTED]
        labels = names.labels(one for one, _ in scores)
        rows = [
            _row(place, labels[one.id], plural("{n} point", "{n} points", n), one.id == player.id)
            for place, (one, n) in enumerate(scores, 1)
        ]
        tables.append({"title": say("This week's dailies in your group").plain(), "rows": rows})
    return tables


async def _best_times(turn: Turn, player: Player, game: Game) -> Json:
    league = game.rules.league(game.usual)
    board = await turn.records.leaderboards.best_times(
        game.name, league, None, player.id, _MOST_LISTED
    )
    labels = names.labels(one.player for one in board.placings if one.player)
    rows = [
        _row(
            one.place,
            labels[one.player.id] if one.player else say("Someone").plain(),
            standings.spelled(one.run),
            bool(one.player and one.player.id == player.id),
        )
        for one in board.placings
    ]
    title = say("Best times: {game}, {league}", game=game.noun, league=league_name(league))
    return {"title": title.plain(), "rows": rows}


def _row(place: int, name: str, score: Text, is_own: bool) -> Json:
    return {"place": place, "name": name, "score": score.plain(), "own": is_own}
