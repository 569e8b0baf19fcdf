"""Which game, if any, a message is an answer to."""

from typing import NamedTuple

from bot.chat.heard import Said
from bot.game.questions import OpenQuestion
from bot.game.values import Address
from bot.runtime.games import Games


class Game(NamedTuple):
    address: Address
    open: OpenQuestion


def game_for(said: Said, games: Games) -> Game | None:
    """The game whose question was replied to, or else a timed one, or else the latest."""
    here = [Game(*game) for game in games.in_chat(said.chat).items()]
    here = [game for game in here if game.open.topic == said.origin.topic]
    if replied := next((game for game in here if game.open.message == said.replied), None):
        return replied
    timed = [game for game in here if game.open.lock]
    if said.origin.private and not timed:
        visited = (Game(*game) for game in games if said.origin.user in game[1].guests)
        if match := max(visited, key=lambda game: bool(game.open.question), default=None):
            return match
    latest = max(timed or here, key=lambda game: game.open.message, default=None)
    # A reply to something older, or an edit of it, belongs to a game that has ended.
    spoke_of = said.replied or said.origin.message or 0
    return latest if latest and spoke_of >= latest.open.message else None


def is_answer(said: Said, game: Game) -> bool:
    question, text = game.open.question, said.typed.text
    if question is None:
        return False
    return question.is_a_try(text) if said.addressed else question.is_no_chatter(text)
