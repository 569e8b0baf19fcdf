"""Build `solvers/clues/data`: `python -m scripts.clues SHARE MOBY`.

SHARE is `/usr/share`, with Debian's `wordnet-base` and `wordnet-sense-index` installed. MOBY is
the folder of npm's `moby`. The Python packages are in `requirements.txt`.
"""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.clues import sources, tables
from scripts.clues.fallbacks import Fallbacks
from scripts.clues.phrasing import Forms
from scripts.clues.suggestions import Suggester, only_suggested
from scripts.clues.vectors import vector_rows
from scripts.text_files import write
from solvers.clues import data_files


def suggestion_rows(senses: dict[str, sources.Sense], forms: Forms) -> list[tuple[str, ...]]:
    suggester = Suggester(senses, forms)
    clues = {entry: some for entry, *some in (*suggester.rows(), *only_suggested())}
    fallbacks = Fallbacks(suggester, (*senses.values(), *tables.idioms()), forms, clues)
    return sorted((*((entry, *some) for entry, some in clues.items()), *fallbacks.rows()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", type=Path)
    parser.add_argument("moby", type=Path)
    parser.add_argument("files", nargs="*", help="only these, such as suggestions")
    options = parser.parse_args()
    senses, forms = sources.wordnet(options.share / "wordnet"), sources.inflections()
    builds: dict[Path, Callable[[], Iterable[Iterable[object]]]] = {
        data_files.SUGGESTIONS: lambda: suggestion_rows(senses, forms),
        data_files.SENSES: lambda: tables.sense_rows(senses),
        data_files.FORMS: lambda: tables.form_rows(forms),
        data_files.WORDS: tables.word_rows,
        data_files.PAIRS: tables.pair_rows,
        data_files.THESAURUS: lambda: tables.thesaurus_rows(options.moby),
        data_files.VECTORS: lambda: vector_rows(tables.words_for_vectors(senses, forms)),
    }
    for file, rows in builds.items():
        if not options.files or file.name.partition(".")[0] in options.files:
            write(file, rows())


if __name__ == "__main__":
    main()
