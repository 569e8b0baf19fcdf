"""What an answer or a key does to a crossword that is being solved."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.core.rules import GIVE_UP, HINT, UNDO, Move, Played, Rules, Verdict
from bot.core.text import say
from bot.puzzles.crossword.play import notation
from bot.puzzles.crossword.play.alphabets import are_alike
from bot.puzzles.crossword.play.notation import CHECK, REVEAL, Step
from bot.puzzles.crossword.play.pages import page_with, pages_of
from bot.puzzles.crossword.play.puzzle import EMPTY, Clue, CrosswordDeal, Puzzle
from solvers import AmbiguousError, IllegalError, NotationError, PuzzleError
from solvers.words.alphabets import GAP

SURRENDER, PLAY_ON, WHICH, PAGE = "surrender", "on", "which", "page"

_MOST_MOVES_KEPT, _MOST_NAMED = 100, 6


class Change(Struct, frozen=True, omit_defaults=True):
    """All that one message or tap wrote, which Undo takes back together."""

    player: int
    cells: tuple[tuple[int, str, str], ...]  # Each with its letter before and after.
    message: int | None = None  # If it was typed, so that an edit can take its place.


class Latest(Struct, frozen=True, omit_defaults=True):
    """What the last move was, for the views to tell."""

    verb: str = ""
    cells: tuple[int, ...] = ()
    clue: str = ""
    crossed: tuple[str, ...] = ()  # The whole words that it changed on its way.


class Solving(Struct, frozen=True, omit_defaults=True, tag="solving"):
    entries: str  # A letter, `#` or `EMPTY` for each cell.
    changes: tuple[Change, ...] = ()
    hands: dict[int, int] = {}  # Who wrote each cell.
    wrong: tuple[int, ...] = ()  # Found so by a check, and not changed since.
    sure: tuple[int, ...] = ()  # Given, revealed, or found right by a check. These cannot change.
    revealed: tuple[int, ...] = ()
    moves: int = 0
    helps: int = 0
    page: int = 0
    latest: Latest = Latest()


class CrosswordRules(Rules[CrosswordDeal, Solving]):
    deal_type, position_type = CrosswordDeal, Solving
    verbs: Mapping[str, str] = {verb: verb for verb in (HINT, CHECK, UNDO, GIVE_UP)}
    help_keys = notation.HELP
    is_on_the_buzzer = True

    def start(self, deal: CrosswordDeal) -> Solving:
        return Solving(deal.puzzle.unsolved, sure=deal.puzzle.given)

    def apply(self, deal: CrosswordDeal, position: Solving, move: Move) -> Played[Solving]:
        puzzle, (key, _, page) = deal.puzzle, move.key.partition(" ")
        if key in (GIVE_UP, SURRENDER) and not move.by_owner:
            raise IllegalError(say("Only the person who started this game can end it."))
        if key == SURRENDER:
            return Played(_revealed(puzzle, position, Step(REVEAL, puzzle.cells)), gave_up=True)
        if key in (GIVE_UP, WHICH, PLAY_ON):
            return Played(replace(position, latest=Latest(key)))
        if key == PAGE and page.isdecimal():
            turned = int(page[:4]) % len(pages_of(puzzle))
            return Played(replace(position, page=turned, latest=Latest(PAGE)))
        after = _undone(position, move.player) if key == UNDO else _made(puzzle, position, move)
        is_solved = all(puzzle.is_right(cell, after.entries) for cell in puzzle.cells)
        return Played(after, Verdict(moves=after.moves) if is_solved else None)

    def asks_for_help(self, move: Move) -> bool:
        return notation.asks_for_help(move.key or move.text)

    def hints_taken(self, position: Solving) -> int:
        return position.helps

    def progress(self, deal: CrosswordDeal, position: Solving) -> float:
        return 1 - position.entries.count(EMPTY) / max(deal.puzzle.unsolved.count(EMPTY), 1)

    def spelled(self, deal: CrosswordDeal, position: Solving) -> str:
        """Nothing can be asked of it later, and a file's clues must not outlast their game."""
        return ""

    def is_a_try(self, deal: CrosswordDeal, text: str) -> bool:
        try:
            return bool(notation.read(deal.puzzle, text))
        except PuzzleError:
            return True

    def is_no_chatter(self, deal: CrosswordDeal, text: str) -> bool:
        try:
            steps = notation.read(deal.puzzle, text)
        except PuzzleError:
            return False
        return notation.is_terse(text) and any(step.verb != notation.SHOW for step in steps)

    def without(self, position: Solving, player: int) -> Solving:
        """Their letters stay, but not whose they were."""
        changes = tuple(one for one in position.changes if one.player != player)
        hands = {cell: hand for cell, hand in position.hands.items() if hand != player}
        return replace(position, changes=changes, hands=hands)


