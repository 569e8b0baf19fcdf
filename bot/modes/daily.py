"""The daily puzzle: shown in a group, and attempted in private. A machine's key is its day."""

from collections.abc import Collection
from datetime import date, timedelta

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.durations import stopwatch
from bot.core.questions import Deal, OpenQuestion
from bot.core.values import Address, Button, DailyResult, Message, Origin
from bot.modes.request import FAILURES
from solvers import PuzzleError
from solvers.text import counted

KIND = "daily"
LINK = "daily"

_SECONDS_OPEN = 24 * 3600
_EXPIRY = "expiry"


class Attempt(Struct, frozen=True):
    origin: Origin
    deal: Deal | None = None
    message: int = 0
    opened_date: int | None = None
    tries: int = 0


Transition = tuple[Attempt | None, list[do.Effect]]


def open_question(state: Attempt) -> OpenQuestion | None:
    return (
        OpenQuestion(state.deal.question, state.origin.topic, state.message) if state.deal else None
    )


def step(address: Address, state: Attempt | None, event: on.Event, now: float) -> Transition:
    day = date.fromisoformat(address.key)
    match state, event:
        case _, on.DailyAsked(origin):  # Asking again shows it again, but the clock runs on.
            asked = replace(state, origin=origin) if state else Attempt(origin)
            return asked, [do.DealDaily(day, origin.user)]
        case Attempt() as waiting, on.JobDone(result):
            return _shown(waiting, day, json.decode(result, type=Deal), now)
        case Attempt(origin=origin, deal=deal), on.JobFailed(why):
            failure = do.Show.answering(origin, FAILURES[why], f"failed {origin.message}")
            return state if deal else None, [failure]
        case Attempt() as playing, on.Delivered(slot, message, sent) if slot.startswith("puzzle"):
            return replace(playing, message=message, opened_date=playing.opened_date or sent), []
        case Attempt(deal=Deal() as deal) as playing, on.Answered() as answer:
            return _answered(playing, deal, day, answer)
        case Attempt(origin=origin), on.DailyRecorded(result):
            show = do.Show.answering(origin, to_share(result), "result")
            return None, [do.ClearTimer(_EXPIRY), show]
        case Attempt(), on.Tapped(origin=origin):
            refusal = Message("The daily puzzle has no hints.")
            return state, [do.Show.feedback(origin, refusal)]
        case _, on.TimerFired() | on.Forgotten():
            return None, [do.ClearTimer(_EXPIRY), do.StopJob()]
    return state, []


def _shown(state: Attempt, day: date, deal: Deal, now: float) -> Transition:
    origin = state.origin
    link = ((Button("Play in private", f"{LINK}:{day}", to_private=True),),)
    how = (
        "Send your answer." if origin.private else "Answers count only in private: tap the button."
    )
    html = f"<b>Daily puzzle, {_spelled(day)}.</b> {deal.task} {how}\n\n{deal.message.html}"
    message = Message(html, deal.message.photo, () if origin.private else link)
    effects: list[do.Effect] = [
        do.NoteDaily(day, deal.question),
        do.Show.answering(origin, message, f"puzzle {origin.message}"),
    ]
    if not origin.private:
        return None, effects
    return replace(state, deal=deal.to_keep()), [
        *effects,
        do.SetTimer(_EXPIRY, now + _SECONDS_OPEN),
    ]


def _answered(state: Attempt, deal: Deal, day: date, event: on.Answered) -> Transition:
    def reply(text: str) -> list[do.Effect]:
        return [do.Show.feedback(event.origin, Message.plain(text))]

    try:
        verdict = deal.question.judge(event.text)
    except PuzzleError as error:
        return state, reply(str(error))
    state = replace(state, origin=event.origin, tries=state.tries + 1)
    if not verdict.right:
        return state, reply(f"{verdict.summary}. Keep going: it can be done.")
    seconds = max(event.date - (state.opened_date or event.date), 0)
    return state, [do.FinishDaily(day, event.player.id, seconds, state.tries)]


def to_share(result: DailyResult) -> Message:
    """It holds no tile, no step and no target."""
    tries = "first try" if result.tries == 1 else f"{result.tries} tries"
    standing = f"Solver no. {result.place}. Streak: {counted(result.streak, 'day')}"
    lines = [
        f"puzzlebot, {_spelled(result.day)}",
        f"{'🟨' * min(result.tries - 1, 9)}🟩 Solved in {stopwatch(result.seconds)}, {tries}",
        standing if result.place else "Unranked, as it was looked up",
    ]
    return Message("<b>Solved!</b> To share:\n<pre>" + "\n".join(lines) + "</pre>")


def streak(solved: Collection[date], today: date) -> int:
    """Days in a row. Today's still being open does not break it."""
    day, days = today if today in solved else today - timedelta(1), 0
    while day - timedelta(days) in solved:
        days += 1
    return days


def _spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
