from bot.core.values import Job
from bot.drawing import theme
from bot.drawing.canvas import Canvas
from bot.drawing.tiles import draw_tiles, tiles_height
from bot.puzzles.kind import Command, Example, PuzzleKind
from tests.toy import solver


class Factors(PuzzleKind):
    name = "factors"
    levels = ()
    commands = (
        Command(
            "factors",
            "Split a number into primes",
            "Send a whole number.",
            (Example("Factor 91", "91"),),
            lambda text: Job("factors", str(solver.parse(text))),
            resemblance=lambda text: float(text.lower().startswith("factor ")),
        ),
    )

    def parse(self, text):
        return solver.parse(text)

    def prepare(self):
        pass

    def solve(self, puzzle, budget, flags=()):
        return solver.solve(puzzle, budget)

    def generate(self, level, rng):
        return rng.randrange(100, 1000)

    def html(self, answer):
        return " × ".join(map(str, answer))

    def picture(self, answer):
        canvas = Canvas(tiles_height(len(answer)) + 2 * theme.MARGIN)
        draw_tiles(canvas, theme.MARGIN, list(map(str, answer)), [True] * len(answer))
        return canvas.png()

    def fields(self, answer):
        return {"factors": answer}
