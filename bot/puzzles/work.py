"""Turning a job, which is only data, into a search and a reply. This runs in a worker."""

from msgspec import json

from bot.drawing import scoreboard
from bot.game.values import SCOREBOARD, Job, Message
from bot.puzzles import FACES
from solvers import Budget, PuzzleError


def perform(job: Job, budget: Budget) -> bytes:
    if job.task == SCOREBOARD:
        rows = json.decode(job.spelling, type=list[tuple[str, int]])
        return json.encode(Message("", scoreboard.draw(rows)))
    try:
        return json.encode(FACES[job.puzzle].perform(job, budget))
    except PuzzleError as error:
        return json.encode(Message.plain(str(error)))


def prepare(puzzle: str) -> None:
    """Answering an example also loads the fonts, so the first real answer is as quick as any."""
    face = FACES[puzzle]
    face.prepare()
    perform(face.commands[0].read(face.commands[0].examples[0].text), Budget())
