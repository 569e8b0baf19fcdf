"""What is said of a solution."""

from collections.abc import Sequence

from bot.core.text import Text, lines, paragraphs, plural, say, sentences, tagged
from solvers.sliding import Board, Obstacle, Solution
from solvers.sliding.rules import blank_first, blank_last

EXAMPLE = "1 3 4 / 8 0 2 / 7 5 6"

_MOVES_A_LINE = 10
_MOVES_AHEAD = 5


def moves_of(count: int) -> Text:
    return plural("{n} move", "{n} moves", count)


def explain(solution: Solution, part: range | None = None) -> Text:
    """With all of its moves, or a `part` of them."""
    board, moves = solution.board, solution.moves
    if solution.obstacle:
        return _unsolvable(board, solution.obstacle)
    if not moves:
        return sentences(say("<b>That board is already solved.</b>"), _goal(board))
    how = say("Slide these tiles, in order:")
    if part is not None and len(part) < len(moves):
        how = say(
            "For moves {first} to {last}, slide these tiles:", first=part[0] + 1, last=part.stop
        )
        moves = moves[part.start : part.stop]
    return lines(sentences(_verdict(solution), _goal(board)), how, tagged("code", in_lines(moves)))


def _verdict(solution: Solution) -> Text:
    length = moves_of(len(solution.moves))
    if solution.optimal:
        return say("<b>Solved in {length}</b>, the fewest possible.", length=length)
    return say(
        "<b>Solved in {length}</b>, the best I have found. "
        "There may be a shorter way, but it takes at least {n}.",
        length=length,
        n=solution.lower_bound,
    )


def _unsolvable(board: Board, obstacle: Obstacle) -> Text:
    opening = sentences(say("<b>That board cannot be solved.</b>"), _goal(board))
    swap = {"tile": obstacle.swap[0], "other": obstacle.swap[1]}
    remedy = say(
        "Lift out <b>{tile}</b> and <b>{other}</b> and swap them, and then it can.", **swap
    )
    return paragraphs(lines(opening, remedy), obstacle.reason)


def _goal(board: Board) -> Text:
    if board.goal == blank_first(board.cells):
        return say("The goal has the blank first.")
    return Text() if board.goal == blank_last(board.cells) else say("The goal is the one you gave.")


def hint(solution: Solution) -> Text:
    count = len(solution.moves)
    return sentences(
        # Translators: An order, to slide the tile with that number.
        say("<b>Slide {tile}.</b>", tile=solution.moves[0]),
        plural(
            "That starts a shortest way, of {n} move.",
            "That starts a shortest way, of {n} moves.",
            count,
        )
        if solution.optimal
        else plural(
            "That starts the best way that I found, of {n} move.",
            "That starts the best way that I found, of {n} moves.",
            count,
        ),
    )


def step(moves: Sequence[int], done: int) -> Text:
    if done == len(moves):
        return say("<b>Solved</b>, after {length}.", length=moves_of(done))
    ahead = moves[done + 1 : done + 1 + _MOVES_AHEAD]
    end = "…" if done + 1 + len(ahead) < len(moves) else "."
    then = say("Then {tiles}", tiles=", ".join(map(str, ahead)) + end)
    now = say(
        "<b>Move {n} of {last}: slide {tile}.</b>", n=done + 1, last=len(moves), tile=moves[done]
    )
    return lines(now, then if ahead else say("That is the last."))


def in_lines(moves: Sequence[int]) -> str:
    starts = range(0, len(moves), _MOVES_A_LINE)
    return "\n".join(" ".join(map(str, moves[at : at + _MOVES_A_LINE])) for at in starts)


def grid(board: Board) -> str:
    width = len(str(board.cells - 1))
    return "\n".join(" ".join(f"{tile or '_':>{width}}" for tile in row) for row in board.grid)
