"""A thousand chats that ask and race at a set rate, and that note all that comes back.

The crowd does not slow down when the bot does. It works out each round's result for itself.
"""

import asyncio
import re
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

import aiohttp

from benchmarks.load.players import Boards, DailyPlayers
from benchmarks.load.rig import Rig, rigged
from bot.playground import Playground
from bot.playground.people import Person
from bot.playground.refusal import Json
from solvers import letters, numbers, sliding, sudoku

PRIVATE_CHATS, GROUPS = 800, 200
LONG = "/numbers 999983 999979 999961 999959 999953 999931 999917 999907 = 123456789"
_RACERS = 800
_BOARD_MOVES_AN_UPDATE = 0.05
_FILES_KEPT = 2000
_FURTHEST_TO_SCORE = 10
_SECONDS_A_ROUND, _SECONDS_TO_ANSWER = 20, 12
_REFUSALS = ("Sorry, I'm busy", "I'm still working")
_NO_SIGN = re.compile(r":(?:\d+|undo|clear)$")
_PLAIN = ("/help", "/stats", "/top", "/word puzzle", "/pattern c?o??w??d", "show my stats")


@dataclass
class Round:
    players: list[Person]
    message: Json | None = None
    opened: float = 0
    target: int = 0
    offers: dict[str, int] = field(default_factory=dict)


@dataclass
class Ledger:
    counts: Counter[str] = field(default_factory=Counter)
    milliseconds: list[float] = field(default_factory=list)  # For each quick request.


