"""What holds for every puzzle: each of its games works in each mode, and no other code names it."""

import ast
import re
from datetime import date
from pathlib import Path

import pytest

import bot
from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address, Origin, Player
from bot.core.preferences import Plan, moment_at
from bot.core.results import Standing
from bot.core.rules import Play
from bot.modes import contest, daily, solo
from bot.modes.machines import MACHINES
from bot.puzzles import GAMES, PUZZLES
from bot.puzzles.work import perform
from solvers import Budget, numbers, sliding

GROUP, RED, GREEN = -5, Player(1, "Red"), Player(2, "Green")
DAY = date(2027, 1, 11)  # A Monday.

# The moves that win each game, as they are typed or tapped.
WINNING = {
    "numbers": lambda deal: [{"text": numbers.solve(numbers.parse(deal.spelling)).expression}],
    "letters": lambda deal: [{"text": deal.words[0]}],
    "conundrum": lambda deal: [{"text": deal.words[0]}],
    "sudoku": lambda deal: [
        {"text": f"r{cell // 9 + 1}c{cell % 9 + 1} {digit}"}
        for cell, digit in enumerate(deal.solved)
        if deal.spelling[cell] == "."
    ],
    "crossword": lambda deal: [
        {"text": f"{clue.name} {clue.word_in(deal.puzzle.solution)}"}
        for clue in deal.puzzle.clues
        if clue.is_across
    ],
    "slide": lambda deal: [{"key": str(tile)} for tile in sliding.solve(deal.board).moves],
}


class Machines:
    """The least engine: it does each effect at once, and keeps each state only as JSON."""

    def __init__(self):
        self.stored, self.timers, self.shown, self.results, self.now = (
            {},
            {},
            [],
            [],
            moment_at(DAY, 0, "UTC"),
        )

    def state(self, address):
        machine = MACHINES[address.kind]
        return self.stored.get(address) and machine.decode(machine.version, self.stored[address])

    def tell(self, address, event):
        machine = MACHINES[address.kind]
        after, effects = machine.step(address, self.state(address), event, self.now)
        self.stored[address] = after and machine.encode(after)
        for effect in effects:
            self._apply(address, effect)

    def _apply(self, address, effect):
        match effect:
            case do.RunJob(job):
                self.tell(address, on.JobDone(perform(job, Budget())))
            case do.Show(slot, message):
                self.shown.append(message.text.plain())
                self.tell(address, on.Delivered(slot, len(self.shown), int(self.now)))
            case do.Tell(other, event):
                self.tell(other, event)
            case do.SetTimer(name, due):
                self.timers[address, name] = due
            case do.ClearTimer(name):
                self.timers.pop((address, name), None)
            case do.RecordRound(results):
                self.results += results
            case do.RecordFinish(result):
                self.results.append(result)
                self.tell(address, on.Recorded(Standing(result, place=1)))

    def wait(self, seconds):
        self.now += seconds
        for (address, name), due in sorted(self.timers.items(), key=lambda timer: timer[1]):
            if due <= self.now and self.timers.pop((address, name), None):
                self.tell(address, on.TimerFired(name))

    def win(self, address, game, player=RED, looked_up=False):
        deal = MACHINES[address.kind].open_game(self.state(address)).deal
        self.now += 1
        for number, move in enumerate(WINNING[game](deal), 100):
            origin = Origin(player.id, address.chat > 0, number)
            when = {"date": int(self.now), "looked_up_at": self.now * looked_up}
            self.tell(address, on.Acted(origin, player, self.now, **move, **when))

    def is_idle(self):
        return not any(self.stored.values()) and not self.timers


@pytest.fixture
def machines(kernels):
    return Machines()


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def in_private(player):
    return Origin(player.id, True, 1)


def open_solo(machines, game):
    address = Address(RED.id, solo.KIND, f"{game}:1")
    machines.tell(address, on.Opened(in_private(RED), Play(game, GAMES[game].daily(DAY))))
    return address


