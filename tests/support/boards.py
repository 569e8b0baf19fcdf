"""A game's touch board, reached as its page reaches it."""

import json
from itertools import count
from urllib.parse import parse_qs, urlencode, urlsplit

import aiohttp

from tests.support.stage import buttons_of

PUBLIC = "https://bot.example"
OPEN = "Open the board"
THEMES = {
    "light": {"bg_color": "#ffffff", "text_color": "#000000", "button_color": "#2481cc"},
    "dark": {"bg_color": "#17212b", "text_color": "#f5f5f5", "button_color": "#3e78b5"},
}
_ids = count()


def id_on(message):
    url = urlsplit(buttons_of(message)[OPEN])
    assert f"{url.scheme}://{url.netloc}{url.path}" == f"{PUBLIC}/app/"
    return parse_qs(url.query)["game"][0]


class Board:
    def __init__(self, root, token, user, id_=""):
        self.root, self.id, self.init_data = root, id_, user.init_data(token)

    @classmethod
    def on(cls, stage, user, message=None):
        return cls(stage.url, stage.telegram.token, user, id_on(message) if message else "")

    def address(self, theme="light"):
        launch = {"tgWebAppData": self.init_data, "tgWebAppThemeParams": json.dumps(THEMES[theme])}
        return f"{self.root}/app/{f'?game={self.id}' * bool(self.id)}#{urlencode(launch)}"

    async def call(self, path, body=None):
        method, url = "GET" if body is None else "POST", f"{self.root}/app/api/{path}"
        headers = {"Authorization": f"tma {self.init_data}"}
        async with aiohttp.request(method, url, json=body, headers=headers) as reply:
            return reply.status, await reply.json()

    async def look(self, after=None):
        status, view = await self.call(f"games/{self.id}" + f"?after={after}" * bool(after))
        assert status == 200, view
        return view

    async def until(self, condition):
        view = await self.look()
        while not condition(view):
            view = await self.look(view["version"])
        return view

    async def send(self, move, id_=None, **more):
        body = {"id": id_ or f"move {next(_ids)}", "move": move, **more}
        return await self.call(f"games/{self.id}/moves", body)

    async def play(self, *moves):
        for move in moves:
            status, view = await self.send(move)
            assert status == 200, view
        return view


async def game_for(user, command):
    """A Sudoku of one's own is played from the button under its answer."""
    if command.startswith("/sudoku play"):
        return await user.open(await _finished(user, command.replace(" play", "")), "Play")
    return await _finished(user, command)


async def _finished(user, command):
    """A cold worker's answer follows a word on its progress."""
    request = user.say(command)
    await user.world.until(lambda: len(buttons_of(user.reply_to(request) or {})) > 1)
    return user.reply_to(request)


async def dealt(stage, user, command):
    message = await game_for(user, command)
    await stage.quiet()
    return Board.on(stage, user, message), message


async def daily(stage, user, game):
    board = Board.on(stage, user)
    _, begun = await board.call("games", {"id": "1", "game": game, "daily": True})
    board.id = begun["id"]
    await board.until(lambda view: view.get("board"))
    await stage.quiet()
    return board


def entries_for(puzzle, solution):
    cells = (cell for cell, given in enumerate(puzzle) if given == ".")
    return [f"r{cell // 9 + 1}c{cell % 9 + 1} {solution[cell]}" for cell in cells]
