"""Who won a round, and what it was worth."""

from collections.abc import Sequence
from datetime import date

from bot.core.results import Result
from bot.modes.contest.state import AnyContest, AnyRound, Entry, Score


def ranked(round_: AnyRound) -> list[Entry]:
    """Best first, then earliest. Within a second, the order of arrival stands."""
    return sorted(round_.entries, key=lambda one: (one.helped, -one.verdict.merit, one.seconds))


def results(
    state: AnyContest, entries: Sequence[Entry], chat: int, day: date
) -> tuple[Result, ...]:
    """A race goes to the first of the best. In a match they all score."""
    equals_score = state.plan.is_match and not state.game.rules.is_on_the_buzzer

    def result(entry: Entry) -> Result:
        first, points = entries[0], entry.verdict.points
        is_best = entry is first or (equals_score and entry.verdict.merit == first.verdict.merit)
        won = is_best and points > 0 and not entry.helped
        points *= won or state.plan.is_along  # At home, everyone has their own score.
        where = entry.player, chat, state.play.game
        return Result(*where, "round", day, 1000 * entry.seconds, won, points, helped=entry.helped)

    return tuple(map(result, entries))


def added(standings: Sequence[Score], scored: Sequence[Result]) -> tuple[Score, ...]:
    totals = {standing.player.id: standing for standing in standings}
    for result in scored:
        before = totals[result.player.id].points if result.player.id in totals else 0
        totals[result.player.id] = Score(result.player, before + result.points)
    return tuple(sorted(totals.values(), key=lambda standing: -standing.points))
