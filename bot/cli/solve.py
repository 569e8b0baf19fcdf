"""`puzzlebot solve`: one puzzle or a file of them, read by the chat's own parser."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BufferedReader, StringIO
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO, cast

from msgspec import json

from bot.cli.terminal import open_input, print_text, write_utf8
from bot.core.command_line import CommandLine, Loaded, SolveOptions
from bot.core.text import paragraphs
from bot.puzzles import PUZZLES
from bot.runtime.errors import SetupError
from bot.runtime.settings import budget_seconds
from solvers import Budget, LimitError, PuzzleError
from solvers.text import MAX_CHARACTERS, MAX_UPLOAD_BYTES, decoded

_LINES_AT_ONCE = 256
_SIGNATURE_BYTES = 32


class Result(NamedTuple):
    output: str  # JSON, or words.
    failed: bool


@dataclass(frozen=True)
class Solver:
    kind: str
    seconds: float
    as_json: bool
    image: Path | None
    options: SolveOptions

    @property
    def _command_line(self) -> CommandLine[Any, Any]:
        return PUZZLES[self.kind].command_line

    def __call__(self, lines: list[str]) -> list[list[Result]]:
        return list(map(list, self.results_of_each(lines)))

    def results_of_each(self, lines: list[str]) -> Iterator[Iterable[Result]]:
        for line, output in zip(lines, self._quick_outputs(lines), strict=True):
            yield (Result(output, False),) if output else self.results(line)

    def _quick_outputs(self, lines: list[str]) -> Sequence[str | None]:
        kind = self._command_line
        if self.options.flags or self.options.values:
            return [None] * len(lines)
        if self.as_json:
            return [_json(fields) if fields else None for fields in kind.quick_fields(lines)]
        return kind.quick_texts(lines)

    def results(self, source: str | bytes) -> Iterator[Result]:
        try:
            loaded = self._loaded(source)
            answers = self._command_line.answers(loaded.puzzle, Budget(self.seconds), self.options)
            for index, answer in enumerate(answers):
                if self.image and not index:
                    self.image.write_bytes(self._command_line.picture(answer))
                yield Result(self._output(loaded, answer), failed=False)
        except PuzzleError as error:
            output = _json({"error": str(error)}) if self.as_json else f"Error: {error}"
            yield Result(output, failed=True)

    def _output(self, loaded: Loaded[Any], answer: object) -> str:
        kind = self._command_line
        if self.as_json:
            return _json({"puzzle": str(loaded.puzzle), **kind.fields(answer), **loaded.fields})
        return paragraphs(loaded.remark, kind.text(answer)).plain()

    def _loaded(self, source: str | bytes) -> Loaded[Any]:
        kind = self._command_line.in_language(self.options.language)
        if isinstance(source, str):
            return Loaded(kind.parse(source))
        return kind.load(source, Budget(self.seconds)) or Loaded(kind.parse(decoded(source)))


def main(arguments: Namespace) -> int:
    options, seconds = _options(arguments), arguments.seconds or budget_seconds()
    solver = Solver(arguments.kind, seconds, arguments.json, arguments.image, options)
    streams = not set(options.flags).isdisjoint(PUZZLES[arguments.kind].command_line.streaming)
    _check_the_source(arguments)
    if arguments.json:
        write_utf8()
    failed, is_empty = False, True
    with open_input(arguments.file) as source:
        if arguments.lines:
            _check_it_is_text(source)
            results = chain.from_iterable(_batch(solver, source, arguments.jobs, streams))
        else:
            results = chain(solver.results(source.buffer.read(MAX_UPLOAD_BYTES + 1)))
        for result in results:
            failed, is_empty = failed or result.failed, False
            if arguments.json:
                print(result.output + "\n", end="", flush=streams)  # One write, not two.
            else:
                print_text(result.output + "\n" * (arguments.lines or streams))
    if is_empty:
        print("puzzlebot: I found no puzzles there.", file=sys.stderr)
    return int(failed)


def _check_the_source(arguments: Namespace) -> None:
    if arguments.file != "-" and not Path(arguments.file).exists():
        raise SetupError(f"{arguments.file}: No such file. A puzzle itself goes on standard input.")
    if arguments.more:
        raise SetupError(f"{arguments.more[0]}: Give one file at a time.")
    if arguments.file == "-" and sys.stdin.isatty():
        what = "a puzzle on each line" if arguments.lines else "the puzzle"
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Type {what}. {end} on an empty line ends the input.", file=sys.stderr)


def _check_it_is_text(source: TextIO) -> None:
    """Or a picture would give an error for each of its thousands of lines."""
    if decoded(cast(BufferedReader, source.buffer).peek()[:_SIGNATURE_BYTES]).count("\0") > 1:
        raise SetupError("--lines reads only text. Leave it out for any other kind of file.")


def _options(arguments: Namespace) -> SolveOptions:
    kind, flags = PUZZLES[arguments.kind].command_line, tuple(arguments.flags or ())
    values: dict[str, list[str]] = {}
    for name, value in arguments.values or ():
        values.setdefault(name, []).append(value)
    if foreign := {*flags, *values} - {*kind.flags, *kind.options}:
        raise SetupError(f"--{min(foreign)} does not go with {arguments.kind}.")
    if arguments.language and not kind.has_words:
        raise SetupError(f"--language does not go with {arguments.kind}.")
    if arguments.image and not kind.has_picture:
        raise SetupError(f"--image does not go with {arguments.kind}, which has no picture.")
    for_one = ["image"] * bool(arguments.image) + [n for n in values if kind.options[n].for_one]
    if for_one and arguments.lines:
        raise SetupError(f"--{for_one[0]} is for one puzzle, so it cannot go with --lines.")
    jobs = 1 if arguments.lines else arguments.jobs  # A batch has a process for each puzzle.
    spread = partial(_spread, jobs=jobs)
    kind.check(options := SolveOptions(flags, values, jobs, spread, arguments.language or ""))
    return options


def _spread(function: Callable[[Any], Any], items: Iterable[Any], jobs: int) -> Iterable[Any]:
    from bot.cli.parallel import in_parallel

    return in_parallel(function, items, jobs)


def _batch(solver: Solver, source: TextIO, jobs: int, streams: bool) -> Iterable[Iterable[Result]]:
    kind = PUZZLES[solver.kind].command_line
    # Answers on the screen are progress enough.
    shows_progress = sys.stderr.isatty() and not sys.stdout.isatty()
    total = _count(kind, source) if shows_progress else None
    results = _results(solver, source, jobs, streams)
    if not shows_progress:
        return results
    from tqdm import tqdm

    return tqdm(results, total=total, unit="puzzle")


def _results(
    solver: Solver, source: TextIO, jobs: int, streams: bool
) -> Iterable[Iterable[Result]]:
    puzzles = iter(_puzzles(PUZZLES[solver.kind].command_line, source))
    if streams:  # Another process could hand over a stream only by holding all of it.
        return map(solver.results, puzzles)
    if jobs > 1:
        from bot.cli.parallel import in_chunks

        return in_chunks(solver, puzzles, jobs)
    size = 1 if _is_a_dialogue(source) else _LINES_AT_ONCE
    chunks = iter(lambda: list(islice(puzzles, size)), [])
    return chain.from_iterable(map(solver.results_of_each, chunks))


def _is_a_dialogue(source: TextIO) -> bool:
    """Whether a person or a program may wait for each answer before sending the next line."""
    is_unbuffered = sys.stdout.isatty() or getattr(sys.stdout, "write_through", False)
    return is_unbuffered and not source.seekable()


def _count(kind: CommandLine[Any, Any], source: TextIO) -> int | None:
    if not source.seekable():
        return None
    start = source.tell()
    count = sum(1 for _ in _puzzles(kind, source))
    source.seek(start)
    return count


def _puzzles(kind: CommandLine[Any, Any], source: TextIO) -> Iterable[str]:
    try:
        return kind.records(source, partial(_lines, source))
    except LimitError as error:
        raise SetupError(str(error)) from None


def _lines(source: TextIO, head: str = "") -> Iterator[str]:
    """Lines that are not blank, starting with those of a `head` that was read already."""
    if head and not head.endswith("\n"):
        head += next(_cut_lines(source), "")
    lines = chain(_cut_lines(StringIO(head)), _cut_lines(source))
    return (line.removesuffix("\n") for line in lines if line.strip())


def _cut_lines(source: TextIO) -> Iterator[str]:
    """One past the limit is cut, and refused later."""
    while line := source.readline(MAX_CHARACTERS + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = source.readline(MAX_CHARACTERS)
        yield line


def _json(fields: dict[str, object]) -> str:
    """A `Wording` goes as its English."""
    return json.format(json.encode(fields, enc_hook=str), indent=0).decode()
