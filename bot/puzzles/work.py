"""Turning a job, which is only data, into a search and a reply. This runs in a worker."""

from itertools import chain

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core.actions import RunTask, read_action
from bot.core.jobs import Job, Transcript
from bot.core.messages import Message, Subject
from bot.core.tasks import ANY_PUZZLE, CHAMPION, FORM, SCOREBOARD, UNKNOWN_FILE, Work
from bot.core.text import Text, paragraphs, say
from bot.drawing import form, scoreboard
from bot.locales import reading_in
from bot.puzzles import COMMANDS, PUZZLES
from bot.puzzles.common import text_files
from solvers import Budget, NotationError, PuzzleError


def perform(job: Job, budget: Budget) -> bytes:
    try:
        with reading_in(job.reply.language):
            answer = _answer_to(job, budget)
    except PuzzleError as error:
        answer = Message.of(error)
    return json.encode(answer)


def _answer_to(job: Job, budget: Budget) -> Struct:
    handler = PUZZLES[job.puzzle].handler(job.task) if job.puzzle else _OF_NO_PUZZLE[job.task]
    if handler is None:
        raise LookupError(job.task)
    answer = handler.run(Work(job, budget))
    if isinstance(answer, Job):
        note = paragraphs(answer.reply.note, job.reply.note)
        reply = replace(job.reply, unasked=answer.reply.unasked or job.reply.unasked, note=note)
        return _answer_to(replace(answer, reply=reply, supplies=job.supplies), budget)
    if not isinstance(answer, Message):
        return answer
    answer = _with_pages(answer, job)
    return (
        replace(answer, text=paragraphs(answer.text, job.reply.note)) if job.reply.note else answer
    )


def _with_pages(answer: Message, job: Job) -> Message:
    """So that words can do what the buttons do."""
    actions = (read_action(button.data) for buttons in answer.buttons for button in buttons)
    turns = [one for one in actions if isinstance(one, RunTask) and one.page]
    page = job.reply.page
    onward = next((one.data for one in turns if one.page == page + 1), "")
    back = next((one.data for one in turns if (one.task, one.page) == (job.task, page - 1)), "")
    if not (onward or back):
        return answer
    subject = answer.subject or Subject(ANY_PUZZLE, "")
    return replace(answer, subject=replace(subject, next_page=onward, previous_page=back))


def _recognise(caption: str, work: Work) -> Job | Transcript:
    """By its content, or else by its name, so that a damaged file is told what is wrong."""
    if upload := work.job.upload:
        readers = {name: command.files for name, command in COMMANDS.items() if command.files}
        by_content = (
            it for it, files in readers.items() if files.recognises(work.job.supplies.file)
        )
        by_name = (
            it for it in reversed(readers) if upload.name.lower().endswith(readers[it].suffixes)
        )
        if name := next(chain(by_content, by_name), None):
            if isinstance(job := readers[name].read(upload, caption), Job) and not job.gist:
                return job.shown(unasked=True)
            return Transcript("", caption, replace(upload, command=name))
    raise NotationError(say("I can't find a puzzle in that file. /help says what I read."))


_OF_NO_PUZZLE = {
    handler.task.name: handler
    for handler in (
        UNKNOWN_FILE.done_by(_recognise),
        SCOREBOARD.done_by(
            lambda rows, _: Message(Text(), scoreboard.draw(rows, say("Final scores")))
        ),
        CHAMPION.done_by(
            lambda rows, _: Message(Text(), scoreboard.draw(rows, say("The week's dailies")))
        ),
        FORM.done_by(lambda days, _: Message(Text(), form.draw(days))),
        text_files.TRANSCRIBE.done_by(text_files.transcribe),
    )
}


def build_tables() -> None:
    for puzzle in PUZZLES.values():
        puzzle.build_tables(False)


def prepare(name: str) -> None:
    """Answering an example also loads the fonts, so the first real answer is as quick as any."""
    PUZZLES[name].prepare()
    chief = PUZZLES[name].commands[0]
    if PUZZLES[name].is_rehearsed and isinstance(job := chief.read(chief.examples[0].text), Job):
        perform(job, Budget())


def interpret(name: str) -> bool:
    if begin := PUZZLES[name].interpret:
        begin()
    return begin is not None
