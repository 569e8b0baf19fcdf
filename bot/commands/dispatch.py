"""Every request starts here: the bot's own, and the rest by way of the locks on the solver."""

from collections.abc import Awaitable, Callable

from bot.commands import contests, leaderboards, limits, locks, privacy, settings, slides
from bot.commands.context import Context
from bot.core import events as on
from bot.core.effects import Show, Urgency
from bot.core.incoming import ButtonPress, IncomingMessage, Typed, data_of_link, split_command
from bot.core.values import Job, Message
from bot.modes import contest, daily, slide
from bot.runtime.store import SentMessage
from bot.understanding import messages
from bot.understanding.routing import Intent, Router, request_of
from solvers import PuzzleError

_Handler = Callable[[Context, str], Awaitable[Intent | None]]

_COMMANDS: dict[str, _Handler] = {
    "race": contests.race,
    "match": contests.match,
    "cancel": contests.cancel,
    "top": leaderboards.top,
    "slide": slides.top,
    "stats": leaderboards.stats,
    "daily": leaderboards.todays_puzzle,
    "privacy": privacy.privacy,
    "forgetme": privacy.ask_first,
    "settings": settings.settings,
}
_BUTTONS: dict[str, _Handler] = {
    contest.BUTTON: contests.key,
    contest.JOIN_LINK: contests.join,
    daily.LINK: leaderboards.linked_puzzle,
    slide.shared.LINK: slides.join,
    privacy.BUTTON: privacy.decide,
}
_LOCKED = Message("That puzzle is in a live round, so I won't touch it until the round has ended.")


async def dispatch(context: Context) -> Intent:
    heard = context.heard
    data = await _data_of(context)
    handler, text = _handler_for(heard, data)
    try:
        intent = await handler(context, text) if handler else None
    except PuzzleError as error:
        return context.reply(Message.plain(str(error)))
    if intent is None:
        running = context.turn.working_for(heard.chat, heard.origin.user)
        router = Router(heard, context.games, running, await _puzzle_shown(context))
        intent = router.intent() if data is None else router.press(data)
        intent = limits.within_limits(context, await slides.shared_in_a_group(context, intent))
        intent = intent or await _too_late(context)
    for job in filter(None, (_job_of(item) for _, item in intent)):
        if locks.is_locked(context.games, job, heard.origin.user, heard.chat):
            return context.reply(_LOCKED)
        await locks.note_look_ups(context.scores, job, heard.origin.user)
    return intent


async def _too_late(context: Context) -> Intent:
    """A reply to a round gets a verdict even when the round is over."""
    heard = context.heard
    if not isinstance(heard, IncomingMessage) or heard.edited or heard.command or not heard.replied:
        return []
    slot = await context.turn.records.slot_at(heard.chat, heard.replied)
    if not slot.endswith(" round"):
        return []
    over = Show.feedback(heard.origin, Message(contest.messages.OVER), Urgency.OPTIONAL)
    return [(request_of(heard), over)]


async def _data_of(context: Context) -> str | None:
    """That of a button, or of the link that stands for one."""
    heard = context.heard
    if isinstance(heard, ButtonPress):
        return await context.turn.records.spellings.restore(heard.data)
    data = data_of_link(heard.typed.text) if heard.command == "start" else None
    return data and await context.turn.records.spellings.restore(data)


async def _puzzle_shown(context: Context) -> SentMessage | None:
    """Our message that was replied to, or in private our latest puzzle."""
    heard, records = context.heard, context.turn.records
    if not isinstance(heard, IncomingMessage):
        return None
    if heard.replied:
        post = await records.post_at(heard.chat, heard.replied)
        return post if post and post.subject else None
    is_open_ended = heard.origin.private and not heard.quoted
    return await records.latest_with_a_subject(heard.chat) if is_open_ended else None


def _handler_for(
    heard: IncomingMessage | ButtonPress, data: str | None
) -> tuple[_Handler | None, str]:
    if isinstance(heard, IncomingMessage) and data is None:
        return _COMMANDS.get(heard.command or ""), heard.typed.text.strip()
    kind, _, rest = (data or "").partition(":")
    if kind != messages.COMMAND_BUTTON:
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
