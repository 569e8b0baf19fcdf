"""What the bot says when there is nothing to solve: help, hints and errors."""

from collections.abc import Mapping
from difflib import get_close_matches
from html import escape

from bot.game.values import Button, Job, Message
from bot.puzzles import COMMANDS, FACES
from bot.puzzles.face import Command
from solvers import PuzzleError

EXAMPLE_BUTTON = "try"
COMMAND_BUTTON = "do"

STOPPED = Message("Stopped your search.")
NOTHING_TO_STOP = Message("You have no search running here.")
NO_GAME = Message("No puzzle is waiting for an answer here. /numbers or /letters deals one.")
TOO_FAST = Message(
    "That is more than I can send at once. I'll skip your requests until I catch up."
)
TOO_BIG = Message("That file is too big. Telegram gives me files of up to 20 MB.")
NEEDS_A_CHAT = Message("That takes a running bot. Try it in the playground: puzzlebot run")
STALE_BUTTON = "That button no longer works. Send /help to start again."

_GAMES = {
    "race": "First to the answer: numbers, letters or conundrum",
    "match": "Several rounds, scored as on television",
    "daily": "Today's puzzle, the same for everyone",
    "top": "This chat's leaderboard",
}
_OTHER_COMMANDS = {
    "a": "Answer the puzzle or round that is open",
    "stats": "Your own record",
    "settings": "For admins: clock, rounds, time zone and more",
    "cancel": "Stop your search, or the game",
    "privacy": "What I keep, and how to erase it",
    "help": "What I do, with examples",
}


def menu() -> dict[str, str]:
    return {name: command.summary for name, command in COMMANDS.items()} | _GAMES | _OTHER_COMMANDS


def is_ours(command: str) -> bool:
    """/forgetme is not in the menu, where one slip would erase."""
    return command in menu() or command in ("start", "forgetme")


def manual(topic: str, *, private: bool) -> Message:
    if command := COMMANDS.get(topic.strip(" /").lower()):
        return usage(command)
    lines = [
        f"/{name} – {summary}" for name, summary in menu().items() if name not in _OTHER_COMMANDS
    ]
    first = next(iter(COMMANDS.values()))
    closing = (
        ("Here you can leave out the command. " if private else "")
        + "Edit your message and I'll update my answer. For more on a command, send "
        + f"<code>/help {first.name}</code>."
    )
    opening = f"I solve puzzles, and host games. Tap a button below, or send\n{_example(first)}"
    return Message("\n\n".join([opening, "\n".join(lines), closing]), buttons=_chief_examples())


def usage(command: Command) -> Message:
    return Message(f"{command.usage}\n{_example(command)}", buttons=_example_rows(command))


def unreadable(command: Command, error: PuzzleError) -> Message:
    cause = escape(str(error), quote=False)
    return Message(f"{cause}\n\nFor example:\n{_example(command)}", buttons=_example_rows(command))


def unknown_command(command: str) -> Message:
    meant = get_close_matches(command, menu(), n=1)
    guess = f" Did you mean /{meant[0]}?" if meant else ""
    return _hint(f"I don't know that command.{guess}")


def not_a_puzzle() -> Message:
    return _hint("I can't find a puzzle in that.")


def not_text(command: Command) -> Message:
    return _hint(f"/{command.name} can't read pictures or files. Please type or paste the puzzle.")


def which_one(readings: Mapping[str, Job]) -> Message:
    buttons = [
        Button(name.capitalize(), f"{COMMAND_BUTTON}:/{name} {job.spelling}")
        for name, job in readings.items()
    ]
    return Message("That could be more than one puzzle. Which is it?", buttons=(tuple(buttons),))


def repeating(command: str) -> str:
    """The data of a button that runs `command`, or only its first word if the rest cannot fit."""
    data = f"{COMMAND_BUTTON}:/{' '.join(command.replace(':', ' ').split())}"
    return data if Button("", data).fits else data.split()[0]


def _hint(opening: str) -> Message:
    return Message(f"{opening} Try an example, or see /help.", buttons=_chief_examples())


def _example(command: Command) -> str:
    name, text = command.name, escape(command.examples[0].text, quote=False)
    return f"<pre>/{name}\n{text}</pre>" if "\n" in text else f"<code>/{name} {text}</code>"


def _chief_examples() -> tuple[tuple[Button, ...], ...]:
    return tuple(_examples(face.commands[0])[:2] for face in FACES.values())


def _example_rows(command: Command) -> tuple[tuple[Button, ...], ...]:
    buttons = _examples(command)
    return tuple(buttons[start : start + 2] for start in range(0, len(buttons), 2))


def _examples(command: Command) -> tuple[Button, ...]:
    numbered = enumerate(command.examples)
    return tuple(Button(one.label, f"{EXAMPLE_BUTTON}:{command.name}:{n}") for n, one in numbered)
