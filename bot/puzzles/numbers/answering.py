"""The replies to a numbers puzzle."""

from contextlib import suppress

from bot.core.messages import Message, row
from bot.core.tasks import Work
from bot.core.text import lines, paragraphs, say
from bot.puzzles.common.timing import Allowance
from bot.puzzles.common.views import challenge, hidden
from bot.puzzles.numbers import messages, picture, tasks
from solvers import Budget, PuzzleError, numbers
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import MAX_TILES_TO_SURVEY
from solvers.numbers.working import examine

_SOLUTIONS_A_PAGE = 10


def solve(puzzle: Puzzle, work: Work) -> Message:
    (solution, survey), in_group = studied(puzzle, work.budget), work.reply.in_group
    several = survey and len(survey.solutions) > 1
    hint = work.button(say("Hint"), tasks.HINT, puzzle) if in_group and solution.steps else None
    buttons = row(hint) + row(
        work.button(say("All solutions"), tasks.ALL, puzzle) if several else None,
        work.button(say("All targets"), tasks.MAP, puzzle.tiles)
        if puzzle.as_on_television
        else None,
    )
    dare = lines(say("<b>Can you make {n}?</b>", n=puzzle.target), messages.posed(puzzle, None))
    return Message(
        messages.explain(solution, survey, hide=in_group),
        picture.posed(puzzle.tiles, puzzle.target) if in_group else picture.solved(solution),
        buttons,
        subject=tasks.SOLVE.subject(puzzle),
        challenge=None if puzzle.fractions else challenge(work, dare, tasks.spelled(puzzle)),
    )


def studied(puzzle: Puzzle, budget: Budget) -> tuple[Solution, Survey | None]:
    numbers.prepare()  # Before the clock starts.
    time = Allowance(budget)
    solution = numbers.solve(puzzle, time.take())
    with suppress(PuzzleError):
        if solution.exact and len(puzzle.tiles) <= MAX_TILES_TO_SURVEY:
            return solution, numbers.survey(puzzle, time.take())
    return solution, None


def countle(puzzle: Puzzle, work: Work) -> Message:
    text = messages.rows_to_enter(numbers.solve(puzzle, work.budget), hide=work.reply.in_group)
    return Message(text, picture.posed(puzzle.tiles, puzzle.target))


def list_all(puzzle: Puzzle, work: Work) -> Message:
    survey = numbers.survey(puzzle, work.budget)
    first, solutions, buttons = work.page_of(survey.solutions, _SOLUTIONS_A_PAGE, tasks.ALL, puzzle)
    text = paragraphs(messages.overview(survey), messages.listed(solutions, first))
    return Message(text, buttons=buttons)


def hint(puzzle: Puzzle, work: Work) -> Message:
    solution = numbers.solve(puzzle, work.budget)
    steps = messages.steps_of(solution)
    shown = min(work.reply.page, len(steps))
    more = work.button(say("Next step"), tasks.HINT, puzzle, shown + 1)
    body = hidden(lines(*steps[:shown]), when=work.reply.in_group)
    text = paragraphs(messages.hint_heading(solution, shown), body, messages.understood(puzzle))
    buttons = row(more if shown < len(steps) else None)
    return Message(text, buttons=buttons, subject=tasks.SOLVE.subject(puzzle))


def check(asked: tasks.Working, work: Work) -> Message:
    puzzle = numbers.parse(asked.puzzle)
    value, _ = examine(puzzle, asked.text)
    verdict = say("<b>Correct:</b> that makes {n}.", n=puzzle.target)
    if away := abs(value - puzzle.target):
        made = {"value": str(value), "away": str(away)}
        verdict = say("That is sound, and makes <b>{value}</b>, {away} away.", **made)
    best = work.button(say("Hint"), tasks.HINT, puzzle) if away else None
    text = lines(verdict, messages.understood(puzzle))
    return Message(text, buttons=row(best), subject=tasks.SOLVE.subject(puzzle))


def map_targets(tiles: tuple[int, ...], work: Work) -> Message:
    reached = numbers.reachable(tiles)
    return Message(messages.reach(tiles, reached), picture.targets(tiles, reached))
