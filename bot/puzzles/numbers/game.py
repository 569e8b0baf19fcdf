"""A numbers round: dealing it, and judging an answer."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.core.games import Game, Picker
from bot.core.rules import Order, Verdict
from bot.core.tasks import Work
from bot.core.text import Text, say, sentences
from bot.core.touch import Json, Sight
from bot.puzzles.common.answers import Answering, AnswerRules, AnswerTouch, AnswerView, Question
from bot.puzzles.common.orders import sole
from bot.puzzles.numbers import answering, messages, phrases, picture, tasks
from solvers import NotationError, PuzzleError, numbers
from solvers.numbers import Puzzle
from solvers.numbers.notation import parse_tiles
from solvers.numbers.remarks import find_working, has_a_step
from solvers.numbers.rules import TELEVISION_TILES, check_large
from solvers.numbers.working import examine

_A_LIST = re.compile(r"\d[ ,]+\d+[ ,]+\d+[ ,]+\d")
_A_SUM = re.compile(r"\d[ )]*[*+][ (]*\d")  # No date, time or score looks so.
_LARGE = re.compile(r"\b(\d|no|one|two|three|four) ?(?:large|big|l|from the top)\b|^\s*([0-4])\s*$")
_SMALL = re.compile(r"\b(\d|two|three|four|five|six) ?small\b")
_ONE_STEP = say("It takes no more than one step.")
_COUNTS = ("no", "one", "two", "three", "four", "five", "six")


class NumbersDeal(Question, frozen=True, kw_only=True, tag="numbers"):
    target: int
    required: tuple[int, ...] = ()
    nearest: int = 0  # How far the best answer is from the target.

    signs = (
        {"+": say("add"), "−": say("minus"), "(": say("open")},
        {"×": say("times"), "÷": say("divide"), ")": say("close")},
    )


class NumbersRules(AnswerRules[NumbersDeal]):
    deal_type = NumbersDeal

    def judge(self, deal: NumbersDeal, text: str) -> Verdict:
        value, used = examine(Puzzle(tuple(map(int, deal.tiles)), deal.target, deal.required), text)
        away = abs(int(value) - deal.target)
        working = " ".join(_working_in(deal, text).replace("\n", "; ").split())
        return Verdict(-away, points_for(away), away == 0, 0, str(value), working, tuple(used))

    def most_points(self, deal: NumbersDeal) -> int:
        return points_for(deal.nearest)

    def is_a_try(self, deal: NumbersDeal, text: str) -> bool:
        return text.strip().isdecimal() or is_a_working(text)

    def is_no_chatter(self, deal: NumbersDeal, text: str) -> bool:
        """A score of 3-1 is not an answer."""
        tiles = [number for number in re.findall(r"\d+", text) if number in deal.tiles]
        with suppress(PuzzleError):
            if len(tiles) > 1 and self.is_a_try(deal, text):
                is_a_sum = len(tiles) > 2 and _A_SUM.search(_working_in(deal, text))
                return bool(is_a_sum) or self.judge(deal, text).points > 0
        return False

    def copies(self, verdict: Verdict, original: Verdict) -> bool:
        """The same value from the same tiles, perhaps padded with a `× 1`."""
        mine, theirs = Counter(verdict.pieces), Counter(original.pieces)
        spare = sorted(tile for tile in (mine - theirs).elements() if tile != 1)
        is_padding = not spare or (len(spare) == 2 and spare[1] - spare[0] <= 1)
        return verdict.answer == original.answer and theirs <= mine and is_padding


def points_for(away: int) -> int:
    return 10 if away == 0 else 7 if away <= 5 else 5 if away <= 10 else 0


def is_a_working(text: str) -> bool:
    return has_a_step(text) and not _A_LIST.search(text)


def _working_in(deal: NumbersDeal, text: str) -> str:
    return find_working(text, deal.target).working.strip()


class NumbersView(AnswerView[NumbersDeal]):
    def summary(self, deal: NumbersDeal, verdict: Verdict) -> Text:
        away = say("{value}, {n} away", value=verdict.answer, n=-verdict.merit)
        return away if verdict.merit else sentences(verdict.answer)


class NumbersTouch(AnswerTouch[NumbersDeal]):
    folder = Path(__file__).with_name("board")

    def data(self, sight: Sight[NumbersDeal, Answering]) -> Json:
        return super().data(sight) | {"target": sight.deal.target, "required": sight.deal.required}


def deal(order: Order, work: Work) -> NumbersDeal:
    large = int(order.options[0]) if order.options else None
    puzzle = (
        numbers.parse(order.given) if order.given else numbers.generate(order.level, large=large)
    )
    solution, survey = answering.studied(puzzle, work.budget)
    # The one that is easiest to see makes a better lesson than the one that is easiest to work out.
    taught = survey.solutions[0] if survey and survey.solutions else solution
    return NumbersDeal(
        spelling=str(puzzle),
        task=say("Make {n}.", n=puzzle.target),
        body=messages.posed(puzzle, survey),
        solution=messages.best_possible(taught, proven=solution.proven),
        photo=picture.posed(puzzle.tiles, puzzle.target),
        tiles=tuple(map(str, puzzle.tiles)),
        hints=tuple(map(sentences, messages.steps_of(taught)[:-1])) or (_ONE_STEP,),
        target=puzzle.target,
        required=puzzle.required,
        nearest=int(solution.distance),
    )


def with_a_target(text: str) -> Puzzle:
    """Of six tiles alone, the last must not pass for a target."""
    if tiles := parse_tiles(text):
        seen = " ".join(map(str, tiles))
        raise NotationError(
            say("I see the tiles {seen}, and for this I need a target too.", seen=seen)
        )
    return numbers.parse(text)


def _spell(text: str) -> str:
    if (puzzle := with_a_target(text)).fractions:
        raise NotationError(say("A round is played in whole numbers."))
    return str(puzzle)


def _take_large(text: str) -> tuple[str, str]:
    def count(word: str) -> int:
        return int(word) if word.isdigit() else _COUNTS.index(word)

    counts = {count(one[1] or one[2]): one[0] for one in _LARGE.finditer(text)}
    counts |= {TELEVISION_TILES - count(one[1]): one[0] for one in _SMALL.finditer(text)}
    sole(list(counts.values()), say("choice of six tiles"))
    check_large(large := next(iter(counts), None))
    return "" if large is None else f"{large} large", _SMALL.sub(" ", _LARGE.sub(" ", text))


GAME = Game(
    tasks.NAME,
    say("numbers round"),
    "N",
    NumbersRules(),
    NumbersView(),
    tasks.DEAL,
    numbers.LEVELS,
    _spell,
    _take_large,
    solved_by=tasks.SOLVE.name,
    rival=tasks.RIVAL,
    picker=Picker(say("How many large?"), {n: n for n in "01234"}, 1, "{} large".format),
    tiles=TELEVISION_TILES,
    phrase=phrases.DEAL,
    touch=NumbersTouch(),
    scoring=say("10 if exact, 7 within 5, and 5 within 10"),
    short_name=say("numbers"),
)