def test_a_solo_game_can_be_won(machines, game):
    machines.win(open_solo(machines, game), game)
    assert re.search("Well done|Solved in", machines.shown[-1])
    assert machines.is_idle()


def test_a_solo_game_gives_a_hint_and_expires(machines, game):
    address = open_solo(machines, game)
    machines.tell(address, on.Acted(in_private(RED), RED, machines.now, key="hint"))
    assert GAMES[game].rules.hints_taken(machines.state(address).position) == 1
    machines.wait(31 * 24 * 3600)
    assert machines.is_idle()


def test_a_daily_is_the_same_for_all_and_marks_help(machines, game):
    shared = daily.address_of(game, DAY)
    boards = {player: Address(player.id, solo.KIND, shared.key) for player in (RED, GREEN)}
    for player in boards:
        machines.tell(shared, on.Joined(in_private(player)))
    assert len({machines.state(board).deal.spelling for board in boards.values()}) == 1
    for player, board in boards.items():
        machines.win(board, game, player, looked_up=player == GREEN)
    recorded = [(one.player, one.mode, one.day, one.won, one.helped) for one in machines.results]
    assert recorded == [(RED, "daily", DAY, True, False), (GREEN, "daily", DAY, True, True)]
    for days in (3, 31):
        machines.wait(days * 24 * 3600)
    assert machines.is_idle()


@pytest.mark.parametrize("looked_up", [False, True])
def test_a_race_is_won_but_not_with_help(machines, game, looked_up):
    address, plan = (
        contest.address_of(GROUP, None),
        Plan((Play(game, GAMES[game].daily(DAY)),), 60, "UTC"),
    )
    machines.tell(address, on.Started(Origin(GREEN.id, False, 1), plan, None))
    machines.win(address, game, looked_up=looked_up)
    machines.wait(1201)
    (result,) = machines.results
    assert (result.player, result.game, result.won) == (RED, game, not looked_up)
    assert ("Winner: Red" in machines.shown[-1]) != looked_up
    assert machines.is_idle()


def names_in(path):
    """Imports, and strings that are not prose."""
    for node in ast.walk(ast.parse(path.read_text())):
        match node:
            case ast.Constant(str(text)) if not re.search(r"\s", text):
                yield from re.findall(r"[a-z]+", text.lower())
            case ast.Constant(str(text)):
                yield from re.findall(
                    r"(?<![\w<])/([a-z]+)|\b(?i:sudoku|crossword|conundrum)", text
                )
            case ast.ImportFrom(module, names) if module and not module.startswith("babel"):
                yield from (*module.split("."), *(one.name for one in names))


def test_no_puzzle_is_named_outside_its_folder_the_registry_and_the_migrations():
    root, kinds = Path(bot.__file__).parent, {*PUZZLES, *GAMES, "sliding", ""}
    # Reading a photo is Sudoku's own, but `bot.vision` is a public name.
    own = (*(f"puzzles/{name}/" for name in PUZZLES), "vision/")
    exempt = (*own, "puzzles/__init__.py", "runtime/store/migrations/")
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("*.py")}
    named = {name: kinds.intersection(names_in(path)) for name, path in files.items()}
    assert named["puzzles/__init__.py"] >= set(PUZZLES)
    assert {name: it for name, it in named.items() if it and not name.startswith(exempt)} == {}


def test_the_computer_can_play_it(machines, game):
    plan = Plan((Play(game, GAMES[game].daily(DAY)),), 60, "UTC", rival=2)
    for _ in range(20):  # Even the champion misses some.
        machines.tell(contest.address_of(GROUP, None), on.Started(Origin(2, False, 1), plan, None))
        machines.wait(1201)
        if "Winner: 🤖 Computer" in machines.shown[-1]:
            break
    assert "Winner" in machines.shown[-1] and machines.is_idle() and not machines.results
