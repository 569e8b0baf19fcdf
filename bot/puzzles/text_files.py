"""A puzzle in a text file, for the commands whose puzzles are a few typed lines.

The worker only reads the file. The front then takes its text as if it were typed, so that it meets
the locks on puzzles in a live round.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.core.values import Job, Transcript, Upload
from bot.puzzles.kind import Files
from solvers import Budget, LimitError, NotationError, PuzzleError
from solvers.text import MAX_CHARACTERS, decoded

TASK = "file"

_MOST_BYTES = 4 * MAX_CHARACTERS + 4  # In any encoding, with its mark.
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic")


def files(face: str, command: str, is_ours: Callable[[str], bool] = lambda _: False) -> Files:
    """`is_ours` claims a file that came with no command, so it must be sure."""
    return Files(partial(_job, face, command), recognises=partial(_recognises, is_ours))


def transcribe(job: Job, budget: Budget) -> Transcript:
    if not job.upload:
        raise NotationError("Please send the file again.")
    command, _, caption = job.upload.name.partition(" ")
    text = decoded(job.upload.content)
    if "\0" in text:
        raise _not_text(command)
    if not text.strip():
        raise NotationError("That file is empty.")
    if len(text) > MAX_CHARACTERS:
        raise _too_long(command)
    return Transcript(command, _with_caption(text, caption) if caption else text)


def _with_caption(text: str, caption: str) -> str:
    """It goes beside the tiles: on a line of its own it would be passed over as a title."""
    lines = text.strip("\r\n").splitlines()
    at = max(range(len(lines)), key=lambda at: (sum(map(str.isdigit, lines[at])), at))
    lines[at] += f" {caption}"
    return "\n".join(lines)


def _job(face: str, command: str, upload: Upload, caption: str) -> Job:
    if upload.name.lower().endswith(_PICTURES):
        raise _not_text(command)
    if upload.size > _MOST_BYTES:
        raise _too_long(command)
    # The request takes the place of the file's name, since the locks read any spelling as a puzzle.
    return Job(face, task=TASK, upload=replace(upload, name=f"{command} {caption.strip()}"))


def _recognises(is_ours: Callable[[str], bool], content: bytes) -> bool:
    with suppress(PuzzleError):
        return len(content) <= _MOST_BYTES and is_ours(decoded(content))
    return False


def _not_text(command: str) -> NotationError:
    return NotationError(
        f"/{command} can't read pictures, or any file but plain text. Please type or paste the "
        "puzzle."
    )


def _too_long(command: str) -> LimitError:
    return LimitError(
        f"/{command} reads one puzzle, from up to {MAX_CHARACTERS} characters of text."
    )
