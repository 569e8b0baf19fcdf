"""The crossword on a touch board. It learns a letter of the solution only by revealing it."""

from collections.abc import Mapping
from pathlib import Path

from bot.core.touch import Json, Sight, TouchView
from bot.puzzles.crossword.play import rules, view
from bot.puzzles.crossword.play.notation import CHECK, REVEAL
from bot.puzzles.crossword.play.puzzle import EMPTY, CrosswordDeal
from bot.puzzles.crossword.play.rules import Solving

_MOST_CREDITED = 3


class CrosswordTouch(TouchView[CrosswordDeal, Solving]):
    folder = Path(__file__).parents[1] / "board"
    keys: Mapping[str, str] = {REVEAL: REVEAL, "giveup": rules.SURRENDER}  # The board asks first.

    def data(self, sight: Sight[CrosswordDeal, Solving]) -> Json:
        if sight.is_paused:
            return {}
        puzzle, position = sight.deal.puzzle, sight.position
        is_told = position.latest.verb == CHECK or EMPTY not in position.entries
        return {
            "width": puzzle.width,
            "entries": position.entries,
            "clues": [
                {
                    "number": clue.number,
                    "across": clue.is_across,
                    "cells": clue.cells,
                    "text": clue.text or view.NO_CLUE.plain(),
                }
                for clue in puzzle.clues
            ],
            "keys": puzzle.keys,
            "notes": puzzle.notes,
            "circled": puzzle.circled,
            "wrong": position.wrong,
            "sure": position.sure,
            "revealed": position.revealed,
            "note": view.note_on(puzzle, position).plain() if is_told and not sight.ending else "",
            "can_undo": bool(rules.undoable(position, sight.player)),
            "others": _latest_of_others(position, sight.names),
        }


def _latest_of_others(position: Solving, names: Mapping[int, str]) -> list[Json]:
    latest: dict[int, int] = {}
    for change in position.changes:
        cell, _, letter = change.cells[-1]
        if change.player in names and letter != EMPTY:
            latest.pop(change.player, None)
            latest[change.player] = cell
    return [{"name": names[one], "cell": at} for one, at in latest.items()][-_MOST_CREDITED:]
