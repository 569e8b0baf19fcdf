"""What a message or a button press means.

The order of precedence is: a command, with its own text or else the text it replies to; then a
complete puzzle; then, in private only, a hint.
"""

from collections.abc import Sequence
from typing import Any

from bot.chat import marks, words
from bot.chat.heard import Heard, Pressed, Said, Typed
from bot.game import request
from bot.game.effects import Toast
from bot.game.events import Asked, Cancelled, Event
from bot.game.values import Address, Job, Message
from bot.puzzles import FACES
from bot.puzzles.face import Face
from solvers import PuzzleError

Intent = list[tuple[Address, Event]] | Toast


def route(heard: Heard, running: Sequence[Address] = ()) -> Intent:
    """Events for state machines. `running` is where this person has jobs in this chat."""
    if isinstance(heard, Pressed):
        return _press(heard)
    if heard.command == "cancel":
        others = [address for address in running if address != request_of(heard)]
        reply = words.STOPPED if running else words.NOTHING_TO_STOP
        return [
            *((address, Cancelled(heard.origin.user)) for address in others),
            _ask(heard, reply),
        ]
    answer = _to_command(heard, heard.command) if heard.command else _to_plain_text(heard)
    return [_ask(heard, answer)] if answer else []


def request_of(heard: Heard) -> Address:
    """An edited message has the address that it had before, and so updates the same answer."""
    key = f"q{heard.query}" if isinstance(heard, Pressed) else str(heard.origin.message)
    return Address(heard.chat, request.KIND, key)


def _ask(heard: Heard, answer: Message | Job) -> tuple[Address, Event]:
    return request_of(heard), Asked(heard.origin, answer)


def _to_command(said: Said, command: str) -> Message | Job:
    if command in ("start", "help"):
        return words.manual(private=said.origin.private)
    if command not in FACES:
        return words.unknown_command(command)
    typed = said.quoted or said.typed
    if typed.text.strip():
        return _puzzle(FACES[command], typed)
    return words.not_text() if said.has_file else words.usage(FACES[command])


def _to_plain_text(said: Said) -> Message | Job | None:
    likeness = {face: face.resemblance(said.typed.text) for face in FACES.values()}
    likely = sorted(filter(likeness.get, likeness), key=lambda face: -likeness[face])
    answers = [_puzzle(face, said.typed) for face in likely]
    job = next((answer for answer in answers if isinstance(answer, Job)), None)
    if job or not said.origin.private:
        return job
    return answers[0] if answers else words.not_text() if said.has_file else words.not_a_puzzle()


def _puzzle(face: Face[Any, Any], typed: Typed) -> Message | Job:
    try:
        return face.job(marks.read(typed, face.parse))
    except PuzzleError as error:
        return words.unreadable(face, error)


def _press(press: Pressed) -> Intent:
    """A client can send any data it likes, so none of it is trusted."""
    match press.data.split(":"):
        case [request.STOP_BUTTON, key]:
            return [(Address(press.chat, request.KIND, key), Cancelled(press.origin.user))]
        case [words.EXAMPLE_BUTTON, name, number] if name in FACES:
            for index, example in enumerate(FACES[name].examples):
                if str(index) == number:
                    return [_ask(press, _puzzle(FACES[name], Typed(example.text)))]
    return Toast(words.STALE_BUTTON)
