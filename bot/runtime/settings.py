"""Settings, read from the environment and checked before anything starts."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import platformdirs

from bot.runtime.errors import SetupError
from bot.runtime.resources import default_workers

_Value = TypeVar("_Value")
_Number = TypeVar("_Number", int, float)

ANY_PRIVATE_CHAT = "private"
TELEGRAMS_API = "https://api.telegram.org"

_LOG_FORMATS = {"json": "json", "text": "text"}
_SWITCH = {"on": True, "off": False}
_LOG_LEVELS = {level.lower(): level for level in ("DEBUG", "INFO", "WARNING", "ERROR")}


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    api_url: str
    database: Path | str = field(repr=False)  # A SQLite file, or a PostgreSQL URL.
    broker_url: str | None = field(repr=False)
    webhook_url: str | None
    app_url: str | None
    host: str
    port: int | None
    pacing: bool
    workers: int
    seconds: float
    quick_seconds: float
    log_level: str
    log_format: str | None
    chats: frozenset[int | str] | None  # Those allowed, if not all.
    operators: frozenset[int]  # The users who may see /status.

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        def setting(name: str, wanted: str, convert: Callable[[str], _Value]) -> _Value | None:
            text = environment.get(name, "").strip()
            try:
                return convert(text) if text else None
            except (ValueError, KeyError):
                # The value is left out, since it may be a secret in the wrong variable.
                raise SetupError(f"{name} must be {wanted}.") from None

        def number(name: str, low: _Number, high: _Number) -> _Number | None:
            noun = "a whole number" if isinstance(low, int) else "a number"
            return setting(name, f"{noun} from {low:g} to {high:g}", _within(low, high))

        setting("PUZZLEBOT_WORDS", "a file that can be read", _readable_file)  # The solvers use it.
        data_dir = setting("PUZZLEBOT_DATA_DIR", "a folder", lambda text: Path(text).expanduser())
        database = setting(
            "DATABASE_URL", "such as sqlite:///bot.db or postgresql://host/name", _database
        )
        broker_url = setting("PUZZLEBOT_BROKER_URL", "such as redis://127.0.0.1:6379", _broker)
        api_url = setting("TELEGRAM_API_URL", "an address such as http://127.0.0.1:8081", _web_root)
        webhook_url = setting(
            "PUZZLEBOT_WEBHOOK_URL",
            "an address such as https://example.com/telegram",
            lambda text: _webhook(text, needs_tls=api_url is None),
        )
        app_url = setting(
            "PUZZLEBOT_APP_URL",
            "an address such as https://example.com",
            lambda text: _app(text, needs_tls=api_url is None),
        )
        chats = setting("PUZZLEBOT_CHATS", "chat ids, and perhaps the word private", _chats)
        operators = setting("PUZZLEBOT_OPERATORS", "user ids, such as 123456,234567", _users)
        pacing = setting("PUZZLEBOT_PACING", "on or off", lambda text: _SWITCH[text.lower()])
        levels = "debug, info, warning or error"
        log_level = setting("PUZZLEBOT_LOG_LEVEL", levels, lambda text: _LOG_LEVELS[text.lower()])
        return cls(
            token=setting("TELEGRAM_BOT_TOKEN", "a token from @BotFather: 123456:ABC…", _token),
            api_url=api_url or TELEGRAMS_API,
            database=database
            or (data_dir or platformdirs.user_data_path("puzzlebot")) / "puzzlebot.sqlite3",
            broker_url=broker_url,
            webhook_url=webhook_url,
            app_url=app_url,
            host=setting("PUZZLEBOT_HOST", "an address such as 0.0.0.0", _host) or "127.0.0.1",
            port=number("PUZZLEBOT_PORT", 0, 65535),
            pacing=pacing is not False,
            workers=number("PUZZLEBOT_WORKERS", 1, 256) or default_workers(),
            seconds=number("PUZZLEBOT_SECONDS", 0.1, 3600.0) or 10,
            quick_seconds=number("PUZZLEBOT_QUICK_SECONDS", 0.001, 10.0) or 0.04,
            log_level=log_level or "INFO",
            log_format=setting(
                "PUZZLEBOT_LOG_FORMAT", "json or text", lambda text: _LOG_FORMATS[text.lower()]
            ),
            chats=chats,
            operators=operators or frozenset(),
        )


def budget_seconds() -> float:
    """For commands that only solve, and so should not mind another program's DATABASE_URL."""
    ours = {name: value for name, value in os.environ.items() if name.startswith("PUZZLEBOT_")}
    return Settings.read(ours).seconds


def _readable_file(text: str) -> None:
    path = Path(text).expanduser()
    if not (path.is_file() and os.access(path, os.R_OK)):
        raise ValueError


def _within(low: _Number, high: _Number) -> Callable[[str], _Number]:
    def convert(text: str) -> _Number:
        value = type(low)(text)
        if not low <= value <= high:
            raise ValueError
        return value

    return convert


def _token(text: str) -> str:
    if not re.fullmatch(r"\d+:[\w-]+", text, re.ASCII):
        raise ValueError
    return text


def _web_root(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError
    return text.rstrip("/")


def _webhook(text: str, *, needs_tls: bool) -> str:
    """Telegram insists on HTTPS. A Bot API server of one's own does not."""
    parts = urlsplit(_web_root(text))
    if (needs_tls and parts.scheme != "https") or parts.path in ("/healthz", "/metrics"):
        raise ValueError
    return text


def _app(text: str, *, needs_tls: bool) -> str:
    parts = urlsplit(root := _web_root(text))
    if (needs_tls and parts.scheme != "https") or parts.query or parts.fragment:
        raise ValueError
    return root.removesuffix("/app") if parts.path else root


def _broker(text: str) -> str:
    if urlsplit(text).scheme not in ("redis", "rediss", "unix"):
        raise ValueError
    return text


def _host(text: str) -> str:
    return "127.0.0.1" if text == "localhost" else str(ipaddress.ip_address(text))


def _chats(text: str) -> frozenset[int | str]:
    names = re.findall(r"[^\s,;]+", text.lower().replace("−", "-"))
    return frozenset(name if name == ANY_PRIVATE_CHAT else int(name) for name in names)


def _users(text: str) -> frozenset[int]:
    ids = frozenset(map(int, re.findall(r"[^\s,;]+", text)))
    if min(ids) <= 0:  # That would be a group.
        raise ValueError
    return ids


def _database(text: str) -> Path | str:
    if re.match(r"postgres(?:ql)?(?:\+\w+)?://", text):
        return f"postgresql://{text.partition('://')[2]}"
    found = re.fullmatch(r"sqlite(?:\+\w+)?:///([^?]+)", text)
    if not found or found[1] == ":memory:":
        raise ValueError
    return Path(found[1])