def _made(puzzle: Puzzle, position: Solving, move: Move) -> Solving:
    """Every step of a move, or else none."""
    if move.key in (HINT, CHECK):
        steps = [Step(move.key, puzzle.cells)]
    elif not (steps := notation.read(puzzle, move.key or move.text)):
        raise NotationError(notation.not_understood(puzzle, move.key or move.text))
    after = before = replace(_before_an_edit(position, move), latest=Latest())
    for step in steps:
        step = _placed(step, after.entries) if step.verb == notation.GUESS else step
        if step.verb == HINT:
            step = _hint(puzzle, after, step, position.latest.clue)
        after = _told(puzzle, after, _STEPS[step.verb](puzzle, after, step), step)
    helps = before.helps + any(step.verb in notation.HELP for step in steps)
    return _turned(puzzle, replace(_recorded(before, after, move), helps=helps))


def _placed(guess: Step, entries: str) -> Step:
    """A bare word goes only where it alone can, without changing a letter."""

    def fits(clue: Clue) -> bool:
        pairs = zip(clue.word_in(entries), guess.word, strict=True)
        return all(held == EMPTY or are_alike(held, letter) for held, letter in pairs)

    fitting = [clue for clue in guess.clues if fits(clue)]
    places = [clue for clue in fitting if EMPTY in clue.word_in(entries)] or fitting
    if len(places) == 1:
        return Step(notation.WRITE, places[0].cells, guess.word, (places[0],))
    names = tuple(clue.name for clue in places or guess.clues)
    said = {"word": guess.word, "example": f"{names[0]} {guess.word}"}
    if not places:
        raise IllegalError(
            say(
                "{word} clashes with your letters wherever it goes. To write over them, give its "
                "number, as in <code>{example}</code>.",
                **said,
            )
        )
    if len(names) > _MOST_NAMED:
        raise AmbiguousError(say("Say where {word} goes, as in <code>{example}</code>.", **said))
    raise AmbiguousError(
        say("{word} fits {slots:or}. Say which, as in <code>{example}</code>.", slots=names, **said)
    )


def _hint(puzzle: Puzzle, position: Solving, step: Step, last_clue: str) -> Step:
    """One letter: of the word that was named, or else of the last one, or else from this page."""
    last = [puzzle.named[last_clue]] if last_clue else []
    for clue in step.clues or (*last, *pages_of(puzzle)[position.page].clues, *puzzle.clues):
        for cell in clue.cells:
            if cell in step.cells and not puzzle.is_right(cell, position.entries):
                return Step(REVEAL, (cell,), clues=(clue,))
    return step._replace(verb=CHECK)  # They are all right, and that is the hint.


def _with_letters(position: Solving, letters: Mapping[int, str]) -> Solving:
    entries = "".join([letters.get(cell, held) for cell, held in enumerate(position.entries)])
    wrong = tuple(cell for cell in position.wrong if entries[cell] == position.entries[cell])
    return replace(position, entries=entries, wrong=wrong)


def _written(_: Puzzle, position: Solving, step: Step) -> Solving:
    letters = {cell: one for cell, one in zip(step.cells, step.word, strict=True) if one != GAP}
    for place, cell in enumerate(step.cells, 1):
        held = position.entries[cell]
        if cell in position.sure and not are_alike(letters.pop(cell, held), held):
            raise IllegalError(
                say("That can't be right: letter {n} is known to be {it}.", n=place, it=held)
            )
    return _with_letters(position, letters)


def _erased(puzzle: Puzzle, position: Solving, step: Step) -> Solving:
    """A word leaves behind the letters of whole words that cross it, unless it has no others."""
    entries = position.entries
    cells = {cell for cell in step.cells if entries[cell] != EMPTY}.difference(position.sure)
    if not cells:
        raise IllegalError(say("There is nothing there that can be erased."))
    whole = (one for one in puzzle.clues if one not in step.clues and _is_full(one, entries))
    own = cells.difference(*(clue.cells for clue in whole))
    return _with_letters(position, dict.fromkeys(own or cells, EMPTY))


def _checked(puzzle: Puzzle, position: Solving, step: Step) -> Solving:
    if not (filled := {cell for cell in step.cells if position.entries[cell] != EMPTY}):
        raise IllegalError(say("There is no letter to check yet."))
    right = {cell for cell in filled if puzzle.is_right(cell, position.entries)}
    wrong, sure = _both(position.wrong, filled - right), _both(position.sure, right)
    return replace(position, wrong=wrong, sure=sure)


