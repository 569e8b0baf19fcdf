"""The answer to a board: a brief search, a longer one on request, and the pages of a solution."""

from dataclasses import replace

from msgspec import structs

from bot.core.values import Button, File, Job, Message, Subject
from bot.puzzles.slide import commands, film, messages, picture, routes
from bot.puzzles.timing import Allowance
from bot.puzzles.views import hidden, page_of, rows, view
from solvers import Budget, PuzzleError, sliding
from solvers.sliding import Board, Solution
from solvers.sliding.rules import blank_first, blank_last

_SECONDS_AT_FIRST = 1.5
_MOVES_A_PAGE = 200  # At three characters each, a caption holds these and all that goes with them.
_LEAP = 10


def search(board: Board, budget: Budget, seconds: float) -> Solution:
    return sliding.solve(board, Allowance(budget).take(seconds), wait=False)


def solve(job: Job, budget: Budget) -> Message:
    solution = search(sliding.parse(job.spelling), budget, _SECONDS_AT_FIRST)
    if solution.moves:
        return _page(job, solution)
    return _without_moves(job, solution)


def hint(job: Job, budget: Budget) -> Message:
    """The first move, and none of those that follow."""
    solution = search(sliding.parse(job.spelling), budget, _SECONDS_AT_FIRST)
    if not solution.moves:
        return _without_moves(job, solution)
    route = structs.replace(job, spelling=routes.spelled(solution))
    onward = view("Next move", route, "steps", 2) if len(solution.moves) > 1 else None
    return Message(
        hidden(messages.hint(solution), when=job.in_group),
        still(solution),
        rows(onward),
        has_spoiler=job.in_group,
        subject=Subject(job.puzzle, job.spelling),
    )


def search_longer(job: Job, budget: Budget) -> Message:
    """What the first search found is kept, so this answer is never the worse."""
    first = routes.parse(job.spelling)
    second = sliding.solve(first.board, budget, wait=False)
    moves = min(first.moves, second.moves, key=len)
    best = Solution(first.board, moves, max(first.lower_bound, second.lower_bound))
    return _page(structs.replace(job, page=1), best, may_improve=False)


def slip(job: Job, budget: Budget) -> Message:
    """What is wrong with a grid that is nearly a board."""
    try:
        return solve(job, budget)
    except PuzzleError as error:
        return Message(f"{Message.plain(str(error)).html}\n\n{commands.FOR_EXAMPLE}")


def moves(job: Job, budget: Budget) -> Message:
    return _page(job, routes.parse(job.spelling))


def steps(job: Job, budget: Budget) -> Message:
    """Page 1 is the board before any move."""
    solution = routes.parse(job.spelling)
    last = len(solution.moves)
    done = min(job.page - 1, last)
    board = solution.board.after(solution.moves[:done])

    def to(label: str, wanted: int) -> Button | None:
        return view(label, job, "steps", wanted + 1) if 0 <= wanted <= last else None

    ends = to("Start", 0) if done > 1 else None, view("Animation", job, "moves", 1)
    return Message(
        messages.step(solution.moves, done),
        picture.draw(board, solution.moves[done : done + 1], sliding=True),
        rows(to("Back", done - 1), to("Next", done + 1))
        + rows(to(f"Back {_LEAP}", done - _LEAP), to(f"Skip {_LEAP}", done + _LEAP), *ends),
        subject=Subject(job.puzzle, str(board)),
    )


def listing(job: Job, budget: Budget) -> Message:
    solution = routes.parse(job.spelling)
    file = File("moves.txt", f"{messages.in_lines(solution.moves)}\n".encode())
    return Message(f"All {len(solution.moves)} tiles to slide, in order.", file=file)


def still(solution: Solution) -> bytes:
    if solution.obstacle:
        return picture.draw(solution.board, solution.obstacle.swap)
    return picture.draw(solution.board, solution.moves[:1], sliding=True)


def _page(job: Job, solution: Solution, *, may_improve: bool = True) -> Message:
    if job.inline:
        return Message(messages.explain(solution, range(len(solution.moves))))
    job = structs.replace(job, spelling=routes.spelled(solution), task="moves")
    start, part, turning = page_of(job, solution.moves, _MOVES_A_PAGE)
    gif = film.draw(solution.board.after(solution.moves[:start]), part, start, len(solution.moves))
    play = view("Try it yourself", structs.replace(job, spelling=str(solution.board)), "play")
    longer = view("Search longer", job, "longer") if may_improve and not solution.optimal else None
    whole = view("All as a file", job, "listing") if turning else None
    return Message(
        messages.explain(solution, range(start, start + len(part))),
        buttons=turning + rows(view("Step through", job, "steps"), play) + rows(longer, whole),
        file=File("slide.gif", gif, animated=True),
        subject=Subject(job.puzzle, str(solution.board)),
    )


def _without_moves(job: Job, solution: Solution) -> Message:
    subject = Subject(job.puzzle, str(solution.board))
    return Message(
        messages.explain(solution), still(solution), _remedies(job, solution), subject=subject
    )


def _remedies(job: Job, solution: Solution) -> tuple[tuple[Button, ...], ...]:
    """On some shapes, a board that cannot end with the blank last was meant to have it first."""
    board = solution.board
    if solution.obstacle is None:
        return ()

    def solving(label: str, other: Board) -> Button:
        return view(label, structs.replace(job, spelling=str(other)), "solve", here=True)

    tile, other = solution.obstacle.swap
    mended = solving(f"Swap {tile} and {other}, and solve", board.swapped(tile, other))
    turned = replace(board, goal=blank_first(board.cells))
    is_likely = board.goal == blank_last(board.cells) and turned.solvable
    return rows(mended) + rows(solving("Solve for blank first", turned) if is_likely else None)
