import re
from math import prod
from random import Random

from bot.core.command_line import CommandLine
from bot.core.games import Game
from bot.core.messages import Message
from bot.core.puzzles import Command, Example, PuzzleKind
from bot.core.rules import Order, Play, Verdict, WrongGuessError
from bot.core.tasks import Payload, Task, as_json
from bot.core.text import say, sentences
from bot.drawing import theme
from bot.drawing.canvas import Canvas
from bot.drawing.tiles import draw_tiles, tiles_height
from bot.puzzles.common.answers import AnswerRules, AnswerView, Question
from tests.toy import solver

NAME = "factors"
SOLVE = Task(NAME, "solve", Payload(solver.parse, gist=str))
DEAL = Task(NAME, "deal", as_json(Order, gist=lambda order: order.given))


class FactorsCommandLine(CommandLine):
    def parse(self, text):
        return solver.parse(text)

    def answers(self, puzzle, budget, options):
        yield solver.solve(puzzle, budget)

    def generate(self, level, rng):
        return prod(rng.choices([2, 3, 5, 7], k=4))

    def text(self, answer):
        return sentences(" × ".join(map(str, answer)))

    def picture(self, answer):
        canvas = Canvas(tiles_height(len(answer)) + 2 * theme.MARGIN)
        draw_tiles(canvas, theme.MARGIN, list(map(str, answer)), [True] * len(answer))
        return canvas.png()

    def fields(self, answer):
        return {"factors": answer}


SHELL = FactorsCommandLine()


class FactorsDeal(Question, frozen=True, kw_only=True, tag=NAME):
    signs = ({"×": say("times")},)


class FactorsRules(AnswerRules):
    deal_type = FactorsDeal

    def judge(self, deal, text):
        if sorted(re.findall(r"\d+", text)) != sorted(deal.tiles):
            raise WrongGuessError(say("Those are not its primes."))
        return Verdict(answer=" × ".join(deal.tiles))

    def is_a_try(self, deal, text):
        return bool(re.fullmatch(r"\d+(?: *[x×*] *\d+)+", text))


def solve(number, work):
    factors = solver.solve(number, work.budget)
    return Message(SHELL.text(factors), SHELL.picture(factors))


def deal(order, work):
    number = int(order.given or SHELL.generate(None, Random()))
    factors = solver.solve(number, work.budget)
    return FactorsDeal(
        spelling=str(number),
        task=say("Split it into primes."),
        body=say("Number: {n}", n=number),
        solution=SHELL.text(factors),
        tiles=tuple(map(str, factors)),
    )


COMMAND = Command(
    NAME,
    say("Split a number into primes"),
    say("Send a whole number."),
    (Example(say("Factor 91"), "91"),),
    lambda text: SOLVE.job(solver.parse(text)),
    Play(NAME),
    lambda text: float(text.lower().startswith("factor ")),
)
GAME = Game(NAME, say("factors round"), "F", FactorsRules(), AnswerView(), DEAL)
PUZZLE = PuzzleKind(NAME, (COMMAND,), (SOLVE.done_by(solve), DEAL.done_by(deal)), SHELL, (GAME,))
