"""Sliding puzzles."""

from collections.abc import Collection
from random import Random
from types import MappingProxyType

from bot.core.values import Job, Message
from bot.modes import slide as game
from bot.puzzles import text_files
from bot.puzzles.kind import PuzzleKind
from bot.puzzles.slide import commands, messages, playing, routes, solving
from bot.puzzles.views import challenge
from solvers import Budget, sliding
from solvers.sliding import Board, Solution


class Slide(PuzzleKind[Board, Solution]):
    name = "slide"
    levels = sliding.LEVELS
    commands = commands.COMMANDS
    tasks = MappingProxyType(
        {
            "solve": solving.solve,
            "hint": solving.hint,
            "slip": solving.slip,
            "longer": solving.search_longer,
            "moves": solving.moves,
            "steps": solving.steps,
            "listing": solving.listing,
            "deal": playing.deal,
            "play": playing.given,
            "way": playing.way,
            text_files.TASK: text_files.transcribe,
        }
    )
    views = ("solve", "play", "longer", "moves", "steps", "listing")
    game = game.KIND

    def parse(self, text: str) -> Board:
        return sliding.parse(text)

    def reread(self, task: str, spelling: str) -> Job:
        if task in ("solve", "hint", "play"):
            return commands.job_for(sliding.parse(spelling), task)
        route = routes.spelled(routes.parse(spelling))
        return Job(self.name, route, task, may_be_long=task == "longer")

    def challenge(self, job: Job, answer: Message) -> Message | None:
        board = self.parse(job.spelling)
        if board.solved or not board.solvable:
            return None
        return challenge(
            f"<b>Can you slide these home?</b>\n<pre>{messages.grid(board)}</pre>", job
        )

    def prepare(self) -> None:
        sliding.prepare(tables=False)

    def build_tables(self, *, large: bool = False) -> None:
        sliding.prepare(large=large)

    def solve(self, puzzle: Board, budget: Budget, flags: Collection[str] = ()) -> Solution:
        return sliding.solve(puzzle, budget)

    def generate(self, level: str | None, rng: Random) -> Board:
        return sliding.generate(level, rng)

    def html(self, answer: Solution) -> str:
        return messages.explain(answer)

    def picture(self, answer: Solution) -> bytes:
        return solving.still(answer)

    def fields(self, answer: Solution) -> dict[str, object]:
        fields: dict[str, object] = {
            "solvable": answer.solvable,
            "moves": answer.moves,
            "optimal": answer.optimal,
        }
        if answer.obstacle:
            return fields | {"reason": answer.obstacle.reason, "swap": answer.obstacle.swap}
        return fields | {"lower_bound": answer.lower_bound}
