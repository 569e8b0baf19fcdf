"""The JSON of schema 5, as schema 6 has it. It imports nothing of ours, so it never changes."""

import json
import logging
import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

log = logging.getLogger(__name__)

Json = dict[str, Any]

_DAY = 24 * 3600
_GAMES = {"N": "numbers", "L": "letters", "C": "conundrum"}
# An old kind of machine, its new one, and the word that now starts its key, as it does its buttons.
_MOVES = (
    ("challenge", "solo", "challenge"),
    ("sudoku", "solo", "sudoku"),
    ("slide", "solo", "slide"),
    ("daily", "solo", "numbers"),
    ("shared slide", "daily", "slide"),
)


def bring_forward(connection: sa.Connection) -> None:
    (tables := sa.MetaData()).reflect(connection)
    known = _Known(connection, tables)
    _rewrite(connection, tables.tables["states"], lambda row, old: _state(row, old, known))
    _rewrite(connection, tables.tables["jobs"], lambda _, old: _job(old))
    _rewrite(connection, tables.tables["letters"], _show)
    _rewrite(connection, tables.tables["updates"], lambda _, old: _update(old))
    for name in ("states", "timers", "jobs", "letters", "posts"):
        table = tables.tables[name]
        for old, new, word in _MOVES:
            moving = table.update().where(table.c.kind == old)
            connection.execute(moving.values(kind=new, key=f"{word}:" + table.c.key))
    for day, question in known.dailies.items():
        address = {"chat": 0, "kind": "daily", "key": f"numbers:{day}"}
        opened = datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() - _DAY
        state = json.dumps(
            {"play": _play("numbers", "medium", given=question), "opened_at": opened}
        )
        connection.execute(
            tables.tables["states"].insert(), address | {"version": 1, "content": state}
        )
        closing = {"name": "closing", "due": opened + 4 * _DAY}
        connection.execute(tables.tables["timers"].insert(), address | closing)


class _Known:
    """What an old state left to other tables."""

    def __init__(self, connection: sa.Connection, tables: sa.MetaData) -> None:
        def rows(name: str, *where: Any) -> sa.CursorResult[*tuple[Any, ...]]:
            return connection.execute(tables.tables[name].select().where(*where))

        dealt = sorted(rows("dailies", sa.text("question IS NOT NULL")))[-4:]
        self.dailies = {str(row.day): _spelling(json.loads(row.question)) for row in dealt}
        self.jobs = {(r.chat, r.kind, r.key): r.content for r in rows("jobs")}
        self.dues = {(r.chat, r.kind, r.key): r.due for r in rows("timers")}
        self.looked_up = {(r.user, r.game, r.position) for r in rows("slide_look_ups")}
        unsolved = rows("daily_results", sa.text("seconds IS NULL"))
        self.looked_up |= {(row.user, str(row.day), "") for row in unsolved}


def _rewrite(
    connection: sa.Connection, table: sa.Table, change: Callable[[Any, Json], Json]
) -> None:
    for row in connection.execute(table.select().where(table.c.content.is_not(None))).all():
        try:
            content = json.dumps(change(row, json.loads(row.content)))
        except (ValueError, LookupError, TypeError, AttributeError):
            log.error("A row of %s cannot be read, so I am leaving it", table.name)
            continue
        key = [column == getattr(row, column.name) for column in table.primary_key]
        connection.execute(table.update().where(*key).values(content=content))


def _text(html: str) -> Json:
    return {"source": "{finished:html}", "values": [["finished", html]]} if html else {}


def _update(old: Json) -> Json:
    return old | {"refusal": _text(old.get("refusal", "")) or None}


def _show(row: Any, old: Json) -> Json:
    message = old["message"]
    texts = {"text": _text(message["html"]), "in_words": _text(message["in_words"])}
    slot = "answer" if row.kind == "daily" and old["slot"].startswith("puzzle") else old["slot"]
    return old | {"slot": slot, "message": message | texts | {"has_spoiler": message["veiled"]}}


