"""The answer to a board: a brief search, a longer one on request, and the pages of a solution."""

from dataclasses import replace

from msgspec import structs

from bot.core.messages import Button, File, Message, Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, paragraphs, say
from bot.puzzles.common.mending import mendable
from bot.puzzles.common.timing import Allowance
from bot.puzzles.common.views import challenge, hidden, play_button
from bot.puzzles.slide import film, messages, picture, tasks
from solvers import Budget, PuzzleError, sliding
from solvers.sliding import Board, Solution
from solvers.sliding.rules import blank_first, blank_last

_SECONDS_AT_FIRST = 1.5
_MOVES_A_PAGE = 200  # At three characters each, a caption holds these and all that goes with them.
_LEAP = 10


def search(board: Board, budget: Budget, seconds: float = _SECONDS_AT_FIRST) -> Solution:
    return sliding.solve(board, Allowance(budget).take(seconds), wait=False)


def solve(board: Board, work: Work) -> Message:
    solution = search(board, work.budget)
    return page(solution, work) if solution.moves else _without_moves(solution, work)


def hint(board: Board, work: Work) -> Message:
    """The first move, and none of those that follow."""
    solution, in_group = search(board, work.budget), work.reply.in_group
    if not solution.moves:
        return _without_moves(solution, work)
    onward = work.button(say("Next move"), tasks.STEPS, solution, 2)
    return Message(
        hidden(messages.hint(solution), when=in_group),
        still(solution),
        row(onward if len(solution.moves) > 1 else None),
        has_spoiler=in_group,
        subject=tasks.SOLVE.subject(board),
    )


def search_longer(first: Solution, work: Work) -> Message:
    """What the first search found is kept, so this answer is never the worse."""
    second = sliding.solve(first.board, work.budget, wait=False)
    moves = min(first.moves, second.moves, key=len)
    best = Solution(first.board, moves, max(first.lower_bound, second.lower_bound))
    return page(best, work.on_page(1), may_improve=False)


def slip(text: str, work: Work) -> Message:
    """What is wrong with a grid that is nearly a board."""
    try:
        return solve(sliding.parse(text), work)
    except PuzzleError as error:
        example = say("For example:\n<code>/slide {board}</code>", board=messages.EXAMPLE)
        refusal = mendable(Message.of(error), tasks.NAME, text)
        return structs.replace(refusal, text=paragraphs(refusal.text, example))


def steps(solution: Solution, work: Work) -> Message:
    """Page 1 is the board before any move."""
    last = len(solution.moves)
    done = min(work.reply.page - 1, last)
    board = solution.board.after(solution.moves[:done])

    def to(label: Text, wanted: int) -> Button | None:
        return (
            work.button(label, tasks.STEPS, solution, wanted + 1) if 0 <= wanted <= last else None
        )

    leaps = to(say("Back {n}", n=_LEAP), done - _LEAP), to(say("Skip {n}", n=_LEAP), done + _LEAP)
    animation = work.button(say("Animation"), tasks.MOVES, solution, 1)
    return Message(
        messages.step(solution.moves, done),
        picture.draw(board, solution.moves[done : done + 1], sliding=True),
        row(to(say("Back"), done - 1), to(say("Next"), done + 1))
        + row(*leaps, to(say("Start"), 0) if done > 1 else None, animation),
        subject=tasks.SOLVE.subject(board),
    )


def listing(solution: Solution, work: Work) -> Message:
    file = File("moves.txt", f"{messages.in_lines(solution.moves)}\n".encode())
    return Message(say("All {n} tiles to slide, in order.", n=len(solution.moves)), file=file)


def still(solution: Solution) -> bytes:
    if solution.obstacle:
        return picture.draw(solution.board, solution.obstacle.swap)
    return picture.draw(solution.board, solution.moves[:1], sliding=True)


def page(solution: Solution, work: Work, *, may_improve: bool = True) -> Message:
    board, moves = solution.board, solution.moves
    if work.reply.inline:
        dare = say("<b>Can you slide these home?</b>\n<pre>{grid}</pre>", grid=messages.grid(board))
        board_shown = say("Puzzle: <code>{board}</code>", board=str(board))
        answer = lines(messages.explain(solution), board_shown)
        return Message(answer, challenge=challenge(work, dare, str(board)))
    start, part, turning = work.page_of(moves, _MOVES_A_PAGE, tasks.MOVES, solution)
    gif = film.draw(board.after(moves[:start]), part, start, len(moves))
    play = play_button(
        say("Try it yourself"), tasks.NAME, str(board), to_private=work.reply.in_group
    )
    longer = work.button(say("Search longer"), tasks.LONGER, solution)
    whole = work.button(say("All as a file"), tasks.LISTING, solution)
    return Message(
        messages.explain(solution, range(start, start + len(part))),
        buttons=turning
        + row(work.button(say("Step through"), tasks.STEPS, solution), play)
        + row(longer if may_improve and not solution.optimal else None, whole if turning else None),
        file=File("slide.gif", gif, animated=True),
        subject=tasks.SOLVE.subject(board),
    )


def _without_moves(solution: Solution, work: Work) -> Message:
    subject, buttons = tasks.SOLVE.subject(solution.board), _remedies(solution, work)
    return Message(messages.explain(solution), still(solution), buttons, subject=subject)


def _remedies(solution: Solution, work: Work) -> Rows:
    """On some shapes, a board that cannot end with the blank last was meant to have it first."""
    if solution.obstacle is None:
        return ()
    board, (tile, other) = solution.board, solution.obstacle.swap
    label = say("Swap {tile} and {other}, and solve", tile=tile, other=other)
    turned = replace(board, goal=blank_first(board.cells))
    mended = work.button(label, tasks.SOLVE, board.swapped(tile, other), here=True)
    instead = work.button(say("Solve for blank first"), tasks.SOLVE, turned, here=True)
    is_likely = board.goal == blank_last(board.cells) and turned.solvable
    return row(mended) + row(instead if is_likely else None)
