"""The game, and a worker's part in it: dealing, drawing, and playing as the computer."""

import re
from random import Random
from textwrap import shorten

from bot.core.games import Game
from bot.core.jobs import Upload
from bot.core.messages import Message
from bot.core.rules import Challenge, Effort, Order, Play, Verdict
from bot.core.tasks import Work
from bot.core.text import Text, say, sentences
from bot.locales import ENGLISH
from bot.puzzles.common import languages
from bot.puzzles.common import orders as any_orders
from bot.puzzles.common.views import level_of
from bot.puzzles.crossword.play import orders, phrases, picture, tasks, view
from bot.puzzles.crossword.play.puzzle import CrosswordDeal, clued_of, puzzle_of, spelling_of
from bot.puzzles.crossword.play.rules import CrosswordRules
from bot.puzzles.crossword.play.touch import CrosswordTouch
from solvers import NotationError
from solvers.crossword import dealing
from solvers.crossword.clued import Clued
from solvers.text import quoted

_LONGEST_TITLE = 60
# In a round, the clues share a caption with the players' progress. More go in its picture.
_MOST_IN_A_CAPTION, _MOST_IN_A_PICTURE = 420, 30
_SECONDS_A_CELL = 10, 5, 2  # For each strength of the computer.
_ANY_SIZE = re.compile(r"(?i)\d+(?: ?(?:[x×]|by) ?\d+)?|\b(?:american|british|cryptic|mini|midi)\b")
_ASKS = re.compile(r"\b(?:play|deal|easy|medium|hard|expert)\b", re.IGNORECASE)
_ABOUT_A_FILE = re.compile(r"(?i)\b(?:this|that|it|file|can|i|we|to)\b|\?")


def asked(text: str) -> Play | None:
    """None if it is for a setter, whose theme may have PLAY in it."""
    language, text = languages.take_language(text)
    words = re.findall(r"\b[^\W\d]{2,}\b", text)
    is_a_theme = "with" in map(str.lower, words) or sum(map(str.isupper, words)) > 1
    if is_a_theme or not _ASKS.search(text):
        return None
    is_an_order = any_orders.only_orders(GAME, _ANY_SIZE.sub(" ", text))
    if is_an_order and language not in ("", ENGLISH):
        raise NotationError(
            say("I have clues only in English. Send me a crossword's file to play it.")
        )
    return any_orders.read_play(GAME, text) if is_an_order else None


def asked_of(upload: Upload, caption: str) -> Play | None:
    if not re.search(r"\b[Pp]lay\b|^\s*PLAY\s*$", caption) or "with" in caption.split():
        return None
    order, _ = any_orders.read_order(GAME, rest := _ABOUT_A_FILE.sub(" ", caption))
    if order != Order() or not any_orders.only_orders(GAME, rest):
        unused = quoted(" ".join(any_orders.PLAY.sub(" ", rest).split()))
        raise NotationError(say("I play a file as it is, so leave out {it}.", it=unused))
    return Play(tasks.NAME, orders.order_for(upload))


def _deal(order: Order, work: Work) -> CrosswordDeal:
    clued = _clued_for(order, work)
    puzzle = puzzle_of(spelling := spelling_of(clued))
    listed = view.clue_lists(puzzle.clues, puzzle.unsolved)
    fits = listed.length() <= _MOST_IN_A_CAPTION
    is_drawn = not fits and len(puzzle.clues) <= _MOST_IN_A_PICTURE
    drawn = [(clue.name, view.with_length(clue)) for clue in puzzle.clues] if is_drawn else ()
    task = say(
        "Fill the grid, with answers such as <code>{slot} WORD</code>.", slot=puzzle.clues[0].name
    )
    is_ours = not work.job.upload and bool(order.level or not order.given)
    dictionary = languages.shown(ENGLISH) if is_ours else Text()
    return CrosswordDeal(
        spelling=spelling,
        title=_title(clued, order),
        options=f"{puzzle.width}x{puzzle.width}" if puzzle.width in orders.SIDES else "",
        task=sentences(task, dictionary),
        dictionary=dictionary,
        body=listed if fits else Text(),
        photo=picture.draw(tasks.Board(puzzle.unsolved, puzzle.width, puzzle.circled), drawn),
    )


def _clued_for(order: Order, work: Work) -> Clued:
    if work.job.upload:
        from solvers.crossword.formats.to_play import read_to_play  # Its library is slow to load.

        return read_to_play(work.job.supplies.file)
    if order.given:
        return clued_of(order.given)
    return dealing.deal(orders.side_of(order), order.level, Random(), work.budget)


def _title(clued: Clued, order: Order) -> Text:
    if clued.title:
        short = shorten(clued.title, _LONGEST_TITLE, placeholder="…")
        return sentences(clued.title[:_LONGEST_TITLE] if short == "…" else short)
    size = f"{len(clued.rows[0])}×{len(clued.rows)}"
    if order.level:
        return say("Crossword {size}, {level}", size=size, level=level_of(order.level))
    return say("Crossword {size}", size=size)


def _rival(challenge: Challenge, _: Work) -> Effort:
    """Its pace is a person's."""
    pace = _SECONDS_A_CELL[challenge.strength] * Random().lognormvariate(0, 0.25)
    return Effort(Verdict(), len(puzzle_of(challenge.spelling).cells) * pace)


HANDLERS = (
    tasks.DEAL.done_by(_deal),
    tasks.BOARD.done_by(lambda board, _: Message(Text(), picture.draw(board))),
    tasks.RIVAL.done_by(_rival),
)

GAME = Game(
    tasks.NAME,
    say("crossword"),
    "X",
    CrosswordRules(),
    view.CrosswordView(),
    tasks.DEAL,
    dealing.LEVELS,
    orders.spell,
    orders.take_options,
    seconds=600,
    rival=tasks.RIVAL,
    scoring=say("10 for the first to finish"),
    phrase=phrases.DEAL,
    touch=CrosswordTouch(),
    short_name=say("crossword"),
    from_file=orders.order_for,
    helped_by=("clue",),
    is_spelled_out=False,
)