def _job(old: Json) -> Json:
    task, payload = old["task"], old["spelling"]
    if old["order"]:
        task, payload = "set" if task == "set" else "deal", json.dumps(_dealing(old)["order"])
    reply = {name: old[name] for name in ("page", "in_group", "unasked")}
    return old | {
        "task": task,
        "payload": payload,
        "reply": reply,
        "needs_word_list": old["wants_shelf"],
    }


def _play(game: str, level: str | None = None, options: str = "", given: str = "") -> Json:
    return {"game": game, "order": {"level": level, "options": options, "given": given}}


def _dealing(job: Json) -> Json:
    game, order = "conundrum" if job["task"] == "set" else job["puzzle"], job["order"]
    if (game, job["task"]) == ("slide", "deal"):
        return _play(game, order["level"], job["spelling"])
    return _ordered(game, order, job["spelling"])


def _ordered(game: str, order: Json, given: str = "") -> Json:
    large = f"{order['large']} large" if game == "numbers" and order["large"] is not None else ""
    return _play(game, None if game == "conundrum" else order["level"], large, given)


def _repeated(game: str, again: str) -> Json:
    """What a game's Another button asked for."""
    level, large = re.search("easy|medium|hard|expert", again), re.search(r"\d large", again)
    return _play(game, level and level[0], large[0] if large else "")


def _state(row: Any, old: Json, known: _Known) -> Json:
    address = row.chat, row.kind, row.key
    if row.kind in ("request", "daily post"):
        return old | {"type": "working"}
    if row.kind == "contest":
        return _contest(old)
    due = known.dues.get(address, time.time() + _DAY)
    if not (old.get("deal") or old.get("dealt")):
        sharing = {"day": row.key} if row.kind == "daily" else None
        play = _dealing(json.loads(known.jobs[address]))
        return {"origin": old["origin"], "play": play, "sharing": sharing, "opened_at": due - _DAY}
    if row.kind == "shared slide":
        return _scramble(row, old, due - _DAY)
    game = {"challenge": _challenge, "daily": _daily, "sudoku": _sudoku, "slide": _slide}[row.kind]
    played_at = due - {"challenge": 2, "daily": 1}.get(row.kind, 30) * _DAY
    common = {"origin": old["origin"], "message": old["message"], "since": played_at}
    # A daily that is still owed counts as unplayed, so that its clock starts as it arrives.
    dealt_at = played_at - (row.kind != "daily" or bool(old["opened_date"]))
    return common | {"dealt_at": dealt_at, "played_at": played_at} | game(row, old, known)


def _spelling(question: Json) -> str:
    if question["type"] == "word":
        return str(question["letters"])
    required = "".join(f" must use {tile}" for tile in question["required"])
    return f"{' '.join(map(str, question['tiles']))} target {question['target']}{required}"


def _question(old: Json) -> Json:
    question: Json = old["question"]
    is_a_word = question["type"] == "word"
    return question | {
        "type": ("conundrum" if question["conundrum"] else "letters") if is_a_word else "numbers",
        "spelling": _spelling(question),
        "tiles": list(question["letters"].upper() if is_a_word else map(str, question["tiles"])),
        "task": _text(old["task"]),
        "body": _text(old["message"]["html"]),
        "solution": _text(old["solution"]),
        "hints": list(map(_text, old["hints"])),
    }


def _challenge(row: Any, old: Json, known: _Known) -> Json:
    deal, position = _question(old["deal"]), {"type": "answering", "hints": old["hints_given"]}
    return {"play": _repeated(deal["type"], old["again"]), "deal": deal, "position": position}


def _daily(row: Any, old: Json, known: _Known) -> Json:
    deal, last = _question(old["deal"]), {"moves": old["tries"], "is_best": False}
    return {
        "play": _play("numbers", "medium", given=deal["spelling"]),
        "sharing": {"day": row.key},
        "deal": deal,
        "position": {"type": "answering", "last": last if old["tries"] else None},
        "looked_up": (row.chat, row.key, "") in known.looked_up,
    } | ({"since": old["opened_date"]} if old["opened_date"] else {})


