"""One rule: a result is “with help” if its player used the solver, for that kind of puzzle, while
it was open to them. The modes apply it. Here look-ups are noted, and their askers warned first.

Comparing puzzles could not be made fair, as one that looks different can have the same answer.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.commands.context import Context
from bot.core import events as on
from bot.core.actions import GoAhead
from bot.core.addresses import Address, Player
from bot.core.effects import Intent
from bot.core.games import OpenGame
from bot.core.incoming import Request
from bot.core.jobs import Job
from bot.core.messages import Message, row
from bot.core.text import say
from bot.modes import contest, daily
from bot.modes import request as requests
from bot.runtime.turn import Turn

_MOST_NAMED = 5
_SPOILS = say("That puzzle is in a live round, so I won't touch it until the round has ended.")


async def check(context: Context, job: Job) -> Intent | None:
    """What to do in place of a job, or None if it goes ahead."""
    request, turn = context.request, context.turn
    if spoils_a_round(
        turn, job, context.user, contest.address_of(request.chat, request.origin.topic)
    ):
        return context.reply(Message(_SPOILS))
    if not request.origin.private and any(map(daily.day_of, turn.games.shared(job.gist))):
        return context.reply(Message(say("That is a daily puzzle, so please ask me in private.")))
    games = await at_stake(turn, job, request.player, context.seen_in)
    if any((game.ranked_since or 1) > context.warned_at for game in games):
        waiting = held_at(request)
        return [(waiting, on.Held(request, _warning(games, waiting.key)))]
    await note(turn, job, context.user)
    return None


def held_at(request: Request) -> Address:
    key = f"{request.chat}.{requests.address_of(request).key}"
    return Address(request.origin.user, requests.KIND, key)


def spoils_a_round(turn: Turn, job: Job, user: int, here: Address | None = None) -> bool:
    """Whether it is a live round's very puzzle. A chosen one is kept only from its players."""
    rounds = turn.games.rounds(job.gist) if job.gist else {}
    return any(
        game.ranked_since or (address == here if here else address in turn.games.of(user))
        for address, game in rounds.items()
    )


async def at_stake(
    turn: Turn, job: Job, player: Player, seen_in: Iterable[int] = ()
) -> list[OpenGame]:
    """The ranked games that this job would be their first help in."""
    if not job.gist or player.id < 0:  # A channel could not press the button.
        return []
    games = dict(turn.games.of(player.id))
    for chat in seen_in:
        games |= {at: game for at, game in turn.games.in_chat(chat).items() if game.is_timed}
    exposed = [
        (game, job.puzzle, game.ranked_since)
        for game in games.values()
        if game.ranked_since and job.puzzle in game.game.helpers
    ]
    for address, game in turn.games.shared(job.gist).items():
        if not await _has_begun(turn, address, game, player):
            exposed.append((game, address.key, 0))
    latest = partial(turn.records.look_ups.latest, player.id)
    return [game for game, key, since in exposed if await latest(key) <= since]


async def _has_begun(turn: Turn, address: Address, shared: OpenGame, player: Player) -> bool:
    day = daily.day_of(address)
    if player.id in shared.players or turn.games.at(daily.board_of(address, player.id)):
        return True
    return bool(
        day and await turn.records.dailies.standing(shared.game.name, day, player, turn.now)
    )


async def note(turn: Turn, job: Job, user: int) -> None:
    """A shared puzzle itself is noted too, for someone who has yet to open it."""
    if job.gist:
        for key in (job.puzzle, *(address.key for address in turn.games.shared(job.gist))):
            await turn.records.look_ups.note(user, key, turn.now)


async def with_look_ups(turn: Turn, address: Address, event: on.Event) -> on.Event:
    game = turn.games.at(address)
    if not (isinstance(event, on.Acted) and game and game.ranked_since):
        return event
    latest = partial(turn.records.look_ups.latest, event.origin.user)
    return replace(event, looked_up_at=max([await latest(one) for one in game.game.helpers]))


def _warning(games: Sequence[OpenGame], key: str) -> Message:
    text = say(
        "If I help with this, {games:and} will count as played with help, and will not be ranked.",
        games=tuple(game.label for game in games[:_MOST_NAMED]),
    )
    choices = GoAhead(key, 1).button(say("Help me anyway")), GoAhead(key, 0).button(say("Not now"))
    return Message(text, buttons=row(*choices))
