"""Countdown letters, conundrums, anagrams and the dictionary."""

from collections.abc import Collection
from random import Random

from bot.game.values import Job
from bot.puzzles.face import Face
from bot.puzzles.letters import commands, picture, tasks, words
from solvers import Budget, letters
from solvers.letters import Rack
from solvers.words import Entry

Answer = tuple[Rack, tuple[Entry, ...]]


class Letters(Face[Rack, Answer]):
    name = "letters"
    commands = commands.COMMANDS
    levels = letters.LEVELS
    tasks = tasks.TASKS
    views = ("all", "anagram")

    def parse(self, text: str) -> Rack:
        return letters.parse(text)

    def reread(self, task: str, spelling: str) -> Job:
        if task == "anagram":
            return commands.read_anagram(spelling)
        return commands.job_for(letters.parse(spelling), task)

    def prepare(self) -> None:
        letters.prepare()

    def solve(self, puzzle: Rack, budget: Budget, flags: Collection[str] = ()) -> Answer:
        return puzzle, letters.solve(puzzle)

    def generate(self, level: str | None, rng: Random) -> Rack:
        return letters.generate(level, rng)

    def html(self, answer: Answer) -> str:
        rack, entries = answer
        return f"{words.by_length(entries)}\n\n{words.understood(rack.letters)}".strip()

    def picture(self, answer: Answer) -> bytes:
        return picture.solved(*answer)

    def fields(self, answer: Answer) -> dict[str, object]:
        return {"words": [entry.word for entry in answer[1]]}
