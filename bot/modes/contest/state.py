"""What is stored of a contest. Each answer keeps the verdict that it got at the time."""

from typing import Any, Generic, TypeAlias

from msgspec import Struct

from bot.core.actions import JoinMatch
from bot.core.addresses import Address, Origin, Player
from bot.core.effects import Show, Urgency
from bot.core.games import Game, OpenGame
from bot.core.messages import Message
from bot.core.preferences import Plan
from bot.core.rules import D, P, Play, Verdict
from bot.core.text import say
from bot.puzzles import GAMES, TIEBREAK

KIND = "contest"
ROUND = "round"  # The end of the slot of a round's own message.


class Entry(Struct, frozen=True):
    player: Player
    verdict: Verdict
    seconds: int
    helped: bool = False


class Seat(Struct, Generic[P], frozen=True):
    player: Player
    position: P
    helped: bool = False


class Posted(Struct, frozen=True):
    player: int
    verdict: Verdict


class Round(Struct, Generic[D, P], frozen=True):
    """It opens when its message is accepted: `opened_at` by us, `opened_date` by Telegram."""

    deal: D
    dealt_at: float
    gist: str = ""
    opened_at: float | None = None
    opened_date: int | None = None
    entries: tuple[Entry, ...] = ()  # Each player's best, in the order in which they were given.
    seats: dict[int, Seat[P]] = {}  # Of all who have tried, however badly.
    guessed: frozenset[int] = frozenset()
    posted: tuple[Posted, ...] = ()  # Answers given in the open, which others must not copy.
    rival: Entry | None = None  # What the computer is yet to answer.
    is_progress_owed: bool = False


class Score(Struct, frozen=True):
    player: Player
    points: int


class Picking(Struct, frozen=True):
    player: Player
    opens_at: float  # The earliest that the round may.
    picks: str = ""


class Contest(Struct, Generic[D, P], frozen=True):
    origin: Origin
    plan: Plan
    since: int  # Messages older than this one, and replies to them, are not for this round.
    message: int = 0  # The round's own. It can have an earlier twin, if a send was repeated.
    number: int = 0
    round: Round[D, P] | None = None  # None while dealing, in a breather, and at the end.
    standings: tuple[Score, ...] = ()
    guests: dict[int, int] = {}
    idle_rounds: int = 0
    pickers: tuple[Player, ...] = ()  # Everyone who has played, in their order to pick.
    picking: Picking | None = None
    in_lobby: bool = False
    teams: dict[int, int] = {}  # Each player's, 0 or 1.
    team_points: tuple[int, int] = (0, 0)
    possible: int = 0  # The most points that its rounds could have given.

    @property
    def seconds(self) -> int:
        return (
            (self.game.seconds and self.plan.board_seconds)
            or self.game.seconds
            or self.plan.seconds
        )

    def slot(self, name: str) -> str:
        return f"{self.round_id} {name}"

    def saying(self, name: str, message: Message, urgency: Urgency = Urgency.URGENT) -> Show:
        topic, thread = self.origin.topic, self.origin.thread
        return Show(self.slot(name), message, topic=topic, thread=thread, urgency=urgency)

    @property
    def play(self) -> Play:
        if self.plan.is_along:
            return self.plan.rounds[0]
        return Play(TIEBREAK) if self.in_tiebreak else self.plan.rounds[self.number]

    @property
    def game(self) -> Game:
        return GAMES[self.play.game]

    @property
    def in_tiebreak(self) -> bool:
        return self.number >= len(self.plan.rounds) and not self.plan.is_along

    @property
    def round_id(self) -> str:
        return f"{self.plan.token}.{self.number}"

    @property
    def leaders(self) -> list[Player]:
        most = max((standing.points for standing in self.standings), default=0)
        return [one.player for one in self.standings if one.points == most > 0]


AnyContest: TypeAlias = Contest[Any, Any]
AnyRound: TypeAlias = Round[Any, Any]


def address_of(chat: int, topic: int | None) -> Address:
    return Address(chat, KIND, str(topic or 0))


def link_to(address: Address, state: AnyContest) -> JoinMatch:
    return JoinMatch(address.chat, int(address.key), state.plan.token)


def final_of(link: JoinMatch) -> str:
    """The name under which its last word is kept. Its latest result goes by the link alone."""
    return f"{link.data} final"


def open_game(state: AnyContest) -> OpenGame:
    round_, scorers = state.round, [one.player.id for one in state.standings]
    return OpenGame(
        state.origin,
        state.game,
        round_ and round_.deal,
        state.message,
        since=state.since,
        is_timed=True,
        guests=state.guests,
        players=(*scorers, *(one.id for one in state.pickers), *(round_.seats if round_ else ())),
        is_along=state.plan.is_along,
        ranked_since=round_.dealt_at if round_ and state.plan.ranked else None,
        gist=round_.gist if round_ else "",
        label=say("the round that is on"),
    )
