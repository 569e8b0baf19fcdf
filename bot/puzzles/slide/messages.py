"""What is said of a solution."""

from collections.abc import Sequence
from html import escape

from solvers.sliding import Board, Obstacle, Solution
from solvers.sliding.rules import blank_first, blank_last
from solvers.text import counted

_MOVES_A_LINE = 10
_MOVES_AHEAD = 5


def explain(solution: Solution, part: range | None = None) -> str:
    """With all of its moves, or a `part` of them."""
    board, moves = solution.board, solution.moves
    if solution.obstacle:
        return _unsolvable(board, solution.obstacle)
    if not moves:
        return f"<b>That board is already solved.</b>{_goal(board)}"
    how = "Slide these tiles, in order:"
    if part is not None and len(part) < len(moves):
        how = f"For moves {part.start + 1} to {part.stop}, slide these tiles:"
        moves = moves[part.start : part.stop]
    return f"{_verdict(solution)}{_goal(board)}\n{how}\n<code>{in_lines(moves)}</code>"


def _verdict(solution: Solution) -> str:
    length = counted(len(solution.moves), "move")
    if solution.optimal:
        return f"<b>Solved in {length}</b>, the fewest possible."
    return (
        f"<b>Solved in {length}</b>, the best I have found. "
        f"There may be a shorter way, but it takes at least {solution.lower_bound}."
    )


def _unsolvable(board: Board, obstacle: Obstacle) -> str:
    tile, other = obstacle.swap
    return (
        f"<b>That board cannot be solved.</b>{_goal(board)}\n"
        f"Lift out <b>{tile}</b> and <b>{other}</b> and swap them, and then it can.\n\n"
        + escape(obstacle.reason, quote=False)
    )


def _goal(board: Board) -> str:
    if board.goal == blank_last(board.cells):
        return ""
    is_first = board.goal == blank_first(board.cells)
    return " The goal has the blank first." if is_first else " The goal is the one you gave."


def hint(solution: Solution) -> str:
    way = "a shortest way" if solution.optimal else "the best way that I found"
    length = counted(len(solution.moves), "move")
    return f"<b>Slide {solution.moves[0]}.</b> That starts {way}, of {length}."


def step(moves: Sequence[int], done: int) -> str:
    if done == len(moves):
        return f"<b>Solved</b>, after {counted(done, 'move')}."
    ahead = moves[done + 1 : done + 1 + _MOVES_AHEAD]
    end = "…" if done + 1 + len(ahead) < len(moves) else "."
    then = f"Then {', '.join(map(str, ahead))}{end}" if ahead else "That is the last."
    return f"<b>Move {done + 1} of {len(moves)}: slide {moves[done]}.</b>\n{then}"


def in_lines(moves: Sequence[int]) -> str:
    starts = range(0, len(moves), _MOVES_A_LINE)
    return "\n".join(" ".join(map(str, moves[at : at + _MOVES_A_LINE])) for at in starts)


def grid(board: Board) -> str:
    width = len(str(board.cells - 1))
    return "\n".join(" ".join(f"{tile or '_':>{width}}" for tile in row) for row in board.grid)
