"""What a person reads. It is put into their language only as it leaves, so logic never reads prose.

A source is English HTML with `{named}` places. A `str` that fills one is escaped, so it stays text.
A place takes Python's formats, `{count:,}`, `{items:and}`, `{items:or}`, `{day:date}` or
`{code:language}`.
"""

import html
import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import MAX_PREC, localcontext
from string import Formatter
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from bot.locales import ENGLISH, reader, spoken
from bot.locales.catalogues import MESSAGES, catalogue
from solvers.wording import Wording


class Text(Struct, frozen=True, omit_defaults=True):
    source: str = ""
    values: tuple[tuple[str, "Value"], ...] = ()
    plural: str = ""  # The source for any count `n` but one.

    def __bool__(self) -> bool:
        return bool(self.source)

    def __str__(self) -> str:
        return self.plain()

    def html(self, language: str = "", domain: str = MESSAGES) -> str:
        """By default, in the reader's language."""
        language, values = language or reader(), dict(self.values)
        known = catalogue(language, domain)
        if self.plural and isinstance(count := values["n"], int):
            source = known.ngettext(self.source, self.plural, count)
        else:
            source = self.source and known.gettext(self.source)
        return _Filler(language, domain).vformat(source, (), values)

    def plain(self, language: str = "") -> str:
        return html.unescape(re.sub("<[^>]*>", "", self.html(language)))

    def length(self, language: str = "") -> int:
        """As Telegram counts it."""
        return len(self.plain(language).encode("utf-16-le")) // 2


Value: TypeAlias = int | float | str | Text | tuple[str | Text, ...]
Values: TypeAlias = dict[str, Value]
Part: TypeAlias = Text | str | Literal[False] | None


def say(source: str, /, **values: Value) -> Text:
    """Prose. `source` must be a literal, for `make catalogues` to find."""
    return Text(source, _kept(values))


markup = say  # For a source with no words, which is not extracted.


def plural(one: str, many: str, n: int, /, **values: Value) -> Text:
    return Text(one, _kept({"n": n, **values}), many)


def _kept(values: Mapping[str, Any]) -> tuple[tuple[str, Value], ...]:
    return tuple([(name, _translatable(value)) for name, value in values.items()])


def _translatable(value: Any) -> Any:
    """The library's sentences become texts, wherever they stand."""
    if isinstance(value, Wording):
        return Text(value.source, _kept(value.values), value.plural) if value else ""
    if isinstance(value, tuple | list):
        return tuple([str(it) if type(it) is int else _translatable(it) for it in value])
    return value


def joined(between: str, parts: Iterable[Part]) -> Text:
    """Those of `parts` that are not empty."""
    kept = tuple(part for part in parts if part)
    return markup(f"{{parts:join{between}}}", parts=kept) if kept else Text()


def sentences(*parts: Part) -> Text:
    return joined(" ", parts)


def lines(*parts: Part) -> Text:
    return joined("\n", parts)


def paragraphs(*parts: Part) -> Text:
    return joined("\n\n", parts)


def capitalised(text: Text | str) -> Text:
    """With a capital first letter, in any language."""
    return markup("{text:capital}", text=text)


def tagged(tag: str, content: Text | str) -> Text:
    """In an HTML element, such as `b` or `code`."""
    source = f"<{tag}>{{content}}</{tag.split()[0]}>"
    return markup(source, content=content) if content else Text()


def verbatim(data: str) -> Text:
    """Prose that needs no translation: a meaning or a clue, or what has had one already."""
    return markup("{verbatim}", verbatim=data) if data else Text()


def from_html(finished: str) -> Text:
    return markup("{finished:html}", finished=finished)


def text_of(error: Exception) -> Text:
    """The bot raises its errors with a `Text`, and the library with a `Wording`."""
    said = error.args[0]
    return (
        said if isinstance(said, Text) else sentences(said if isinstance(said, str) else str(error))
    )


class _Filler(Formatter):
    def __init__(self, language: str, domain: str) -> None:
        self._language, self._domain = language, domain

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "capital":
            words = self.format_field(value, "")
            return words[:1].upper() + words[1:]
        if isinstance(value, Text):
            return value.html(self._language, self._domain)
        if isinstance(value, tuple):
            value = [self.format_field(item, "") for item in value]
        if format_spec.startswith("join"):
            return format_spec.removeprefix("join").join(value)
        if format_spec == "html":
            return str(value)
        is_a_fraction = isinstance(value, float) and spoken(self._language) != ENGLISH
        if is_a_fraction or format_spec in (",", "and", "or", "date", "language"):
            return _by_locale(value, format_spec, spoken(self._language))
        return html.escape(format(value, format_spec), quote=False)


def _by_locale(value: Any, kind: str, language: str) -> str:
    from babel import Locale, dates, lists, numbers  # Slow to load, and most replies need none.

    locale = Locale.parse("en_GB" if language == ENGLISH else language)
    match kind:
        case "date":
            return dates.format_date(date.fromisoformat(value), "long", locale)
        case "language":
            return str(locale.languages[value])
        case ",":
            with localcontext(prec=MAX_PREC):  # A count of fills can have any number of digits.
                return numbers.format_decimal(value, locale=locale)
        case "and" | "or":
            return lists.format_list(value, "or" if kind == "or" else "standard", locale)
    return format(value, kind).replace(".", numbers.get_decimal_symbol(locale))
