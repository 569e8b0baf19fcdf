"""What a message means.

The order of precedence is: a command, with its own text or else what it replies to; an answer to
the message replied to; an unmistakable puzzle; an answer to a live game; more about the puzzle that
we last showed; anything else that reads as a puzzle; and then, in private only, a hint.
"""

from bot.core import events as on
from bot.core.incoming import IncomingMessage
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.text import say
from bot.puzzles import COMMANDS, GAMES, PUZZLES
from bot.runtime.games import Games
from bot.runtime.store import SentMessage
from bot.understanding import manual, reading
from bot.understanding.focus import Focused, game_for
from bot.understanding.meanings import Builtin, ForMachine, Meaning
from solvers import PuzzleError


class Router:
    """`shown` is our message with the puzzle that its sender may mean."""

    def __init__(
        self, message: IncomingMessage, games: Games, shown: SentMessage | None = None
    ) -> None:
        self._message, self._game, self._shown = message, game_for(message, games), shown

    def meaning(self) -> Meaning:
        message = self._message
        if message.command:
            return self._command(message, message.command)
        if message.upload and message.origin.private:
            return reading.unasked_file(message.upload, message.typed.text)
        return self._plain_text(message)

    def _command(self, message: IncomingMessage, name: str) -> Meaning:
        game, text, private = self._game, message.typed.text.strip(), message.origin.private
        if name in ("start", "help"):
            return manual.page(text, private=private)
        if name == "a":
            return self._acted(game, text=text) if game else None if message.edited else _no_game()
        is_bare = not (text or message.upload)
        if game and is_bare and name in game.open.commands and self._is_meant(game):
            return self._acted(game, key=name)
        if name not in COMMANDS:
            return Builtin(name, text) if manual.is_ours(name) else self._unknown(name)
        command = COMMANDS[name]
        found = reading.file_for(command, message) or self._follow_up()
        return found or reading.run(command, reading.text_for(command, message), private=private)

    def _unknown(self, name: str) -> Meaning:
        """A puzzle after /solve is solved, but not one after a mistyped /hint."""
        guess = reading.Guess() if manual.nearest(name) else reading.guess(self._message.typed)
        return guess.puzzle or manual.unknown_command(name)

    def _is_meant(self, game: Focused) -> bool:
        """Rather than a puzzle that was replied to, or shown since."""
        message, shown = self._message, self._shown
        if game.open.is_shown_by(message.replied):
            return True
        is_older = shown and (message.replied or shown.message > game.open.message)
        return not is_older and not (message.quoted and not message.replied)

    def _follow_up(self) -> Message | Job | None:
        subject, message = self._shown and self._shown.subject, self._message
        if not subject or subject.puzzle not in PUZZLES:
            return None
        try:
            return PUZZLES[subject.puzzle].follow_up(subject, message.command, message.typed.text)
        except PuzzleError as error:
            return Message.of(error)

    def _plain_text(self, message: IncomingMessage) -> Meaning:
        game, text = self._game, message.typed.text
        is_a_try = bool(game and game.takes(message))
        is_a_reply = bool(game and game.open.is_shown_by(message.replied))
        if (
            game
            and (is_a_reply or not message.addressed)
            and (is_a_try or _is_a_round(game, message))
        ):
            return self._acted(game, text=text)
        if not message.addressed:
            return None
        guess, follow_up = reading.guess(message.typed), self._follow_up()
        if game and is_a_try and not guess.is_unmistakable and not (follow_up and message.replied):
            return self._acted(game, text=text)
        if found := (not guess.is_unmistakable and follow_up) or guess.puzzle:
            return found
        if not message.origin.private:
            return None
        if game and game.open.deal and is_a_reply:
            return self._acted(game, text=text)
        return guess.complaint or manual.not_a_puzzle()

    def _acted(self, game: Focused, text: str = "", key: str = "") -> ForMachine:
        message, elsewhere = self._message, game.address.chat != self._message.chat
        at = min(message.at, message.date + 1) if message.from_backlog else message.at
        dates = message.date, None if elsewhere else message.replied_date
        acted = on.Acted(message.origin, message.player, at, text, key, "", *dates, elsewhere)
        return ForMachine(game.address, acted)


def _is_a_round(game: Focused, message: IncomingMessage) -> bool:
    """A reply to one always gets a verdict."""
    return game.open.is_timed and message.addressed


def _no_game() -> Message:
    names = tuple(f"/{name}" for name, game in GAMES.items() if not game.view.has_board)
    return Message(
        say("No puzzle is waiting for an answer here. {names:or} deals one.", names=names)
    )
