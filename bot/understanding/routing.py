"""What a message or a button press means.

The order of precedence is: a command, with its own text or else what it replies to; an answer to
the message replied to; an unmistakable puzzle; an answer to a live game; more about the puzzle that
we last showed; anything else that reads as a puzzle; and then, in private only, a hint.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from bot.core import events as on
from bot.core import values
from bot.core.effects import Effect, Toast
from bot.core.incoming import ButtonPress, IncomingMessage, Request, Typed, split_command
from bot.core.values import Address, Job, Message
from bot.modes import request
from bot.puzzles import COMMANDS, PUZZLES, views
from bot.puzzles.kind import Command
from bot.runtime.games import Games
from bot.runtime.store import SentMessage
from bot.understanding import manual, messages, reading
from bot.understanding.focus import Game, game_for, is_answer
from solvers import PuzzleError

Intent: TypeAlias = list[tuple[Address, on.Event | Effect]]

_GAMES = {face.game for face in PUZZLES.values()}


def request_of(heard: Request) -> Address:
    """An edited message has the address that it had before, and so updates the same answer."""
    if isinstance(heard, ButtonPress) and not heard.origin.turns_page:
        return Address(heard.chat, request.KIND, f"q{heard.query[-20:].replace(':', '')}")
    return Address(heard.chat, request.KIND, str(heard.origin.message))


class Router:
    """`running` is where this person has jobs here, and `shown` the puzzle that they may mean."""

    def __init__(
        self,
        heard: Request,
        games: Games,
        running: Sequence[Address] = (),
        shown: SentMessage | None = None,
    ) -> None:
        self._heard, self._games, self._running, self._shown = heard, games, running, shown

    def intent(self) -> Intent:
        heard = self._heard
        if isinstance(heard, ButtonPress):
            return self.press(heard.data)
        if heard.command:
            return self._command(heard, heard.command)
        if heard.upload and heard.origin.private:
            return self._reply(reading.unasked_file(heard.upload, heard.typed.text))
        return self._plain_text(heard)

    def _command(self, said: IncomingMessage, name: str) -> Intent:
        game, is_bare = game_for(said, self._games), not (said.typed.text.strip() or said.upload)
        if name in ("start", "help"):
            return self._reply(manual.page(said.typed.text, private=said.origin.private))
        if name == "cancel":
            return self._cancel()
        if name == "a":
            nothing = [] if said.edited else self._reply(messages.NO_GAME)
            return self._answer(said, game) if game else nothing
        if game and is_bare and name in game.open.commands and self._is_meant(said, game):
            return [(game.address, on.Tapped(said.origin, said.player, name, said.at, typed=True))]
        if name not in COMMANDS:
            return self._unknown(said, name)
        if answer := reading.file_for(COMMANDS[name], said) or self._follow_up(said):
            return self._reply(answer)
        return self._run(COMMANDS[name], reading.text_for(COMMANDS[name], said))

    def _unknown(self, said: IncomingMessage, name: str) -> Intent:
        """A puzzle after /solve is solved, but not one after a mistyped /hint."""
        if manual.is_ours(name):
            return self._reply(messages.NEEDS_A_CHAT)
        guess = reading.Guess() if manual.nearest(name) else reading.guess(said.typed)
        return self._reply(guess.puzzle or manual.unknown_command(name), guess.command)

    def _is_meant(self, said: IncomingMessage, game: Game) -> bool:
        """Rather than a puzzle that was replied to, or shown since."""
        if game.is_shown_by(said.replied):
            return True
        is_older = self._shown and (said.replied or self._shown.message > game.open.message)
        return not is_older and not (said.quoted and not said.replied)

    def _follow_up(self, said: IncomingMessage) -> Message | Job | None:
        subject = self._shown and self._shown.subject
        if not subject or subject.puzzle not in PUZZLES:
            return None
        try:
            return PUZZLES[subject.puzzle].follow_up(subject, said.command, said.typed.text)
        except PuzzleError as error:
            return Message.plain(str(error))

    def _plain_text(self, said: IncomingMessage) -> Intent:
        game = game_for(said, self._games)
        answered = game if game and is_answer(said, game) else None
        if answered and (answered.is_shown_by(said.replied) or not said.addressed):
            return self._answer(said, answered)
        if not said.addressed:
            return []
        if game and game.open.lock and said.replied == game.open.message:
            return self._answer(said, game)
        guess, follow_up = reading.guess(said.typed), self._follow_up(said)
        if answered and not guess.is_unmistakable and not (follow_up and said.replied):
            return self._answer(said, answered)
        if follow_up and not guess.is_unmistakable:
            return self._reply(follow_up)
        if guess.puzzle:
            return self._reply(guess.puzzle, guess.command)
        if not said.origin.private:
            return []
        if game and game.open.question and said.replied == game.open.message:
            return self._answer(said, game)
        return self._reply(guess.complaint or manual.not_a_puzzle())

    def press(self, data: str) -> Intent:
        """A client can send any data it likes, so none of it is trusted."""
        heard = self._heard
        match data.split(":"):
            case [request.STOP_BUTTON, key]:
                return [(Address(heard.chat, request.KIND, key), on.Cancelled(heard.origin.user))]
            case [values.GAME_BUTTON, kind, game, key] if kind in _GAMES:
                tap = on.Tapped(heard.origin, heard.player, key, heard.at)
                return [(Address(heard.chat, kind, game), tap)]
            case [manual.EXAMPLE_BUTTON, name, number] if name in COMMANDS:
                for index, example in enumerate(COMMANDS[name].examples):
                    if str(index) == number:
                        return self._run(COMMANDS[name], Typed(example.text))
            case [messages.COMMAND_BUTTON, text]:
                command, _, typed = split_command(Typed(text))
                if command in COMMANDS:
                    return self._run(COMMANDS[command], typed)
            case [views.BUTTON, face, task, page, spelling] if face in PUZZLES and page.isdecimal():
                return self._view(face, task, int(page), spelling)
        return self._stale()

    def _view(self, face: str, task: str, page: int, spelling: str) -> Intent:
        try:
            job = PUZZLES[face].reread(task, spelling)
        except PuzzleError:
            return self._stale()
        if task not in PUZZLES[face].views:
            return self._stale()
        if page and isinstance(self._heard, ButtonPress):
            self._heard = self._heard.in_place()
        return self._reply(replace(job, page=max(min(page, 10**6), 1)), PUZZLES[face].another)

    def _stale(self) -> Intent:
        if isinstance(self._heard, IncomingMessage):
            return self._reply(manual.overview(private=self._heard.origin.private))
        return [(request_of(self._heard), Toast(messages.STALE_BUTTON))]

    def _cancel(self) -> Intent:
        others = [address for address in self._running if address != request_of(self._heard)]
        reply = self._reply(messages.STOPPED if self._running else messages.NOTHING_TO_STOP)
        return [*((one, on.Cancelled(self._heard.origin.user)) for one in others), *reply]

    def _answer(self, said: IncomingMessage, game: Game) -> Intent:
        elsewhere = game.address.chat != said.chat
        answered = on.Answered(
            said.origin,
            said.player,
            said.typed.text,
            said.date,
            elsewhere,
            None if elsewhere else said.replied_date,
        )
        return [(game.address, answered)]

    def _run(self, command: Command, typed: Typed) -> Intent:
        answer = reading.read(command, typed) if typed.text.strip() else command.alone
        return self._reply(
            answer or manual.usage(command, private=self._heard.origin.private),
            f"{command.name} {typed.text}",
        )

    def _reply(self, answer: Message | Job, command: str = "") -> Intent:
        origin, address = self._heard.origin, request_of(self._heard)
        if isinstance(answer, Job) and answer.order:
            challenged = on.Challenged(
                origin, answer, messages.repeating(command), self._heard.player
            )
            return [(replace(address, kind=PUZZLES[answer.puzzle].game), challenged)]
        if isinstance(answer, Job):
            answer = replace(answer, in_group=not origin.private)
        return [(address, on.Asked(origin, answer))]
