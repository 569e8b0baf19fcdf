"""Every text is in a catalogue, and every catalogue is whole. `make catalogues` updates them."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages import Message

from bot.locales import ENGLISH, LANGUAGES
from bot.locales.catalogues import FOLDER, PHRASES
from scripts.catalogues import DOMAINS, ROOT, read, sources, templates

extracted = cache(templates)
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


def ids_of(catalogue):
    return {message.id for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    """A translation may start a place with a capital."""
    fields = (field for field in Formatter().parse(text) if field[1] is not None)
    return {(name, spec.replace("capital", "")) for _, name, spec, _ in fields}


def fixed_parts(text):
    return sorted(re.findall(r"</?\w[^>]*>|[<&]|(?<![\w<}])/[a-z]+", text))


def faults_of(message, is_prose=True):
    source = forms(message.id)[-1]
    optional = {("n", "")} if message.pluralizable else set()
    for text in forms(message.string):
        if message.fuzzy or not text:
            yield "untranslated"
        elif places(text) - optional != places(source) - optional:
            yield "other places"
        elif is_prose and fixed_parts(text) != fixed_parts(source):
            yield "other markup or commands"


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_template_is_up_to_date(domain):
    assert ids_of(read(FOLDER / f"{domain}.pot")) == ids_of(extracted()[domain])


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_whole_and_sound(language, domain):
    catalogue = read(FOLDER / language / f"{domain}.po")
    assert ids_of(catalogue) == ids_of(extracted()[domain]) and not catalogue.obsolete
    faults = {it.id: list(faults_of(it, domain != PHRASES)) for it in catalogue if it.id}
    assert {source: found for source, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_vocabulary_finds_as_many_numbers_as_its_source(language):
    def numbers(text):
        return {expression.count("#") for expression in text.split(",")}

    vocabularies = (it for it in read(FOLDER / language / f"{PHRASES}.po") if "=" not in it.id)
    counting = (it for it in vocabularies if it.id and 0 not in numbers(it.id))
    assert [it.id for it in counting if numbers(it.string) - numbers(it.id)] == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "untranslated"),
        ("<b>{nom}</b> : /help", "other places"),
        ("<b>{name}</b> : /aide", "other markup or commands"),
        ("<b>{name} : /help", "other markup or commands"),
        ("<b>{name}</b> & /help", "other markup or commands"),
    ],
)
def test_a_fault_is_found(translation, fault):
    assert list(faults_of(Message("<b>{name}</b>: /help", translation))) == [fault]


_TAKE_PROSE = {
    "markup",
    "Text",
    "tagged",
    "sentences",
    "lines",
    "paragraphs",
    "button",
    "Button",
    "allows",
}
_SHOWN_ERRORS = r"(?:Puzzle|Notation|Ambiguous|Illegal|Limit|OutOfTime|WrongGuess)Error"


def bypasses(code):
    """Calls that would show English that no catalogue has."""
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and call.args:
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in ("say", "plural") and not isinstance(call.args[0], ast.Constant):
                yield call.lineno
            if name in _TAKE_PROSE or re.fullmatch(_SHOWN_ERRORS, name):
                yield from (call.lineno for it in call.args[name == "tagged" :] if _is_prose(it))


def _is_prose(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    text = " ".join(
        str(part.value) for part in parts if isinstance(getattr(part, "value", None), str)
    )
    return re.search(
        r"(?<![\w/])(?!puzzlebot)[A-Za-z][a-z]+", re.sub(r"<[^>]*>|\{[^}]*\}|\{\w+:\w+", "", text)
    )


def test_no_source_bypasses_the_catalogues():
    for_a_terminal = {"cli", "command_line.py", "batch.py"}  # That stays in English.
    files = [it for it in sources() if it.suffix == ".py" and for_a_terminal.isdisjoint(it.parts)]
    found = [
        f"{file.relative_to(ROOT)}:{at}"
        for file in files
        for at in bypasses(file.read_text("utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "code",
    [
        'say(f"{n} points")',
        'raise LimitError(f"Up to {n}.")',
        'it.button("Again")',
        'markup("{n} left", n=1)',
    ],
)
def test_a_bypass_is_found(code):
    assert list(bypasses(code)) == [1]


def test_no_script_has_a_text_that_the_extractor_misses():
    scripts = "".join(file.read_text("utf-8") for file in sources() if file.suffix == ".js")
    said = set(re.findall(r'(?<![#\w])(?:say|plural)\(\s*"([^"]*)"', scripts))
    assert said == {forms(source)[0] for source in ids_of(extracted()["boards"])}
