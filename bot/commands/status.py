"""`/status`, which exists only for the operator. To anyone else it is an unknown command."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.incoming import IncomingMessage, Request
from bot.core.messages import Message
from bot.core.text import Text, lines, markup, paragraphs, plural, say, tagged
from bot.runtime.logs import Problem
from bot.runtime.workers.interface import Status
from solvers.text import quoted

_MOST_PROBLEMS, _LONGEST_PROBLEM = 3, 64
_MEGABYTE = 2**20


class Report(NamedTuple):
    version: str
    uptime: float
    is_behind: bool
    is_shedding: bool
    link_trouble: str
    messages_owed: int
    games: int
    workers: Status
    memory: int
    memory_limit: int
    database: str
    database_size: int
    problems: Sequence[Problem]  # The latest first.
    now: float


def is_asked_by(operators: frozenset[int], request: Request) -> bool:
    """Not in a group, where others would read the answer."""
    is_status = isinstance(request, IncomingMessage) and request.command == "status"
    is_private = request.origin.private and not request.refusal
    return is_status and is_private and request.origin.user in operators


def message(report: Report, request: Request) -> Message:
    extra = request.typed.text.strip() if isinstance(request, IncomingMessage) else ""
    heading = say(
        "<b>puzzlebot {version}</b>, up {time}", version=report.version, time=_span(report.uptime)
    )
    unused = extra and say("I did not use {words}.", words=quoted(extra))
    return Message(paragraphs(lines(heading, _load(report)), _problems(report), unused))


def _load(report: Report) -> Text:
    workers = report.workers
    return lines(
        _updates(report),
        report.link_trouble and tagged("code", report.link_trouble),
        say("Jobs waiting: {n:,}", n=workers.waiting),
        say("Messages to send: {n:,}", n=report.messages_owed),
        say("Open games: {n:,}", n=report.games),
        say("Workers ready: {n:,}", n=workers.ready),
        workers.trouble and tagged("code", workers.trouble),
        say(
            "Memory: {used:,} of {limit:,} MB",
            used=report.memory // _MEGABYTE,
            limit=report.memory_limit // _MEGABYTE,
        ),
        say(
            "Database: {kind}, {size:,} MB",
            kind=report.database,
            size=round(report.database_size / _MEGABYTE, 1),
        ),
    )


def _updates(report: Report) -> Text:
    if report.is_shedding:
        return say("Updates: <b>behind, so refusing new puzzles</b>")
    return say("Updates: <b>catching up</b>") if report.is_behind else say("Updates: keeping up")


def _problems(report: Report) -> Text:
    if not report.problems:
        return say("No errors since the start.")
    latest = (_problem(one, report.now) for one in report.problems[:_MOST_PROBLEMS])
    return lines(say("<b>Latest errors</b>"), *latest)


def _problem(problem: Problem, now: float) -> Text:
    words = problem.words
    words = words if len(words) <= _LONGEST_PROBLEM else f"{words[: _LONGEST_PROBLEM - 1]}…"
    ago = _span(now - problem.at)
    when = plural("{time} ago, {n:,} time", "{time} ago, {n:,} times", problem.times, time=ago)
    return markup("{when}: <code>{words}</code>", when=when, words=words)


def _span(seconds: float) -> Text:
    minutes = int(seconds) // 60
    hours = minutes // 60
    if hours >= 24:
        return say("{days} d {hours} h", days=hours // 24, hours=hours % 24)
    if hours:
        return say("{hours} h {minutes} min", hours=hours, minutes=minutes % 60)
    return say("{n} min", n=minutes) if minutes else say("{n} s", n=int(seconds))
