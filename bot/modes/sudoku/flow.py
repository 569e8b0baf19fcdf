"""The life of a game. Each change asks a worker for a picture, and shows it when it comes."""

import re

from msgspec import json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.questions import OpenQuestion
from bot.core.values import Address, Button, Job, Message
from bot.modes.request import FAILURES
from bot.modes.sudoku import keypad, messages, play
from bot.modes.sudoku.state import Dealt, Game, View
from solvers import PuzzleError
from solvers.sudoku.moves import is_moves, parse_moves

_SECONDS_KEPT = 30 * 24 * 3600  # After the last move.
_EXPIRY = "expiry"
_MOST_COPIES = 20
_NO_PICTURE = "I couldn't draw the board just now. Your game is safe, so go on."

Transition = tuple[Game | None, list[do.Effect]]


class _Moves:
    def is_a_try(self, text: str) -> bool:
        return is_moves(text)

    def is_no_chatter(self, text: str) -> bool:
        try:
            return bool(parse_moves(text)) and not re.fullmatch(r"\W*\w{3}\W*", text)  # As B12.
        except PuzzleError:
            return False

    def is_given_away_by(self, job: Job) -> bool:
        return False


def open_question(game: Game) -> OpenQuestion | None:
    if game.dealt is None or game.finished is not None:
        return None
    return OpenQuestion(
        _Moves(),
        game.origin.topic,
        game.message,
        since=game.message and (game.origin.message or 0),
        commands=(keypad.HINT, keypad.CHECK),
        starter=game.origin.user,
        players=(*game.players, *game.choices),
        copies=game.copies,
        is_untouched=not game.players,
    )


def step(address: Address, game: Game | None, event: on.Event, now: float) -> Transition:
    match game, event:
        case None, on.Challenged(origin, job, again):
            return Game(origin, again), [do.RunJob(job, origin.user)]
        case Game(dealt=None, origin=origin), on.JobFailed(why):
            return None, [do.Show.answering(origin, FAILURES[why])]
        case Game(dealt=None) as dealing, on.JobDone(result):
            return _dealt(dealing, json.decode(result, type=Dealt | Message), now)
        case Game(dealt=Dealt(title=title)) as drawn, on.JobDone(result):
            return _shown(address, drawn, title, json.decode(result, type=Message), now)
        case Game(dealt=Dealt(title=title)) as undrawn, on.JobFailed():
            return _shown(address, undrawn, title, Message(_NO_PICTURE), now)
        case Game(dealt=Dealt(), finished=None) as playing, _:
            return _while_open(address, playing, event, now)
        case _, on.Tapped():
            return game, [do.Toast("That game is over.")]
    return game, []


def _dealt(game: Game, dealt: Dealt | Message, now: float) -> Transition:
    if isinstance(dealt, Message):  # It says why there is no game.
        return None, [do.Show.answering(game.origin, dealt)]
    game = replace(game, dealt=dealt, attempt=dealt.attempt, started=now)
    return game, _drawing(game, game.origin.user, now)


def _while_open(address: Address, game: Game, event: on.Event, now: float) -> Transition:
    match event:
        case on.Answered() | on.Tapped():
            return _acted(game, event, now)
        case on.Delivered(do.ANSWER, message):
            is_new = game.message not in (0, message)
            copies = (*game.copies, game.message)[-_MOST_COPIES:] if is_new else game.copies
            return replace(game, message=message, copies=copies), []
        case on.Moved():
            game = replace(game, message=0, copies=(), origin=game.origin.moved())
            return game, _drawing(game, game.origin.user, now)
        case on.Forgotten(user) if user != address.chat:
            return play.without(game, user), []
        case on.TimerFired() | on.Forgotten():
            return None, [do.ClearTimer(_EXPIRY), do.StopJob()]
    return game, []


def _acted(game: Game, event: on.Answered | on.Tapped, now: float) -> Transition:
    is_typed = isinstance(event, on.Answered) or event.typed
    try:
        if isinstance(event, on.Answered):
            marks, toast = parse_moves(event.text), ""
            after = play.entered(game, event.player, marks, now, event.origin.message)
        else:
            after, toast = play.tapped(game, event.player, event.key, now)
    except PuzzleError as error:
        complaint = do.Show.feedback(event.origin, Message.plain(str(error)))
        return game, [complaint if is_typed else do.Toast(str(error))]
    effects: list[do.Effect] = [do.Toast(toast)] if toast else []
    if isinstance(event, on.Answered) and not game.origin.private and event.origin.message:
        effects.append(do.React(event.origin.message, "👍"))
    # Typing pushes the board up the chat. A group's stays put for moves, which reply to it.
    if is_typed and (game.origin.private or isinstance(event, on.Tapped)):
        after = replace(after, afresh=True)
    if game.origin.private or replace(after, choices={}) != replace(game, choices={}):
        effects += _drawing(after, event.origin.user, now)
    return after, effects


def _drawing(game: Game, owner: int, now: float) -> list[do.Effect]:
    (asked, times), wrong = game.asked, game.wrong
    lit = tuple(entry.cell for entry in game.moves[-1]) if game.moves else ()
    if game.origin.private and (choice := game.choices.get(game.origin.user)):
        lit = keypad.cells_of(choice)
    view = View(
        game.attempt,
        lit if game.finished is None else (),
        wrong if asked in (keypad.CHECK, keypad.HINT) and times > 1 else (),
        game.marks,
        times if asked == keypad.HINT and not wrong else 0,
    )
    job = Job("sudoku", json.encode(view).decode(), "board")
    return [do.RunJob(job, owner), do.SetTimer(_EXPIRY, now + _SECONDS_KEPT)]


def _shown(address: Address, game: Game, title: str, drawn: Message, now: float) -> Transition:
    if game.finished is None:
        html = messages.playing(game, title, drawn.html or game.note, now)
        buttons = keypad.buttons(address, game)
    else:
        html, buttons = (
            messages.ended(game, title, game.finished),
            ((Button("Another", game.again),),),
        )
    rows = f"\n<pre>{messages.in_rows(str(game.position.progress))}</pre>"
    message = Message(html, drawn.photo, buttons, interim=drawn.photo is None, in_words=rows)
    show = do.Show.answering(game.origin, message)
    if game.afresh:
        show = replace(show, afresh=True, reply_to=None, keeps_earlier=not game.origin.private)
    if game.finished is None:
        return replace(game, afresh=False), [show]
    return None, [show, do.ClearTimer(_EXPIRY)]
