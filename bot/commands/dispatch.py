"""Every request comes through here: what does it mean, may it be done, and who is to do it?"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.commands import (
    allowing,
    boards,
    contests,
    dailies,
    fairness,
    languages,
    leaderboards,
    open_games,
    playing,
    privacy,
    settings,
)
from bot.commands.context import Context
from bot.core import actions
from bot.core.effects import Intent, Show, Urgency
from bot.core.events import Acted, Forgotten
from bot.core.games import BestTimes
from bot.core.incoming import ButtonPress, IncomingMessage
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.rules import Play
from bot.core.text import paragraphs
from bot.modes import contest, solo
from bot.modes import request as requests
from bot.runtime.store import SentMessage
from bot.understanding import buttons, manual
from bot.understanding.meanings import Builtin, ForMachine, Meaning, intent_of
from bot.understanding.routing import Router
from solvers import PuzzleError

_BUILTINS: dict[str, Callable[[Context, str], Awaitable[Intent]]] = {
    "race": contests.race,
    "match": contests.match,
    "cancel": open_games.cancel,
    "games": open_games.games,
    "along": contests.along,
    "daily": dailies.daily_puzzles,
    "remind": settings.remind,
    "top": leaderboards.top,
    "stats": leaderboards.stats,
    "privacy": privacy.privacy,
    "forgetme": privacy.ask_first,
    "allow": allowing.allow,
    "settings": settings.settings,
    "language": languages.language,
}


async def dispatch(context: Context) -> Intent:
    request, data = context.request, await _data_of(context)
    if isinstance(request, IncomingMessage) and data is None:
        shown = await _puzzles_shown(context, request)
        router = Router(request, context.games, shown)
        meaning = router.meaning()
        context = replace(context, note=router.note)
        if request.edited and await _would_act_twice(context, meaning):
            return []
        is_posed = isinstance(meaning, Job) and contests.posed_along(context, meaning)
        late = None if is_posed or isinstance(meaning, ForMachine) else _too_late(request, shown)
        unheld: Intent = [(fairness.held_at(request), Forgotten(context.user))] * request.edited
        return unheld + (await _carry_out(context, meaning) if late is None else late)
    action = actions.read_action(data or "")
    if isinstance(action, actions.RunTask) and action.page and isinstance(request, ButtonPress):
        context = replace(context, request=request.in_place())
    if intent := await _carry_out(context, buttons.meaning(action, context.request)):
        return intent
    if isinstance(request, ButtonPress):
        return context.refuse(manual.STALE_BUTTON)
    return context.reply(manual.overview(private=request.origin.private))


async def _carry_out(context: Context, meaning: Meaning) -> Intent:
    match meaning:
        case Message():
            return context.reply(meaning)
        case Job():
            job = meaning.shown(note=paragraphs(meaning.reply.note, context.note))
            instead = await fairness.check(context, job) or contests.posed_along(context, job)
            return instead or intent_of(context.request, job)
        case Play():
            return await playing.play(context, meaning)
        case ForMachine(address, event):
            return [(address, await fairness.with_look_ups(context.turn, address, event))]
        case BestTimes():
            return await leaderboards.best_times(context, meaning)
        case Builtin(name, text) if name in _BUILTINS:
            try:
                return await _BUILTINS[name](context, text)
            except PuzzleError as error:
                return context.reply(Message.of(error))
        case actions.JoinMatch() if context.request.origin.private:
            return contests.join(context, meaning)
        case actions.JoinShared() if context.request.origin.private:
            return await playing.join(context, meaning)
        case actions.OpenBoard() | actions.OpenDraft() if context.request.origin.private:
            return boards.offer(context, meaning)
        case actions.OpenDaily():
            return await dailies.follow(context, meaning)
        case actions.AnswerBooking():
            return contests.answer_booking(context, meaning)
        case actions.Forget() if isinstance(context.request, ButtonPress):  # Nobody reads a link.
            return await privacy.decide(context, meaning)
    return []


async def _would_act_twice(context: Context, meaning: Meaning) -> bool:
    """An edit of a verb does it again only if the original got a mere reply."""
    match meaning:
        case Builtin("cancel") | ForMachine(_, Acted(text="")):
            return not await context.had_a_mere_reply()
    return False


async def _data_of(context: Context) -> str | None:
    """That of a button, or of the link that stands for one."""
    request, restore = context.request, context.records.spellings.restore
    if isinstance(request, ButtonPress):
        return await restore(request.data)
    data = actions.data_of_link(request.typed.text) if request.command == "start" else None
    return data and await restore(data)


async def _puzzles_shown(context: Context, message: IncomingMessage) -> list[SentMessage]:
    """Our message that was replied to, or in private our latest puzzles."""
    if message.replied:
        sent = await context.records.sent.at(message.chat, message.replied)
        return [sent] if sent else []
    is_open_ended = message.origin.private and not message.quoted
    return await context.records.sent.puzzles_in(message.chat, solo.KIND) if is_open_ended else []


def _too_late(message: IncomingMessage, shown: list[SentMessage]) -> Intent | None:
    """A reply to a round gets a verdict even when the round is over."""
    if message.command or not message.replied:
        return None
    if not (shown and shown[0].slot.endswith(contest.state.ROUND)):
        return None
    over = Show.feedback(message.origin, contest.messages.OVER, Urgency.OPTIONAL)
    return [] if message.edited else [(requests.address_of(message), over)]
