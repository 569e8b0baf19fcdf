"""Expanding a Hunspell dictionary into its forms, each with the flag and tags of its ending."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path("/usr/share/hunspell")
_LONGEST_CONDITION = 7


class Stem(NamedTuple):
    word: str
    flags: tuple[str, ...]
    tags: str


class Affix(NamedTuple):
    stripped: str
    added: str
    further_flags: tuple[str, ...]
    condition: re.Pattern[str]
    tags: str


class Hunspell:
    def __init__(self, name: str) -> None:
        rules = (_FOLDER / f"{name}.aff").read_text("utf-8-sig")
        self._flag = re.compile(".." if "\nFLAG long" in rules else ".")
        self._lines = (_FOLDER / f"{name}.dic").read_text("utf-8-sig").splitlines()[1:]
        self._affixes: defaultdict[tuple[str, str], list[Affix]] = defaultdict(list)
        for fields in map(str.split, rules.splitlines()):
            if len(fields) > 4 and fields[0] in ("PFX", "SFX") and "-" not in fields[3]:
                self._affixes[fields[0], fields[1]].append(self._affix(*fields))
        self._fitting = lru_cache(None)(self._suffixes_for)

    def stems(self) -> Iterator[Stem]:
        for line in self._lines:
            if found := re.fullmatch(r"(\w+)(?:/(\S+))?(?:\s+(\w\w:.*|\[.*))?\s*", line):
                yield Stem(found[1], tuple(self._flag.findall(found[2] or "")), found[3] or "")

    def suffixed(self, word: str, flags: Collection[str]) -> Iterator[tuple[str, str, str]]:
        """Each form, with the flag that made it and its tags."""
        for flag in flags:
            for affix in self._fitting(flag, word[-_LONGEST_CONDITION:]):
                form = word.removesuffix(affix.stripped) + affix.added
                yield form, flag, affix.tags
                for further, last, tags in self.suffixed(form, affix.further_flags):
                    yield further, flag + last, tags

    def prefixed(self, stem: Stem) -> Iterator[Stem]:
        """The stem itself, and then with each of its prefixes."""
        yield stem
        for flag in stem.flags:
            for affix in self._affixes["PFX", flag]:
                if affix.condition.match(stem.word):
                    yield stem._replace(word=affix.added + stem.word.removeprefix(affix.stripped))

    def _suffixes_for(self, flag: str, ending: str) -> list[Affix]:
        fitting = (one for one in self._affixes["SFX", flag] if ending.endswith(one.stripped))
        return [affix for affix in fitting if affix.condition.search(ending)]

    def _affix(self, kind: str, _: str, stripped: str, added: str, where: str, *tags: str) -> Affix:
        added, _, flags = added.partition("/")
        return Affix(
            stripped.strip("0"),
            added.strip("0"),
            tuple(self._flag.findall(flags)),
            re.compile(where + "$" * (kind == "SFX")),
            " ".join(tags),
        )
