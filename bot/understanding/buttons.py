"""What a button means, or the link that stands for one."""

from contextlib import suppress

from bot.core import actions as button
from bot.core import events as on
from bot.core.addresses import Address
from bot.core.incoming import Request, Typed, split_command
from bot.core.jobs import Job
from bot.core.rules import Order, Play
from bot.modes import contest, solo
from bot.modes import request as requests
from bot.puzzles import COMMANDS, GAMES, PUZZLES
from bot.puzzles.common.orders import PLAY_TASK
from bot.understanding import manual, reading
from bot.understanding.meanings import Builtin, ForMachine, Meaning
from solvers import PuzzleError


def meaning(action: button.Action | None, request: Request) -> Meaning:
    """None if it no longer means anything."""
    chat, origin = request.chat, request.origin
    match action:
        case button.RunTask():
            return _task(action)
        case button.RunCommand(text):
            return command(text, private=origin.private)
        case button.RunExample(name, number):
            examples = COMMANDS[name].examples[number:] if name in COMMANDS else ()
            return (
                command(f"/{name} {examples[0].text}", private=origin.private) if examples else None
            )
        case button.StopSearch(key):
            return ForMachine(Address(chat, requests.KIND, key), on.Cancelled(origin.user))
        case button.GoAhead(key, is_sure):
            return ForMachine(Address(origin.user, requests.KIND, key), on.Decided(bool(is_sure)))
        case button.PressKey(series, number, key):
            tap = on.Acted(origin, request.player, request.at, key=key or " ")
            return ForMachine(solo.address_of(chat, series, number), tap)
        case button.PressRoundKey(round_, key):
            tap = on.Acted(origin, request.player, request.at, key=key or " ", round=round_)
            return ForMachine(contest.address_of(chat, origin.topic), tap)
    return action


def command(text: str, *, private: bool) -> Meaning:
    name, _, typed = split_command(Typed(text))
    if name == "help":
        return manual.page(typed.text, private=private)
    if name in COMMANDS:
        return reading.run(COMMANDS[name], typed, private=private)
    return Builtin(name, typed.text.strip()) if name and manual.is_ours(name) else None


def _task(action: button.RunTask) -> Job | Play | None:
    with suppress(PuzzleError):
        if action.task == PLAY_TASK and action.puzzle in GAMES:
            return Play(action.puzzle, Order(given=GAMES[action.puzzle].spell(action.payload)))
        handler = action.puzzle in PUZZLES and PUZZLES[action.puzzle].handler(action.task)
        if handler and handler.task.on_buttons:
            return handler.task.reread(action.payload).shown(page=max(action.page, 1))
    return None
