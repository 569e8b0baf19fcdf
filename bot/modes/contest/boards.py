"""Rounds of a game with a board. Each player has their own, and the chat sees how far they are.

A player's seat holds their board. In private it is also a solo game, and each tells the other of
every move, within one transaction.
"""

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address, Origin
from bot.core.rules import Order, Play
from bot.modes import solo
from bot.modes.contest import entering, messages
from bot.modes.contest.state import ROUND, AnyContest, AnyRound, Seat

TIMER = "progress"
_SECONDS_BETWEEN_EDITS = 10  # That is 6 of a group's 20 messages a minute.


def board_of(state: AnyContest, user: int) -> Address:
    return solo.address_of(user, state.play.game, state.round_id)


def with_boards(state: AnyContest) -> list[int]:
    own = [state.origin.user] * state.origin.private
    return [*own, *sorted(state.guests)] if state.game.view.has_board else []


def opening(address: Address, state: AnyContest, round_: AnyRound, origin: Origin) -> do.Tell:
    play, seat = (
        Play(state.play.game, Order(given=round_.deal.spelling)),
        round_.seats.get(origin.user),
    )
    opened = on.Opened(
        origin,
        play,
        on.Sharing(race=address, since=round_.dealt_at),
        deal=round_.deal,
        position=seat and seat.position,
    )
    return do.Tell(board_of(state, origin.user), opened)


def closing(state: AnyContest) -> list[do.Effect]:
    return [do.Tell(board_of(state, user), on.RoundOver()) for user in with_boards(state)]


def take(state: AnyContest, round_: AnyRound, moved: on.BoardMoved) -> AnyRound:
    """A move that was made on a private board."""
    earlier = round_.seats.get(moved.player.id)
    seat = Seat(moved.player, moved.position, moved.helped or bool(earlier and earlier.helped))
    seconds = int(moved.at - (round_.opened_at or moved.at))
    return entering.take_from_a_board(state, round_, seat, moved.verdict, seconds)


def passed_on(
    state: AnyContest, round_: AnyRound, event: on.Acted, before: AnyRound
) -> list[do.Effect]:
    """A move that was made in the group."""
    user, seat = event.player.id, round_.seats.get(event.player.id)
    if user not in with_boards(state) or not seat or seat == before.seats.get(user):
        return []
    verdict = next((one.verdict for one in round_.entries if one.player.id == user), None)
    board = board_of(state, user)
    return [do.Tell(board, on.BoardMoved(board, event.player, seat.position, event.at, verdict))]


def owing_progress(
    state: AnyContest, round_: AnyRound, now: float
) -> tuple[AnyRound, list[do.Effect]]:
    if round_.is_progress_owed or not state.game.view.has_board:
        return round_, []
    return replace(round_, is_progress_owed=True), [
        do.SetTimer(TIMER, now + _SECONDS_BETWEEN_EDITS)
    ]


def progress(address: Address, state: AnyContest, round_: AnyRound, now: float) -> do.Show:
    message = messages.announcement(address, state, round_, now)
    return state.saying(ROUND, replace(message, interim=True), do.Urgency.NORMAL)
