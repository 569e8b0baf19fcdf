"""Times, places and streaks, in words."""

from datetime import date

from bot.core import names
from bot.core.results import Leaderboard, Placing, Run, Standing
from bot.core.text import Text, lines, markup, plural, say, tagged


def stopwatch(seconds: float) -> str:
    minutes, second = divmod(max(int(seconds), 0), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def spelled(run: Run) -> Text:
    time = f"{stopwatch(run.milliseconds // 1000)}.{run.milliseconds % 1000 // 100}"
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


def to_share(standing: Standing, *, is_board: bool) -> Text:
    """It holds nothing of the puzzle."""
    result = standing.result
    if not result.won:
        return say("You gave up that daily puzzle. There is a new one each day.")
    misses, time = "🟨" * min(result.moves - 1, 9), stopwatch(result.milliseconds / 1000)
    tries = plural("first try", "{n} tries", result.moves)
    if is_board:
        misses, tries = "", plural("{n} move", "{n} moves", result.moves)
    rank = say("Solver no. {n}. Streak: {days}", n=standing.place or 0, days=days(standing.streak))
    card = lines(
        markup("puzzlebot, {day:date}", day=str(result.day)),
        say("{misses}🟩 Solved in {time}, {tries}", misses=misses, time=time, tries=tries),
        rank if standing.place else say("Unranked, as it was solved with help"),
    )
    return say("<b>Solved!</b> To share:\n<pre>{card}</pre>", card=card)
