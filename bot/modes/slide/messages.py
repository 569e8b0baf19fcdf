"""What stands above the board, and what is said at the finish."""

from bot.core import names
from bot.core.durations import stopwatch
from bot.core.scrambles import Leaderboard, Placing, Run, Scrambled, Standing
from bot.core.values import Message, Player
from bot.modes.slide.state import Playing, Way
from solvers.sliding import Board
from solvers.sliding.rules import blank_first, blank_last
from solvers.text import counted

ONE_TRY = Message("You have had your try at that scramble. /slide deals you another.")


def title(dealt: Scrambled) -> str:
    return f"Slide {dealt.league or f'{dealt.board.rows}×{dealt.board.columns}'}"


def playing(game: Playing, now: float, note: str = "") -> str:
    """The advice keeps to about one length, or the tiles would shift under a finger."""
    tally = f"{counted(game.moves, 'move')} · {stopwatch(game.seconds(now))}"
    return f"<b>{title(game.dealt)}</b> · {tally}\n{note or _advice(game)}"


def _advice(game: Playing) -> str:
    if game.since is None:
        return "<b>Paused.</b> The clock has stopped, and the board is hidden."
    if game.way and game.hinting:
        return _hint(game.way)
    return f"Tap a tile in line with the gap to slide it. Goal: {_goal(game.board)}."


def _hint(way: Way) -> str:
    length = f"{'The shortest' if way.shortest else 'My'} way home takes"
    return f"<b>Hint: tap {way.moves[0]}.</b> {length} {counted(len(way.moves), 'move')} from here."


def _goal(board: Board) -> str:
    usual = {blank_last(board.cells): "last", blank_first(board.cells): "first"}
    if board.goal in usual:
        return f"1 to {board.cells - 1} in order, gap {usual[board.goal]}"
    return str(Board(board.rows, board.columns, board.goal))


def given_up(game: Playing, now: float) -> str:
    so_far = f"{stopwatch(game.seconds(now))} and {counted(game.moves, 'move')}"
    return f"You stopped at {so_far}: not ranked."


def finished(game: Playing, player: Player, standing: Standing) -> str:
    lines = [
        f"<b>Solved in {spelled(game.run)}.</b>",
        f"{title(game.dealt)}. {fewest(game.dealt, game.moves)}",
        _verdict(game, standing),
        *["Your time is in the group."] * bool(standing.shared_at),
    ]
    table = leaderboard(standing.leaderboard, player.id)
    return "\n".join([*lines, "", "<b>Leaderboard</b>", table] if table else lines)


def fewest(dealt: Scrambled, *played: int) -> str:
    """A player may have found a shorter way than we did."""
    known = min((dealt.known, *played))
    if known == dealt.least:
        return f"Fewest possible: {counted(known, 'move')}."
    return f"Fewest known: {known} moves, and it takes at least {dealt.least}."


def _verdict(game: Playing, standing: Standing) -> str:
    before = standing.best_before
    best = f"Your best: {spelled(before)}." if before else ""
    if reason := _why_unranked(game, standing):
        return f"Not ranked, as {reason}. {best}".strip()
    if before and before <= game.run:
        return best
    return f"<b>Your best yet!</b> It was {spelled(before)}." if before else "Your best yet!"


def _why_unranked(game: Playing, standing: Standing) -> str | None:
    reasons = {
        "I did not deal this board": game.dealt.league is None,
        f"you took {counted(game.hints, 'hint')}": game.hints,
        "you sent this board to the solver": standing.looked_up,
        "it went on too long for me to check": game.trail is None,
    }
    return next(filter(reasons.get, reasons), None)


def leaderboard(board: Leaderboard, reader: int | None = None) -> str:
    labels = names.html_labels(one.player for one in board.placings if one.player)

    def line(placing: Placing) -> str:
        player = placing.player
        text = f"{placing.place}. {labels[player.id] if player else 'Someone'}, "
        text += spelled(placing.run)
        return f"<b>{text}</b>" if player and player.id == reader else text

    lines = list(map(line, board.placings))
    return "\n".join(
        [*lines, f"Of {board.players} players."] if board.players > len(lines) else lines
    )


def spelled(run: Run) -> str:
    time = f"{stopwatch(run.milliseconds // 1000)}.{run.milliseconds % 1000 // 100}"
    return f"{time} with {counted(run.moves, 'move')}"
