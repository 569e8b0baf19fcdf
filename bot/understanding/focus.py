"""Which game, if any, a message is an answer to."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.incoming import IncomingMessage
from bot.core.questions import OpenQuestion
from bot.core.values import Address
from bot.runtime.games import Games


class Game(NamedTuple):
    address: Address
    open: OpenQuestion

    def is_shown_by(self, message: int | None) -> bool:
        return message == self.open.message or message in self.open.copies


def game_for(said: IncomingMessage, games: Games) -> Game | None:
    """The game whose question was replied to, or else a timed one, or else the latest that fits."""
    here = [Game(*game) for game in games.in_chat(said.chat).items()]
    here = [game for game in here if game.open.topic == said.origin.topic]
    here = [game for game in here if game.open.takes_text or said.command in game.open.commands]
    timed = [game for game in here if game.open.lock]
    here += _visited(said.origin.user, games) if said.origin.private else []
    if replied := next((game for game in here if game.is_shown_by(said.replied)), None):
        return replied

    def rank(game: Game) -> tuple[bool, bool, int]:
        question = game.open.question
        fits = said.command in game.open.commands or (
            question and question.is_a_try(said.typed.text)
        )
        return bool(fits), bool(fits or question), game.open.message

    latest = max(timed or here, key=rank, default=None)
    if latest is None:
        return None
    # A reply to something older, or an edit of it, belongs to a game that has ended.
    oldest = latest.open.message if latest.open.since is None else latest.open.since
    if said.edited and latest.open.lock and (said.origin.message or 0) < latest.open.message:
        return None
    return latest if (said.replied or said.origin.message or 0) >= oldest else None


def _visited(user: int, games: Games) -> list[Game]:
    """Groups' matches that someone answers in private, each known by our latest message there."""
    return [
        Game(address, replace(game, message=game.guests[user], since=0))
        for address, game in games.of(user).items()
        if user in game.guests
    ]


def is_answer(said: IncomingMessage, game: Game) -> bool:
    question, text = game.open.question, said.typed.text
    if question is None:
        return False
    return question.is_a_try(text) if said.addressed else question.is_no_chatter(text)
