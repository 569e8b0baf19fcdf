"""A dealt puzzle with no clock, for anyone in the chat to answer."""

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.questions import Deal, OpenQuestion, Verdict
from bot.core.values import Address, Button, Message, Origin, game_button
from bot.modes.request import FAILURES
from solvers import PuzzleError

KIND = "challenge"
HINT, GIVE_UP = "hint", "reveal"

_SECONDS_OPEN = 2 * 24 * 3600
_EXPIRY = "expiry"


class Challenge(Struct, frozen=True):
    origin: Origin
    again: str  # The data of a button that deals another.
    deal: Deal | None = None
    message: int = 0
    hints_given: int = 0


Transition = tuple[Challenge | None, list[do.Effect]]


def open_question(state: Challenge) -> OpenQuestion | None:
    if state.deal is None:
        return None
    return OpenQuestion(
        state.deal.question,
        state.origin.topic,
        state.message,
        starter=state.origin.user,
        commands=(HINT,),
        is_untouched=True,  # It keeps no answer.
    )


def step(address: Address, state: Challenge | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case None, on.Challenged(origin, job, again):
            return Challenge(origin, again), [do.RunJob(job, origin.user)]
        case None, on.Tapped():
            return None, [do.Toast("That puzzle is over.")]
        case Challenge(origin=origin), on.JobFailed(why):
            return None, [do.Show.answering(origin, FAILURES[why])]
        case Challenge() as dealing, on.JobDone(result):
            return _dealt(address, dealing, result, now)
        case Challenge(deal=Deal() as deal) as playing, _:
            return _while_open(playing, deal, event)
    return state, []


def _dealt(address: Address, state: Challenge, result: bytes, now: float) -> Transition:
    deal = json.decode(result, type=Deal | Message)
    if isinstance(deal, Message):  # It says why there is no deal.
        return None, [do.Show.answering(state.origin, deal)]
    how = "Send your answer." if state.origin.private else "Reply to this message to answer."
    labels = {HINT: "Hint", GIVE_UP: "Show the answer"}
    buttons = tuple(game_button(address, label, key) for key, label in labels.items())
    html = f"<b>{deal.task}</b> {how}\n\n{deal.message.html}"
    show = do.Show.answering(state.origin, Message(html, deal.message.photo, (buttons,)))
    return replace(state, deal=deal.to_keep()), [show, do.SetTimer(_EXPIRY, now + _SECONDS_OPEN)]


def _while_open(state: Challenge, deal: Deal, event: on.Event) -> Transition:
    match event:
        case on.Delivered(do.ANSWER, message):
            return replace(state, message=message), []
        case on.Answered(origin=origin, text=text):
            try:
                return _judged(state, deal, origin, deal.question.judge(text))
            except PuzzleError as error:
                return state, [do.Show.feedback(origin, Message.plain(str(error)))]
        case on.Tapped(origin=origin, key=key) if key == HINT:
            return _hinted(state, deal, origin)
        case on.Tapped(origin=origin, key=key) if key == GIVE_UP:
            if origin.user != state.origin.user:
                return state, [do.Toast("Only the person who asked can end this puzzle.")]
            return _ended(state, origin, deal.solution)
        case on.Moved():
            return replace(state, message=0), []
        case on.TimerFired() | on.Forgotten() | on.Undelivered(do.ANSWER):
            return None, [do.ClearTimer(_EXPIRY)]
    return state, []


def _judged(state: Challenge, deal: Deal, origin: Origin, verdict: Verdict) -> Transition:
    if verdict.right:
        return _ended(state, origin, f"<b>{verdict.summary}.</b> Well done!\n\n{deal.solution}")
    return state, [
        do.Show.feedback(origin, Message(f"{verdict.summary}. That counts, but you can do better."))
    ]


def _hinted(state: Challenge, deal: Deal, origin: Origin) -> Transition:
    if state.hints_given == len(deal.hints):
        return state, [do.Toast("Any more would give it away.")]
    hints = deal.hints[: state.hints_given + 1]
    if not state.origin.private:
        hints = tuple(f"<tg-spoiler>{hint}</tg-spoiler>" for hint in hints)
    lines = [f"<b>Hint {len(hints)} of {len(deal.hints)}</b>", *hints]
    # In private each hint is a new message, since an edit far up the chat would go unseen.
    slot = f"hint {len(hints)}" if state.origin.private else "hints"
    show = do.Show.answering(origin, Message("\n".join(lines)), slot)
    return replace(state, hints_given=len(hints)), [show]


def _ended(state: Challenge, origin: Origin, html: str) -> Transition:
    message = Message(html, buttons=((Button("Another", state.again),),))
    return None, [do.ClearTimer(_EXPIRY), do.Show.feedback(origin, message)]
