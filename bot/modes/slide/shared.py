"""One scramble for a whole group. Each member plays it in private, and the group sees the times.

A group has 20 messages a minute, too few for even one player's taps. The machine's key is a secret
that its link carries, so the link still works after the group becomes a supergroup.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names
from bot.core.questions import OpenQuestion
from bot.core.scrambles import Scrambled
from bot.core.values import Address, Button, Message, Origin
from bot.modes.request import FAILURES
from bot.modes.slide import messages, state

KIND = "shared slide"
LINK = "slide"

_SECONDS_OPEN = 24 * 3600
_CLOSING = "closing"
_MOST_LISTED = 20
_HOW = (
    "Everyone gets the same board, and one try within a day. It takes many taps, so you play in "
    "private, and your clock starts as the board appears. The times come here."
)


class Shared(Struct, frozen=True):
    origin: Origin
    again: str
    dealt: Scrambled | None = None
    entrants: tuple[int, ...] = ()
    results: tuple[on.SlideFinished, ...] = ()  # The best first.


Transition = tuple[Shared | None, list[do.Effect]]


def open_question(shared: Shared) -> OpenQuestion:
    return OpenQuestion(
        None,
        shared.origin.topic,
        starter=shared.origin.user,
        players=shared.entrants,
        is_untouched=not shared.entrants,
        takes_text=False,
    )


def step(address: Address, shared: Shared | None, event: on.Event, now: float) -> Transition:
    match shared, event:
        case None, on.Challenged(origin, job, again):
            return Shared(origin, again), [do.RunJob(job, origin.user)]
        case Shared(origin), on.JobFailed(why):
            return None, [do.Show.answering(origin, FAILURES[why])]
        case Shared(origin) as dealing, on.JobDone(result):
            dealt = json.decode(result, type=Scrambled | Message)
            if isinstance(dealt, Message):  # It says why there is no game.
                return None, [do.Show.answering(origin, dealt)]
            opened = replace(dealing, dealt=dealt)
            closing = do.SetTimer(_CLOSING, now + _SECONDS_OPEN)
            return opened, [_showing(address, opened, dealt), closing]
        case Shared(dealt=Scrambled() as dealt) as opened, _:
            return _while_open(address, opened, dealt, event)
    return shared, []


def _while_open(address: Address, shared: Shared, dealt: Scrambled, event: on.Event) -> Transition:
    match event:
        case on.Joined(origin):
            first_time = origin.user not in shared.entrants
            entrants = (*shared.entrants, origin.user) if first_time else shared.entrants
            game = Address(origin.user, state.KIND, address.key)
            admitted = on.Admitted(origin, dealt, shared.again, first_time)
            return replace(shared, entrants=entrants), [do.Tell(game, admitted)]
        case on.SlideFinished():
            results = sorted((*shared.results, event), key=lambda one: (one.helped, one.run))
            shared = replace(shared, results=tuple(results))
            leads = results[0] is event and not event.helped  # That is worth a new message.
            return shared, [replace(_showing(address, shared, dealt), afresh=leads)]
        case on.Forgotten(user):
            shared = _without(shared, user)
            return shared, [_showing(address, shared, dealt)]
        case on.Moved():
            shared = replace(shared, origin=shared.origin.moved())
            return shared, [_showing(address, shared, dealt)]
        case on.TimerFired():
            return None, [do.ClearTimer(_CLOSING), _showing(address, shared, dealt, closed=True)]
    return shared, []


def _without(shared: Shared, user: int) -> Shared:
    return replace(
        shared,
        origin=shared.origin.without(user),
        entrants=tuple(entrant for entrant in shared.entrants if entrant != user),
        results=tuple(result for result in shared.results if result.player.id != user),
    )


def _showing(
    address: Address, shared: Shared, dealt: Scrambled, *, closed: bool = False
) -> do.Show:
    heading = f"<b>{messages.title(dealt)}: who is quickest?</b>"
    fewest = messages.fewest(dealt, *(result.run.moves for result in shared.results))
    parts = [f"{heading}\n{'This scramble has closed.' if closed else _HOW}"]
    parts += [_table(shared), fewest] if shared.results else []
    play = Button("Play in private", f"{LINK}:{address.key}", to_private=True)
    another = Button("New scramble", shared.again)
    buttons = (another,) if closed else (play, another) if shared.results else (play,)
    return do.Show.answering(shared.origin, Message("\n\n".join(parts), buttons=(buttons,)))


def _table(shared: Shared) -> str:
    listed = shared.results[:_MOST_LISTED]
    labels = names.html_labels(result.player for result in listed)
    lines = [
        f"{'With help:' if one.helped else f'{place}.'} {labels[one.player.id]}, "
        + messages.spelled(one.run)
        for place, one in enumerate(listed, 1)
    ]
    more = len(shared.results) - len(listed)
    return "\n".join([*lines, f"And {more} more."] if more else lines)
