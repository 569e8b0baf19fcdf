"""One command, such as /hint, for several puzzles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core.puzzles import UNMISTAKABLE, Command, PuzzleKind, Reading
from bot.core.text import lines, say
from solvers import IllegalError, PuzzleError

HINT_SUMMARY = say("A nudge, not the answer")
CHECK_SUMMARY = say("Check your own answer")


def commands_of(kinds: Iterable[PuzzleKind]) -> dict[str, Command]:
    by_name: dict[str, list[tuple[Command, Command]]] = {}
    for kind in kinds:
        for command in kind.commands:
            by_name.setdefault(command.name, []).append((command, kind.commands[0]))
    return {name: _shared(one) if len(one) > 1 else one[0][0] for name, one in by_name.items()}


def _shared(versions: Sequence[tuple[Command, Command]]) -> Command:
    """Each version comes with its puzzle's chief command, which knows that puzzle's looks."""

    def read(text: str) -> Reading:
        rated = [(chief.resemblance(text), command) for command, chief in versions]
        (likeness, likeliest), *others = sorted(rated, key=lambda pair: -pair[0])
        try:
            return likeliest.read(text)
        except PuzzleError as error:
            if likeness >= UNMISTAKABLE:  # It must be told its fault, and not pass for another.
                raise
            errors = [error]
        for _, command in others:
            try:
                return command.read(text)
            except PuzzleError as error:
                errors.append(error)
        # What was read, though it breaks a rule, was meant for that puzzle.
        raise min(errors, key=lambda error: not isinstance(error, IllegalError))

    commands = [command for command, _ in versions]
    return replace(
        commands[0],
        usage=lines(*(command.usage for command in commands)),
        examples=tuple(example for command in commands for example in command.examples),
        read=read,
        files=next((command.files for command in commands if command.files), None),
        joins_reply=any(command.joins_reply for command in commands),
    )
