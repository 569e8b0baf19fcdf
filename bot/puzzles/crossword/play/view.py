"""A game's board in the chat: what to draw, its page of clues, and its buttons."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from bot.core import names
from bot.core.games import RESUME, ChatView, Keys, Scene
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.rules import GIVE_UP, HINT, UNDO, Move
from bot.core.standings import stopwatch
from bot.core.text import (
    Text,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
    verbatim,
)
from bot.puzzles.crossword.play import rules, tasks
from bot.puzzles.crossword.play.notation import CHECK, REVEAL, SHOW
from bot.puzzles.crossword.play.pages import pages_of
from bot.puzzles.crossword.play.puzzle import EMPTY, Clue, CrosswordDeal, Puzzle
from bot.puzzles.crossword.play.rules import Solving
from solvers.crossword.rules import BLOCK

_Scene: TypeAlias = Scene[CrosswordDeal, Solving]
_Row: TypeAlias = list[tuple[Text | str, str]]

NO_CLUE = say("(no clue)")
_NO_PICTURE = say("I couldn't draw the grid just now. Your game is safe, so go on.")
_ENUMERATED = re.compile(r"\(\d[\d, -]*\)$")
_MOST_CREDITED, _MOST_CROSSED, _KEYS_A_ROW = 8, 3, 5


class CrosswordView(ChatView[CrosswordDeal, Solving]):
    can_pause = True

    def work(self, scene: _Scene) -> Job:
        puzzle, position = scene.deal.puzzle, scene.position
        if _is_paused(scene):
            return tasks.BOARD.job(tasks.Board(puzzle.unsolved, puzzle.width))
        is_lit = not scene.ending and len(position.latest.cells) < len(puzzle.cells)
        lit, sure = position.latest.cells if is_lit else (), position.sure
        marks = puzzle.circled, lit, position.wrong, sure, position.revealed
        return tasks.BOARD.job(tasks.Board(position.entries, puzzle.width, *marks))

    def show(self, scene: _Scene, drawn: Message) -> Message:
        if _is_paused(scene):
            text = say("<b>Paused</b> at {time}.", time=stopwatch(scene.seconds))
            return Message(text, drawn.photo, scene.buttons([[(say("Resume"), RESUME)]]))
        return Message(
            _ended(scene) if scene.ending else _playing(scene, drawn),
            drawn.photo,
            () if scene.ending else scene.buttons(_keys(scene.deal.puzzle, scene.position)),
            interim=drawn.photo is None,
            in_words=tagged("pre", _in_rows(scene.position.entries, scene.deal.puzzle.width)),
        )

    def remark(self, deal: CrosswordDeal, position: Solving, move: Move) -> Text:
        if move.key.startswith((rules.PAGE, rules.PLAY_ON)):
            return Text()
        return note_on(deal.puzzle, position) or _left(deal.puzzle, position)


def clue_lists(clues: Iterable[Clue], entries: str) -> Text:
    headings = {True: say("<b>Across</b>"), False: say("<b>Down</b>")}
    return lines(
        *(
            lines(headings[is_across], *(_clue_line(clue, entries) for clue in some))
            for is_across, some in groupby(clues, lambda clue: clue.is_across)
        )
    )


def with_length(clue: Clue) -> str:
    return clue.text if _ENUMERATED.search(clue.text) else f"{clue.text} ({len(clue.cells)})"


def note_on(puzzle: Puzzle, position: Solving) -> Text:
    latest = position.latest
    if latest.verb == GIVE_UP:
        return say("That ends the game and shows the solution. Are you sure?")
    if latest.verb == rules.WHICH:
        example = f"{REVEAL} {puzzle.clues[0].name} 2"
        return say("Which word? For one letter, send <code>{it}</code>.", it=example)
    if latest.verb == CHECK:
        return _checked(position)
    is_full = EMPTY not in position.entries and latest.verb != SHOW
    return sentences(
        _crossed(puzzle, position), is_full and say("The grid is full, but not quite right.")
    )


def _checked(position: Solving) -> Text:
    cells = [cell for cell in position.latest.cells if position.entries[cell] != EMPTY]
    if wrong := len(set(cells).intersection(position.wrong)):
        return plural(
            "{n} letter is wrong, and is struck out.",
            "{n} letters are wrong, and are struck out.",
            wrong,
        )
    return plural("{n} letter checked: it is right.", "{n} letters checked: all right.", len(cells))


def _crossed(puzzle: Puzzle, position: Solving) -> Text:
    crossed = position.latest.crossed
    if len(crossed) > _MOST_CROSSED:
        return plural(
            "That changed {n} crossing word.", "That changed {n} crossing words.", len(crossed)
        )
    now = (
        say("{slot} to {word}", slot=name, word=puzzle.named[name].word_in(position.entries))
        for name in crossed
    )
    return say("That changed {words:and}.", words=tuple(now)) if crossed else Text()


def _is_paused(scene: _Scene) -> bool:
    return scene.is_paused and not scene.ending


def _left(puzzle: Puzzle, position: Solving) -> Text:
    left = sum(EMPTY in clue.word_in(position.entries) for clue in puzzle.clues)
    return plural("{n} word to go", "{n} words to go", left)


def _in_rows(entries: str, width: int) -> str:
    rows = (entries[start : start + width] for start in range(0, len(entries), width))
    return "\n".join(rows).replace(BLOCK, "■")


def _clue_line(clue: Clue, entries: str) -> Text:
    """The letters so far take the place of its length."""
    word = clue.word_in(entries)
    held = bool(word.strip(EMPTY)) and tagged("code", word.replace(EMPTY, "·"))
    text = clue.text if held else with_length(clue).strip()
    return sentences(
        markup("<b>{n}</b>", n=clue.name), not clue.text and NO_CLUE, verbatim(text), held
    )


def _playing(scene: _Scene, drawn: Message) -> Text:
    puzzle, position = scene.deal.puzzle, scene.position
    status = tagged("b", scene.deal.title), _left(puzzle, position), stopwatch(scene.seconds)
    page = pages_of(puzzle)[position.page]
    note = note_on(puzzle, position) if drawn.photo else _NO_PICTURE
    is_new = not (position.moves or position.helps)
    return lines(
        joined(" · ", status),
        clue_lists(page.clues, position.entries),
        tagged("i", page.notes),
        tagged("b", note) or (is_new and _how_to_play(scene)),
        is_new and scene.deal.dictionary,
    )


def _how_to_play(scene: _Scene) -> Text:
    slot = scene.deal.puzzle.clues[0].name
    if scene.origin.private:
        return say("Type an answer as <code>{slot} WORD</code>.", slot=slot)
    return say("Anyone can reply with an answer, as <code>{slot} WORD</code>.", slot=slot)


def _keys(puzzle: Puzzle, position: Solving) -> Keys:
    play_on = say("Play on"), rules.PLAY_ON
    if position.latest.verb == GIVE_UP:  # A second tap, on the old keys too, must not end it.
        return [
            [(say("Yes, give up"), rules.SURRENDER), play_on],
            [(say("Reveal a word"), rules.WHICH)],
        ]
    if position.latest.verb == rules.WHICH:
        return *_words_to_reveal(pages_of(puzzle)[position.page].clues, position), [play_on]
    helps: _Row = [(say("Check"), CHECK), (say("Hint"), HINT), (say("Reveal"), rules.WHICH)]
    rows = _turning(puzzle, position), helps, [(say("Undo"), UNDO), (say("Give up"), GIVE_UP)]
    return filter(None, rows)


def _words_to_reveal(clues: Sequence[Clue], position: Solving) -> list[_Row]:
    unsure = [clue.name for clue in clues if not set(clue.cells) <= set(position.sure)]
    keys: _Row = [(name, f"{REVEAL} {name}") for name in unsure]
    return [keys[start : start + _KEYS_A_ROW] for start in range(0, len(keys), _KEYS_A_ROW)]


def _turning(puzzle: Puzzle, position: Solving) -> _Row:
    """To the pages on either side, and to the first of the other direction."""
    pages, here = pages_of(puzzle), position.page
    ways = [page.clues[0].is_across if page.clues else None for page in pages]
    wanted = [(here - 1) % len(pages), (here + 1) % len(pages)]
    wanted += [ways.index(way) for way in (True, False) if way in ways and way != ways[here]]

    def label(clues: Sequence[Clue]) -> Text | str:
        return f"{clues[0].name}–{clues[-1].name}" if clues else say("Notes")

    return [(label(pages[at].clues), f"{rules.PAGE} {at}") for at in sorted({*wanted} - {here})]


def _ended(scene: _Scene) -> Text:
    title, helps, time = scene.deal.title, scene.position.helps, stopwatch(scene.seconds)
    if scene.ending == "given up":
        opening = say("<b>{title}</b>, given up after {time}.", title=title, time=time)
        return sentences(opening, say("Here is the solution."))
    praise = say("<b>Solved in {time}</b>, with no hints. Well done!", time=time)
    if helps:
        praise = plural(
            "<b>Solved in {time}</b>, with {n} hint or check. Well done!",
            "<b>Solved in {time}</b>, with {n} hints or checks. Well done!",
            helps,
            time=time,
        )
    return paragraphs(lines(praise, title), not scene.origin.private and _credits(scene))


def _credits(scene: _Scene) -> Text:
    labels = names.shown(scene.players.values())
    shares = Counter(labels[hand] for hand in scene.position.hands.values() if hand in labels)
    return lines(
        *(
            plural("{name}: {n} letter", "{name}: {n} letters", n, name=who)
            for who, n in shares.most_common(_MOST_CREDITED)
        )
    )
