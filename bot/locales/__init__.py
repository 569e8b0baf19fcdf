"""The languages, and which of them is being read. See docs/languages.md."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

_Result = TypeVar("_Result")

ENGLISH = "en"  # The source language, which needs no catalogue.
PSEUDO = "xx"  # English made long and strange, to show what would not fit or not be translated.

LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ru": "Русский",
}

_reader = ContextVar("reader", default=ENGLISH)


def reader() -> str:
    """The language of whoever the present work is for. Each edge sets it, by `reading_in`."""
    return _reader.get()


def spoken(language: str = "") -> str:
    """That of the reader's own words and phrases."""
    language = language or reader()
    return ENGLISH if language == PSEUDO else language


@contextmanager
def reading_in(language: str) -> Iterator[None]:
    before = _reader.set(language or ENGLISH)
    try:
        yield
    finally:
        _reader.reset(before)


def nearest(code: str | None) -> str:
    """Ours for one of Telegram's codes, such as `pt-br`. It is empty if no code was given."""
    language = re.split("[-_]", (code or "").lower())[0]
    return language if language in LANGUAGES or not language else ENGLISH


def for_each_language(function: Callable[[], _Result]) -> Callable[[], _Result]:
    """Caches a result that depends on the reader's language."""
    cached = cache(lambda _: function())
    return lambda: cached(reader())
