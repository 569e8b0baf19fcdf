"""What a request can mean, and the events that follow from the plain cases."""

from typing import NamedTuple, TypeAlias

from bot.core import events as on
from bot.core.actions import Action
from bot.core.addresses import Address
from bot.core.effects import Intent
from bot.core.incoming import Request
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.puzzles import Reading
from bot.core.rules import Play
from bot.core.text import Text
from bot.modes import request as requests
from bot.modes import solo


class Builtin(NamedTuple):
    """One of the bot's own commands, which need the store."""

    name: str
    text: str = ""


class ForMachine(NamedTuple):
    address: Address
    event: on.Event


Meaning: TypeAlias = Message | Reading | Builtin | ForMachine | Action | None


def intent_of(request: Request, answer: Message | Job | Play, note: Text | None = None) -> Intent:
    origin, address = request.origin, requests.address_of(request)
    if isinstance(answer, Play):
        game = solo.address_of(request.chat, answer.game, address.key)
        return [(game, on.Opened(origin, answer, note=note or Text()))]
    if isinstance(answer, Job):
        answer = answer.shown(in_group=not origin.private)
    return [(address, on.Asked(origin, answer))]
