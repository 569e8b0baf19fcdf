"""One deal for many people, who each play it in private as a solo game under this machine's key.

Everyone shares the day's puzzle. A group can have one of its own, and then sees its members' times:
its 20 messages a minute are too few for even one player's taps. That key is a secret that its
link carries, so the link still works after the group becomes a supergroup.
"""

from datetime import date
from typing import Any, Generic, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names, standings
from bot.core.actions import JoinShared, RunCommand
from bot.core.addresses import Address, Origin
from bot.core.games import OpenGame
from bot.core.messages import Message, row
from bot.core.preferences import moment_when_over
from bot.core.results import Result, Run
from bot.core.rules import D, Deal, Order, P, Play
from bot.core.text import Text, lines, markup, paragraphs, say
from bot.locales import ENGLISH
from bot.modes import dealing, solo
from bot.puzzles import GAMES

KIND = "daily"
EVERYONE = 0  # No chat has this id.

DAYS_IN_THE_ARCHIVE = 30

_CLOSING = "closing"
_DAY = 24 * 3600
_MOST_LISTED = 20
_PLAY = say("Play in private")
_HOW = say(
    "Everyone gets the same board, and one try within a day. It takes many taps, so you play in "
    "private, and your clock starts as the board appears. The times come here."
)


class Daily(Struct, Generic[D, P], frozen=True, omit_defaults=True):
    play: Play  # Once it is dealt, its order gives that very puzzle.
    opened_at: float
    origin: Origin | None = None  # If it is a group's own.
    deal: D | None = None
    waiting: tuple[on.Joined, ...] = ()  # For the deal.
    entrants: tuple[int, ...] = ()
    results: tuple[Result, ...] = ()  # The best first.
    is_archived: bool = False


_Daily: TypeAlias = Daily[Any, Any]
Transition: TypeAlias = tuple[_Daily | None, list[do.Effect]]


def address_of(game: str, day: date, language: str = ENGLISH) -> Address:
    has_its_own = GAMES[game].has_words and language != ENGLISH
    return Address(EVERYONE, KIND, f"{game}:{day}:{language}" if has_its_own else f"{game}:{day}")


def board_of(address: Address, user: int) -> Address:
    """Where one player plays the puzzle that is shared at `address`. They get one language's."""
    return Address(user, solo.KIND, ":".join(address.key.split(":")[:2]))


def _language_of(address: Address) -> str:
    return "".join(address.key.split(":")[2:])


def day_of(address: Address) -> date | None:
    return None if address.chat else date.fromisoformat(address.key.split(":")[1])


def open_game(state: _Daily) -> OpenGame:
    game, entrants = GAMES[state.play.game], state.entrants
    whose = (
        say("your group's {it}", it=game.noun)
        if state.origin
        else say("the daily {it}", it=game.noun)
    )
    return OpenGame(
        state.origin or Origin(0, private=False),
        game,
        players=entrants,
        is_untouched=not entrants,
        gist="" if state.is_archived else game.deal.payload.gist(state.play.order),
        label=whose,
    )


