"""What is stored of a solo game."""

from collections.abc import Collection
from typing import Any, Generic

from msgspec import Struct

from bot.core.actions import RunCommand
from bot.core.addresses import Address, Origin, Player
from bot.core.events import Sharing
from bot.core.games import Ending, Game, OpenGame
from bot.core.messages import Subject
from bot.core.results import Standing
from bot.core.rules import D, Move, P, Play
from bot.core.text import Text, say
from bot.puzzles import GAMES
from bot.puzzles.common.languages import request_for
from bot.puzzles.common.orders import PLAY_TASK

KIND = "solo"


class Solo(Struct, Generic[D, P], frozen=True, omit_defaults=True):
    origin: Origin
    play: Play
    sharing: Sharing | None = None
    deal: D | None = None
    position: P | None = None
    dealt_at: float = 0
    played_at: float = 0  # The latest move.
    since: float | None = None  # When the clock last started. None while it is stopped.
    banked: float = 0  # The seconds before that.
    message: int = 0
    copies: tuple[int, ...] = ()
    players: dict[int, Player] = {}  # Of a board.
    afresh: bool = False  # Typing has pushed the board up the chat.
    ending: Ending = ""  # It is then kept only until it has been shown.
    looked_up: bool = False
    standing: Standing | None = None
    note: Text = Text()  # To show once.
    was_warned: bool = False  # That help would cost the rank.
    took_help: bool = False
    is_closed: bool = False
    is_chat_behind: bool = False  # A touch board has moved, and a timer is set to show that.
    is_catching_up: bool = False  # That timer has fired, and the chat's message is being made.
    caught_up_at: float = 0

    @property
    def game(self) -> Game:
        return GAMES[self.play.game]

    @property
    def league(self) -> str:
        return self.game.rules.league(self.play.order)

    @property
    def is_ranked(self) -> bool:
        return bool(self.sharing or self.league)

    @property
    def ranked_since(self) -> float:
        return (self.sharing and self.sharing.since) or self.dealt_at

    @property
    def was_helped(self) -> bool:
        was_seen = bool(self.sharing and self.sharing.was_seen)
        return (
            was_seen
            or self.looked_up
            or self.took_help
            or self.game.rules.hints_taken(self.position) > 0
        )

    @property
    def costly_keys(self) -> Collection[str]:
        """Those that would cost the rank in a puzzle that others share, and so need a warning."""
        return self.game.rules.help_keys if self.sharing and not self.was_helped else ()

    @property
    def options(self) -> str:
        """Those that ask for another like it."""
        order = self.play.order
        options = order.options or (self.deal.options if self.deal else "")
        return f"{options} {request_for(order.language)}".strip()

    @property
    def again(self) -> RunCommand:
        return RunCommand.of(self.play.game, "play", self.options, self.play.order.level)

    @property
    def subject(self) -> Subject:
        spelling = self.game.rules.spelled(self.deal, self.position)
        return Subject(self.game.deal.puzzle, spelling, PLAY_TASK, self.again.text)

    @property
    def label(self) -> Text:
        is_daily = self.sharing and self.sharing.day
        return say("the daily {it}", it=self.game.noun) if is_daily else self.game.label(self.deal)

    def is_costly(self, move: Move) -> bool:
        return bool(self.costly_keys) and self.game.rules.asks_for_help(move)

    def seconds(self, now: float) -> float:
        return self.banked + (0 if self.since is None else max(now - self.since, 0))


def address_of(chat: int, game: str, key: str | int) -> Address:
    return Address(chat, KIND, f"{game}:{key}")


def open_game(state: Solo[Any, Any]) -> OpenGame | None:
    if state.ending:
        return None
    is_at_stake = state.deal and state.is_ranked and not state.was_helped
    return OpenGame(
        state.origin,
        state.game,
        state.deal,
        state.message,
        state.copies,
        since=min(state.message, state.origin.message or 0),
        players=tuple(state.players),
        is_untouched=not state.sharing and (state.is_closed or not state.players),
        ranked_since=state.ranked_since if is_at_stake else None,
        position=state.position,
        label=state.label,
        subject=state.subject if state.deal else None,
        is_closed=state.is_closed,
    )
