"""What the bot says of the day's set. None of it shows a puzzle, since that starts a clock."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta

from bot.core import names, standings
from bot.core.actions import OpenDaily, RunCommand
from bot.core.messages import Button, Message, Rows, in_rows, row
from bot.core.results import Result, daily_points
from bot.core.text import (
    Text,
    capitalised,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
)
from bot.puzzles import GAMES

_MOST_LISTED, _A_ROW = 15, 2


def overview(
    day: date,
    finishes: Sequence[Result],
    begun: Collection[str],
    streak: int,
    *,
    offers_reminder: bool,
) -> Message:
    done = {one.game: one for one in finishes}

    def line(game: str) -> Text:
        status = _outcome(done[game]) if game in done else game in begun and say("begun")
        return joined(
            ": ", (sentences(_square(done.get(game)), capitalised(GAMES[game].called)), status)
        )

    table, run = lines(*map(line, GAMES)), say("Streak: {days}", days=standings.days(streak))
    squares = "".join(_square(done.get(game)) for game in GAMES)
    shared = lines(markup("🧩 puzzlebot, {day:date}", day=str(day)), squares, run)
    last = row(
        standings.sharing(shared) if any(one.won for one in finishes) else None,
        RunCommand.of("remind on").button(say("Remind me")) if offers_reminder else None,
    )
    buttons = _buttons(day, [game for game in GAMES if game not in done]) + last
    return Message(lines(_heading(day), table, run), buttons=buttons)


def archive(day: date, games: Iterable[str], *, private: bool) -> Message:
    text = sentences(_heading(day), say("That day is over, so these are not ranked."))
    return Message(text, buttons=_buttons(day, games, to_private=not private))


def reminder(day: date) -> Message:
    stop = RunCommand.of("remind off").button(say("Stop reminding me"))
    return Message(
        sentences(_heading(day), say("They are ready.")), buttons=_buttons(day, GAMES) + row(stop)
    )


def for_a_group(chat: int, day: date, finishes: Sequence[Result]) -> Message:
    today = [one for one in finishes if one.day == day]
    labels, scores = names.shown(one.player for one in finishes), daily_points(today)

    def line(place: int, user: int, points: int) -> Text:
        own = (
            markup("{game} {it}", game=GAMES[one.game].called, it=_outcome(one))
            for one in today
            if one.player.id == user
        )
        return markup(
            "{n}. <b>{name}</b> ({points}): {own}",
            n=place,
            name=labels[user],
            points=points,
            own=joined(", ", own),
        )

    table = lines(
        *(
            line(place, player.id, points)
            for place, (player, points) in enumerate(scores[:_MOST_LISTED], 1)
        ),
        len(scores) > _MOST_LISTED and say("And {n} more.", n=len(scores) - _MOST_LISTED),
    )
    how = say("Tap one to play it in private. The quickest gets 3 points, and other solvers 1.")
    yesterday = _winners([one for one in finishes if one.day == day - timedelta(1)], labels)
    text = paragraphs(lines(_heading(day), how), table, yesterday)
    return Message(text, buttons=_buttons(day, GAMES, chat, to_private=True))


def champion(week: Sequence[Result]) -> tuple[Text, list[tuple[str, int]]]:
    """The words, and the rows of the picture."""
    scores = [(player, points) for player, points in daily_points(week) if points][:10]
    if not scores:
        return Text(), []
    people, most = [player for player, _ in scores], scores[0][1]
    shown, drawn = names.shown(people), names.labels(people)
    leaders = tuple(shown[player.id] for player, points in scores if points == most)
    heading = plural(
        "🏆 <b>Champion of the week: {names:and}</b>",
        "🏆 <b>Champions of the week: {names:and}</b>",
        len(leaders),
        names=leaders,
    )
    table = (f"{shown[player.id]}: {points}" for player, points in scores)
    return lines(heading, *table), [(drawn[player.id], points) for player, points in scores]


def _winners(finishes: Sequence[Result], labels: dict[int, str]) -> Text:
    ranked = [one for one in finishes if one.won and not one.helped]
    first = {one.game: one for one in sorted(ranked, key=lambda one: one.milliseconds)[::-1]}
    won: dict[int, list[Text]] = {}
    for game in filter(first.__contains__, GAMES):
        won.setdefault(first[game].player.id, []).append(GAMES[game].called)
    named = tuple(
        markup("{name} ({games})", name=labels[user], games=joined(", ", games))
        for user, games in won.items()
    )
    return say("Yesterday's winners: {names:and}.", names=named) if named else Text()


def _heading(day: date) -> Text:
    return say("<b>Daily puzzles, {day:date}.</b>", day=str(day))


def _outcome(result: Result) -> Text:
    time = standings.stopwatch(result.milliseconds / 1000)
    if not result.won:
        return say("given up")
    return say("{time} with help", time=time) if result.helped else sentences(time)


def _square(result: Result | None) -> str:
    return "⬜" if result is None else "⬛" if not result.won else "🟨" if result.helped else "🟩"


def _buttons(day: date, games: Iterable[str], group: int = 0, *, to_private: bool = False) -> Rows:
    buttons: list[Button] = [
        OpenDaily(day, game, group).button(capitalised(GAMES[game].called), to_private=to_private)
        for game in games
    ]
    return in_rows(buttons, _A_ROW)
