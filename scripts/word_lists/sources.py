"""Each language's words, as families of forms, read from the packages that hold them."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pymorphy3 import MorphAnalyzer

from scripts.word_lists.hunspell import Hunspell

_PLAIN_LISTS = Path("/usr/share/dict")


class Family(NamedTuple):
    head: str
    forms: set[str]
    fit_to_set: set[str]  # The forms that this language's games use.
    is_name: bool = False


def _name(word: str) -> Family:
    return Family(word.lower(), set(), set(), is_name=True)


def _plain_list(name: str) -> set[str]:
    return set((_PLAIN_LISTS / name).read_text("utf-8").split())


def spanish() -> Iterator[Family]:
    """As in Cifras y letras, no plural or conjugated form is set. None has a pronoun attached."""
    hunspell, headwords = Hunspell("es_ES"), _plain_list("spanish")
    for listed in hunspell.stems():
        if not listed.word.islower():
            yield _name(listed.word)
            continue
        for word, flags, _ in hunspell.prefixed(listed):
            made = list(hunspell.suffixed(word, [flag for flag in flags if flag.isascii()]))
            fit = {form for form, flag, _ in made if flag in "ABCDFGJKLMOPQT" and form[-1] != "s"}
            is_head = bool(flags) or word in headwords  # The rest are mostly irregular forms.
            yield Family(word, {word, *(one[0] for one in made)}, fit | {word} if is_head else fit)
            headwords.discard(word)
    yield from (Family(word, {word}, set()) for word in headwords if len(word) > 3)


def french() -> Iterator[Family]:
    """As in Des chiffres et des lettres, a verb is set only as an infinitive or a participle."""
    hunspell = Hunspell("fr")
    conjugated = re.compile(r"po:(ipre|iimp|ipsi|ifut|cond|spre|simp|impe)")
    for word, flags, tags in hunspell.stems():
        if not word.islower():
            yield _name(word)
        elif "||" not in flags and not re.search(
            r"po:(nbro|pfx|sfx|err|sign)|^po:(loc|titr)", tags
        ):
            made = [(form, how) for form, _, how in hunspell.suffixed(word, flags)]
            made += [] if "()" in flags and made else [(word, tags)]
            fit = {form for form, how in made if "po:ppas" in how or not conjugated.search(how)}
            yield Family(word, {form for form, _ in made}, fit)


def german() -> Iterator[Family]:
    """Only base forms are set. Every noun has a capital, so Wiktionary says which are names."""
    hunspell = Hunspell("de_DE")
    for listed in hunspell.stems():
        if listed.word.islower() and not {"o", "d"} & set(listed.flags):  # Parts of compounds.
            for word, flags, _ in hunspell.prefixed(listed):
                own = set() if "h" in flags else {word}
                forms = {form for form, _, _ in hunspell.suffixed(word, set(flags) - set("fj"))}
                yield Family(word, forms | own, own)
    yield from _german_nouns(_plain_list("ngerman"))


def _german_nouns(checked: set[str]) -> Iterator[Family]:
    with (files("german_nouns") / "nouns.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            head, kinds = row["lemma"], set(row["pos"].split(","))
            if kinds & {"Toponym", "Vorname", "Nachname", "Eigenname"}:
                yield _name(head)
            elif kinds <= {"Substantiv", "adjektivische Deklination"} and head.istitle():
                forms = {form for case, form in row.items() if "iv " in case and form.istitle()}
                yield Family(head, {head, *forms}, {head} & checked)


def portuguese() -> Iterator[Family]:
    """Portugal's and Brazil's spellings both count. No plural or conjugated form is set."""
    yield from _of_portugal(Hunspell("pt_PT"))
    hunspell = Hunspell("pt_BR")
    for word, flags, _ in hunspell.stems():
        if not word.islower():
            yield _name(word)
        elif flags and len(word) > 2 and not {"ý", "Ý"} & set(flags):  # Abbreviations have none.
            made = hunspell.suffixed(word, set(flags) - set("589kmnopqrsv"))  # Those add hyphens.
            yield Family(word, {word, *(form for form, _, _ in made)}, set())


def _of_portugal(hunspell: Hunspell) -> Iterator[Family]:
    for listed in hunspell.stems():
        if not listed.word.islower():
            yield _name(listed.word)
        elif not re.search("ABR=|CAT=(pref|punct|np)|SEM=sigla", listed.tags):
            for word, flags, tags in hunspell.prefixed(listed):
                made = [(form, how) for form, _, how in hunspell.suffixed(word, flags)]
                made.append((word, tags.rpartition("$")[2]))
                fit = {form for form, how in made if not re.search(r"\bP=|N=p|GR=", how)}
                yield Family(word, {form for form, _ in made}, fit)


def russian() -> Iterator[Family]:
    """As in Erudit and in crosswords, only common nouns in their dictionary form are set."""
    names = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
    improper = {"Abbr", "Init", "Erro", "Dist", "Arch", "Infr", "Cmp2", "V-be", "V-ie", "V-bi"}
    families: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for form, tag, head, _, _ in MorphAnalyzer().dictionary.iter_known_words():
        if not names.isdisjoint(tag.grammemes):
            families[form, "name"] = set()
        elif improper.isdisjoint(tag.grammemes) or ("Infr" in tag and form == head):
            families[head, "noun" if "NOUN" in tag else "other"].add(form)
    for (head, kind), forms in families.items():
        yield Family(head, forms, {head} & forms if kind == "noun" else set(), kind == "name")


SOURCES: dict[str, Callable[[], Iterator[Family]]] = {
    "es": spanish,
    "fr": french,
    "de": german,
    "pt": portuguese,
    "ru": russian,
}
