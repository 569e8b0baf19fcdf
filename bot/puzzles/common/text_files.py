"""A puzzle in a text file, for the commands whose puzzles are a few typed lines.

The worker only reads the file. The front then takes its text as if it were typed.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.core.jobs import Job, Transcript, Upload
from bot.core.puzzles import Files
from bot.core.tasks import ANY_PUZZLE, Task, Work, as_json
from bot.core.text import Values, say
from solvers import LimitError, NotationError, PuzzleError
from solvers.text import MAX_CHARACTERS, decoded

TRANSCRIBE = Task(ANY_PUZZLE, "transcribe", as_json(Transcript))  # Its text is the caption.

_MOST_BYTES = 4 * MAX_CHARACTERS + 4  # In any encoding, with its mark.
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic")


def files(command: str, is_ours: Callable[[str], bool] = lambda _: False) -> Files:
    """`is_ours` claims a file that came with no command, so it must be sure."""
    return Files(partial(_job, command), recognises=partial(_recognises, is_ours))


def transcribe(asked: Transcript, work: Work) -> Transcript:
    text = decoded(work.job.supplies.file)
    if "\0" in text:
        raise _not_text(asked.command)
    if not text.strip():
        raise NotationError(say("That file is empty."))
    if len(text) > MAX_CHARACTERS:
        raise _too_long(asked.command)
    return Transcript(asked.command, _with_caption(text, asked.text) if asked.text else text)


def _with_caption(text: str, caption: str) -> str:
    """It goes beside the tiles: on a line of its own it would be passed over as a title."""
    lines = text.strip("\r\n").splitlines()
    at = max(range(len(lines)), key=lambda at: (sum(map(str.isdigit, lines[at])), at))
    lines[at] += f" {caption}"
    return "\n".join(lines)


def _job(command: str, upload: Upload, caption: str) -> Job:
    if upload.name.lower().endswith(_PICTURES):
        raise _not_text(command)
    if upload.size > _MOST_BYTES:
        raise _too_long(command)
    return TRANSCRIBE.job(Transcript(command, caption.strip()), upload)


def _recognises(is_ours: Callable[[str], bool], content: bytes) -> bool:
    with suppress(PuzzleError):
        return len(content) <= _MOST_BYTES and is_ours(decoded(content))
    return False


def _not_text(command: str) -> NotationError:
    return NotationError(
        say(
            "/{command} can't read pictures, or any file but plain text. Please type or paste the "
            "puzzle.",
            command=command,
        )
    )


def _too_long(command: str) -> LimitError:
    limit: Values = {"command": command, "n": MAX_CHARACTERS}
    return LimitError(
        say("/{command} reads one puzzle, from up to {n} characters of text.", **limit)
    )
