"""Reading a round as a player would, and playing it."""

import re

from solvers import letters, numbers
from tests.support.clock import eventually
from tests.support.stage import buttons_of, text_of

GIVEN = "/race numbers 100 25 3 2 7 9 target 843 20s"
RIGHT, CLOSE, FAR = "100*9-25*2-7", "100*9-25*2-7-3", "100*7"


def dealt(message):
    text = text_of(message)
    if found := re.search(r"^Tiles: (.*)\nTarget: (.*)", text, re.MULTILINE):
        return numbers.parse(f"{found[1]} target {found[2]}")
    return letters.parse(re.search(r"^Letters: (.*)", text, re.MULTILINE)[1])


def best_answer(message):
    puzzle = dealt(message)
    if isinstance(puzzle, numbers.Puzzle):
        return numbers.solve(puzzle).expression
    return letters.solve(puzzle)[0].word


def rounds(user):
    return [message for message in user.replies() if "Submit" in buttons_of(message)]


def results(user):
    return [m for m in user.replies() if re.search(": (the result|nobody answered)", text_of(m))]


async def opened(stage, user, count):
    """Wait for the chat's `count`th round, and for its clock to start."""
    await eventually(lambda: len(rounds(user)) >= count)
    await stage.quiet()
    return rounds(user)[count - 1]


async def start(stage, user, command=GIVEN, **options):
    count = len(rounds(user)) + 1
    user.say(command, **options)
    await stage.quiet()
    if user.replies() and "your pick" in text_of(user.replies()[-1]):
        stage.clock.advance(10)
    return await opened(stage, user, count)


def answer(user, round_, text):
    return user.say(text, reply_to=round_["message_id"], topic=round_.get("message_thread_id"))


async def bell(stage, user, seconds=61):
    """Let the clock run out, and return the text of the result."""
    await stage.quiet()
    before = len(results(user))
    stage.clock.advance(seconds)
    await eventually(lambda: len(results(user)) > before)
    await stage.quiet()
    return text_of(results(user)[-1])


async def key_in(user, round_, text):
    """Enter an answer on the keypad, and return the last toast."""
    signs = {
        "+": "+ add",
        "-": "− minus",
        "*": "× times",
        "/": "÷ divide",
        "(": "( open",
        ")": ") close",
    }
    for token in re.findall(r"\d+|\S", text.upper()):
        await user.tap(round_, signs.get(token, token))
    return await user.tap(round_, "Submit")