def _sudoku(row: Any, old: Json, known: _Known) -> Json:
    dealt, finished = old["dealt"], old["finished"]
    deal = {
        "spelling": dealt["attempt"],
        "solved": dealt["solution"],
        "title": _text(dealt["title"]),
    }
    clock = (
        {"since": None, "banked": finished - old["started"]}
        if finished
        else {"since": old["started"]}
    )
    return clock | {
        "play": _repeated("sudoku", old["again"]),
        "deal": deal | {"type": "sudoku"},
        "position": old | {"type": "filling"},
        "players": old["players"],
        "ending": ("given up" if old["gave_up"] else "solved") if finished else "",
    }


def _scrambled(dealt: Json) -> Json:
    def spelled(tiles: list[int]) -> str:
        rows = zip(*[map(str, tiles)] * board["columns"], strict=True)
        return " / ".join(map(" ".join, rows))

    board, level = dealt["board"], dealt["level"]
    size, given = f"{board['rows']}x{board['columns']}", spelled(board["tiles"])
    given += f" goal {spelled(board['goal'])}"
    title = _text(f"Slide {size.replace('x', '×')} {level or ''}".strip())
    deal = dealt | {"type": "slide", "spelling": given, "title": title}
    return {"play": _play("slide", level, size if level else "", given), "deal": deal}


def _slide(row: Any, old: Json, known: _Known) -> Json:
    start, seen = old["dealt"]["board"]["tiles"], set()
    tiles = start
    for tile in old["trail"] or ():  # A 0 is a restart.
        seen.add(bytes(tiles).hex())
        tiles = [{0: tile, tile: 0}.get(one, one) for one in tiles] if tile else start
    seen.add(bytes(tiles).hex())
    user = old["origin"]["user"]
    return _scrambled(old["dealt"]) | {
        "sharing": {} if old["is_shared"] else None,
        "position": old
        | {"type": "sliding", "hinting": old["hinting"] or old["awaited"] == "hint"},
        "since": old["since"],
        "banked": old["banked"],
        "players": {user: {"id": user, "name": ""}} if old["trail"] != [] else {},
        "ending": "given up" if old["awaited"] == "solve" else "",
        "looked_up": old["trail"] is None
        or any((user, row.key, one) in known.looked_up for one in seen),
    }


def _scramble(row: Any, old: Json, opened_at: float) -> Json:
    day = str(datetime.fromtimestamp(opened_at, UTC).date())
    common = {"chat": row.chat, "game": "slide", "mode": "solo", "day": day, "won": True}
    results = [one | one["run"] | common for one in old["results"]]
    return old | _scrambled(old["dealt"]) | {"results": results, "opened_at": opened_at}


def _contest(old: Json) -> Json:
    plan, given = old["plan"], old["plan"]["given"]
    rounds = [
        _ordered(_GAMES[one], plan["order"], given["spelling"] if given else "")
        for one in plan["rounds"]
    ]
    plan = plan | {"rounds": rounds, "again": plan["again"].removeprefix("do:")}
    return old | {"plan": plan, "round": old["round"] and _round(old["round"])}


def _round(old: Json) -> Json:
    deal = _question(old["deal"])

    def judged(one: Json) -> Json:
        verdict, working = one["verdict"], one.get("working", "") * (deal["type"] == "numbers")
        answer = {"answer": verdict["summary"].partition(",")[0], "working": working}
        return one | {
            "verdict": verdict | answer | {"is_best": verdict["right"], "pieces": verdict["tiles"]}
        }

    # A keypad did not keep its owner's name. Their next key will bring it.
    players = {int(id_): {"id": int(id_), "name": ""} for id_ in (*old["keypads"], *old["guessed"])}
    players |= {one["player"]["id"]: one["player"] for one in old["entries"]}
    keys = {id_: {"type": "answering", "keys": old["keypads"].get(str(id_), [])} for id_ in players}
    return old | {
        "deal": deal,
        "entries": list(map(judged, old["entries"])),
        "posted": list(map(judged, old["posted"])),
        "seats": {
            id_: {"player": player, "position": keys[id_]} for id_, player in players.items()
        },
    }
