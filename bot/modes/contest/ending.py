"""Settling a round, and ending a contest."""

from typing import TypeAlias

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import names
from bot.core.addresses import Address
from bot.core.messages import Message
from bot.core.preferences import day_at
from bot.core.results import Result
from bot.core.tasks import SCOREBOARD
from bot.core.text import Text
from bot.modes.contest import boards, entering, messages, picking, rival, scoring, teams
from bot.modes.contest.state import AnyContest, AnyRound, final_of, link_to, open_game

Transition: TypeAlias = tuple[AnyContest | None, list[do.Effect]]

WARNING, BELL, IDLE = "warning", "bell", "idle"
_TIMERS_OF_A_ROUND = WARNING, BELL, rival.TIMER, boards.TIMER
_MOST_IDLE_ROUNDS, _MOST_TIEBREAKS = 2, 3
_SECONDS_UNTIL_IDLE = 30 * 60


def idling(now: float) -> do.SetTimer:
    return do.SetTimer(IDLE, now + _SECONDS_UNTIL_IDLE)


def is_decided(state: AnyContest, round_: AnyRound) -> bool:
    """Whether there is no need to wait for the bell. Someone alone never waits for the computer."""
    right = [one.player for one in round_.entries if one.verdict.is_best and not one.helped]
    if state.origin.private and state.plan.is_along:
        return bool(round_.entries)
    if state.origin.private and any(one not in rival.COMPUTERS for one in right):
        return True
    return bool(right) and _is_first_to_the_answer(state)


def _is_first_to_the_answer(state: AnyContest) -> bool:
    plan, rules = state.plan, state.game.rules
    if plan.is_match:
        return rules.is_on_the_buzzer and not plan.is_along
    return not (plan.finish_all or rules.runs_to_the_bell)


def settled(
    address: Address, state: AnyContest, round_: AnyRound, now: float, *, is_overtaken: bool = False
) -> Transition:
    """If it `is_overtaken`, by the next round or by /cancel, it does not say what follows."""
    seconds = min(int(now - (round_.opened_at or now)), state.seconds)
    if not (_is_first_to_the_answer(state) and is_decided(state, round_)):
        round_ = rival.entered(round_)
    entries = scoring.ranked(entering.take_last_moves(state, round_, seconds))
    results = scoring.results(state, entries, address.chat, day_at(now, state.plan.zone))
    state = _scored(state, round_, results)
    following, note, sequel = _what_follows(
        replace(state, number=state.number + 1, since=state.message + 1), now
    )
    result = messages.result(state, round_.deal, entries, results, Text() if is_overtaken else note)
    told = (
        *_tell_everyone(state, "result", result),
        _kept(link_to(address, state).data, state, result),
    )
    people = tuple(one for one in results if one.player not in rival.COMPUTERS)
    others = {id_ for id_ in round_.seats if id_ > 0} - {one.player.id for one in people}
    recording = (
        [do.RecordRound(people, tuple(sorted(others)))] if people and state.plan.ranked else []
    )
    tidying = [*map(do.ClearTimer, _TIMERS_OF_A_ROUND), do.StopJob(), *boards.closing(state)]
    return following, [*tidying, *recording, *told, *sequel]


def _scored(state: AnyContest, round_: AnyRound, results: tuple[Result, ...]) -> AnyContest:
    known = {one.id for one in state.pickers}
    new = (seat.player for id_, seat in round_.seats.items() if id_ not in known and id_ > 0)
    return replace(
        teams.scored(state, results) if state.plan.has_teams else state,
        round=None,
        standings=scoring.added(state.standings, results),
        pickers=(*state.pickers, *new),
        possible=state.possible + state.game.rules.most_points(round_.deal),
        idle_rounds=0 if round_.seats else state.idle_rounds + 1,
    )


def _what_follows(state: AnyContest, now: float) -> tuple[AnyContest | None, Text, list[do.Effect]]:
    if state.plan.is_along:
        return state, messages.what_follows(state), [idling(now)]
    abandoned = state.idle_rounds >= _MOST_IDLE_ROUNDS
    may_tie = state.number < len(state.plan.rounds) + _MOST_TIEBREAKS and not state.plan.has_teams
    if not abandoned and ((may_tie and len(state.leaders) > 1) or not state.in_tiebreak):
        after, effects = picking.begun(state, now + messages.SECONDS_OF_BREATHER, now)
        return after, messages.what_follows(state), effects
    note = messages.ABANDONED if abandoned else Text()
    if not (state.plan.is_match and state.standings):
        return None, note, []
    return state, note, [do.RunJob(SCOREBOARD.job(_rows(state)), state.origin.user)]


def _rows(state: AnyContest) -> list[tuple[str, int]]:
    if state.plan.has_teams:
        return [(side.plain(), points) for side, points in teams.scores(state)]
    labels = names.labels(standing.player for standing in state.standings)
    return [(labels[one.player.id], one.points) for one in state.standings[: messages.MOST_LISTED]]


def ended(address: Address, state: AnyContest, reason: Message) -> Transition:
    """A match that is cut short still ends with its scores."""
    last_word = messages.final(state, reason.photo) if state.standings else reason
    kept = _kept(final_of(link_to(address, state)), state, last_word)
    return None, [*stopping(state), *_tell_everyone(state, "end", last_word), kept]


def _kept(name: str, state: AnyContest, last: Message) -> do.KeepEnding:
    players = state.origin.user, *state.guests, *state.teams, *open_game(state).players
    return do.KeepEnding(name, replace(state, round=None), last.text, players)


def stopping(state: AnyContest) -> list[do.Effect]:
    timers = *_TIMERS_OF_A_ROUND, picking.NEXT, IDLE
    return [*map(do.ClearTimer, timers), do.StopJob(), *boards.closing(state)]


def without(state: AnyContest, user: int) -> AnyContest:
    round_ = state.round and replace(
        state.round,
        entries=tuple(entry for entry in state.round.entries if entry.player.id != user),
        seats={id_: seat for id_, seat in state.round.seats.items() if id_ != user},
        guessed=state.round.guessed - {user},
        posted=tuple(replace(p, player=0) if p.player == user else p for p in state.round.posted),
    )
    return replace(
        state,
        origin=state.origin.without(user),
        round=round_,
        standings=tuple(one for one in state.standings if one.player.id != user),
        guests={guest: message for guest, message in state.guests.items() if guest != user},
        pickers=tuple(one for one in state.pickers if one.id != user),
        picking=None if state.picking and state.picking.player.id == user else state.picking,
        teams={id_: side for id_, side in state.teams.items() if id_ != user},
    )


def _tell_everyone(state: AnyContest, name: str, message: Message) -> list[do.Show]:
    """Again would start a game in a guest's own chat, so their copy has no buttons."""
    copy = do.Show(state.slot(name), replace(message, buttons=(), subject=None))
    return [state.saying(name, message), *(replace(copy, chat=one) for one in sorted(state.guests))]
