"""Times, places and streaks, in words."""

from datetime import date

from bot.core import names
from bot.core.actions import RunCommand
from bot.core.games import Game
from bot.core.messages import Button, Message, row
from bot.core.results import Leaderboard, Placing, Run, Standing
from bot.core.text import Text, lines, markup, plural, say, tagged


def stopwatch(seconds: float) -> str:
    minutes, second = divmod(max(int(seconds), 0), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def bar(fraction: float) -> str:
    filled = round(10 * fraction)
    return f"{'▰' * filled}{'▱' * (10 - filled)} {fraction:.0%}"


def spelled(run: Run) -> Text:
    whole, tenths = stopwatch(run.milliseconds // 1000), run.milliseconds % 10_000 // 100 / 10
    time = markup("{whole}{tenths:.1f}", whole=whole[:-1], tenths=tenths)
    return plural("{time} with {n} move", "{time} with {n} moves", run.moves, time=time)


def days(count: int) -> Text:
    return plural("{n} day", "{n} days", count)


def heading(day: date) -> Text:
    return say("<b>Daily puzzle, {day:date}.</b>", day=str(day))


def best_times(board: Leaderboard, reader: int | None = None) -> Text:
    labels = names.shown(one.player for one in board.placings if one.player)

    def line(placing: Placing) -> Text:
        name = labels[placing.player.id] if placing.player else say("Someone")
        text = markup("{n}. {name}, {run}", n=placing.place, name=name, run=spelled(placing.run))
        return tagged("b", text) if placing.player and placing.player.id == reader else text

    more = board.players > len(board.placings) and say("Of {n} players.", n=board.players)
    return lines(*map(line, board.placings), more)


def card(standing: Standing, game: Game) -> Message:
    """It holds nothing of the puzzle, so it can be shared."""
    result = standing.result
    rest = RunCommand.of("daily").button(say("Today's others"))
    if not result.won:
        return Message(say("You gave up that daily puzzle."), buttons=row(rest))
    misses, time = "🟨" * min(result.moves - 1, 9), stopwatch(result.milliseconds / 1000)
    tries = plural("{n} try", "{n} tries", result.moves) if result.moves > 1 else say("first try")
    if game.view.has_board:
        misses, tries = "", plural("{n} move", "{n} moves", result.moves)
    rank = say(
        "🔥 Solver no. {n}. Streak: {days}", n=standing.place or 0, days=days(standing.streak)
    )
    shared = lines(
        markup("🧩 puzzlebot {game}, {day:date}", game=game.called, day=str(result.day)),
        say("{misses}🟩 Solved in {time}, {tries}", misses=misses, time=time, tries=tries),
        rank if standing.place else say("Unranked, as it was solved with help"),
    )
    text = lines(
        say("<b>Solved!</b>"), tagged("pre", shared), bool(standing.place) and _by_time(standing)
    )
    return Message(text, buttons=row(sharing(shared), rest))


def sharing(text: Text) -> Button:
    return Button(say("Share"), "", shares=text)


def _by_time(standing: Standing) -> Text:
    if standing.solvers == 1:
        return say("You are the only solver so far.")
    place = {"place": standing.quicker + 1, "n": standing.solvers}
    return say("By time, you are no. {place} of {n} solvers so far.", **place)
