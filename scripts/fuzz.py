"""Fuzz one family of parsers: `python -m scripts.fuzz TARGET [libFuzzer's options and folders]`.

It needs `pip install atheris`. Any input must be read, or refused with a `PuzzleError`, quickly.
What is read must read back the same from its own spelling, and a reply must be one Telegram takes.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import atheris
from msgspec import json

with atheris.instrument_imports(include=["bot", "solvers"]):
    from bot.commands import plans
    from bot.core.actions import RunTask, data_of_link, read_action
    from bot.core.addresses import Origin, Player
    from bot.core.events import JobDone
    from bot.core.incoming import ButtonPress, IncomingMessage, Span, Typed, split_command
    from bot.core.jobs import Job
    from bot.core.messages import Message, Subject
    from bot.core.preferences import Preferences
    from bot.core.rules import Move, Order
    from bot.locales import LANGUAGES, reading_in
    from bot.modes.dealing import outcome
    from bot.playground import limits, markup
    from bot.puzzles import COMMANDS, GAMES, PUZZLES
    from bot.puzzles.common.languages import request_for
    from bot.puzzles.work import perform
    from bot.runtime.games import Games
    from bot.runtime.store import SentMessage
    from bot.understanding.buttons import meaning as meaning_of_button
    from bot.understanding.meanings import Meaning
    from bot.understanding.routing import Router
    from solvers import Budget, PuzzleError, crossword, sudoku
    from solvers.clues import Clue
    from solvers.crossword.formats.to_play import read_to_play
    from solvers.sudoku import collection
    from solvers.words.merging import merged
    from solvers.words.surveys import surveyed

_MOST_SECONDS = 1  # Of CPU, under instrumentation, which is many times slower.
_ORIGIN, _PLAYER = Origin(1, private=True, message=2), Player(1, "Fuzz")
_LOOK_UPS = "clue", "pattern", "anagram", "word"
_EXAMPLES = [(name, one.text) for name, command in COMMANDS.items() for one in command.examples]
_READ = [COMMANDS[name].read(text) for name, text in _EXAMPLES]
_JOBS = [
    job
    for job in _READ
    if isinstance(job, Job) and job.payload and job.task in ("solve", "fill", "hint")
]


def grids(data: bytes) -> None:
    text = data.decode(errors="ignore")
    for parse in (*(kind.command_line.parse for kind in PUZZLES.values()), sudoku.parse_attempt):
        with suppress(PuzzleError):
            if isinstance(puzzle := parse(text), Clue):
                parse(str(puzzle))  # It is prose, in which a second reading may find a label.
                continue
            try:
                again = parse(str(puzzle))
            except PuzzleError as error:
                raise AssertionError(f"{puzzle} cannot be read back") from error
            assert str(again) == str(puzzle)
    list(collection.split(text))


@cache
def _deals() -> dict[str, Any]:
    jobs = {name: game.deal.job(Order()) for name, game in GAMES.items()}
    return {name: outcome(JobDone(perform(job, Budget()))) for name, job in jobs.items()}


def moves(data: bytes) -> None:
    """In each game: typed, or sent by a touch board, and as a button's key."""
    text = data.decode(errors="ignore")[:1000]
    for name, deal in _deals().items():
        rules = GAMES[name].rules
        rules.is_no_chatter(deal, text)
        rules.is_plainly_meant(deal, text)
        for move in (Move(text=text), Move(key=text[:64])):
            try:
                rules.apply(deal, rules.start(deal), move)
            except PuzzleError as error:
                _check(Message.of(error))


def crossword_files(data: bytes) -> None:
    with suppress(PuzzleError):
        read = crossword.read_file(data)
        assert crossword.read_file(crossword.write_ipuz(read)).grid.slots == read.grid.slots
        crossword.write_puz(read)
        read_to_play(data)


def look_ups(data: bytes) -> None:
    """Read and answered. The first byte picks the command."""
    name = _LOOK_UPS[data[0] % len(_LOOK_UPS)] if data else _LOOK_UPS[0]
    with suppress(PuzzleError):
        if isinstance(job := COMMANDS[name].read(data[1:].decode(errors="ignore")), Job):
            _check(json.decode(perform(job, Budget(0.2)), type=Message))


