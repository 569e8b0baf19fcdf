"""What a worker can be asked about a clue."""

from bot.core.tasks import Payload, Task
from solvers import clues

NAME = "clue"

SOLVE = Task(
    NAME, "solve", Payload(clues.parse, gist=lambda clue: clue.text.lower()), on_buttons=True
)
