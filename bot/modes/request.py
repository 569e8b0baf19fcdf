"""A request, from being asked to being answered. It has a state only while it must wait."""

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import standings
from bot.core.actions import StopSearch
from bot.core.addresses import Address, Origin, Player
from bot.core.incoming import ButtonPress, IncomingMessage, Request, Typed
from bot.core.jobs import Job, NewWordList, Transcript
from bot.core.messages import Message, row
from bot.core.text import say, verbatim
from bot.modes.dealing import FAILURES

KIND = "request"

_NO_ROOM = Message(say("Sorry, I have no room left for word lists, so nothing has changed."))
_TIMER = "progress"
_SECONDS_TO_CONFIRM = 3600
_SECONDS_TO_FIRST_PROGRESS = 1
_SECONDS_BETWEEN_PROGRESS = {"private": 2, "group": 6}  # A group has only 20 messages a minute.


class Working(Struct, frozen=True, tag="working"):
    origin: Origin
    unshown: on.JobProgressed | None = None  # While there is news, a timer is set to show it.
    shown: bool = False


class Waiting(Struct, frozen=True, tag="waiting"):
    """It is kept under its asker's own chat, where only they can confirm it or have it erased."""

    request: Request
    warned_at: float


Transition = tuple[Working | Waiting | None, list[do.Effect]]


def address_of(request: Request) -> Address:
    """An edited message has the address that it had before, and so updates the same answer."""
    if isinstance(request, ButtonPress) and not request.origin.turns_page:
        return Address(request.chat, KIND, f"q{request.query[-20:].replace(':', '')}")
    return Address(request.chat, KIND, str(request.origin.message))


def step(
    address: Address, state: Working | Waiting | None, event: on.Event, now: float
) -> Transition:
    match state, event:
        case _, on.Asked(origin, Job() as job):
            shown = isinstance(state, Working) and state.shown
            return Working(origin, shown=shown), [*_untimed(state), do.RunJob(job, origin.user)]
        case _, on.Asked(origin, Message() as message):
            return None, [*_abandoned(state), do.Show.answering(origin, message)]
        case _, on.Held(request, warning):
            timer = do.SetTimer(_TIMER, now + _SECONDS_TO_CONFIRM)
            return Waiting(request, now), [timer, _warn(request, warning)]
        case Working() as working, _:
            return _while_working(address, working, event, now)
        case Waiting() as waiting, _:
            return _while_waiting(waiting, event)
        case None, on.Cancelled():
            return None, [do.Toast(say("That search is over."))]
        case None, on.Decided():
            return None, [do.Toast(say("That choice is someone else's, or it has been made."))]
    return None, []


def _while_waiting(state: Waiting, event: on.Event) -> Transition:
    match event:
        case on.Decided(is_sure=True):
            note = Message(say("Very well: with help, then."))
            again = do.AskAgain(state.request, state.warned_at)
            return None, [*_untimed(state), _warn(state.request, note), again]
        case on.Decided():
            note = Message(say("I have left it, so your game still counts."))
            return None, [*_untimed(state), _warn(state.request, note)]
        case on.TimerFired() | on.Forgotten():
            return None, _untimed(state)
    return state, []


def _warn(request: Request, message: Message) -> do.Show:
    origin = replace(request.origin, turns_page=False)
    return replace(do.Show.answering(origin, message), chat=request.chat)


def _while_working(address: Address, state: Working, event: on.Event, now: float) -> Transition:
    match event:
        case on.JobDone(result):
            return None, [*_untimed(state), _answer(address, state.origin, result, now)]
        case on.JobFailed(why):
            return None, [*_untimed(state), do.Show.answering(state.origin, FAILURES[why])]
        case on.JobProgressed():
            timer = [] if state.unshown else [do.SetTimer(_TIMER, now + _pause(state))]
            return replace(state, unshown=event), [*timer]
        case on.TimerFired() if state.unshown:
            show = do.Show.answering(state.origin, _progress(address, state.unshown))
            return replace(state, unshown=None, shown=True), [show]
        case on.Cancelled(user) if user != state.origin.user:
            return state, [do.Toast(say("Only the person who asked can stop this."))]
        case on.Cancelled() | on.Forgotten():
            stopped = do.Show.answering(state.origin, Message(say("Stopped.")))
            return None, [*_abandoned(state), *[stopped] * state.shown]
        case on.Undelivered(barred=True):
            return None, _abandoned(state)
    return state, []


def _answer(address: Address, origin: Origin, result: bytes, now: float) -> do.Effect:
    match json.decode(result, type=Message | NewWordList | Transcript):
        case NewWordList(content, message):
            kept, full = (do.Show.answering(origin, one) for one in (message, _NO_ROOM))
            return do.SaveWordList(origin.user, content, kept, full)
        case Transcript(command, text, upload):
            sent = address.chat, origin, Player(origin.user, ""), now, int(now)
            return do.AskAgain(IncomingMessage(*sent, command or None, Typed(text), upload=upload))
        case message:
            return do.Show.answering(origin, message)


def _untimed(state: Working | Waiting | None) -> list[do.Effect]:
    is_timed = isinstance(state, Waiting) or (state and state.unshown)
    return [do.ClearTimer(_TIMER)] if is_timed else []


def _abandoned(state: Working | Waiting | None) -> list[do.Effect]:
    return [*_untimed(state), do.StopJob()] if state else []


def _pause(state: Working) -> float:
    if not state.shown:
        return _SECONDS_TO_FIRST_PROGRESS
    return _SECONDS_BETWEEN_PROGRESS["private" if state.origin.private else "group"]


def _progress(address: Address, progress: on.JobProgressed) -> Message:
    text = say(
        "<b>Searching…</b> {bar}\n{note}",
        bar=standings.bar(progress.fraction),
        note=verbatim(progress.note),
    )
    return Message(text, buttons=row(StopSearch(address.key).button(say("Stop"))), interim=True)
