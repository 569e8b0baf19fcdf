"""Every request starts here: the club's own, and the rest by way of the locks on the solver."""

from collections.abc import Awaitable, Callable

from bot.chat import words
from bot.chat.club import contests, limits, locks, privacy, settings, slides, standings
from bot.chat.club.desk import Desk
from bot.chat.heard import Pressed, Said, Typed, data_of_link, split_command
from bot.chat.routing import Intent, Router, request_of
from bot.game import contest, daily, slide
from bot.game import events as on
from bot.game.effects import Show, Urgency
from bot.game.values import Job, Message
from bot.runtime.store import Post
from solvers import PuzzleError

_Handler = Callable[[Desk, str], Awaitable[Intent | None]]

_COMMANDS: dict[str, _Handler] = {
    "race": contests.race,
    "match": contests.match,
    "cancel": contests.cancel,
    "top": standings.top,
    "slide": slides.top,
    "stats": standings.stats,
    "daily": standings.todays_puzzle,
    "privacy": privacy.privacy,
    "forgetme": privacy.ask_first,
    "settings": settings.settings,
}
_BUTTONS: dict[str, _Handler] = {
    contest.BUTTON: contests.key,
    contest.JOIN_LINK: contests.join,
    daily.LINK: standings.linked_puzzle,
    slide.shared.LINK: slides.join,
    privacy.BUTTON: privacy.decide,
}
_LOCKED = Message("That puzzle is in a live round, so I won't touch it until the round has ended.")


async def dispatch(desk: Desk) -> Intent:
    heard = desk.heard
    data = await _data_of(desk)
    handler, text = _handler_for(heard, data)
    try:
        intent = await handler(desk, text) if handler else None
    except PuzzleError as error:
        return desk.reply(Message.plain(str(error)))
    if intent is None:
        running = desk.turn.working_for(heard.chat, heard.origin.user)
        router = Router(heard, desk.games, running, await _puzzle_shown(desk))
        intent = router.intent() if data is None else router.press(data)
        intent = limits.within_limits(desk, await slides.shared_in_a_group(desk, intent))
        intent = intent or await _too_late(desk)
    for job in filter(None, (_job_of(item) for _, item in intent)):
        if locks.is_locked(desk.games, job, heard.origin.user, heard.chat):
            return desk.reply(_LOCKED)
        await locks.note_look_ups(desk.scores, job, heard.origin.user)
    return intent


async def _too_late(desk: Desk) -> Intent:
    """A reply to a round gets a verdict even when the round is over."""
    heard = desk.heard
    if not isinstance(heard, Said) or heard.edited or heard.command or not heard.replied:
        return []
    slot = await desk.turn.records.slot_at(heard.chat, heard.replied)
    if not slot.endswith(" round"):
        return []
    over = Show.feedback(heard.origin, Message(contest.words.OVER), Urgency.OPTIONAL)
    return [(request_of(heard), over)]


async def _data_of(desk: Desk) -> str | None:
    """That of a button, or of the link that stands for one."""
    heard = desk.heard
    if isinstance(heard, Pressed):
        return await desk.turn.records.spellings.restore(heard.data)
    data = data_of_link(heard.typed.text) if heard.command == "start" else None
    return data and await desk.turn.records.spellings.restore(data)


async def _puzzle_shown(desk: Desk) -> Post | None:
    """Our message that was replied to, or in private our latest puzzle."""
    heard, records = desk.heard, desk.turn.records
    if not isinstance(heard, Said):
        return None
    if heard.replied:
        post = await records.post_at(heard.chat, heard.replied)
        return post if post and post.subject else None
    is_open_ended = heard.origin.private and not heard.quoted
    return await records.latest_with_a_subject(heard.chat) if is_open_ended else None


def _handler_for(heard: Said | Pressed, data: str | None) -> tuple[_Handler | None, str]:
    if isinstance(heard, Said) and data is None:
        return _COMMANDS.get(heard.command or ""), heard.typed.text.strip()
    kind, _, rest = (data or "").partition(":")
    if kind != words.COMMAND_BUTTON:
        return _BUTTONS.get(kind), rest
    command, _, typed = split_command(Typed(rest))
    return _COMMANDS.get(command or ""), typed.text.strip()


def _job_of(item: object) -> Job | None:
    match item:
        case on.Asked(answer=Job() as job) | on.Challenged(job=job):
            return job
        case on.Started(plan=plan):
            return plan.given
    return None
