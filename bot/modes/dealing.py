"""Getting a puzzle from a worker, and hearing what comes of a job."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import json

from bot.core import events as on
from bot.core.effects import RunJob
from bot.core.messages import Message
from bot.core.rules import Deal, Effort, Move, Play
from bot.core.text import say
from bot.puzzles import GAMES

APOLOGY = Message(say("Sorry, something went wrong on my side, and I couldn't answer that."))
FAILURES = {
    on.Failure.USER_QUEUE_FULL: Message(
        say(
            "I'm still working on your other puzzles. Please send this one again once they are "
            "done, or /cancel them."
        )
    ),
    on.Failure.QUEUE_FULL: Message(say("Sorry, I'm busy just now. Please try again in a minute.")),
    on.Failure.STUCK: Message(say("Sorry, that search got stuck, and I had to stop it.")),
    on.Failure.BROKEN: APOLOGY,
    on.Failure.NO_FILE: Message(say("Telegram would not give me that file. Please send it again.")),
    on.Failure.NO_FILE_ACCESS: Message(
        say(
            "I can't open files until my owner gives me access to my Bot API server's disk. "
            "Please type or paste it instead."
        )
    ),
}


def deal(play: Play, owner: int) -> RunJob:
    return RunJob(GAMES[play.game].deal.job(play.order), owner)


def outcome(event: on.JobDone | on.JobFailed) -> Deal | Move | Effort | Message:
    """In place of a deal, a message says why there is none."""
    if isinstance(event, on.JobFailed):
        return FAILURES[event.why]
    kinds = any_game()[0] | Move | Effort | Message
    result: Deal | Move | Effort | Message = json.decode(event.result, type=kinds)
    return result


@cache
def any_game() -> tuple[Any, Any]:
    """The union of every game's deal, and that of their positions."""
    rules = [game.rules for game in GAMES.values()]
    return (
        reduce(or_, [one.deal_type for one in rules]),
        reduce(or_, [one.position_type for one in rules]),
    )
