"""Typed requests to a worker. The front process makes a task's jobs, and a worker does them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct, json

from bot.core.actions import RunTask
from bot.core.jobs import Job, Reply, Upload
from bot.core.messages import Button, Rows, Subject, row
from bot.core.text import Text, say
from solvers import Budget

P = TypeVar("P")
_Item = TypeVar("_Item")

ANY_PUZZLE = ""  # Of the tasks that belong to none.


@dataclass(frozen=True)
class Payload(Generic[P]):
    """One type of payload: how it is spelled in a job or a button, and what its job needs."""

    parse: Callable[[str], P]  # Raises a `PuzzleError`, as a client can change a button.
    spell: Callable[[P], str] = str
    may_be_long: Callable[[P], bool] = lambda _: False
    # The same for any spelling of one puzzle, and empty if the answer could help in no game.
    gist: Callable[[P], str] = lambda _: ""


def as_json(kind: type[P], **traits: Any) -> Payload[P]:
    """For a task that is never on a button."""
    return Payload(json.Decoder(kind).decode, lambda value: json.encode(value).decode(), **traits)


@dataclass(frozen=True)
class Task(Generic[P]):
    puzzle: str
    name: str  # Stored jobs and buttons already sent hold it.
    payload: Payload[P]
    on_buttons: bool = False
    needs_word_list: bool = False
    file: Callable[[P], Upload | None] = lambda _: None  # One that the payload names.
    needs_house_rules: bool = False

    def job(self, value: P, upload: Upload | None = None) -> Job:
        payload = self.payload
        needs = upload or self.file(value), payload.may_be_long(value), self.needs_word_list
        what = self.puzzle, self.name, payload.spell(value)
        return Job(*what, *needs, payload.gist(value), needs_house_rules=self.needs_house_rules)

    def reread(self, spelling: str) -> Job:
        return self.job(self.payload.parse(spelling))

    def subject(self, value: P) -> Subject:
        return Subject(self.puzzle, self.payload.spell(value), self.name)

    def done_by(self, function: Callable[[P, "Work"], Struct]) -> "Handler":
        """`function` answers with a `Message`, a `Deal`, or a `Job` that is to be done instead."""
        return Handler(self, lambda work: function(self.payload.parse(work.job.payload), work))


class Handler(NamedTuple):
    task: Task[Any]
    run: Callable[["Work"], Struct]


class Work(NamedTuple):
    """A job, as the function that does it sees it."""

    job: Job
    budget: Budget

    @property
    def reply(self) -> Reply:
        return self.job.reply

    def on_page(self, page: int) -> "Work":
        return self._replace(job=self.job.shown(page=page))

    def button(
        self, label: Text, task: Task[P], value: P, page: int = 0, *, here: bool = False
    ) -> Button:
        """It carries its puzzle, so nothing need be kept. See `RunTask` for `page`.

        A group's buttons go to the private chat, unless they belong `here`.
        """
        action = RunTask(task.puzzle, task.name, page, task.payload.spell(value))
        return action.button(label, to_private=self.reply.in_group and not here)

    def page_of(
        self, items: Sequence[_Item], size: int, task: Task[P], value: P
    ) -> tuple[int, Sequence[_Item], Rows]:
        """The index of the page's first item, its items, and the buttons that turn it."""
        last = max(1, ceil(len(items) / size))
        page = min(self.reply.page, last)
        onward = say("Next ({page} of {last})", page=page + 1, last=last)
        back = self.button(say("Previous"), task, value, page - 1) if page > 1 else None
        on = self.button(onward, task, value, page + 1) if page < last else None
        return (page - 1) * size, items[(page - 1) * size : page * size], row(back, on)


UNKNOWN_FILE = Task(ANY_PUZZLE, "unknown file", Payload(str), needs_word_list=True)
SCOREBOARD = Task(ANY_PUZZLE, "scoreboard", as_json(list[tuple[str, int]]))
CHAMPION = Task(ANY_PUZZLE, "champion", SCOREBOARD.payload)
FORM = Task(ANY_PUZZLE, "form", as_json(list[tuple[date, int, int]]))  # Points, and dailies solved.
