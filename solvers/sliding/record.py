"""What the searches of one board know between them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Record:
    bound: int
    moves: tuple[int, ...] | None = None

    @property
    def settled(self) -> bool:
        return self.moves is not None and len(self.moves) == self.bound

    def raise_bound(self, bound: int) -> None:
        self.bound = max(self.bound, bound)

    def offer(self, moves: Sequence[int]) -> None:
        if self.moves is None or len(moves) < len(self.moves):
            self.moves = tuple(moves)
