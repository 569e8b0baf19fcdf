"""The Mini App's routes. Each request proves who sent it, and a move is one turn of the engine."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Annotated, TypeAlias, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct, json

from bot.app import App
from bot.commands import boards, home, languages
from bot.commands.context import HasRole, Role
from bot.core.actions import JoinMatch, OpenBoard, OpenDraft
from bot.core.addresses import Address, Player
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.rules import Move
from bot.core.text import Text, say
from bot.core.touch import Json
from bot.locales import ENGLISH, LANGUAGES, PSEUDO, nearest, reader, reading_in, spoken
from bot.modes import daily
from bot.modes.dealing import FAILURES
from bot.runtime import metrics
from bot.runtime.batching import Batches
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import JobError
from bot.telegram.launch import Launcher
from bot.web.files import Files
from bot.web.requests import RefusedError, answer, body_of, digest
from bot.web.words import words_for

_Key = TypeVar("_Key")
_Result = TypeVar("_Result")
_Route: TypeAlias = Callable[["Api", web.Request, Player], Awaitable[Json]]

_SECONDS_A_POLL, _SECONDS_FOR_HELP, _SECONDS_A_MEMBER = 25, 5, 300
_MOST_REMEMBERED = 5000
_NOT_THEIRS = say("That game is over, or it is not yours.")


class _Sent(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1)]
    move: Annotated[str, Meta(min_length=1, max_length=1000)]
    round: str = ""
    warned: bool = False


class MiniApp:
    """Its routes can be added before there is an app to `serve`."""

    def __init__(self) -> None:
        self._api: Api | None = None

    def serve(self, app: App) -> None:
        self._api = Api(app, app.launcher) if app.launcher else None

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/app/api/words", self._handler(Api.words)),
            web.get("/app/api/home", self._handler(Api.home)),
            web.post("/app/api/games", self._handler(Api.start)),
            web.get("/app/api/games/{id}", self._handler(Api.look)),
            web.post("/app/api/games/{id}/moves", self._handler(Api.move)),
            web.get("/app/{path:.*}", Files().serve),
        ]

    def _handler(self, route: _Route) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            wanted = request.headers.get("Accept-Language")
            with reading_in(wanted if wanted in (*LANGUAGES, PSEUDO) else ENGLISH):
                return await answer_to(request)

        async def answer_to(request: web.Request) -> web.Response:
            try:
                if self._api is None:
                    raise RefusedError(503, say("I am still starting."))
                return answer(await route(self._api, request, self._api.caller(request)))
            except RefusedError as error:
                view = {"view": error.view} if error.view else {}
                return answer({"error": error.reason.plain(), **view}, error.status)

        return handle


class Api:
    def __init__(self, app: App, launcher: Launcher) -> None:
        self._app, self._engine, self._launcher = app, app.engine, launcher
        self._batches = Batches(app.engine)
        self._helps: dict[Job, Json] = {}
        self._members: dict[tuple[int, int], float] = {}  # When each was last found in a group.
        self._watched: dict[str, Sequence[Address]] = {}  # By id, so a poll needs no query.

    def caller(self, request: web.Request) -> Player:
        scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
        player = self._launcher.player(init_data, self._app.clock.now())
        if scheme.lower() != "tma" or player is None:
            raise RefusedError(401, say("Please open this again from its button in the chat."))
        if not self._app.inbox.gate.admits_a_board(player.id):
            metrics.REFUSALS.labels("rate").inc()
            raise RefusedError(429, say("That is too many requests at once."))
        return player

    async def words(self, request: web.Request, player: Player) -> Json:
        """The page's own texts. It names their language in each later request."""
        code = self._launcher.language_code(request.headers["Authorization"].partition(" ")[2])
        may_keep = self._app.inbox.gate.is_allowed(player.id)
        find = languages.followed if may_keep else languages.of_a_person
        language = await self._run(lambda turn: find(turn, player.id, nearest(code)))
        return {"language": language, "words": await asyncio.to_thread(words_for, language)}

    async def home(self, request: web.Request, player: Player) -> Json:
        def id_of(board: boards.Target) -> str:
            return self._launcher.id_for(player.id, board.data)

        self._check_is_allowed(player.id)
        return await self._run(lambda turn: home.page(turn, player, id_of))

    async def start(self, request: web.Request, player: Player) -> Json:
        self._check_is_allowed(player.id)
        wanted = await body_of(request, home.Wanted)
        if not self._app.inbox.gate.admits_a_deal(player.id):
            raise RefusedError(429, say("That is too many new games at once."))
        key = digest(player.id, wanted)
        begun = await self._run(lambda turn: home.start(turn, player, wanted, key))
        if isinstance(begun, Text):
            raise RefusedError(422, begun)
        await self._until_dealt(begun)
        return {"id": self._launcher.id_for(player.id, begun.data)}

    async def look(self, request: web.Request, player: Player) -> Json:
        """With `after`, a view's `version`, it first waits a while for the game to change."""
        id_ = request.match_info["id"]
        link = self._launcher.opened(player.id, id_)
        if isinstance(link, OpenDraft) and (draft := boards.draft_of(link)):
            return draft
        target, after = await self._target(request, player), request.query.get("after", "")
        if (watched := self._watched.get(id_)) and after.isdecimal() and len(after) < 30:
            with self._engine.games.watching(watched, int(after)) as changed:
                await self._app.clock.wait(changed, self._app.clock.now() + _SECONDS_A_POLL)
        return await self._viewed(id_, player, partial(boards.look, target=target, user=player.id))

    async def move(self, request: web.Request, player: Player) -> Json:
        target, sent = await self._target(request, player), await body_of(request, _Sent)
        key, refusal = digest(player.id, target.data, sent.id), Text()

        async def make(turn: Turn) -> boards.Look | None:
            nonlocal refusal
            turn.toast = turn.refusal = None  # The turn may be shared with others' moves.
            if (known := await turn.records.boards.refusal_of(key)) is None:
                known = await boards.move(
                    turn, target, player, sent.move, sent.round, was_warned=sent.warned
                )
                await turn.records.boards.note_move(key, known, turn.now)
            refusal, found = known, await boards.look(turn, target, player.id)
            if found and turn.toast and not refusal:
                found.view["remark"] = turn.toast.plain()
            return found

        view = await self._viewed(request.match_info["id"], player, make)
        if refusal:
            raise RefusedError(422, refusal, view)
        return view

    async def _run(self, work: Callable[[Turn], Awaitable[_Result]]) -> _Result:
        """Shielded, as a page that hangs up must never cut into a transaction."""
        return await asyncio.shield(self._engine.run(work))

    async def _viewed(
        self, id_: str, player: Player, work: Callable[[Turn], Awaitable[boards.Look | None]]
    ) -> Json:
        language = reader()

        async def in_their_language(turn: Turn) -> boards.Look | None:
            with reading_in(language):  # The turn may be shared with others' moves.
                return await work(turn)

        found, version = await self._batches.run(in_their_language)
        if found is None:
            raise RefusedError(404, _NOT_THEIRS)
        _remember(self._watched, id_, found.watched)
        helped = await self._help(found.work, player) if found.work else {}
        return found.view | helped | {"version": str(version), "live": bool(found.watched)}

    async def _help(self, job: Job, player: Player) -> Json:
        job = job.shown(language=reader())
        if job in self._helps:
            return self._helps[job]
        try:
            result = await self._engine.perform(job, player.id, seconds=_SECONDS_FOR_HELP)
        except JobError as error:
            return {"remark": FAILURES[error.why].text.plain()}
        found: Move | Message = json.decode(result, type=Move | Message)
        if isinstance(found, Message):
            return {"remark": found.text.plain()}
        _remember(self._helps, job, helped := {"help": json.decode(found.help)})
        return helped

    async def _until_dealt(self, board: OpenBoard) -> None:
        """The day's first player waits for its deal, and has no game of their own until then."""
        games, clock = self._engine.games, self._app.clock
        own = boards.address_of(board)
        is_a_daily = any(games.named(daily.KIND, it) for it in (own.key, f"{own.key}:{spoken()}"))
        if is_a_daily and not games.at(own):
            with games.watching([own]) as changed:
                await clock.wait(changed, clock.now() + _SECONDS_A_POLL)

    async def _target(self, request: web.Request, player: Player) -> boards.Target:
        target = self._launcher.opened(player.id, request.match_info["id"])
        if not isinstance(target, OpenBoard | JoinMatch):
            raise RefusedError(404, _NOT_THEIRS)
        self._check_is_allowed(target.chat)
        if target.chat != player.id:
            await self._check_has_not_left(target.chat, player.id)
        return target

    def _check_is_allowed(self, chat: int) -> None:
        if not self._app.inbox.gate.is_allowed(chat):
            raise RefusedError(403, say("This bot is private."))

    async def _check_has_not_left(self, group: int, user: int) -> None:
        """They were a member when they were given its id."""
        now = self._app.clock.now()
        if now - self._members.get((group, user), 0) > _SECONDS_A_MEMBER:
            if await self._app.inbox.members.ask(Role.MEMBER, group, user, now) == HasRole.NO:
                raise RefusedError(403, say("That game is for the members of its group."))
            _remember(self._members, (group, user), now)


def _remember(recent: dict[_Key, _Result], key: _Key, value: _Result) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > _MOST_REMEMBERED:
        del recent[next(iter(recent))]
