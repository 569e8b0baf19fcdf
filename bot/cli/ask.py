"""`puzzlebot ask`: the chat's own routing and rules, with the terminal as a private chat."""

import sys
import time
from argparse import Namespace
from collections import deque
from collections.abc import Iterator

from msgspec import json
from msgspec.structs import replace

from bot.cli.terminal import open_input, print_text
from bot.core.addresses import Address, Origin, Player
from bot.core.effects import Effect, RunJob, Show
from bot.core.events import JobDone
from bot.core.incoming import IncomingMessage, Typed, split_command
from bot.core.jobs import Job, Split
from bot.core.messages import Message
from bot.core.rules import Play
from bot.core.text import say
from bot.modes.machines import MACHINES
from bot.puzzles import work
from bot.runtime.games import Games
from bot.runtime.settings import budget_seconds
from bot.understanding.meanings import intent_of
from bot.understanding.routing import Router
from solvers import Budget
from solvers.text import MAX_CHARACTERS


def main(arguments: Namespace) -> int:
    text = " ".join(arguments.text)
    if text == "-":
        with open_input("-") as stdin:
            text = stdin.read(2 * MAX_CHARACTERS)
    saved = False
    for message in _replies(text, Budget(budget_seconds())):
        print_text(message.text)
        rows = ([f"[{one.label}]" for one in row if not one.opens_board] for row in message.buttons)
        for labels in filter(None, rows):
            print(*labels)
        if message.has_media and arguments.image:
            arguments.image.write_bytes(message.file.content if message.file else message.photo)
            saved = True
    if arguments.image and not saved:
        print("puzzlebot: That reply has no picture to save.", file=sys.stderr)
    return 0


def _replies(text: str, budget: Budget) -> Iterator[Message]:
    command, _, typed = split_command(Typed(text))
    origin, now = Origin(1, private=True, message=1), time.time()
    message = IncomingMessage(1, origin, Player(1, "You"), now, int(now), command, typed)
    meaning = Router(message, Games()).meaning()
    needs_a_bot = Message(say("That takes a running bot. Try it in the playground: puzzlebot run"))
    answer = meaning if isinstance(meaning, Message | Job | Play) else needs_a_bot
    events = deque(intent_of(message, answer))
    states: dict[Address, object] = {}
    while events:
        address, event = events.popleft()
        if isinstance(event, Effect):
            continue
        states[address], effects = MACHINES[address.kind].step(
            address, states.get(address), event, now
        )
        for effect in effects:
            if isinstance(effect, RunJob):
                events.append((address, JobDone(_result_of(effect.job, budget))))
            elif isinstance(effect, Show):
                yield effect.message


def _result_of(job: Job, budget: Budget) -> bytes:
    """With only this process to work in, a job that would be split is done as one piece."""
    result = work.perform(job, budget)
    if json.decode(result).get("type") != "Split":
        return result
    split = json.decode(result, type=Split)
    job = replace(job, task=split.task)
    piece = work.perform(job.supplied(piece=(0, 1)), budget)
    return work.perform(job.supplied(results=(split.so_far, piece)), budget)
