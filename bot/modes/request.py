"""A request, from being asked to being answered. It has a state only while its job runs."""

from html import escape

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.values import Address, Button, Job, Message, NewWordList, Origin, Transcript

KIND = "request"
STOP_BUTTON = "stop"
APOLOGY = Message("Sorry, something went wrong on my side, and I couldn't answer that.")

FAILURES = {
    on.Failure.USER_QUEUE_FULL: Message(
        "I'm still working on your other puzzles. Please send this one again once they are done, "
        "or /cancel them."
    ),
    on.Failure.QUEUE_FULL: Message("Sorry, I'm busy just now. Please try again in a minute."),
    on.Failure.STUCK: Message("Sorry, that search got stuck, and I had to stop it."),
    on.Failure.BROKEN: APOLOGY,
    on.Failure.NO_FILE: Message("Telegram would not give me that file. Please send it again."),
    on.Failure.NO_FILE_ACCESS: Message(
        "I can't open files until my owner gives me access to my Bot API server's disk. "
        "Please type or paste it instead."
    ),
}
_NO_ROOM = Message("Sorry, I have no room left for word lists, so nothing has changed.")
_STOPPED = Message("Stopped.")

_PROGRESS_TIMER = "progress"
_SECONDS_TO_FIRST_PROGRESS = 1
_SECONDS_BETWEEN_PROGRESS = {"private": 2, "group": 6}  # A group has only 20 messages a minute.


class Working(Struct, frozen=True):
    origin: Origin
    unshown: on.JobProgressed | None = None  # While there is news, a timer is set to show it.
    shown: bool = False


Transition = tuple[Working | None, list[do.Effect]]


def step(address: Address, state: Working | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case _, on.Asked(origin, Job() as job):
            shown = state is not None and state.shown
            return Working(origin, shown=shown), [*_untimed(state), do.RunJob(job, origin.user)]
        case _, on.Asked(origin, Message() as message):
            return None, [*_abandoned(state), do.Show.answering(origin, message)]
        case None, on.Cancelled():
            return None, [do.Toast("That search is over.")]
        case Working() as working, _:
            return _while_working(address, working, event, now)
    return None, []


def _while_working(address: Address, state: Working, event: on.Event, now: float) -> Transition:
    match event:
        case on.JobDone(result):
            answer = json.decode(result, type=Message | NewWordList | Transcript)
            if isinstance(answer, NewWordList):
                return _saved(state, answer)
            if isinstance(answer, Transcript):
                return None, [*_untimed(state), do.AskAgain(state.origin, answer)]
            return _answered(state, answer)
        case on.JobFailed(why):
            return _answered(state, FAILURES[why])
        case on.JobProgressed():
            timer = [] if state.unshown else [do.SetTimer(_PROGRESS_TIMER, now + _pause(state))]
            return replace(state, unshown=event), [*timer]
        case on.TimerFired() if state.unshown:
            show = do.Show.answering(state.origin, _progress(address, state.unshown))
            return replace(state, unshown=None, shown=True), [show]
        case on.Cancelled(user) if user != state.origin.user:
            return state, [do.Toast("Only the person who asked can stop this.")]
        case on.Cancelled():
            edit = [do.Show.answering(state.origin, _STOPPED)] if state.shown else []
            return None, [*_abandoned(state), *edit]
        case on.Undelivered(barred=True):
            return None, _abandoned(state)
    return state, []


def _answered(state: Working, message: Message) -> Transition:
    return None, [*_untimed(state), do.Show.answering(state.origin, message)]


def _saved(state: Working, answer: NewWordList) -> Transition:
    kept, full = (do.Show.answering(state.origin, one) for one in (answer.message, _NO_ROOM))
    return None, [*_untimed(state), do.SaveWordList(state.origin.user, answer.content, kept, full)]


def _untimed(state: Working | None) -> list[do.Effect]:
    return [do.ClearTimer(_PROGRESS_TIMER)] if state and state.unshown else []


def _abandoned(state: Working | None) -> list[do.Effect]:
    return [*_untimed(state), do.StopJob()] if state else []


def _pause(state: Working) -> float:
    if not state.shown:
        return _SECONDS_TO_FIRST_PROGRESS
    return _SECONDS_BETWEEN_PROGRESS["private" if state.origin.private else "group"]


def _progress(address: Address, progress: on.JobProgressed) -> Message:
    filled = round(10 * progress.fraction)
    bar = f"{'▰' * filled}{'▱' * (10 - filled)} {progress.fraction:.0%}"
    html = f"<b>Searching…</b> {bar}\n{escape(progress.note, quote=False)}"
    stop = Button("Stop", f"{STOP_BUTTON}:{address.key}")
    return Message(html, buttons=((stop,),), interim=True)