def commands(data: bytes) -> None:
    """The first byte picks the language, the puzzle last shown, and whether marks were eaten."""
    choice, text = data[0] if data else 0, data[1:].decode(errors="ignore")
    typed = Typed(text)
    if choice & 1 and text.isascii():
        eaten = markup.from_typing(text)
        bold = [one for one in eaten.entities if one["type"] == "bold"]
        spans = (Span(one["offset"], one["offset"] + one["length"], "**") for one in bold)
        typed = Typed(eaten.text, tuple(spans))
    command, _, typed = split_command(typed)
    job = _JOBS[choice // 2 % len(_JOBS)]
    shown = SentMessage(0, True, Subject(job.puzzle, job.payload, job.task))
    message = IncomingMessage(1, _ORIGIN, _PLAYER, 0, 0, command, typed)
    with reading_in(list(LANGUAGES)[choice // 16 % len(LANGUAGES)]):
        _check(Router(message, Games(), [shown]).meaning())
    if command in ("race", "match"):
        with suppress(PuzzleError):
            plans.read(command, typed.text, Preferences())


def buttons(data: bytes) -> None:
    text = data.decode(errors="ignore")
    for one in (text, data_of_link(text) or ""):
        press = ButtonPress(1, _ORIGIN, _PLAYER, 0, "1", one)
        _check(meaning_of_button(read_action(one), press))


def word_lists(data: bytes) -> None:
    with suppress(PuzzleError):
        survey = surveyed(data)
        words = merged(data, survey).entries["word"].tolist()
        assert all(survey.alphabet.decoded(word).isalpha() for word in words)


def _check(meaning: Meaning) -> None:
    if isinstance(meaning, Message):
        limits.formatted(meaning.text.html(), "HTML", limits.TEXT)


def _seeds(target: Callable[[bytes], None]) -> list[bytes]:
    marks = "\n".join(" ".join(["123", "45", "6"] * 3) for _ in range(9))
    others = ["1..4\n..1.\n.1..\n4..1", "1G" + "." * 254, marks, "r4c7 5, D7 5", "ban EMMA"]
    typed = [*(f"/{name} {text}" for name, text in _EXAMPLES), "/race 2 large 45s", "/match LLNC"]
    typed += "ein schweres Sudoku bitte", "сделай сорок из 5 8 2", "rappelle-moi à 8h", "Pet (3)"
    words = {language: "дом" if language == "ru" else "sol" for language in LANGUAGES}
    asked = _EXAMPLES + [
        (name, f"{word}{gap} {request_for(language)}")
        for language, word in words.items()
        for name, gap in (("word", ""), ("anagram", ""), ("pattern", "?"))
    ]
    workings = "(100+25)*7", "100+25=125x7=875", "100 × 9 = 900\n900 − 7 = 893"
    filled = crossword.Crossword(crossword.parse("CAT/O#O/WOW"), {"1 across": "Pet"})
    tasks = [
        RunTask(job.puzzle, handler.task.name, 1, job.payload).data
        for job in _JOBS
        for handler in PUZZLES[job.puzzle].handlers
        if handler.task.on_buttons
    ]
    seeds: dict[Callable[[bytes], None], Sequence[str | bytes]] = {
        grids: [*(text for _, text in _EXAMPLES), *others],
        moves: [
            *workings,
            "plane",
            "r4c7 5, D7 5",
            "r1c1 125?",
            "1a OCEAN",
            "reveal 2d 3",
            "4 7 8",
        ],
        crossword_files: [
            crossword.write_ipuz(filled),
            crossword.write_puz(filled),
            "Title: A\n\n\nCAT\nO#O\nWOW\n\n\nA1. Pet ~ CAT",
        ],
        commands: [f"{chr(7 * n % 128)}{text}" for n, text in enumerate([*typed, *others])],
        look_ups: [chr(_LOOK_UPS.index(name)) + it for name, it in asked if name in _LOOK_UPS],
        buttons: [*tasks, "try:numbers:0", "do:/numbers 2 large", "play:sudoku:2:=55", "stop:2"],
        word_lists: ["\ufeffCafé;60\r\nr2d2\nice cream,50\nO'Neil\t3\n# note\n"],
    }
    return [it.encode() if isinstance(it, str) else it for it in seeds[target]]


def main() -> None:
    every = grids, moves, commands, look_ups, buttons, word_lists, crossword_files
    targets = {one.__name__: one for one in every}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(f"The targets are: {', '.join(targets)}")
    target = targets[sys.argv[1]]

    _deals()
    seeds = _seeds(target)
    for seed in seeds:  # Loading what it needs is not timed.
        target(seed)

    def timed(data: bytes) -> None:
        began = time.process_time()
        target(data)
        assert time.process_time() - began < _MOST_SECONDS, "too slow"

    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds):
            Path(folder, str(number)).write_bytes(seed)
        atheris.Setup(
            [sys.argv[0], "-max_len=4096", "-len_control=0", *sys.argv[2:], folder], timed
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
