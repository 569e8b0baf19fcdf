"""What the bot says when there is nothing to solve: help, hints and errors."""

from difflib import get_close_matches
from html import escape
from typing import Any

from bot.game.values import Button, Message
from bot.puzzles import FACES
from bot.puzzles.face import Face
from solvers import PuzzleError

EXAMPLE_BUTTON = "try"

STOPPED = Message("Stopped your search.")
NOTHING_TO_STOP = Message("You have no search running here.")
STALE_BUTTON = "That button no longer works. Send /help to start again."


def menu() -> dict[str, str]:
    puzzles = {name: face.summary for name, face in FACES.items()}
    return {**puzzles, "cancel": "Stop your running search", "help": "What I do, with examples"}


def manual(*, private: bool) -> Message:
    sections = [f"<b>{face.summary}</b>\n{_how_to(face)}" for face in FACES.values()]
    opening = "I solve puzzles. Tap a button below to see an example."
    closing = (
        "Here you can leave out the command. " if private else ""
    ) + "Edit your message and I'll update my answer. /cancel stops a long search."
    return Message("\n\n".join([opening, *sections, closing]), buttons=_examples(*FACES.values()))


def usage(face: Face[Any, Any]) -> Message:
    return Message(_how_to(face), buttons=_examples(face))


def unreadable(face: Face[Any, Any], error: PuzzleError) -> Message:
    cause = escape(str(error), quote=False)
    return Message(f"{cause}\n\nFor example:\n{_example(face)}", buttons=_examples(face))


def unknown_command(command: str) -> Message:
    meant = get_close_matches(command, menu(), n=1)
    guess = f" Did you mean /{meant[0]}?" if meant else ""
    return _hint(f"I don't know that command.{guess}")


def not_a_puzzle() -> Message:
    return _hint("I can't find a puzzle in that.")


def not_text() -> Message:
    return _hint("I can't read pictures or files. Please type or paste the puzzle.")


def _hint(opening: str) -> Message:
    return Message(f"{opening} Try an example, or see /help.", buttons=_examples(*FACES.values()))


def _how_to(face: Face[Any, Any]) -> str:
    return f"{face.usage}\n{_example(face)}"


def _example(face: Face[Any, Any]) -> str:
    text = escape(face.examples[0].text, quote=False)
    return (
        f"<pre>/{face.name}\n{text}</pre>" if "\n" in text else f"<code>/{face.name} {text}</code>"
    )


def _examples(*faces: Face[Any, Any]) -> tuple[tuple[Button, ...], ...]:
    return tuple(
        tuple(
            Button(example.label, f"{EXAMPLE_BUTTON}:{face.name}:{index}")
            for index, example in enumerate(face.examples)
        )
        for face in faces
    )
