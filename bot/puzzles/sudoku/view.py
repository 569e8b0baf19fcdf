"""A game's board in the chat: what to draw, its caption and its buttons."""

from collections import Counter
from typing import TypeAlias

from bot.core import names
from bot.core.games import RESUME, ChatView, Keys, Scene
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.rules import HINT, Move
from bot.core.standings import stopwatch
from bot.core.text import Text, lines, paragraphs, plural, say, sentences, tagged
from bot.puzzles.sudoku import keypad, messages, tasks
from bot.puzzles.sudoku.keypad import CHECK, Row
from bot.puzzles.sudoku.rules import Filling, SudokuDeal
from solvers.sudoku.rules import BOX_SHAPES, SIDE

_Scene: TypeAlias = Scene[SudokuDeal, Filling]

_MOST_CREDITED = 8
_NO_PICTURE = say("I couldn't draw the board just now. Your game is safe, so go on.")
_HELP: Row = [(say("Undo"), keypad.UNDO), (say("Check"), CHECK), (say("Hint"), HINT)]
_FOR_HELP = {key: label for label, key in _HELP[1:]}


class SudokuView(ChatView[SudokuDeal, Filling]):
    can_pause = True

    def work(self, scene: _Scene) -> Job:
        if _is_paused(scene):
            return tasks.BOARD.job(tasks.Board("." * scene.deal.side**2))
        position, (asked, times) = scene.position, scene.position.asked
        wrong = wrong_if_asked(scene.deal, position)
        hint = times if asked == HINT and not wrong else 0
        ringed = wrong if times > 1 else ()
        notes = tuple(position.notes.items())
        board = tasks.Board(position.attempt, _lit(scene), ringed, position.marks, hint, notes)
        return tasks.BOARD.job(board)

    def show(self, scene: _Scene, drawn: Message) -> Message:
        if _is_paused(scene):
            text = say("<b>Paused</b> at {time}.", time=stopwatch(scene.seconds))
            return Message(text, drawn.photo, scene.buttons([[(say("Resume"), RESUME)]]))
        return Message(
            _ended(scene) if scene.ending else _playing(scene, drawn),
            drawn.photo,
            () if scene.ending else scene.buttons(_keys(scene)),
            interim=drawn.photo is None,
            in_words=tagged(
                "pre", messages.in_rows(str(scene.position.grids.progress), scene.deal.side)
            ),
        )

    def remark(self, deal: SudokuDeal, position: Filling, move: Move) -> Text:
        if not move.key:
            return note_on(deal, position) or say("{n} to go.", n=_left(position))
        is_of_a_choice = move.key == keypad.BACK or move.key[-1].isdecimal()
        return keypad.toast(position.choices[move.player], deal.side) if is_of_a_choice else Text()


def wrong_if_asked(deal: SudokuDeal, position: Filling) -> tuple[int, ...]:
    return deal.wrong_in(position.grids) if position.asked[0] in _FOR_HELP else ()


def _is_paused(scene: _Scene) -> bool:
    return scene.is_paused and not scene.ending


def _left(position: Filling) -> int:
    return position.grids.progress.cells.count(0)


def _lit(scene: _Scene) -> tuple[int, ...]:
    position, origin = scene.position, scene.origin
    if scene.ending:
        return ()
    if origin.private and (choice := position.draft_of(origin.user)):
        return keypad.cells_of(choice, scene.deal.side)
    last = position.moves[-1] if position.moves else ()
    return tuple(entry.cell for entry in last if entry.is_of_a_digit)


