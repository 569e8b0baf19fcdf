"""From the text or the file in a message to a job, or to the reason why there is none."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.incoming import IncomingMessage, Span, Typed
from bot.core.values import UNKNOWN_FILE, Button, Job, Message, Upload
from bot.puzzles import COMMANDS
from bot.puzzles.kind import UNMISTAKABLE, Command, Files
from bot.understanding import manual, marks, messages
from solvers import AmbiguousError, PuzzleError
from solvers.text import MAX_UPLOAD_BYTES


class Guess(NamedTuple):
    """What text with no command may be. Its `puzzle` is a message if it could be either of two."""

    puzzle: Job | Message | None = None
    command: str = ""
    is_unmistakable: bool = False
    complaint: Message | None = None  # From the command that it is most like.


def read(command: Command, typed: Typed) -> Message | Job:
    try:
        return marks.read(typed, command.read)
    except PuzzleError as error:
        is_in_doubt = typed.spans and isinstance(error, AmbiguousError)
        if (
            is_in_doubt
            and command.suggests
            and (text := command.suggests(marks.possible_lines(typed)))
        ):
            return _offer(command, error, text)
        return manual.unreadable(command, error)


def _offer(command: Command, error: PuzzleError, text: str) -> Message:
    """A likely reading is only ever shown, for its sender to confirm."""
    html = (
        f"{Message.plain(str(error)).html}\n\nWas it this?\n<pre>{Message.plain(text).html}</pre>"
    )
    data = f"{messages.COMMAND_BUTTON}:/{command.name} {text.replace(':', ' ')}"
    return Message(html, buttons=((Button("Yes, that is it", data),),))


def guess(typed: Typed) -> Guess:
    likeness = {name: command.resemblance(typed.text) for name, command in COMMANDS.items()}
    likely = sorted(filter(likeness.get, likeness), key=lambda name: -likeness[name])
    if typed.spans and likely and likeness[likely[0]] >= UNMISTAKABLE:
        # What is left of one puzzle, if it can't be restored, must not pass for another.
        likely = [name for name in likely if likeness[name] == likeness[likely[0]]]
    readings = {name: read(COMMANDS[name], typed) for name in likely}
    jobs = {name: job for name, job in readings.items() if isinstance(job, Job)}
    if not jobs:
        return Guess(complaint=next((m for m in readings.values() if isinstance(m, Message)), None))
    best = next(iter(jobs))
    rivals = {name: job for name, job in jobs.items() if likeness[name] == likeness[best]}
    puzzle = messages.which_one(rivals) if len(rivals) > 1 else replace(jobs[best], unasked=True)
    return Guess(puzzle, best, likeness[best] >= UNMISTAKABLE)


def text_for(command: Command, said: IncomingMessage) -> Typed:
    """A command's own text, that of the message it replies to, or both."""
    own, quoted = said.typed, said.quoted
    if not quoted or (said.replied and command.alone):  # Our words are not a request.
        return own
    if not own.text.strip():
        return quoted
    both = _joined(quoted, own)
    return both if command.joins_reply and isinstance(read(command, both), Job) else own


def _joined(first: Typed, second: Typed) -> Typed:
    shift = len(first.text) + 2
    moved = (Span(span.start + shift, span.end + shift, span.mark) for span in second.spans)
    return Typed(f"{first.text}\n\n{second.text}", (*first.spans, *moved))


def file_for(command: Command, said: IncomingMessage) -> Message | Job | None:
    """None if there is no file, or if the command's own text is a puzzle."""
    has_text = bool(said.typed.text.strip())
    own = read(command, said.typed) if said.upload and has_text else None
    if not said.upload or (isinstance(own, Job) and own.spelling):
        return None
    if command.files:
        return _opened(command.files, said.upload, said.typed.text)
    return None if has_text else manual.not_text(command)


def unasked_file(upload: Upload, caption: str) -> Message | Job:
    if (typed := guess(Typed(caption))).puzzle and typed.is_unmistakable:
        return typed.puzzle
    readers = (command.files for command in COMMANDS.values() if command.files)
    by_name = [files for files in readers if upload.name.lower().endswith(files.suffixes)]
    if len(by_name) == 1:
        job = _opened(by_name[0], upload, caption)
        return replace(job, unasked=True) if isinstance(job, Job) else job
    if upload.size > MAX_UPLOAD_BYTES:
        return messages.TOO_BIG
    return Job("", caption, UNKNOWN_FILE, upload=upload, wants_shelf=True)


def _opened(files: Files, upload: Upload, text: str) -> Message | Job:
    if upload.size > MAX_UPLOAD_BYTES:
        return messages.TOO_BIG
    try:
        return files.read(upload, text)
    except PuzzleError as error:
        return Message.plain(str(error))
