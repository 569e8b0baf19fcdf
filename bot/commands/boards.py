"""Looking at a game, and moving in it, from a touch board."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from bot.commands import fairness
from bot.commands.context import Context
from bot.core import events as on
from bot.core.actions import JoinMatch, OpenBoard, OpenDraft
from bot.core.addresses import Address, Origin, Player
from bot.core.effects import Intent
from bot.core.games import LEAVE, PAUSE, REOPEN, RESUME, Game
from bot.core.jobs import Job
from bot.core.messages import Message, row
from bot.core.text import Text, paragraphs, say
from bot.core.touch import Json, Sight
from bot.modes import contest, solo
from bot.modes.contest import boards as own_boards
from bot.modes.contest import touch as contest_touch
from bot.modes.contest.state import AnyContest
from bot.modes.machines import MACHINES
from bot.modes.solo import messages as solo_messages
from bot.modes.solo import touch as solo_touch
from bot.puzzles import GAMES
from bot.runtime.turn import Turn
from solvers import PuzzleError

Target: TypeAlias = OpenBoard | JoinMatch

OVER = say("That game is over.")
_IN_THE_CHAT = say("This one is played in the chat.")
_NO_BOARD = say("You have no board in this round. To join it, tap its button in the chat.")
_PICKING = say("The tiles are being picked in the chat.")


class Look(NamedTuple):
    view: Json
    work: Job | None = None  # Its answer belongs in the view, as `help`.
    watched: Sequence[Address] = ()  # The view changes only when one of these does.


def offer(context: Context, link: OpenBoard | OpenDraft) -> Intent:
    """A board opens only from a private chat, so a group's link leads there first."""
    if isinstance(link, OpenDraft):
        text = say("Here is that puzzle.")
    elif game := context.games.at(address_of(link)):
        if link.chat != context.user and (refusal := _unless_a_member(context, link.chat)):
            return refusal
        text = say("Everyone in the group plays on this board: {game}.", game=game.label)
    else:
        return context.refuse(OVER)
    return context.reply(Message(text, buttons=row(link.board())))


def _unless_a_member(context: Context, chat: int) -> Intent | None:
    return context.unless_in(chat) if chat < 0 else context.refuse(OVER)


async def look(turn: Turn, target: Target, user: int) -> Look | None:
    if isinstance(target, OpenBoard):
        return await _at_a_board(turn, address_of(target), user)
    address, state = address_of(target), await _contest_of(turn, target)
    if state and state.round and state.round.opened_at is not None:
        found = await _at_a_round(turn, state, user)
        race = contest_touch.race_of(state, state.round, user, turn.now)
        return Look(found.view | {"race": race}, found.work, (address, *found.watched))
    return await _after_a_round(turn, target, state, user)


async def link_to(turn: Turn, address: Address) -> Target:
    return solo_messages.board_link(address, await turn.state_at(address))


async def move(
    turn: Turn,
    target: Target,
    player: Player,
    spelling: str,
    round_: str,
    *,
    was_warned: bool = False,
) -> Text:
    """Returns why it was refused, if it was. `round_` is the one that the player was shown."""
    address = address_of(target)
    if isinstance(target, JoinMatch):
        if not (found := await _seat_of(turn, target, player.id, round_)):
            return contest.messages.OVER
        address, round_ = found
    if not ((game := turn.games.at(address)) and game.deal):
        return OVER
    key = _keys_of(game.game).get("".join(spelling.lower().split()), "")
    if game.is_timed and key:
        return Text() if key == LEAVE else say("In a round, I take only your answer.")
    where = game.origin
    origin = Origin(
        player.id, where.private, game.message or None, where.topic, False, where.thread
    )
    text = "" if key else spelling
    acted = on.Acted(
        origin, player, turn.now, text, key, round_, on_board=True, was_warned=was_warned
    )
    await turn.tell(address, await fairness.with_look_ups(turn, address, acted))
    return turn.refusal or Text()


