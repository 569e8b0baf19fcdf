"""The tiles on a touch board. Of the way home it is told one move, unless the game is given up."""

from pathlib import Path

from bot.core.jobs import Job
from bot.core.touch import Json, Sight, TouchView
from bot.puzzles.slide import tasks
from bot.puzzles.slide.rules import SlideDeal, Sliding

_MOST_TAPS_SENT = 50  # That the board can undo before it hears from us.


class SlideTouch(TouchView[SlideDeal, Sliding]):
    folder = Path(__file__).with_name("board")

    def data(self, sight: Sight[SlideDeal, Sliding]) -> Json:
        position, board, start = sight.position, sight.position.board, sight.deal.board
        shape = {"rows": board.rows, "columns": board.columns, "goal": board.goal}
        if sight.is_paused:
            hidden = {"tiles": board.goal, "start": board.goal, "undo": (), "hint": None}
            return shape | hidden | {"moves": position.moves}
        return shape | {
            "tiles": board.tiles,
            "start": start.tiles,
            "moves": position.moves,
            "undo": position.undoing[-_MOST_TAPS_SENT:],
            "hint": position.way.moves[0] if position.way and position.hinting else None,
        }

    def awaited(self, deal: SlideDeal, position: Sliding) -> Job | None:
        return tasks.WAY.job(position.board) if position.hinting and not position.way else None

    def work(self, sight: Sight[SlideDeal, Sliding]) -> Job | None:
        return tasks.WAY.job(sight.position.board) if sight.ending == "given up" else None
