"""What a message or a button press means.

The order of precedence is: a command, with its own text or else the text it replies to; an answer
to the message replied to; an unmistakable puzzle; an answer to a live game; anything else that
reads as a puzzle; and then, in private only, a hint.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from bot.chat import marks, words
from bot.chat.answers import Game, game_for, is_answer
from bot.chat.heard import Pressed, Request, Said, Typed, data_of_link, split_command
from bot.game import challenge, request
from bot.game import events as on
from bot.game.effects import Effect, Toast
from bot.game.values import Address, Job, Message
from bot.puzzles import COMMANDS, FACES, views
from bot.puzzles.face import Command
from bot.runtime.games import Games
from solvers import PuzzleError

Intent: TypeAlias = list[tuple[Address, on.Event | Effect]]

_UNMISTAKABLE = 0.7


def request_of(heard: Request) -> Address:
    """An edited message has the address that it had before, and so updates the same answer."""
    if isinstance(heard, Pressed) and not heard.origin.turns_page:
        return Address(heard.chat, request.KIND, f"q{heard.query[-20:].replace(':', '')}")
    return Address(heard.chat, request.KIND, str(heard.origin.message))


class Router:
    """`running` is where this person has jobs in this chat."""

    def __init__(self, heard: Request, games: Games, running: Sequence[Address] = ()) -> None:
        self._heard, self._games, self._running = heard, games, running

    def intent(self) -> Intent:
        heard = self._heard
        if isinstance(heard, Pressed):
            return self._press(heard.data)
        return self._command(heard, heard.command) if heard.command else self._plain_text(heard)

    def _command(self, said: Said, name: str) -> Intent:
        typed, game = said.quoted or said.typed, game_for(said, self._games)
        if name == "start" and (data := data_of_link(said.typed.text)):
            return self._press(data)
        if name in ("start", "help"):
            return self._reply(words.manual(said.typed.text, private=said.origin.private))
        if name == "cancel":
            return self._cancel()
        if name == "a":
            nothing = [] if said.edited else self._reply(words.NO_GAME)
            return self._answer(said, game) if game else nothing
        if name == "hint" and game and not game.open.lock and not said.typed.text.strip():
            return [(game.address, on.Tapped(said.origin, said.player, challenge.HINT, said.at))]
        if name not in COMMANDS:
            return self._reply(
                words.NEEDS_A_CHAT if words.is_ours(name) else words.unknown_command(name)
            )
        if said.has_file and not typed.text.strip():
            return self._reply(words.not_text())
        if said.quoted and said.replied and COMMANDS[name].alone:  # Our words are not a request.
            typed = said.typed
        return self._run(COMMANDS[name], typed)

    def _plain_text(self, said: Said) -> Intent:
        text, game = said.typed.text, game_for(said, self._games)
        likeness = {command.name: command.resemblance(text) for command in COMMANDS.values()}
        likely = sorted(filter(likeness.get, likeness), key=lambda name: -likeness[name])
        readings = {name: _read(COMMANDS[name], said.typed) for name in likely if said.addressed}
        puzzle = next((name for name in readings if isinstance(readings[name], Job)), None)
        if game and is_answer(said, game):
            is_reply = said.replied == game.open.message
            if is_reply or not puzzle or likeness[puzzle] < _UNMISTAKABLE:
                return self._answer(said, game)
        if puzzle:
            return self._reply(readings[puzzle], puzzle)
        if not said.origin.private:
            return []
        if game and game.open.question and said.replied == game.open.message:
            return self._answer(said, game)
        hint = words.not_text() if said.has_file else words.not_a_puzzle()
        return self._reply(readings[likely[0]] if likely else hint)

    def _press(self, data: str) -> Intent:
        """A client can send any data it likes, so none of it is trusted."""
        heard = self._heard
        match data.split(":"):
            case [request.STOP_BUTTON, key]:
                return [(Address(heard.chat, request.KIND, key), on.Cancelled(heard.origin.user))]
            case [challenge.BUTTON, game, key]:
                tap = on.Tapped(heard.origin, heard.player, key, heard.at)
                return [(Address(heard.chat, challenge.KIND, game), tap)]
            case [words.EXAMPLE_BUTTON, name, number] if name in COMMANDS:
                for index, example in enumerate(COMMANDS[name].examples):
                    if str(index) == number:
                        return self._run(COMMANDS[name], Typed(example.text))
            case [words.COMMAND_BUTTON, text]:
                command, _, typed = split_command(Typed(text))
                if command in COMMANDS:
                    return self._run(COMMANDS[command], typed)
            case [views.BUTTON, face, task, page, spelling] if face in FACES and page.isdecimal():
                return self._view(face, task, int(page), spelling)
        return self._stale()

    def _view(self, face: str, task: str, page: int, spelling: str) -> Intent:
        try:
            job = FACES[face].reread(task, spelling)
        except PuzzleError:
            return self._stale()
        if task not in FACES[face].views:
            return self._stale()
        if page and isinstance(self._heard, Pressed):
            self._heard = self._heard.in_place()
        return self._reply(replace(job, page=max(min(page, 10**6), 1)))

    def _stale(self) -> Intent:
        if isinstance(self._heard, Said):
            return self._reply(words.manual("", private=self._heard.origin.private))
        return [(request_of(self._heard), Toast(words.STALE_BUTTON))]

    def _cancel(self) -> Intent:
        others = [address for address in self._running if address != request_of(self._heard)]
        reply = self._reply(words.STOPPED if self._running else words.NOTHING_TO_STOP)
        return [*((one, on.Cancelled(self._heard.origin.user)) for one in others), *reply]

    def _answer(self, said: Said, game: Game) -> Intent:
        elsewhere = game.address.chat != said.chat
        answered = on.Answered(said.origin, said.player, said.typed.text, said.date, elsewhere)
        return [(game.address, answered)]

    def _run(self, command: Command, typed: Typed) -> Intent:
        answer = _read(command, typed) if typed.text.strip() else command.alone
        return self._reply(answer or words.usage(command), f"{command.name} {typed.text}")

    def _reply(self, answer: Message | Job, command: str = "") -> Intent:
        origin, address = self._heard.origin, request_of(self._heard)
        if isinstance(answer, Job) and answer.order:
            challenged = on.Challenged(origin, answer, words.repeating(command))
            return [(replace(address, kind=challenge.KIND), challenged)]
        if isinstance(answer, Job):
            answer = replace(answer, in_group=not origin.private)
        return [(address, on.Asked(origin, answer))]


def _read(command: Command, typed: Typed) -> Message | Job:
    try:
        return marks.read(typed, command.read)
    except PuzzleError as error:
        return words.unreadable(command, error)