def _keys(scene: _Scene) -> Keys:
    position, origin = scene.position, scene.origin
    rows, corrections = (
        keypad.personal(position.grids, position.draft_of(origin.user))
        if origin.private
        else (keypad.shared(scene.deal.side), [])
    )
    marks = say("Hide candidates") if position.marks else say("Candidates"), keypad.MARKS
    last: Row = [*corrections, marks] if corrections else [marks, (say("Give up"), keypad.GIVE_UP)]
    if position.asked[0] == keypad.GIVE_UP:  # A second tap, on the old keys too, must not end it.
        last = [(say("Yes, give up"), keypad.SURRENDER), (say("Play on"), keypad.PLAY_ON)]
    if len(rows) != len(_HELP) + (not origin.private):
        return *rows, _HELP, last
    # Beside the digits they take no row of their own, so the picture stays on a phone's screen.
    beside = [[*digits, key] for digits, key in zip(rows, _HELP, strict=False)]
    return *beside, [*(key for row in rows[len(_HELP) :] for key in row), *last]


def _playing(scene: _Scene, drawn: Message) -> Text:
    deal, position, time = scene.deal, scene.position, stopwatch(scene.seconds)
    heading = say(
        "<b>{title}</b> · {n} to go · {time}", title=deal.title, n=_left(position), time=time
    )
    note = drawn.text or note_on(deal, position) if drawn.photo else _NO_PICTURE
    if note or position.choices:  # On a phone, each line pushes the picture from the keypad.
        brief = say("<b>{n} to go</b> · {time}", n=_left(position), time=time)
        return lines(brief if scene.origin.private and not note else heading, note)
    cells = messages.in_a_line(position.grids.progress)
    return lines(heading, _how_to_play(scene), cells, deal.warning)


def _how_to_play(scene: _Scene) -> Text:
    side = scene.deal.side
    spellings = ("r4c7 5", "D7 5") if side == SIDE else ("r4c2 3", "D2 3")
    moves = tuple(tagged("code", move) for move in spellings)
    if scene.origin.private:
        return say("Type a move, such as {moves:or}, or use the buttons.", moves=moves)
    height, width = BOX_SHAPES[side]
    return sentences(
        say(
            "Anyone can reply with a move, such as {moves:or}. Or tap three keys: the box, the "
            "cell in it, and the digit.",
            moves=moves,
        ),
        say("Boxes and cells lie as the keys do.")
        if height == width
        else say("Boxes count from left to right, and then down."),
    )


def note_on(deal: SudokuDeal, position: Filling) -> Text:
    """How many entries are wrong, and on a second asking, where."""
    asked, times = position.asked
    if asked == keypad.GIVE_UP:
        return say("That ends the game and shows the solution. Are you sure?")
    if asked not in _FOR_HELP:
        return Text()
    wrong, entries = deal.wrong_in(position.grids), len(position.grids.entries)
    if not entries:
        return say("There is no entry to check yet.")
    offer = say("Tap {button} to see where.", button=_FOR_HELP[asked])
    where = bool(wrong) and (offer if times == 1 else messages.look_again(wrong, deal.side))
    return sentences(messages.how_many_wrong(len(wrong), entries), where)


def _ended(scene: _Scene) -> Text:
    deal, hints, time = scene.deal, scene.position.hints, stopwatch(scene.seconds)
    if scene.ending == "given up":
        opening = say("<b>{title}</b>, given up after {time}.", title=deal.title, time=time)
        return sentences(opening, say("Here is the solution:\n<code>{it}</code>", it=deal.solved))
    praise = say("<b>Solved in {time}</b>, with no hints. Well done!", time=time)
    if hints:
        praise = plural(
            "<b>Solved in {time}</b>, with {n} hint. Well done!",
            "<b>Solved in {time}</b>, with {n} hints. Well done!",
            hints,
            time=time,
        )
    return paragraphs(lines(praise, deal.title), not scene.origin.private and _credits(scene))


def _credits(scene: _Scene) -> Text:
    last_hand = {
        entry.cell: entry.player
        for move in scene.position.moves
        for entry in move
        if entry.is_of_a_digit
    }
    labels = names.shown(scene.players.values())
    shares = Counter(labels[player] for player in last_hand.values() if player in labels)
    top = shares.most_common(_MOST_CREDITED)
    return lines(*(plural("{name}: {n} cell", "{name}: {n} cells", n, name=who) for who, n in top))