def _revealed(puzzle: Puzzle, position: Solving, step: Step) -> Solving:
    news = [cell for cell in step.cells if not puzzle.is_right(cell, position.entries)]
    return replace(
        _with_letters(position, {cell: puzzle.solution[cell] for cell in news}),
        hands={cell: hand for cell, hand in position.hands.items() if cell not in news},
        sure=_both(position.sure, step.cells),
        revealed=_both(position.revealed, news),
    )


def _shown(puzzle: Puzzle, position: Solving, step: Step) -> Solving:
    return replace(position, page=page_with(puzzle, step.clues[0])) if step.clues else position


_STEPS: dict[str, Callable[[Puzzle, Solving, Step], Solving]] = {
    notation.WRITE: _written,
    notation.ERASE: _erased,
    notation.SHOW: _shown,
    CHECK: _checked,
    REVEAL: _revealed,
}


def _both(some: Iterable[int], others: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({*some, *others}))


def _is_full(clue: Clue, entries: str) -> bool:
    return EMPTY not in clue.word_in(entries)


def _told(puzzle: Puzzle, before: Solving, after: Solving, step: Step) -> Solving:
    """`after`, with this step added to what its move has done so far."""
    changed = {cell for cell in step.cells if before.entries[cell] != after.entries[cell]}
    crossed = [
        clue.name
        for clue in puzzle.clues
        if not changed.isdisjoint(clue.cells)
        and _is_full(clue, before.entries)
        and _is_full(clue, after.entries)
    ]
    so_far, name = before.latest, step.clues[0].name if step.clues else ""
    cells = _both(so_far.cells if so_far.verb == step.verb else (), step.cells)
    others = tuple(one for one in dict.fromkeys((*so_far.crossed, *crossed)) if one != name)
    return replace(after, latest=Latest(step.verb, cells, name, others if name else ()))


def _turned(puzzle: Puzzle, position: Solving) -> Solving:
    """Once an answer has filled its page, on to the next that has a gap."""
    pages = pages_of(puzzle)
    onward = ((position.page + ahead) % len(pages) for ahead in range(len(pages)))
    open_ = (at for at in onward if _has_a_gap(pages[at].clues, position.entries))
    is_due = position.latest.verb in (notation.WRITE, REVEAL)
    return replace(position, page=next(open_, position.page)) if is_due else position


def _has_a_gap(clues: Sequence[Clue], entries: str) -> bool:
    return not all(_is_full(clue, entries) for clue in clues)


def _recorded(before: Solving, after: Solving, move: Move) -> Solving:
    pairs = enumerate(zip(before.entries, after.entries, strict=True))
    cells = tuple((at, old, new) for at, (old, new) in pairs if old != new and at not in after.sure)
    if not cells:
        return after
    changes = (*after.changes, Change(move.player, cells, move.message))[-_MOST_MOVES_KEPT:]
    hands = after.hands | {cell: move.player for cell, _, _ in cells}
    return replace(after, changes=changes, hands=hands, moves=after.moves + 1)


def _before_an_edit(position: Solving, move: Move) -> Solving:
    made = [index for index, one in enumerate(position.changes) if one.message == move.message]
    return _taken_back(position, made[-1]) if move.message and made else position


def undoable(position: Solving, player: int) -> list[int]:
    return [
        index
        for index, change in enumerate(position.changes)
        if change.player == player and _still_standing(position, change)
    ]


def _undone(position: Solving, player: int) -> Solving:
    if not (theirs := undoable(position, player)):
        raise IllegalError(say("You have no move to undo."))
    cells = tuple(_still_standing(position, position.changes[theirs[-1]]))
    return replace(_taken_back(position, theirs[-1]), latest=Latest(UNDO, cells))


def _still_standing(position: Solving, change: Change) -> dict[int, str]:
    """The letters from before it, except where a cell has been changed or confirmed since."""
    return {
        cell: old
        for cell, old, new in change.cells
        if position.entries[cell] == new and cell not in position.sure
    }


def _taken_back(position: Solving, index: int) -> Solving:
    letters = _still_standing(position, position.changes[index])
    changes = position.changes[:index] + position.changes[index + 1 :]
    earlier = {cell: one.player for one in changes for cell, _, _ in one.cells if cell in letters}
    hands = {cell: hand for cell, hand in position.hands.items() if cell not in letters} | earlier
    return replace(_with_letters(position, letters), changes=changes, hands=hands)
