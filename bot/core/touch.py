"""How a game looks on a touch board: as data, which the JavaScript in its own folder draws."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias

from bot.core.jobs import Job
from bot.core.rules import D, P

Json: TypeAlias = dict[str, Any]


class Sight(NamedTuple, Generic[D, P]):
    """A game as it stands, and who is looking at it."""

    deal: D
    position: P
    player: int
    names: Mapping[int, str]  # Of the others who have played on the same board.
    ending: str = ""
    is_paused: bool = False  # The clock has stopped, so the puzzle must be hidden.


class TouchView(ABC, Generic[D, P]):
    folder: Path  # It holds `board.js` and `board.css`, and is served whole.
    keys: Mapping[str, str] = {}  # A board's spelling of each key that has no verb in the rules.

    @abstractmethod
    def data(self, sight: Sight[D, P]) -> Json:
        """It goes to the player's own device, so it must hold nothing that they may not know."""

    def awaited(self, deal: D, position: P) -> Job | None:
        """What must be found before play goes on. It answers with a `Move` to make."""
        return None

    def work(self, sight: Sight[D, P]) -> Job | None:
        """What is only to be shown. It answers with a `Move` whose `help` is JSON for the board."""
        return None

    def draft(self, spelling: str) -> Json | None:
        """A puzzle that someone sent, to put right before it is played."""
        return None

    @property
    def path(self) -> str:
        """Where its folder is served. It is as in the source, so imports hold in both."""
        return "/".join(self.folder.parts[-3:])
