"""Turning a job, which is only data, into a search and a reply. This runs in a worker."""

from itertools import chain

from msgspec import json
from msgspec.structs import replace

from bot.core.values import SCOREBOARD, UNKNOWN_FILE, Job, Message
from bot.drawing import scoreboard
from bot.puzzles import COMMANDS, PUZZLES
from solvers import Budget, NotationError, PuzzleError


def perform(job: Job, budget: Budget) -> bytes:
    if job.task == SCOREBOARD:
        rows = json.decode(job.spelling, type=list[tuple[str, int]])
        return json.encode(Message("", scoreboard.draw(rows)))
    try:
        job = _recognised(job) if job.task == UNKNOWN_FILE else job
        return json.encode(PUZZLES[job.puzzle].perform(job, budget))
    except PuzzleError as error:
        return json.encode(Message.plain(str(error)))


def _recognised(job: Job) -> Job:
    """By its content, or else by its name, so that a damaged file is told what is wrong."""
    if upload := job.upload:
        readers = [command.files for command in COMMANDS.values() if command.files]
        by_content = (files for files in readers if files.recognises(upload.content))
        by_name = (one for one in readers[::-1] if upload.name.lower().endswith(one.suffixes))
        if files := next(chain(by_content, by_name), None):
            found = files.read(upload, job.spelling)
            return replace(found, in_group=job.in_group, unasked=True, shelf=job.shelf)
    raise NotationError("I can't find a puzzle in that file. /help says what I read.")


def build_tables() -> None:
    for kind in PUZZLES.values():
        kind.build_tables()


def prepare(puzzle: str) -> None:
    """Answering an example also loads the fonts, so the first real answer is as quick as any."""
    kind = PUZZLES[puzzle]
    kind.prepare()
    perform(kind.commands[0].read(kind.commands[0].examples[0].text), Budget())
