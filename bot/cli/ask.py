"""`puzzlebot ask`: the chat's own routing and rules, with the terminal as a private chat."""

import time
from argparse import Namespace
from collections import deque
from collections.abc import Iterator

from bot.chat.heard import Said, Typed, split_command
from bot.chat.routing import route
from bot.cli.terminal import open_text, print_html
from bot.game.effects import RunJob, Show
from bot.game.events import JobDone
from bot.game.machines import MACHINES
from bot.game.values import Address, Message, Origin
from bot.puzzles import work
from bot.runtime.settings import Settings
from solvers import Budget
from solvers.text import MAX_CHARACTERS


def main(arguments: Namespace) -> int:
    text = " ".join(arguments.text)
    if text == "-":
        with open_text("-") as stdin:
            text = stdin.read(2 * MAX_CHARACTERS)
    for message in _replies(text, Budget(Settings.read().seconds)):
        print_html(message.html)
        for row in message.buttons:
            print(" ".join(f"[{button.label}]" for button in row))
        if message.photo and arguments.image:
            arguments.image.write_bytes(message.photo)
    return 0


def _replies(text: str, budget: Budget) -> Iterator[Message]:
    command, _, typed = split_command(Typed(text))
    intent = route(Said(1, Origin(1, private=True, message=1), command, typed))
    events = deque(intent if isinstance(intent, list) else [])
    states: dict[Address, object] = {}
    while events:
        address, event = events.popleft()
        step = MACHINES[address.kind].step
        states[address], effects = step(address, states.get(address), event, time.time())
        for effect in effects:
            if isinstance(effect, RunJob):
                events.append((address, JobDone(work.perform(effect.job, budget))))
            elif isinstance(effect, Show):
                yield effect.message
