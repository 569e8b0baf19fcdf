"""Countdown letters, conundrums, anagrams and the dictionary."""

from collections.abc import Collection
from random import Random

from bot.core.values import Job, Message, Order
from bot.puzzles.kind import PuzzleKind
from bot.puzzles.letters import commands, messages, picture, tasks
from bot.puzzles.views import challenge
from solvers import Budget, letters
from solvers.letters import Rack
from solvers.words import Entry

Answer = tuple[Rack, tuple[Entry, ...]]


class Letters(PuzzleKind[Rack, Answer]):
    name = "letters"
    commands = commands.COMMANDS
    levels = letters.LEVELS
    tasks = tasks.TASKS
    views = ("all", "anagram", "play")

    def parse(self, text: str) -> Rack:
        return letters.parse(text)

    def reread(self, task: str, spelling: str) -> Job:
        if task == "play":
            return commands.deal_for(Order(), spelling)
        if task == "anagram":
            return commands.read_anagram(spelling)
        return commands.job_for(letters.parse(spelling), task)

    def challenge(self, job: Job, answer: Message) -> Message | None:
        if self.parse(job.spelling).blanks:
            return None
        html = f"<b>What is the longest word you can make?</b>\n{messages.understood(job.spelling)}"
        return challenge(html, job)

    def prepare(self) -> None:
        letters.prepare()

    def solve(self, puzzle: Rack, budget: Budget, flags: Collection[str] = ()) -> Answer:
        return puzzle, letters.solve(puzzle)

    def generate(self, level: str | None, rng: Random) -> Rack:
        return letters.generate(level, rng)

    def html(self, answer: Answer) -> str:
        rack, entries = answer
        return f"{messages.by_length(entries)}\n\n{messages.understood(rack.letters)}".strip()

    def picture(self, answer: Answer) -> bytes:
        return picture.solved(*answer)

    def fields(self, answer: Answer) -> dict[str, object]:
        return {"words": [entry.word for entry in answer[1]]}
