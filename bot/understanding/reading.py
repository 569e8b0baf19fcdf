"""From the text or the file in a message to a job or a game, or to the reason why there is none."""

from typing import NamedTuple

from bot.core.actions import RunCommand
from bot.core.incoming import IncomingMessage, Span, Typed
from bot.core.jobs import Job, Upload
from bot.core.messages import Message, row
from bot.core.puzzles import UNMISTAKABLE, Command, Files, Reading
from bot.core.tasks import UNKNOWN_FILE
from bot.core.text import capitalised, paragraphs, say, text_of
from bot.puzzles import COMMANDS, GAMES
from bot.puzzles.common.mending import mendable
from bot.understanding import manual, marks
from solvers import AmbiguousError, PuzzleError
from solvers.text import MAX_UPLOAD_BYTES

_TOO_BIG = Message(say("That file is too big. Telegram gives me files of up to 20 MB."))
_FILE_NOT_USED = say("I read the puzzle in your message, and did not open the file.")


class Guess(NamedTuple):
    """What text with no command may be. Its `puzzle` is a message if it could be either of two."""

    puzzle: Job | Message | None = None
    likeness: float = 0
    complaint: Message | None = None  # From the command that it is most like.

    @property
    def is_unmistakable(self) -> bool:
        return self.likeness >= UNMISTAKABLE


def run(command: Command, typed: Typed, *, private: bool) -> Message | Reading:
    found = read(command, typed) if typed.text.strip() else command.alone
    return found or manual.usage(command, private=private)


def read(command: Command, typed: Typed) -> Message | Reading:
    try:
        return marks.read(typed, command.read)
    except PuzzleError as error:
        suggests = typed.spans and isinstance(error, AmbiguousError) and command.suggests
        if suggests and (text := suggests(marks.possible_lines(typed))):
            return _offer(command, error, text)
        return manual.with_examples(mendable(Message.of(error), command.name, typed.text), command)


def _offer(command: Command, error: PuzzleError, text: str) -> Message:
    """A likely reading is only ever shown, for its sender to confirm."""
    question = paragraphs(text_of(error), say("Was it this?\n<pre>{text}</pre>", text=text))
    return Message(
        question, buttons=row(running(command.name, text).button(say("Yes, that is it")))
    )


def running(command: str, text: str) -> RunCommand:
    return RunCommand(f"/{command} {text}")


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
    puzzle = _which_one(rivals) if len(rivals) > 1 else jobs[best].shown(unasked=True)
    if question := COMMANDS[best].doubt(typed.text):
        puzzle = Message(question, buttons=row(running(best, typed.text).button(say("Yes"))))
    return Guess(puzzle, likeness[best])


def _which_one(readings: dict[str, Job]) -> Message:
    buttons = (
        running(name, job.payload).button(
            capitalised(GAMES[name].called) if name in GAMES else f"/{name}"
        )
        for name, job in readings.items()
    )
    return Message(say("That could be more than one puzzle. Which is it?"), buttons=row(*buttons))


def text_for(command: Command, message: IncomingMessage) -> Typed:
    """A command's own text, that of the message it replies to, or both."""
    own, quoted = message.typed, message.quoted
    if not quoted or (message.replied and command.alone):  # Our words are not a request.
        return own
    if not own.text.strip():
        is_no_puzzle = message.replied and isinstance(read(command, quoted), Message)
        return own if is_no_puzzle else quoted
    both = _joined(quoted, own)
    return both if command.joins_reply and isinstance(read(command, both), Job) else own


def _joined(first: Typed, second: Typed) -> Typed:
    shift = len(first.text) + 2
    moved = (Span(span.start + shift, span.end + shift, span.mark) for span in second.spans)
    return Typed(f"{first.text}\n\n{second.text}", (*first.spans, *moved))


def file_for(command: Command, message: IncomingMessage) -> Message | Reading | None:
    """The file goes first, unless the command's own text is a puzzle."""
    if not (upload := message.upload):
        return None
    text = message.typed.text
    own = read(command, message.typed) if text.strip() else None
    if isinstance(own, Job) and message.quoted and own.payload:  # The file was only replied to.
        return own
    if command.files and not (isinstance(own, Job) and command.resemblance(text)):
        return _opened(command.files, upload, text)
    return (
        own.shown(note=_FILE_NOT_USED) if isinstance(own, Job) else own or manual.not_text(command)
    )


def unasked_file(upload: Upload, caption: str) -> Message | Reading:
    if (typed := guess(Typed(caption))).puzzle and typed.is_unmistakable:
        return (
            typed.puzzle.shown(note=_FILE_NOT_USED)
            if isinstance(typed.puzzle, Job)
            else typed.puzzle
        )
    readers = (command.files for command in COMMANDS.values() if command.files)
    by_name = [files for files in readers if upload.name.lower().endswith(files.suffixes)]
    if recognised := upload.command and COMMANDS[upload.command].files:
        by_name = [recognised]
    by_content = Files(lambda upload, caption: UNKNOWN_FILE.job(caption, upload))
    job = _opened(by_name[0] if len(by_name) == 1 else by_content, upload, caption)
    return job.shown(unasked=True) if isinstance(job, Job) else job


def _opened(files: Files, upload: Upload, text: str) -> Message | Reading:
    try:
        return _TOO_BIG if upload.size > MAX_UPLOAD_BYTES else files.read(upload, text)
    except PuzzleError as error:
        return Message.of(error)
