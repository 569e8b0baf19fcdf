"""The library's English sentences, which keep what a caller needs to translate them.

A source has `{named}` places. One takes Python's formats, `{items:and}` or `{items:or}`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

Value: TypeAlias = int | float | str | Sequence[int | str]


class Wording(str):
    """It is its English text. A value may be a `Wording` too; any other is the same everywhere."""

    __slots__ = ("plural", "source", "values")

    source: str  # A gettext message id.
    plural: str  # If not empty, the source for any count `n` but one.
    values: dict[str, Value]

    def __new__(
        cls, source: str, plural: str, values: dict[str, Value], english: str = ""
    ) -> "Wording":
        chosen = plural if plural and values["n"] != 1 else source
        self = str.__new__(cls, english or (_filled(chosen, values) if values else chosen))
        self.source, self.plural, self.values = source, plural, values
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Wording, (self.source, self.plural, self.values)


def say(source: str, /, **values: Value) -> Wording:
    """`source` must be a literal, to be extracted, and has no `<`, `>` or `&`."""
    return Wording(source, "", values)


markup = say  # For a source with no words, which is not extracted.


def plural(one: str, many: str, n: int, /, **values: Value) -> Wording:
    return Wording(one, many, {"n": n, **values})


def joined(between: str, parts: Iterable[str]) -> Wording:
    """Those of `parts` that are not empty. `str.join` would lose their sources."""
    kept = tuple(filter(None, parts))
    return Wording(f"{{parts:join{between}}}", "", {"parts": kept}, between.join(kept))


def sentences(*parts: str) -> Wording:
    return joined(" ", parts)


def capitalised(text: str) -> Wording:
    """With a capital first letter, in any language."""
    return markup("{text:capital}", text=text)


def _filled(source: str, values: dict[str, Value]) -> str:
    if ":" not in source:  # The tutor writes thousands of sentences, and most have no format.
        return source.format_map(values)
    return source.format_map(
        {name: it if type(it) is int else _Formatted(it) for name, it in values.items()}
    )


class _Formatted:
    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if spec in ("and", "or"):
            *most, last = map(str, value)
            return f"{', '.join(most)} {spec} {last}" if most else last
        if spec.startswith("join"):
            return spec.removeprefix("join").join(map(str, value))
        return f"{value[:1].upper()}{value[1:]}" if spec == "capital" else format(value, spec)
