"""What the rest of the bot knows of its workers, whether they are here or on other machines."""

from typing import NamedTuple, Protocol

from bot.runtime.workers.lanes import Ticket


class Status(NamedTuple):
    ready: int  # Processes that can take a job.
    waiting: int  # Jobs.
    trouble: str = ""  # What an operator should know, though jobs are still being done.


class Workers(Protocol):
    def submit(self, ticket: Ticket) -> None:
        """Queue a job. `ticket.result` gets its result or a `JobError`; cancel that to stop it."""

    @property
    def width(self) -> int:
        """How many long jobs can run at once."""

    @property
    def seconds(self) -> float:
        """The budget of a job."""

    def status(self) -> Status: ...