class Crowd:
    def __init__(self, rig: Rig, session: aiohttp.ClientSession, seed: int = 1) -> None:
        self._world, self._rng = rig.server.world, Random(seed)
        world, rng = self._world, self._rng
        world.privacy = False
        users = [world.add_user(f"P{number}") for number in range(PRIVATE_CHATS)]
        self._alone = [Person(world, user, user) for user in users]
        groups = [world.add_group("Players") for _ in range(GROUPS)]
        # Racers never use the solver, or their answers would count as played with help.
        racers = [world.add_user(f"P{PRIVATE_CHATS + number}") for number in range(_RACERS)]
        self._idle = deque(
            [Person(world, one, group) for one in rng.sample(racers, 3)] for group in groups
        )
        self._members = [player for players in self._idle for player in players]
        self._puzzles = _puzzles(rng)
        self._waiting: dict[tuple[int, int], tuple[float, bool]] = {}
        self._rounds: dict[int, Round] = {}
        self.ledger = Ledger()
        self._dailies = DailyPlayers(world, self.ledger.counts)
        self.boards = Boards(rig, session, self.ledger.counts)
        self._listen(rig.server)

    @property
    def unanswered(self) -> int:
        return len(self._waiting) + len(self._dailies.asking) + len(self._dailies.answering)

    @property
    def rounds_open(self) -> int:
        return len(self._rounds)

    def loose_ends(self) -> list[list[tuple[int, str]]]:
        chats = [*(chat for chat, _ in self._waiting), *self._rounds]
        chats = [*chats, *self._dailies.asking, *self._dailies.answering][:5]
        ends = (list(self._world.chats[chat].messages.values())[-6:] for chat in chats)
        return [[(m["date"], (m.get("text") or m["caption"])[:40]) for m in end] for end in ends]

    async def run(self, rate: float, until: Callable[[], bool]) -> None:
        """Arrivals are random, at `rate` a second on average."""
        mix = {
            self._solve: 25,
            self._ask: 12.3,
            self._search: 0.2,
            self._race: 2.5,
            self._answer: 6,
            self._tap: 39,
            self._dailies.ask: 1,
            self._chatter: 14,
        }
        due = time.perf_counter()
        while not until():
            due += self._rng.expovariate(rate)
            await asyncio.sleep(max(due - time.perf_counter(), 0))
            self._rng.choices(list(mix), list(mix.values()))[0]()
            self.ledger.counts["updates"] += 1
            if self._rng.random() < _BOARD_MOVES_AN_UPDATE:
                self.boards.move()

    async def settle(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while (self.unanswered or self._rounds) and time.perf_counter() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def _request(self, text: str, *, quick: bool = True) -> None:
        person = self._rng.choice(self._alone)
        id_ = person.say(text)["message_id"]
        self._waiting[person.user["id"], id_] = time.perf_counter(), quick
        self.ledger.counts["requests"] += 1

    def _solve(self) -> None:
        self._request(self._rng.choice(self._puzzles))

    def _ask(self) -> None:
        self._request(self._rng.choice(_PLAIN))

    def _search(self) -> None:
        self._request(LONG, quick=False)

    def _chatter(self) -> None:
        member = self._rng.choice(self._members)
        del member.chat.messages[member.say("Anyone for another?")["message_id"]]

    def _race(self) -> None:
        if not self._idle:
            return self._chatter()
        players = self._idle.popleft()
        self._rounds[players[0].chat.info["id"]] = Round(players)
        players[0].say(f"/race {_SECONDS_A_ROUND}s")
        return None

    def _open_rounds(self) -> list[tuple[Round, Json]]:
        since = time.perf_counter() - _SECONDS_TO_ANSWER
        return [
            (one, one.message)
            for one in self._rounds.values()
            if one.message and one.opened > since
        ]

    def _answer(self) -> None:
        """Each offer is higher and closer than the last, and so the highest wins, if it scores."""
        rounds = [pair for pair in self._open_rounds() if len(pair[0].offers) < 3]
        if not rounds:
            return self._chatter()
        round_, message = self._rng.choice(rounds)
        player = round_.players[len(round_.offers)]
        working, value = _offer(message["caption"], len(round_.offers))
        round_.offers[player.user["first_name"]] = value
        player.say(working, message["message_id"])
        return None

    def _tap(self) -> None:
        """Never on a sign, as a whole sum that is left on a keypad counts at the bell."""
        if not (rounds := self._open_rounds()):
            return self._chatter()
        round_, message = self._rng.choice(rounds)
        keys = [key for row in message["reply_markup"]["inline_keyboard"] for key in row]
        key = self._rng.choice(
            [key for key in keys if _NO_SIGN.search(key.get("callback_data", ""))]
        )
        self._rng.choice(round_.players).press(message["message_id"], key["callback_data"])
        return None

    def _listen(self, server: Playground) -> None:
        call = server.api.call

        async def noting(method: str, given: Json) -> object:
            result = await call(method, given)
            if method.startswith(("send", "editMessage")):
                self._note_message(result)
                self._world.files.keep_latest(_FILES_KEPT)
            return result

        vars(server.api)["call"] = noting

    def _note_message(self, message: Json) -> None:
        chat, text = message["chat"]["id"], message.get("text") or message.get("caption", "")
        if chat < 0:
            self._note_group_message(chat, message, text)
            return
        if chat in self._dailies.chats:
            self._dailies.hear(chat, text)
            return
        if text.startswith("Searching"):
            return
        counts, asked = self.ledger.counts, message["reply_to_message"]["message_id"]
        began, quick = self._waiting.pop((chat, asked), (None, False))
        if began is None:
            counts["messages sent twice"] += 1
        elif text.startswith(_REFUSALS):
            counts["refused"] += 1
        elif text.startswith("Sorry"):
            counts["apologies"] += 1
        elif quick:
            self.ledger.milliseconds.append(1000 * (time.perf_counter() - began))

    def _note_group_message(self, chat: int, message: Json, text: str) -> None:
        round_, counts = self._rounds.get(chat), self.ledger.counts
        is_result = bool(re.match(r"Race: (the result|nobody)", text))
        if text.startswith((*_REFUSALS, "Sorry", "I was away")):
            counts["rounds refused"] += 1
            self._close(chat)
        elif text.startswith("Race.") and round_ and not round_.message:
            round_.message, round_.opened = message, time.perf_counter()
            round_.target = int(re.findall(r"Target: (\d+)", text)[0])
        elif is_result and round_ and round_.message:
            self._judge(round_, text)
            self._close(chat)
        elif is_result or (text.startswith("Race.") and "edit_date" not in message):
            counts["messages sent twice"] += 1

    def _judge(self, round_: Round, text: str) -> None:
        counts, offers = self.ledger.counts, round_.offers
        listed = {name: int(value) for name, value in re.findall(r"(?m)^(P\d+): (\d+)", text)}
        scoring = [name for name in offers if round_.target - offers[name] <= _FURTHEST_TO_SCORE]
        winners = sorted(scoring, key=offers.__getitem__)[-1:]
        counts["rounds"] += 1
        counts["answers"] += len(offers)
        counts["answers lost"] += len(offers.items() - listed.items())
        counts["wrong winners"] += re.findall(r"Winner: (.*)", text) != winners
        counts["wins"] += len(winners)
        counts["points"] += sum(map(int, re.findall(r"\(\+(\d+)\)", text)))

    def _close(self, chat: int) -> None:
        if round_ := self._rounds.pop(chat, None):
            self._idle.append(round_.players)


@asynccontextmanager
async def crowded(*, large: bool = False) -> AsyncIterator[tuple[Rig, Crowd]]:
    async with (
        rigged(large=large, PUZZLEBOT_APP_URL="https://example.com") as rig,
        aiohttp.ClientSession() as session,
    ):
        crowd = Crowd(rig, session)
        await crowd.boards.sit_down()
        yield rig, crowd


def _offer(caption: str, number: int) -> tuple[str, int]:
    """A small tile, a larger one, and then just short of the target, which does not end a race."""
    tiles, target = re.findall(r"Tiles: (.*)\nTarget: (\d+)", caption)[0]
    near = numbers.solve(numbers.parse(f"{tiles} target {int(target) - 3}"))
    if number == 2 and near.exact:
        return near.expression, int(near.value)
    tile = sorted(set(near.puzzle.tiles))[number]
    return str(tile), tile


def _puzzles(rng: Random) -> list[str]:
    levels = [rng.choice(sudoku.LEVELS) for _ in range(40)]
    return [
        *(f"/numbers {numbers.generate(None, rng)}" for _ in range(75)),
        *(f"can you solve {numbers.generate(None, rng)}" for _ in range(25)),
        *(f"/letters {letters.generate(None, rng)}" for _ in range(35)),
        *(f"longest word in {letters.generate(None, rng)}" for _ in range(15)),
        *(f"/sudoku {sudoku.generate(level, rng)}" for level in levels),
        *(f"/slide {sliding.generate('medium', rng, 3, 3)}" for _ in range(10)),
    ]
