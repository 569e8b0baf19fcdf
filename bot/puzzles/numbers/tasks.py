"""What a worker can do with a numbers puzzle."""

from contextlib import suppress
from random import Random

from bot.core.questions import Deal, NumbersQuestion
from bot.core.values import Job, Message, Order, Subject
from bot.puzzles import text_files
from bot.puzzles.kind import Task
from bot.puzzles.numbers import messages, picture
from bot.puzzles.timing import Allowance
from bot.puzzles.views import hidden, page_of, rows, view
from solvers import Budget, PuzzleError, numbers
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import MAX_TILES_TO_SURVEY

_SOLUTIONS_A_PAGE = 10


def _solve(job: Job, budget: Budget) -> Message:
    puzzle = numbers.parse(job.spelling)
    solution, survey = _studied(puzzle, budget)
    several = survey and len(survey.solutions) > 1
    buttons = rows(view("Hint", job, "hint") if job.in_group and solution.steps else None) + rows(
        view("All solutions", job, "all") if several else None,
        view("All targets", job, "map") if puzzle.as_on_television else None,
    )
    photo = picture.posed(puzzle.tiles, puzzle.target) if job.in_group else picture.solved(solution)
    html = messages.explain(solution, survey, hide=job.in_group)
    return Message(html, photo, buttons, subject=Subject("numbers", job.spelling))


def _studied(puzzle: Puzzle, budget: Budget) -> tuple[Solution, Survey | None]:
    numbers.prepare()  # Before the clock starts.
    time = Allowance(budget)
    solution = numbers.solve(puzzle, time.take())
    with suppress(PuzzleError):
        if solution.exact and len(puzzle.tiles) <= MAX_TILES_TO_SURVEY:
            return solution, numbers.survey(puzzle, time.take())
    return solution, None


def _countle(job: Job, budget: Budget) -> Message:
    solution = numbers.solve(numbers.parse(job.spelling), budget)
    html = messages.rows_to_enter(solution, hide=job.in_group)
    return Message(html, picture.posed(solution.puzzle.tiles, solution.puzzle.target))


def _all(job: Job, budget: Budget) -> Message:
    survey = numbers.survey(numbers.parse(job.spelling), budget)
    first, solutions, buttons = page_of(job, survey.solutions, _SOLUTIONS_A_PAGE)
    return Message(
        f"{messages.overview(survey)}\n\n{messages.listed(solutions, first)}", None, buttons
    )


def _hint(job: Job, budget: Budget) -> Message:
    solution = numbers.solve(numbers.parse(job.spelling), budget)
    steps = messages.steps_of(solution)
    shown = min(job.page, len(steps))
    # In a group the button opens the private chat, where there is no message yet to edit.
    more = view("Next step", job, "hint", shown + 1) if shown < len(steps) else None
    body = hidden("\n".join(steps[:shown]), when=job.in_group)
    parts = messages.hint_heading(solution, shown), body, messages.understood(solution.puzzle)
    return Message(
        "\n\n".join(filter(None, parts)),
        buttons=rows(more),
        subject=Subject("numbers", job.spelling),
    )


def _map(job: Job, budget: Budget) -> Message:
    tiles = tuple(map(int, job.spelling.split()))
    reached = numbers.reachable(tiles)
    return Message(messages.reach(tiles, reached), picture.targets(tiles, reached))


def _deal(job: Job, budget: Budget) -> Deal:
    order = job.order or Order()
    if job.spelling:
        puzzle = numbers.parse(job.spelling)
    else:
        puzzle = numbers.generate(order.level, Random(order.seed), large=order.large)
    solution, survey = _studied(puzzle, budget)
    # The one that is easiest to see makes a better lesson than the one that is easiest to work out.
    taught = survey.solutions[0] if survey and survey.solutions else solution
    return Deal(
        NumbersQuestion(puzzle.tiles, puzzle.target, puzzle.required),
        Message(messages.posed(puzzle, survey), picture.posed(puzzle.tiles, puzzle.target)),
        f"Make {puzzle.target}.",
        messages.best_possible(taught, proven=solution.proven),
        tuple(messages.steps_of(taught)[:-1]),
    )


TASKS: dict[str, Task] = {
    "solve": _solve,
    "countle": _countle,
    "all": _all,
    "hint": _hint,
    "map": _map,
    "deal": _deal,
    text_files.TASK: text_files.transcribe,
}
