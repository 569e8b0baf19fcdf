"""Keeping the solver away from puzzles that people are competing on."""

from bot.core.questions import Lock
from bot.core.values import Job
from bot.puzzles.slide.commands import board_in
from bot.runtime.games import Games
from bot.runtime.store import Scores


def is_locked(games: Games, job: Job, user: int, chat: int | None) -> bool:
    """An inline query could come from any chat, so it has no `chat`, and meets its asker's locks.

    A round with given tiles ends by showing the answer, so it counts as solving a ranked one.
    """
    return bool(job.spelling) and any(
        game.question and game.question.is_given_away_by(job)
        for address, game in games.locked().items()
        if game.lock == Lock.EVERYWHERE
        or (not job.order and (address.chat == chat if chat else address in games.of(user)))
    )


async def note_look_ups(scores: Scores, job: Job, user: int) -> None:
    if board := board_in(job):
        await scores.slides.note_look_up(user, board)
    if job.spelling and job.puzzle == "numbers":
        for day, question in (await scores.latest_dailies()).items():
            if question.is_given_away_by(job):
                await scores.note_look_up(day, user)
