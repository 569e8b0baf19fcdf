"""What is stored of a contest. Each answer keeps the verdict that it got at the time."""

from typing import TypeAlias

from msgspec import Struct

from bot.core.effects import Effect
from bot.core.questions import Deal, Verdict
from bot.core.values import Address, Origin, Plan, Player

KIND = "contest"
BUTTON = "key"
JOIN_LINK = "join"
NUMBERS, LETTERS, CONUNDRUM = "NLC"


class Entry(Struct, frozen=True):
    player: Player
    verdict: Verdict
    working: str
    seconds: int


class Posted(Struct, frozen=True):
    player: int
    verdict: Verdict


class Round(Struct, frozen=True):
    """It opens when its message is accepted: `opened_at` by us, `opened_date` by Telegram."""

    deal: Deal
    dealt_at: float = 0
    opened_at: float | None = None
    opened_date: int | None = None
    entries: tuple[Entry, ...] = ()  # Each player's best, in the order in which they were given.
    keypads: dict[int, tuple[str, ...]] = {}
    keying: dict[int, Player] = {}  # The owners of the keypads.
    guessed: frozenset[int] = frozenset()
    posted: tuple[Posted, ...] = ()  # The answers given in the open.
    tried: bool = False  # By anyone, however badly.


class Standing(Struct, frozen=True):
    player: Player
    points: int


class Contest(Struct, frozen=True):
    origin: Origin
    plan: Plan
    since: int  # Messages older than this one, and replies to them, are not for this round.
    message: int = 0  # The round's own. It can have an earlier twin, if a send was repeated.
    number: int = 0
    round: Round | None = None  # None while dealing, in a breather, and at the end.
    over: bool = False  # Only the scoreboard is left to draw.
    standings: tuple[Standing, ...] = ()
    guests: dict[int, int] = {}  # Those who answer in private, and our latest message there.
    idle_rounds: int = 0

    @property
    def kind(self) -> str:
        return CONUNDRUM if self.in_tiebreak else self.plan.rounds[self.number]

    @property
    def in_tiebreak(self) -> bool:
        return self.number >= len(self.plan.rounds)

    @property
    def round_id(self) -> str:
        return f"{self.plan.token}.{self.number}"

    @property
    def everyone(self) -> tuple[int, ...]:
        """Those of whom it holds anything."""
        ids = [one.player.id for one in self.standings]
        if round_ := self.round:
            ids += [*(one.player.id for one in round_.entries), *round_.keypads, *round_.guessed]
        return tuple(ids)

    @property
    def leaders(self) -> list[Player]:
        most = max((standing.points for standing in self.standings), default=0)
        return [one.player for one in self.standings if one.points == most > 0]


Transition: TypeAlias = tuple[Contest | None, list[Effect]]


def address_of(chat: int, topic: int | None) -> Address:
    return Address(chat, KIND, str(topic or 0))
