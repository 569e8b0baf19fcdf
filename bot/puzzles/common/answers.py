"""Games that are one question: a player types an answer, or builds it from tiles on a keypad."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.core.games import ChatView, Keys, Scene
from bot.core.messages import Message
from bot.core.rules import GIVE_UP, HINT, Deal, Move, Played, Rules, Verdict
from bot.core.text import Text, lines, markup, paragraphs, say, sentences, tagged
from bot.core.touch import Json, Sight, TouchView
from solvers import IllegalError

_UNDO, _CLEAR, _SUBMIT, _REVEAL = "undo", "clear", "submit", "reveal"
_MOST_KEYS, _MOST_A_ROW = 45, 6


class Question(Deal, frozen=True, kw_only=True):
    tiles: tuple[str, ...]  # A tile's key is its place here.
    hints: tuple[Text, ...] = ()

    signs: ClassVar[Sequence[dict[str, Text]]] = ()  # More rows of keys, each with its name.

    def spelled(self, keys: Sequence[str]) -> str:
        pieces = (self.tiles[int(key)] if key.isdecimal() else key for key in keys)
        return (" " if self.signs else "").join(pieces).replace("( ", "(").replace(" )", ")")


class Answering(Struct, frozen=True, tag="answering", omit_defaults=True):
    keys: tuple[str, ...] = ()
    hints: int = 0
    last: Verdict | None = None


Q = TypeVar("Q", bound=Question)


class AnswerRules(Rules[Q, Answering]):
    position_type = Answering
    verbs: Mapping[str, str] = {HINT: HINT, GIVE_UP: _REVEAL}
    help_keys = HINT, _REVEAL

    @abstractmethod
    def judge(self, deal: Q, text: str) -> Verdict: ...

    def start(self, deal: Q) -> Answering:
        return Answering()

    def apply(self, deal: Q, position: Answering, move: Move) -> Played[Answering]:
        if not move.key or (move.key == _SUBMIT and position.keys):
            verdict = self.judge(deal, deal.spelled(position.keys) if move.key else move.text)
            verdict = replace(verdict, moves=1 + (position.last.moves if position.last else 0))
            keys = () if move.key else position.keys
            return Played(replace(position, keys=keys, last=verdict), verdict)
        if move.key == _SUBMIT:  # A second tap hears what the first did.
            return Played(position, position.last)
        if move.key == HINT:
            if position.hints == len(deal.hints):
                raise IllegalError(say("Any more would give it away."))
            return Played(replace(position, hints=position.hints + 1))
        if move.key == _REVEAL and not move.by_owner:
            raise IllegalError(say("Only the person who asked can end this puzzle."))
        keys = _pressed(deal, position.keys, move.key)
        return Played(replace(position, keys=keys), gave_up=move.key == _REVEAL)

    def hints_taken(self, position: Answering) -> int:
        return position.hints

    def last_move(self, position: Answering) -> Move | None:
        return Move(key=_SUBMIT) if len(position.keys) > 1 else None


def _pressed(deal: Question, keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    if key in (_UNDO, _CLEAR):
        return keys[:-1] if key == _UNDO else ()
    if key in map(str, range(len(deal.tiles))):
        tile = deal.tiles[int(key)]
        twins = (str(place) for place, one in enumerate(deal.tiles) if one == tile)
        if (spare := next((one for one in (key, *twins) if one not in keys), None)) is None:
            raise IllegalError(
                say("You have used {tile}. {so_far}", tile=tile, so_far=deal.spelled(keys))
            )
        return *keys, spare
    is_a_sign = any(key in row for row in deal.signs)
    return (*keys, key) if is_a_sign and len(keys) < _MOST_KEYS else keys


class AnswerView(ChatView[Q, Answering]):
    has_board = False

    def show(self, scene: Scene[Q, Answering], drawn: Message) -> Message:
        deal, last = scene.deal, scene.position.last
        if scene.ending == "solved" and last:
            answer = self.summary(deal, last)
            praise = say("<b>{answer}.</b> Well done!", answer=answer)
            if last.may_offend:
                praise = say("{answer}. That counts.", answer=answer)
            return Message(paragraphs(praise, deal.solution))
        if scene.ending:
            return Message(deal.solution)
        private = scene.origin.private
        how = say("Send your answer.") if private else say("Reply to this message to answer.")
        buttons = scene.buttons([[(say("Hint"), HINT), (say("Show the answer"), _REVEAL)]])
        text = paragraphs(sentences(tagged("b", deal.task), how), deal.body)
        return Message(text, drawn.photo, buttons)

    def remark(self, deal: Q, position: Answering, move: Move) -> Text:
        if move.key == HINT:
            heading = say("<b>Hint {n} of {last}</b>", n=position.hints, last=len(deal.hints))
            return lines(heading, *deal.hints[: position.hints])
        return sentences(deal.spelled(position.keys) or say("Nothing entered yet."))

    def summary(self, deal: Q, verdict: Verdict) -> Text:
        return sentences(verdict.answer)

    def keypad(self, deal: Q) -> Keys:
        tiles = [(label, str(place)) for place, label in enumerate(deal.tiles)]
        width = -(-len(tiles) // -(-len(tiles) // _MOST_A_ROW))
        yield from (tiles[start : start + width] for start in range(0, len(tiles), width))
        for row in deal.signs:
            yield [(markup("{sign} {name}", sign=sign, name=row[sign]), sign) for sign in row]
        yield (say("Undo"), _UNDO), (say("Clear"), _CLEAR), (say("Submit"), _SUBMIT)


class AnswerTouch(TouchView[Q, Answering]):
    def data(self, sight: Sight[Q, Answering]) -> Json:
        deal, taken = sight.deal, sight.position.hints
        return {"tiles": deal.tiles, "hints": [hint.plain() for hint in deal.hints[:taken]]}
