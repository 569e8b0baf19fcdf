"""The board as buttons, which at 8×8 just fill Telegram's eight a row, and what stands above it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.core import standings
from bot.core.games import PAUSE, RESUME, ChatView, Scene
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.results import Run
from bot.core.rules import HINT, UNDO, Order, Verdict
from bot.core.text import Text, lines, markup, paragraphs, say, sentences
from bot.puzzles.common.views import level_of
from bot.puzzles.slide import tasks
from bot.puzzles.slide.messages import moves_of
from bot.puzzles.slide.rules import RESTART, SOLVE, SlideDeal, Sliding, with_defaults
from solvers import sliding
from solvers.sliding import Board
from solvers.sliding.rules import blank_first, blank_last

# Those that cost something when hit by mistake are furthest from the tiles.
_CONTROLS = (
    ((say("Undo"), UNDO), (say("Pause"), PAUSE)),
    ((say("Hint"), HINT), (say("Restart"), RESTART), (say("Solve"), SOLVE)),
)
_USUAL_SIZES = "3x3", "4x4", "5x5"
_LEVELS = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}


class SlideView(ChatView[SlideDeal, Sliding]):
    is_personal = can_pause = True

    def work(self, scene: Scene[SlideDeal, Sliding]) -> Job | None:
        """A tap needs no worker: only Hint and Solve do."""
        position = scene.position
        if scene.ending == "given up":
            return tasks.SOLVE.job(position.board)
        is_awaited = position.hinting and not (position.way or scene.is_paused)
        return tasks.WAY.job(position.board) if is_awaited else None

    def show(self, scene: Scene[SlideDeal, Sliding], drawn: Message) -> Message:
        deal, position, time = scene.deal, scene.position, standings.stopwatch(scene.seconds)
        moves = moves_of(position.moves)
        if scene.ending == "given up":
            stopped = say("You stopped at {time} and {moves}: not ranked.", time=time, moves=moves)
            return replace(drawn, text=paragraphs(stopped, drawn.text))
        if scene.ending:
            run = standings.spelled(Run(round(1000 * scene.seconds), position.moves))
            par = markup("{title}. {par}", title=deal.title, par=self.par(deal, [position.moves]))
            return Message(lines(say("<b>Solved in {run}.</b>", run=run), par))
        heading = markup(
            "<b>{title}</b> · {moves} · {time}", title=deal.title, moves=moves, time=time
        )
        keys = [[(say("Resume"), RESUME)]] if scene.is_paused else [*_tiles(position), *_CONTROLS]
        return Message(lines(heading, drawn.text or _advice(scene)), buttons=scene.buttons(keys))

    def summary(self, deal: SlideDeal, verdict: Verdict) -> Text:
        return moves_of(verdict.moves)

    def par(self, deal: SlideDeal, moves: Iterable[int]) -> Text:
        """A player may have found a shorter way than we did."""
        if (known := min((deal.known, *moves))) == deal.least:
            return say("Fewest possible: {moves}.", moves=moves_of(known))
        return say(
            "Fewest known: {n} moves, and it takes at least {least}.", n=known, least=deal.least
        )

    def other_leagues(self, order: Order) -> Iterator[list[tuple[Text | str, Order]]]:
        order = with_defaults(order)
        levels = (level for level in sliding.LEVELS if level != order.level)
        yield [(_LEVELS[level], replace(order, level=level)) for level in levels]
        sizes = (size for size in _USUAL_SIZES if size != order.options)
        yield [(size.replace("x", "×"), replace(order, options=size)) for size in sizes]


def title(board: Board, level: str | None) -> Text:
    size = f"{board.rows}×{board.columns}"
    return (
        say("Slide {size} {level}", size=size, level=level_of(level))
        if level
        else say("Slide {size}", size=size)
    )


def _tiles(position: Sliding) -> list[list[tuple[Text | str, str]]]:
    hinted = position.way.moves[0] if position.way and position.hinting else None

    def label(tile: int) -> Text | str:
        return f"[{tile}]" if tile == hinted else str(tile) if tile else say("gap")

    return [[(label(tile), str(tile)) for tile in row] for row in position.board.grid]


def _advice(scene: Scene[SlideDeal, Sliding]) -> Text:
    """It keeps to about one length, or the tiles would shift under a finger."""
    way, board = scene.position.way, scene.position.board
    if scene.is_paused:
        return say("<b>Paused.</b> The clock has stopped, and the board is hidden.")
    if not (way and scene.position.hinting):
        return say("Tap a tile in line with the gap to slide it. Goal: {goal}.", goal=_goal(board))
    hint = {"tile": sentences(str(way.moves[0])), "moves": moves_of(len(way.moves))}
    if way.shortest:
        return say(
            "<b>Hint: tap {tile}.</b> The shortest way home takes {moves} from here.", **hint
        )
    return say("<b>Hint: tap {tile}.</b> My way home takes {moves} from here.", **hint)


def _goal(board: Board) -> Text | str:
    usual = {
        blank_last(board.cells): say("1 to {n} in order, gap last", n=board.cells - 1),
        blank_first(board.cells): say("1 to {n} in order, gap first", n=board.cells - 1),
    }
    return usual.get(board.goal) or str(Board(board.rows, board.columns, board.goal))