def step(address: Address, state: _Daily | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case None, on.Opened(origin, play):
            return Daily(play, now, origin), [dealing.deal(play, origin.user)]
        case None, on.Joined(origin) as joined if day := day_of(address):
            game = GAMES[address.key.partition(":")[0]]
            language = _language_of(address) or ENGLISH * game.has_words  # Whoever comes first.
            play = Play(game.name, replace(game.daily(day), language=language))
            return Daily(play, now, waiting=(joined,)), [dealing.deal(play, origin.user)]
        case Daily() as undealt, on.JobDone() | on.JobFailed() as ended:
            return _dealt(address, undealt, dealing.outcome(ended), now)
        case Daily() as opened, on.Joined() as joined:
            return _joined(address, opened, joined)
        case Daily(origin=Origin() as origin, deal=Deal()) as own, _:
            return _in_a_group(address, own, origin, event)
        case Daily(is_archived=False) as over, on.TimerFired():
            kept = do.SetTimer(_CLOSING, now + DAYS_IN_THE_ARCHIVE * _DAY)
            return replace(over, is_archived=True, deal=None), [kept]
        case Daily(), on.TimerFired():
            return None, []
    return state, []


def _dealt(address: Address, state: _Daily, dealt: object, now: float) -> Transition:
    if not isinstance(dealt, Deal):
        why = dealt if isinstance(dealt, Message) else dealing.APOLOGY
        if state.origin:
            return None, [do.Show.answering(state.origin, why)]
        askers = (one.origin for one in state.waiting)
        return None, [replace(do.Show.feedback(one, why.text), chat=one.user) for one in askers]
    play = replace(state.play, order=replace(state.play.order, given=dealt.spelling))
    after = replace(state, play=play, deal=dealt, waiting=())
    if state.origin:
        return after, [_showing(address, after, state.origin), do.SetTimer(_CLOSING, now + _DAY)]
    closing = do.SetTimer(_CLOSING, moment_when_over(day_of(address) or date.min))
    return after, [closing, *(_admit(address, after, one) for one in state.waiting)]


def _joined(address: Address, state: _Daily, joined: on.Joined) -> Transition:
    if not state.play.order.given:
        return replace(state, waiting=(*state.waiting, joined)), []
    if state.origin and joined.origin.user not in state.entrants:
        state = replace(state, entrants=(*state.entrants, joined.origin.user))
    return state, [_admit(address, state, joined)]


def _admit(address: Address, state: _Daily, joined: on.Joined) -> do.Tell:
    if joined.archive:
        old = solo.address_of(joined.origin.user, state.play.game, joined.archive)
        note = say(
            "This is the daily of {day:date}, so it is not ranked.", day=str(day_of(address))
        )
        play = Play(state.play.game, Order(given=state.play.order.given))
        return do.Tell(old, on.Opened(joined.origin, play, note=note))
    sharing = on.Sharing(
        day_of(address), was_seen=joined.seen_at > state.opened_at, language=_language_of(address)
    )
    own_game = board_of(address, joined.origin.user)
    # Its picture may hold words, so it is drawn again for a reader of another language.
    deal = None if joined.language != ENGLISH and state.deal and state.deal.photo else state.deal
    return do.Tell(own_game, on.Opened(joined.origin, state.play, sharing, deal=deal))


def _in_a_group(address: Address, state: _Daily, origin: Origin, event: on.Event) -> Transition:
    leads = False
    match event:
        case on.Finished(result):
            results = sorted((*state.results, result), key=lambda one: (one.helped, _run(one)))
            state = replace(state, results=tuple(results))
            leads = results[0] is result and not result.helped  # That is worth a new message.
        case on.Forgotten(user):
            entrants = tuple(one for one in state.entrants if one != user)
            kept = tuple(one for one in state.results if one.player.id != user)
            state = replace(state, origin=origin.without(user), entrants=entrants, results=kept)
        case on.Migrated():
            state = replace(state, origin=(origin := origin.moved()))
        case on.TimerFired() | on.Cancelled():
            return None, [do.ClearTimer(_CLOSING), _showing(address, state, origin, closed=True)]
        case _:
            return state, []
    return state, [replace(_showing(address, state, origin), afresh=leads)]


def _showing(address: Address, state: _Daily, origin: Origin, *, closed: bool = False) -> do.Show:
    game, order, results = GAMES[state.play.game], state.play.order, state.results
    heading = say("<b>{title}: who is quickest?</b>", title=state.deal.title if state.deal else "")
    par = bool(results) and game.view.par(state.deal, (result.moves for result in results))
    opening = lines(heading, say("This scramble has closed.") if closed else _HOW)
    play = JoinShared(*address.key.split(":")).button(_PLAY, to_private=True)
    again = RunCommand.of(game.name, "play", order.options, order.level).button(say("New scramble"))
    buttons = row(None if closed else play, again if closed or results else None)
    return do.Show.answering(
        origin, Message(paragraphs(opening, _table(results), par), None, buttons)
    )


def _table(results: tuple[Result, ...]) -> Text:
    labels = names.shown(result.player for result in results[:_MOST_LISTED])

    def line(place: int, result: Result) -> Text:
        rank = say("With help:") if result.helped else f"{place}."
        name, run = labels[result.player.id], standings.spelled(_run(result))
        return markup("{rank} {name}, {run}", rank=rank, name=name, run=run)

    more = len(results) > _MOST_LISTED and say("And {n} more.", n=len(results) - _MOST_LISTED)
    return lines(*(line(*one) for one in enumerate(results[:_MOST_LISTED], 1)), more)


def _run(result: Result) -> Run:
    return Run(result.milliseconds, result.moves)
