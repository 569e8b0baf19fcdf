"""The life of a game. A tap needs no worker: only dealing, Hint and Solve do."""

from msgspec import json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.questions import OpenQuestion
from bot.core.scrambles import Scrambled, Standing, position_of
from bot.core.values import Address, Button, Job, Message, Player
from bot.modes.request import FAILURES
from bot.modes.slide import keypad, messages, play
from bot.modes.slide.state import Dealing, Game, Playing, Way
from solvers import PuzzleError

_SECONDS_KEPT = 30 * 24 * 3600  # After the deal, or the latest Pause or Resume.
_EXPIRY = "expiry"
_TASKS = {keypad.HINT: "way", keypad.SOLVE: "solve"}

Transition = tuple[Game | None, list[do.Effect]]


def open_question(game: Game) -> OpenQuestion:
    if isinstance(game, Dealing):
        return OpenQuestion(None, game.origin.topic, starter=game.origin.user, takes_text=False)
    return OpenQuestion(
        None,
        game.origin.topic,
        game.message,
        starter=game.origin.user,
        commands=(keypad.HINT,),
        is_untouched=game.trail == () and not game.is_shared,
        takes_text=False,
    )


def step(address: Address, game: Game | None, event: on.Event, now: float) -> Transition:
    match game, event:
        case None, on.Challenged(origin, job, again):
            return Dealing(origin, again), [do.RunJob(job, origin.user)]
        case Dealing(origin), on.JobFailed(why):
            return None, [do.Show.answering(origin, FAILURES[why])]
        case Dealing(origin, again), on.JobDone(result):
            dealt = json.decode(result, type=Scrambled | Message)
            if isinstance(dealt, Message):  # It says why there is no game.
                return None, [do.Show.answering(origin, dealt)]
            return _begun(address, Playing(origin, again, dealt, dealt.board, now), now)
        case None, on.Admitted(origin, dealt, again, first_time=True):
            admitted = Playing(origin, again, dealt, dealt.board, now, is_shared=True)
            return _begun(address, admitted, now)
        case None, on.Admitted(origin):
            return None, [do.Show.feedback(origin, messages.ONE_TRY)]
        case _, on.TimerFired() | on.Forgotten():
            return None, _ending()
        case Playing() as playing, _:
            return _while_open(address, playing, event, now)
        case _, on.Tapped():
            return game, [do.Toast("That game is over. /slide starts another.")]
    return game, []


def _begun(address: Address, game: Playing, now: float) -> Transition:
    return game, [_showing(address, game, now), do.SetTimer(_EXPIRY, now + _SECONDS_KEPT)]


def _while_open(address: Address, game: Playing, event: on.Event, now: float) -> Transition:
    match event:
        case on.Tapped(origin=origin) if origin.user != game.origin.user:
            return game, [do.Toast("This is someone else's game. /slide starts your own.")]
        case on.Tapped():
            return _tapped(address, game, event, now)
        case on.Delivered(do.ANSWER, message):
            is_first_sight = not (game.message or game.trail or game.since is None)
            return replace(game, message=message, since=now if is_first_sight else game.since), []
        case on.Admitted(origin):
            game = replace(game, origin=origin)
            return game, [replace(_showing(address, game, now), afresh=True)]
        case on.JobDone(result):
            return _helped(address, game, json.decode(result, type=Way | Message), now)
        case on.JobFailed(why):
            game = replace(game, awaited="")
            return game, [_showing(address, game, now, FAILURES[why].html)]
        case on.SlideRecorded(player, standing):
            return None, _result(game, player, standing)
    return game, []


def _tapped(address: Address, game: Playing, tap: on.Tapped, now: float) -> Transition:
    try:
        after = play.tapped(game, tap.key, tap.at)
    except PuzzleError as error:
        complaint = do.Show.feedback(tap.origin, Message.plain(str(error)))
        return game, [complaint if tap.typed else do.Toast(str(error))]
    if after.board.solved:
        after = play.stopped(after, tap.at)
        return after, [_finish(after, tap.player)]
    effects = _work(game, after)
    if after.since != game.since:
        effects.append(do.SetTimer(_EXPIRY, now + _SECONDS_KEPT))
    if tap.typed:  # Typing pushes the board up the chat.
        effects.append(replace(_showing(address, after, now), afresh=True))
    elif not after.awaited:  # An edit now would hold up the one that brings the help.
        effects.append(_showing(address, after, now))
    return after, effects


def _work(before: Playing, after: Playing) -> list[do.Effect]:
    """A move stops the search for a hint, which would be for a board that has gone."""
    if after.awaited == before.awaited:
        return []
    if not after.awaited:
        return [do.StopJob()]
    job = Job("slide", str(after.board), _TASKS[after.awaited])
    notice = [do.Toast("Finding the way home…")] if after.awaited == keypad.SOLVE else []
    return [do.RunJob(job, after.origin.user), *notice]


def _helped(address: Address, game: Playing, help_: Way | Message, now: float) -> Transition:
    if isinstance(help_, Way):
        game = play.hinted(game, help_)
        return game, [_showing(address, game, now)]
    html = f"{messages.given_up(game, now)}\n\n{help_.html}"
    message = replace(help_, html=html, buttons=(*help_.buttons, _another(game)))
    return None, [*_ending(), do.Show.answering(game.origin, message)]


def _finish(game: Playing, player: Player) -> do.FinishSlide:
    positions = frozenset(position_of(board.tiles) for board in game.boards())
    is_fair = not game.hints and game.trail is not None
    return do.FinishSlide(player, game.dealt.league, game.run, is_fair, positions, game.is_shared)


def _result(game: Playing, player: Player, standing: Standing) -> list[do.Effect]:
    message = Message(messages.finished(game, player, standing), buttons=(_another(game),))
    effects = [*_ending(), do.Show.answering(game.origin, message)]
    if standing.shared_at:
        helped = bool(game.hints) or game.trail is None or standing.looked_up
        effects.append(do.Tell(standing.shared_at, on.SlideFinished(player, game.run, helped)))
    return effects


def _showing(address: Address, game: Playing, now: float, note: str = "") -> do.Show:
    message = Message(messages.playing(game, now, note), buttons=keypad.buttons(address, game))
    return do.Show.answering(game.origin, message)


def _another(game: Playing) -> tuple[Button, ...]:
    return (Button("Another", game.again),)


def _ending() -> list[do.Effect]:
    return [do.ClearTimer(_EXPIRY), do.StopJob()]
