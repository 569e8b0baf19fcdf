"""One rule: a result is “with help” if its player used the solver, for that kind of puzzle, while
it was open to them. The modes apply it. Here look-ups are noted, and their askers warned first.

Comparing puzzles could not be made fair, as one that looks different can have the same answer.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.commands.context import Context
from bot.core import events as on
from bot.core.actions import GoAhead
from bot.core.addresses import Address
from bot.core.effects import Intent
from bot.core.games import OpenGame
from bot.core.jobs import Job
from bot.core.messages import Message, row
from bot.core.tasks import ANY_PUZZLE
from bot.core.text import say
from bot.modes import contest
from bot.modes import request as requests
from bot.runtime.turn import Turn

_SPOILS = say("That puzzle is in a live round, so I won't touch it until the round has ended.")


async def check(context: Context, job: Job) -> Intent | None:
    """What to do in place of a job, or None if it goes ahead."""
    request, turn = context.request, context.turn
    if spoils_a_round(turn, job, context.user, contest.address_of(request.chat, request.origin.topic)):
        return context.reply(Message(_SPOILS))
    if not context.is_confirmed and (
        game := await at_stake(turn, job, context.user, context.seen_in)
    ):
        key = f"{request.chat}.{requests.address_of(request).key}"
        return [(Address(context.user, requests.KIND, key), on.Held(request, _warning(game, key)))]
    await note(turn, job, context.user)
    return None


def spoils_a_round(turn: Turn, job: Job, user: int, here: Address | None = None) -> bool:
    """Whether it is a live round's very puzzle. A chosen one is kept only from its players."""
    rounds = turn.games.rounds(job.gist) if job.gist else {}
    return any(
        game.ranked_since or (address == here if here else address in turn.games.of(user))
        for address, game in rounds.items()
    )


async def at_stake(turn: Turn, job: Job, user: int, seen_in: Iterable[int] = ()) -> OpenGame | None:
    """A ranked game that this job would be their first help in, as far as we know their groups."""
    if not job.gist or user < 0:  # A channel could not press the button.
        return None
    games = list(turn.games.of(user).values())
    if turn.games.rounds():
        for chat in {*seen_in, *await turn.records.leaderboards.chats_of(user)}:
            games += (game for game in turn.games.in_chat(chat).values() if game.is_timed)
    for game in games:
        puzzle = game.game.deal.puzzle
        is_exposed = game.ranked_since and job.puzzle in (puzzle, ANY_PUZZLE)
        if is_exposed and await turn.records.look_ups.latest(user, puzzle) <= (
            game.ranked_since or 0
        ):
            return game
    return None


async def note(turn: Turn, job: Job, user: int) -> None:
    if job.gist:
        await turn.records.look_ups.note(user, job.puzzle, turn.now)


async def with_look_ups(context: Context, address: Address, event: on.Event) -> on.Event:
    game = context.games.at(address)
    if not (isinstance(event, on.Acted) and game and game.ranked_since):
        return event
    latest = await context.records.look_ups.latest(context.user, game.game.deal.puzzle)
    return replace(event, looked_up_at=latest)


def _warning(game: OpenGame, key: str) -> Message:
    text = say(
        "You have a ranked {game} open. If I help with this first, that counts as played with "
        "help, and is not ranked.",
        game=game.game.noun,
    )
    choices = GoAhead(key, 1).button(say("Help me anyway")), GoAhead(key, 0).button(say("Not now"))
    return Message(text, buttons=row(*choices))
