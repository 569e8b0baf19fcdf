"""What a move or a button does to a game. One that is not allowed raises `IllegalError`."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core.values import Player
from bot.modes.sudoku import keypad, messages
from bot.modes.sudoku.state import Entry, Game
from solvers import IllegalError
from solvers.sudoku import Mark
from solvers.sudoku.rules import cell_name

_MOST_MOVES_KEPT = 500
_NOTHING_ASKED = ("", 0)


def entered(
    game: Game, player: Player, marks: Sequence[Mark], now: float, message: int | None = None
) -> Game:
    """An edit of a `message` takes the place of the move that it made."""
    made = [index for index, move in enumerate(game.moves) if move[0].message == message]
    game = _taken_back(game, made[-1]) if message and made else game
    before = game.position
    after = before.after(marks)
    changes = enumerate(zip(after.progress.cells, before.progress.cells, strict=True))
    move = tuple(
        Entry(cell, new, old, player.id, message) for cell, (new, old) in changes if new != old
    )
    game = replace(
        game,
        attempt=str(after),
        moves=(*game.moves, move)[-_MOST_MOVES_KEPT:] if move else game.moves,
        players={**game.players, player.id: player},
        choices={**game.choices, player.id: ()},
        asked=_NOTHING_ASKED,
        note="",
    )
    if 0 in after.progress.cells:
        return game
    return _checked(game, keypad.CHECK) if game.wrong else replace(game, finished=now)


def tapped(game: Game, player: Player, key: str, now: float) -> tuple[Game, str]:
    """The game after a button, and a toast."""
    match key:
        case keypad.UNDO:
            return _undone(game, player), ""
        case keypad.CHECK | keypad.HINT:
            return _checked(game, key), ""
        case keypad.MARKS:
            return replace(game, marks=not game.marks, asked=_NOTHING_ASKED, note=""), ""
        case keypad.GIVE_UP | keypad.SURRENDER:
            return _given_up(game, player, now, is_sure=key == keypad.SURRENDER), ""
        case keypad.PLAY_ON:
            return replace(game, asked=_NOTHING_ASKED, note=""), ""
    return _keyed(game, player, key, now)


def without(game: Game, user: int) -> Game:
    """Their entries stay, but not whose they were."""
    moves = tuple(
        tuple(replace(entry, player=0) if entry.player == user else entry for entry in move)
        for move in game.moves
    )
    return replace(
        game,
        origin=game.origin.without(user),
        moves=moves,
        players={id_: player for id_, player in game.players.items() if id_ != user},
        choices={id_: choice for id_, choice in game.choices.items() if id_ != user},
    )


def _keyed(game: Game, player: Player, key: str, now: float) -> tuple[Game, str]:
    earlier = game.choices.get(player.id, ())
    choice = keypad.chosen(earlier, key)
    if choice is None:
        raise IllegalError(keypad.prompt(earlier))
    if len(choice) > 1:
        cell = keypad.cells_of(choice)[0]
        if given := game.position.puzzle.cells[cell]:
            raise IllegalError(f"{cell_name(cell)} is a given {given}. Choose another cell.")
    if len(choice) < 3:
        return replace(game, choices={**game.choices, player.id: choice}), keypad.prompt(choice)
    toast = f"{cell_name(cell)} is now {choice[2] or 'empty'}."
    return entered(game, player, [Mark(cell, choice[2])], now), toast


def _undone(game: Game, player: Player) -> Game:
    theirs = [index for index, move in enumerate(game.moves) if move[0].player == player.id]
    if not theirs:
        raise IllegalError("You have no move to undo.")
    return _taken_back(game, theirs[-1])


def _taken_back(game: Game, index: int) -> Game:
    """Except in cells that someone has changed since."""
    since = {entry.cell for move in game.moves[index + 1 :] for entry in move}
    marks = [Mark(one.cell, one.before) for one in game.moves[index] if one.cell not in since]
    moves = game.moves[:index] + game.moves[index + 1 :]
    attempt = str(game.position.after(marks))
    return replace(game, attempt=attempt, moves=moves, asked=_NOTHING_ASKED, note="")


def _checked(game: Game, key: str) -> Game:
    """How many entries are wrong, and on a second asking, where. With none, a hint goes ahead."""
    times = game.asked[1] + 1 if game.asked[0] == key else 1
    wrong, entries = game.wrong, len(game.position.entries)
    note = (
        messages.how_many_wrong(len(wrong), entries)
        if entries
        else "There is no entry to check yet."
    )
    if wrong and times == 1:
        note += f" Tap {key.capitalize()} to see where."
    elif wrong:
        note += f" Look again at {messages.cell_list(wrong)}."
    hints = game.hints + (key == keypad.HINT and times == 1)
    return replace(game, asked=(key, times), note=note, hints=hints)


def _given_up(game: Game, player: Player, now: float, *, is_sure: bool) -> Game:
    if game.origin.user not in (player.id, 0) or game.dealt is None:
        raise IllegalError("Only the person who started this game can end it.")
    if not is_sure:
        note = "That ends the game and shows the solution. Are you sure?"
        return replace(game, asked=(keypad.GIVE_UP, 1), note=note)
    marks = [Mark(cell, int(digit)) for cell, digit in enumerate(game.dealt.solution)]
    return replace(game, attempt=str(game.position.after(marks)), finished=now, gave_up=True)
