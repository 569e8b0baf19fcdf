"""Buttons that show more of a puzzle. Each carries its puzzle, so no game need be kept."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from bot.core.values import Button, Job, Message

BUTTON = "v"
_Item = TypeVar("_Item")


def view(label: str, job: Job, task: str, page: int = 0, *, here: bool = False) -> Button:
    """Page 0 opens a new message; any other takes this one's place.

    A group's go to the private chat, unless they belong `here`.
    """
    data = f"{BUTTON}:{job.puzzle}:{task}:{page}:{job.spelling.replace(' target ', '=')}"
    return Button(label, data, to_private=job.in_group and not here)


def challenge(html: str, job: Job, task: str = "play") -> Message:
    """For a chat that the bot is not in, so its button opens the private one."""
    return Message(html, buttons=rows(view("Have a go", replace(job, in_group=True), task)))


def rows(*buttons: Button | None) -> tuple[tuple[Button, ...], ...]:
    row = tuple(button for button in buttons if button)
    return (row,) if row else ()


def page_of(
    job: Job, items: Sequence[_Item], size: int
) -> tuple[int, Sequence[_Item], tuple[tuple[Button, ...], ...]]:
    """The index of the page's first item, its items, and the buttons that turn it."""
    last = max(1, ceil(len(items) / size))
    page = min(job.page, last)
    back = view("Previous", job, job.task, page - 1) if page > 1 else None
    on = view(f"Next ({page + 1} of {last})", job, job.task, page + 1) if page < last else None
    return (page - 1) * size, items[(page - 1) * size : page * size], rows(back, on)


def hidden(html: str, *, when: bool) -> str:
    """Telegram cannot hide code, so `html` must hold none."""
    return f"<tg-spoiler>{html}</tg-spoiler>" if when and html else html


def folded(html: str) -> str:
    """Telegram shows its first three lines, and the rest on a tap."""
    return f"<blockquote expandable>{html}</blockquote>"
