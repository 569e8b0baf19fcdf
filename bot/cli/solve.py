"""`puzzlebot solve`: one puzzle or a file of them, read by the chat's own parser."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from msgspec import json

from bot.cli.terminal import open_input, print_html
from bot.puzzles import FACES
from bot.puzzles.face import Loaded
from bot.runtime.errors import SetupError
from bot.runtime.settings import budget_seconds
from solvers import Budget, PuzzleError
from solvers.text import MAX_CHARACTERS, decoded

_MOST_BYTES = 20 * 2**20


class Result(NamedTuple):
    output: str  # JSON, or HTML.
    failed: bool


@dataclass(frozen=True)
class Solver:
    kind: str
    seconds: float
    as_json: bool
    image: Path | None
    flags: tuple[str, ...]

    def __call__(self, source: str | bytes) -> Result:
        face = FACES[self.kind]
        try:
            loaded = self._loaded(source)
            answer = face.solve(loaded.puzzle, Budget(self.seconds), self.flags)
        except PuzzleError as error:
            output = _json({"error": str(error)}) if self.as_json else escape(f"Error: {error}")
            return Result(output, failed=True)
        if self.image:
            self.image.write_bytes(face.picture(answer))
        if self.as_json:
            fields = {"puzzle": str(loaded.puzzle), **face.fields(answer), **loaded.fields}
            return Result(_json(fields), failed=False)
        return Result(f"{loaded.remark}\n\n{face.html(answer)}".strip(), failed=False)

    def _loaded(self, source: str | bytes) -> Loaded[Any]:
        face = FACES[self.kind]
        if isinstance(source, str):
            return Loaded(face.parse(source))
        return face.load(source, Budget(self.seconds)) or Loaded(face.parse(decoded(source)))


def main(arguments: Namespace) -> int:
    if arguments.image and arguments.lines:
        raise SetupError("--image draws one puzzle, so it cannot go with --lines.")
    seconds = arguments.seconds or budget_seconds()
    flags = tuple(arguments.flags or ())
    if foreign := set(flags) - set(FACES[arguments.kind].flags):
        raise SetupError(f"--{min(foreign)} does not go with {arguments.kind}.")
    solver = Solver(arguments.kind, seconds, arguments.json, arguments.image, flags)
    failed = False
    with open_input(arguments.file) as source:
        if arguments.lines:
            results = _batch(solver, source, arguments.jobs)
        else:
            results = [solver(source.buffer.read(_MOST_BYTES + 1))]
        for result in results:
            failed |= result.failed
            if arguments.json:
                print(result.output)
            else:
                print_html(result.output + "\n" * arguments.lines)
    return int(failed)


def _batch(solver: Solver, source: TextIO, jobs: int) -> Iterable[Result]:
    if jobs > 1:
        from bot.cli.parallel import in_parallel

        results = in_parallel(solver, _lines(source), jobs)
    else:
        results = map(solver, _lines(source))
    if sys.stdout.isatty() or not sys.stderr.isatty():  # Answers on the screen are progress enough.
        return results
    from tqdm import tqdm

    return tqdm(results, total=_count(source), unit="puzzle")


def _count(source: TextIO) -> int | None:
    if not source.seekable():
        return None
    start = source.tell()
    count = sum(1 for _ in _lines(source))
    source.seek(start)
    return count


def _lines(source: TextIO) -> Iterator[str]:
    """Lines other than blanks and # comments. One past the limit is cut, and refused later."""
    while line := source.readline(MAX_CHARACTERS + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = source.readline(MAX_CHARACTERS)
        if line.strip() and not line.lstrip().startswith("#"):
            yield line.removesuffix("\n")


def _json(fields: dict[str, object]) -> str:
    return json.format(json.encode(fields), indent=0).decode()