def draft_of(link: OpenDraft) -> Json | None:
    game = GAMES.get(link.game)
    with suppress(PuzzleError):
        if game and game.touch and (draft := game.touch.draft(link.spelling)):
            about = {"game": game.name, "title": game.noun.plain(), "board": game.touch.path}
            return about | draft | {"draft": True, "finished": False}
    return None


def address_of(target: Target) -> Address:
    if isinstance(target, JoinMatch):
        return contest.address_of(target.chat, target.topic)
    return solo.address_of(target.chat, target.series, target.number)


def _keys_of(game: Game) -> dict[str, str]:
    """By a board's spelling of each, in lower case and with no spaces."""
    keys = {key: key for key in (LEAVE, REOPEN, *(PAUSE, RESUME) * game.view.can_pause)}
    return keys | {**game.rules.verbs, **(game.touch.keys if game.touch else {})}


async def _contest_of(turn: Turn, link: JoinMatch) -> AnyContest | None:
    state: AnyContest | None = await turn.state_at(address_of(link))
    return state if state and state.plan.token == link.token else None


async def _seat_of(
    turn: Turn, link: JoinMatch, user: int, round_: str
) -> tuple[Address, str] | None:
    """Where a player's move goes, and in which round. A board of their own outlasts its round."""
    state = await _contest_of(turn, link)
    if state and state.round and state.round.opened_at is not None:
        if round_ not in ("", state.round_id):
            return None
        board = own_boards.board_of(state, user)
        return board if state.game.view.has_board else address_of(link), state.round_id
    if ended := await turn.records.boards.ending(link.data):
        last = MACHINES[contest.KIND].decode(*ended.state)
        return (own_boards.board_of(last, user), "") if round_ in ("", last.round_id) else None
    return None


def _seen(game: Game, sight: Sight[Any, Any]) -> Look:
    title = sight.deal.title or game.noun
    about = {"game": game.name, "title": title.plain(), "task": sight.deal.task.plain()}
    if game.touch is None:
        return Look(about | {"outcome": _IN_THE_CHAT.plain(), "finished": False})
    view = about | {"board": game.touch.path, "finished": False} | game.touch.data(sight)
    return Look(view, game.touch.work(sight))


async def _at_a_board(turn: Turn, address: Address, user: int) -> Look | None:
    watched, outcome = [address], {}
    if (state := await turn.state_at(address)) is None:
        if (ended := await turn.records.boards.ending(OpenBoard.of(address).data)) is None:
            return None
        state, watched = MACHINES[solo.KIND].decode(*ended.state), []
        outcome = {"outcome": ended.text.plain(), "finished": True}
    if state.deal is None:
        return Look({"finished": False} | outcome, None, watched)
    view, work, _ = _seen(state.game, solo_touch.sight_of(state, user))
    view["costly"] = [
        name for name, key in _keys_of(state.game).items() if key in state.costly_keys
    ]
    return Look(view | solo_touch.frame_of(state, turn.now) | outcome, work, watched)


async def _at_a_round(turn: Turn, state: AnyContest, user: int) -> Look:
    if state.round and not state.game.view.has_board:
        return _seen(state.game, contest_touch.sight_of(state, state.round, user))
    own = await _at_a_board(turn, own_boards.board_of(state, user), user)
    return own or Look({"outcome": _NO_BOARD.plain(), "finished": False})


async def _after_a_round(
    turn: Turn, link: JoinMatch, live: AnyContest | None, user: int
) -> Look | None:
    """Its result, over the player's own board if they had one."""
    last = await turn.records.boards.ending(link.data)
    final = await turn.records.boards.ending(contest.state.final_of(link))
    if not (last or final or live):
        return None
    own = None
    if last and not (live or final):
        board = own_boards.board_of(MACHINES[contest.KIND].decode(*last.state), user)
        own = await _at_a_board(turn, board, user)
    picking = _PICKING if live and live.picking else None
    result = paragraphs(final.text if final else picking, last.text if last else None).plain()
    if own:
        return own._replace(view=own.view | {"result": result})
    watched = [address_of(link)] if live else []
    return Look({"outcome": result, "finished": not live}, None, watched)
