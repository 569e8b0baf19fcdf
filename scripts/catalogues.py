"""Bring the templates and every language's catalogues up to date with the source."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.locales import ENGLISH, LANGUAGES
from bot.locales.catalogues import BOARDS, FOLDER, MESSAGES, PHRASES

ROOT = FOLDER.parents[1]
DOMAINS = MESSAGES, BOARDS, PHRASES

_KEYWORDS = {"say": None, "plural": (1, 2)}
_OPTIONS = {"parse_template_string": True}
_VOCABULARIES = "phrases.py", "own_phrases.py", "vocabulary.py"
_NEVER = datetime(2026, 1, 1, tzinfo=UTC)  # A date that changed would make every run a change.


def sources() -> Iterator[Path]:
    for package in ("bot", "solvers"):
        found = (ROOT / package).rglob("*")
        kept = (it for it in found if it.suffix in (".py", ".js") and "playground" not in it.parts)
        yield from sorted(kept)


def _domain_of(file: Path) -> str:
    if file.suffix == ".js":
        return BOARDS
    return PHRASES if file.name in _VOCABULARIES and ROOT / "bot" in file.parents else MESSAGES


def _empty(language: str | None = None) -> Catalog:
    return Catalog(
        language,
        header_comment="# puzzlebot. See docs/languages.md before you change this file.",
        project="puzzlebot",
        version="0",
        msgid_bugs_address="",
        creation_date=_NEVER,
        revision_date=_NEVER,
        last_translator="a language model",
        language_team="none",
        fuzzy=False,
    )


def templates() -> dict[str, Catalog]:
    found = {domain: _empty() for domain in DOMAINS}
    for file in sources():
        method = "python" if file.suffix == ".py" else "javascript"
        for _, source, comments, _ in extract_from_file(
            method, file, _KEYWORDS, ["Translators:"], _OPTIONS, strip_comment_tags=True
        ):
            place = [(file.relative_to(ROOT).as_posix(), 0)]
            message = found[_domain_of(file)].add(source, None, place, auto_comments=comments)
            message.flags.discard("python-format")  # A percent sign is only that.
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def spelled(catalogue: Catalog) -> bytes:
    stream = BytesIO()
    write_po(stream, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return stream.getvalue()


def main() -> None:
    for domain, template in templates().items():
        (FOLDER / f"{domain}.pot").write_bytes(spelled(template))
        for language in LANGUAGES.keys() - {ENGLISH}:
            file = FOLDER / language / f"{domain}.po"
            catalogue = read(file) if file.exists() else _empty(language)
            catalogue.update(template, no_fuzzy_matching=True)
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(spelled(catalogue))


if __name__ == "__main__":
    main()
