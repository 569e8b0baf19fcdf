"""The puzzles that someone has open in a chat, newest first: live games, and those that we showed.

Each can say what a message means to it. `routing` decides which is asked first.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from bot.core import events as on
from bot.core.addresses import Address
from bot.core.games import OpenGame
from bot.core.incoming import IncomingMessage, Typed
from bot.core.jobs import Job
from bot.core.messages import Message, Subject, refusal
from bot.core.rules import HINT, Move, Order, Play
from bot.core.tasks import ANY_PUZZLE
from bot.core.text import Text, markup, say, text_of
from bot.puzzles import COMMANDS, GAMES, PUZZLES
from bot.puzzles.common import mending
from bot.puzzles.common.orders import PLAY_TASK
from bot.runtime.games import Games
from bot.runtime.store import SentMessage
from bot.understanding import buttons, phrases, reading
from bot.understanding.meanings import ForMachine, Meaning
from bot.understanding.next_puzzle import VERBS_FOR_ANOTHER, command_for
from solvers import PuzzleError

_LONGEST_NAMED = 32
_LONGEST_BY_CHANCE = 6  # “Hey” can be a legal word.
_NO_HINTS = say("There are no hints against the clock. The answer comes when the round ends.")
_ON_YOUR_OWN_BOARD = say("For help, play on your own board, in private.")


class Shown(NamedTuple):
    """A puzzle that we solved, checked or refused, or a game that has ended."""

    subject: Subject
    message: IncomingMessage
    is_replied_to: bool = False

    @property
    def question(self) -> tuple[str, ...]:
        return _pieces(self.subject.spelling)

    def if_legal(self) -> Meaning:
        if not self.subject.puzzle:
            return self._mended()
        with suppress(PuzzleError):
            return self._follow_up(None, self.message.typed.text)
        return None

    def if_meant(self) -> Meaning:
        return self.if_asked(None, self.message.typed.text)

    def if_asked(self, verb: str | None, text: str = "") -> Meaning:
        try:
            found = self._follow_up(verb, text)
        except PuzzleError as error:
            return Message(refusal(text_of(error), None if self.is_replied_to else self.label))
        if not found and verb in VERBS_FOR_ANOTHER and (another := command_for(self.subject, verb)):
            is_private = self.message.origin.private
            return (
                another
                if isinstance(another, Message)
                else buttons.command(another, private=is_private)
            )
        return found

    def as_a_game(self) -> Play | None:
        name, is_over = self.subject.puzzle, self.subject.task == PLAY_TASK
        given = PUZZLES[name].to_play(self.subject) if name in GAMES and not is_over else None
        return Play(name, Order(given=given)) if given else None

    def _follow_up(self, verb: str | None, text: str) -> Job | None:
        kind = PUZZLES.get(self.subject.puzzle)
        subject = replace(self.subject, is_replied_to=self.is_replied_to)
        return kind.follow_up(subject, verb, text) if kind else None

    def _mended(self) -> Meaning:
        if not (command := COMMANDS.get(self.subject.task)):
            return None
        grids = mending.mended(self.subject.spelling, self.message.typed.text)
        tried = [(reading.read(command, Typed(grid)), is_plain) for grid, is_plain in grids]
        plain = [found for found, is_plain in tried if is_plain]
        sound = [found for found, _ in tried if isinstance(found, Job)]
        best = [one for one in plain if one in sound] or (sound if len(sound) == 1 else plain)
        return best[0] if best else None

    def is_of(self, game: str) -> bool:
        return GAMES[game].deal.puzzle == self.subject.puzzle

    @property
    def label(self) -> Text:
        name, spelling = self.subject.puzzle, self.subject.spelling
        cut = spelling[:_LONGEST_NAMED] + "…" * (len(spelling) > _LONGEST_NAMED)
        if name not in GAMES or not GAMES[name].is_spelled_out:
            return say("the last /{command}", command=name)
        return markup("{noun} <code>{it}</code>", noun=GAMES[name].noun, it=cut)


class Live(NamedTuple):
    address: Address
    open: OpenGame
    message: IncomingMessage

    @property
    def question(self) -> tuple[str, ...] | None:
        is_one = self.open.deal and not self.open.game.view.has_board
        return _pieces(self.open.deal.spelling) if is_one else None

    @property
    def is_replied_to(self) -> bool:
        return self.open.is_shown_by(self.message.replied)

    def if_legal(self) -> Meaning:
        rules, deal, text = self.open.game.rules, self.open.deal, self.message.typed.text
        with suppress(PuzzleError):
            if deal and rules.is_a_try(deal, text):
                rules.apply(deal, self.open.position or rules.start(deal), Move(text=text))
                return self.acted(text)
        return None

    def if_meant(self) -> Meaning:
        """A reply to a round always gets a verdict."""
        rules, deal, text = self.open.game.rules, self.open.deal, self.message.typed.text
        if (
            self.open.is_timed
            and (deal or not self.open.is_along)
            and (self.is_replied_to or not self.message.origin.private)
        ):
            is_meant = self.is_replied_to or (deal and rules.is_a_try(deal, text))
        else:
            test = rules.is_a_try if self.is_replied_to else rules.is_plainly_meant
            is_meant = deal and test(deal, text)
        return self.acted(text) if is_meant else None

    def if_asked(self, verb: str, text: str = "") -> Meaning:
        if verb in self.open.verbs and not text:
            return self.acted(key=self.open.verbs[verb])
        if found := self.if_help(f"{verb} {text}"):
            return found
        if verb == HINT and not text and self.open.is_timed and self.open.deal:
            return Message(_ON_YOUR_OWN_BOARD if self.open.game.view.has_board else _NO_HINTS)
        subject = self.open.subject
        return (
            Shown(subject, self.message, self.is_replied_to).if_asked(verb, text)
            if subject
            else None
        )

    def if_help(self, text: str) -> Meaning:
        """Help that names a part of the board, and came as a command."""
        rules, deal = self.open.game.rules, self.open.deal
        is_one = deal and rules.asks_for_help(Move(text=text)) and rules.is_a_try(deal, text)
        return self.acted(text) if is_one else None

    def is_of(self, game: str) -> bool:
        return self.open.game.name == game

    @property
    def label(self) -> Text:
        return self.open.label

    def overhears(self) -> bool:
        deal = self.open.deal
        return deal is not None and self.open.game.rules.is_no_chatter(
            deal, self.message.typed.text
        )

    def acted(self, text: str = "", key: str = "") -> ForMachine:
        message, elsewhere = self.message, self.address.chat != self.message.chat
        at = min(message.at, message.date + 1) if message.from_backlog else message.at
        dates = message.date, None if elsewhere else message.replied_date
        acted = on.Acted(message.origin, message.player, at, text, key, "", *dates, elsewhere)
        return ForMachine(self.address, replace(acted, is_a_guess=not self.is_replied_to))


Focus: TypeAlias = Live | Shown


def _pieces(spelling: str) -> tuple[str, ...]:
    """Its numbers, or else its letters, in any order."""
    return tuple(sorted(re.findall(r"\d+", spelling) or spelling))


def puzzles_for(message: IncomingMessage, games: Games, sent: Sequence[SentMessage]) -> list[Focus]:
    """What is replied to, then a timed round, then the rest as they were last `sent` or edited."""
    recency = {one.message: -place for place, one in enumerate(sent)}
    dated: list[tuple[Focus, int]] = [(one, one.open.message) for one in games_for(message, games)]
    dated += (
        (Shown(one.subject, message, one.message == message.replied), one.message)
        for one in sent
        if one.subject
        and (one.subject.puzzle or not one.subject.has_pages)
        and one.message < (message.origin.message or 0)
    )

    def rank(entry: tuple[Focus, int]) -> tuple[bool, bool, int, int]:
        one, id_ = entry
        is_timed = isinstance(one, Live) and one.open.is_timed
        return one.is_replied_to, is_timed, recency.get(id_, -len(sent) if id_ else 1), id_

    return list(_still_open([one for one, _ in sorted(dated, key=rank, reverse=True)]))


def _still_open(ranked: Sequence[Focus]) -> Iterator[Focus]:
    """A puzzle that we showed gives way to any later one of its kind, and a refused one to any."""
    kinds: set[str] = set()
    # A right answer must reach its game, even if that has been looked up since.
    questions = {one.question for one in ranked if isinstance(one, Live)}
    for one in ranked:
        if isinstance(one, Live):
            kinds |= {one.open.game.deal.puzzle, ANY_PUZZLE}
            yield one
        elif one.subject.puzzle not in kinds and (
            one.is_replied_to or one.question not in questions
        ):
            kinds |= {one.subject.puzzle, ANY_PUZZLE}
            yield one


def games_for(message: IncomingMessage, games: Games) -> list[Live]:
    here = [
        Live(address, game, message)
        for address, game in games.in_chat(message.chat).items()
        if game.origin.topic == message.origin.topic and (game.deal or game.is_timed)
    ]
    if message.origin.private:  # Where a round with a board is played on a solo game.
        here += _visited(message, games)
        here = [one for one in here if not (one.open.is_timed and one.open.game.view.has_board)]
    return [
        one for one in here if not one.open.is_closed and (one.is_replied_to or _is_current(one))
    ]


def overheard_by(message: IncomingMessage, games: Games) -> Live | None:
    """The game, if any, for which talk in a group is an answer."""
    text = message.typed.text
    listening = [one for one in games_for(message, games) if one.overhears()]
    if (
        listening
        and len(text) <= _LONGEST_BY_CHANCE
        and (talk := phrases.small_talk(text))
        and talk[1]
    ):
        return None

    def rank(one: Live) -> tuple[bool, bool, int]:
        return bool(one.if_legal()), one.open.is_timed, one.open.message

    return max(listening, key=rank, default=None)


def posed_along(message: IncomingMessage, games: Games) -> Job | None:
    """The puzzle, if any, that talk in a group is, while it plays along."""
    # While a round is open, it may be only a mistyped answer.
    if not any(one.open.is_along and not one.open.deal for one in games_for(message, games)):
        return None
    puzzle = reading.guess(message.typed).puzzle
    return puzzle if isinstance(puzzle, Job) else None


def _is_current(game: Live) -> bool:
    """A reply to something older, or an edit of it, belongs to a game that has ended."""
    message, id_ = game.message, game.message.origin.message or 0
    if message.edited and game.open.is_timed and id_ < game.open.message:
        return False
    return (message.replied or id_) >= game.open.since


def _visited(message: IncomingMessage, games: Games) -> list[Live]:
    """Groups' matches that someone answers in private, each known by our latest message there."""
    user = message.origin.user
    return [
        Live(address, replace(game, message=game.guests[user], since=0), message)
        for address, game in games.of(user).items()
        if user in game.guests
    ]
