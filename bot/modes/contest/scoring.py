"""Who won a round, and what it was worth."""

from collections.abc import Sequence

from bot.core.values import Score
from bot.modes.contest.state import CONUNDRUM, Contest, Entry, Round, Standing


def ranked(round_: Round) -> list[Entry]:
    """Best first, then earliest. Within a second, the order of arrival stands."""
    return sorted(round_.entries, key=lambda entry: (-entry.verdict.merit, entry.seconds))


def scores(state: Contest, entries: Sequence[Entry]) -> tuple[Score, ...]:
    """A race goes to the first of the best. In a match they all score."""

    def score(entry: Entry) -> Score:
        points = entry.verdict.points
        if state.plan.is_match and state.kind != CONUNDRUM:
            won = entry.verdict.merit == entries[0].verdict.merit
        else:
            won = entry is entries[0]
        won = won and points > 0
        return Score(entry.player, points * won, won, entry.seconds)

    return tuple(map(score, entries))


def added(standings: Sequence[Standing], scored: Sequence[Score]) -> tuple[Standing, ...]:
    totals = {standing.player.id: standing for standing in standings}
    for score in scored:
        before = totals[score.player.id].points if score.player.id in totals else 0
        totals[score.player.id] = Standing(score.player, before + score.points)
    return tuple(sorted(totals.values(), key=lambda standing: -standing.points))
