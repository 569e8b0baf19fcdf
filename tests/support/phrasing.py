"""What a first message in a private chat asks for, in a form that can be compared."""

from contextlib import suppress

from bot.commands import plans
from bot.core.addresses import Origin, Player
from bot.core.incoming import IncomingMessage, Typed, split_command
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.preferences import Preferences
from bot.runtime.games import Games
from bot.understanding import manual
from bot.understanding.meanings import Builtin
from bot.understanding.routing import Router
from solvers import PuzzleError


def meaning_of(text):
    command, _, typed = split_command(Typed(text))
    message = IncomingMessage(1, Origin(1, True, 1), Player(1, "Red"), 0, 0, command, typed)
    return Router(message, Games()).meaning()


def action_of(text):
    """None for a reply that does nothing: a friendly line, a question or a refusal."""
    match meaning := meaning_of(text):
        case Job():
            return meaning.puzzle, meaning.task, meaning.payload
        case Builtin("race" | "match" as name, options):
            with suppress(PuzzleError):
                return plans.read(name, options, Preferences())
        case Builtin(name, options):
            return name, sorted(set(options.lower().split()) - {"week", "time"})
        case Message():
            pages = (manual.page(name, private=True) for name in ("", "scoring", *manual.topics()))
            return meaning if meaning in pages else None
    return meaning
