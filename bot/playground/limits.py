"""Telegram's limits on what a message holds, and on how fast a bot may send."""

import math
import re
from collections import defaultdict, deque
from io import BytesIO

from PIL import Image

from bot.playground import markup
from bot.playground.refusal import Json, RefusedError
from bot.runtime.clock import Clock

TEXT, CAPTION, TOAST = 4096, 1024, 200
PHOTO_BYTES, DOWNLOAD_BYTES, UPLOAD_BYTES = 10 * 2**20, 20 * 2**20, 50 * 2**20
REACTIONS = frozenset(
    "❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤‍🔥 "  # noqa: SIM905
    "🌚 🌭 💯 🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨‍💻 👀 🎃 🙈 😇 😨 "
    "🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷‍♂ 🤷 🤷‍♀ 😡".split()
)
_WEB_APP = re.compile(r"https://|http://127\.0\.0\.1:")  # The second is the playground itself.
_BUTTON_ACTIONS = {
    *("callback_data", "url", "copy_text", "web_app", "login_url"),
    *("switch_inline_query", "switch_inline_query_current_chat"),
}


def formatted(source: str, parse_mode: str | None, limit: int) -> markup.Formatted:
    if parse_mode and parse_mode.lower() != "html":
        raise RefusedError("unsupported parse_mode")
    return within(markup.from_html(source) if parse_mode else markup.finished(source, []), limit)


def within(content: markup.Formatted, limit: int) -> markup.Formatted:
    if limit == TEXT and not content.text:
        raise RefusedError("message text is empty")
    if markup.utf16_length(content.text) > limit:
        raise RefusedError(f"message {'caption ' * (limit == CAPTION)}is too long")
    return content


def keyboard(reply_markup: Json | None, *, private: bool = False) -> Json | None:
    """Telegram drops the buttons past its limits. Refusing them makes the loss plain."""
    rows = (reply_markup or {}).get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise RefusedError("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or len(_BUTTON_ACTIONS & button.keys()) != 1:
            raise RefusedError("text buttons are unallowed in the inline keyboard")
        if not 1 <= len(button.get("callback_data", "-").encode()) <= 64:
            raise RefusedError("BUTTON_DATA_INVALID")
        if not re.fullmatch(
            r"[\w-]{0,64}", button.get("url", "").partition("?start=")[2], re.ASCII
        ):
            raise RefusedError("BUTTON_URL_INVALID")
        if "web_app" in button and not private:
            raise RefusedError("BUTTON_TYPE_INVALID")
        if "web_app" in button and not _WEB_APP.match(button["web_app"].get("url", "")):
            raise RefusedError("Web App URL is invalid: Only HTTPS links are allowed")
        if button.get("style", "primary") not in ("danger", "success", "primary"):
            raise RefusedError("invalid button style specified")
    return reply_markup if rows else None


def photo_size(data: bytes) -> tuple[int, int]:
    if len(data) > PHOTO_BYTES:
        raise RefusedError("file is too big for a photo")
    width, height = image_size(data)
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise RefusedError("PHOTO_INVALID_DIMENSIONS")
    return width, height


def image_size(data: bytes) -> tuple[int, int]:
    try:
        with Image.open(BytesIO(data)) as image:
            return image.size
    except (OSError, Image.DecompressionBombError):
        raise RefusedError("IMAGE_PROCESS_FAILED") from None


def commands(menu: list[Json]) -> list[Json]:
    if len(menu) > 100:
        raise RefusedError("BOT_COMMANDS_TOO_MUCH")
    for entry in menu:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]):
            raise RefusedError("BOT_COMMAND_INVALID")
        if not 1 <= len(entry["description"]) <= 256:
            raise RefusedError("BOT_COMMAND_DESCRIPTION_INVALID")
    return menu


class Flood:
    """About 1 send a second in a chat, 20 a minute in a group, 30 a second in all. Edits count."""

    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock, self.enabled = clock, enabled
        self._sent: defaultdict[int | None, deque[float]] = defaultdict(lambda: deque(maxlen=30))

    def count(self, chat: int) -> None:
        if not self.enabled:
            return
        now = self._clock.now()
        rules = [(chat, 1, 0.9), (None, 30, 1), *([(chat, 20, 60)] if chat < 0 else [])]
        for key, most, seconds in rules:
            if (
                len(self._sent[key]) >= most
                and (wait := self._sent[key][-most] + seconds - now) > 0
            ):
                retry_after = math.ceil(wait)
                raise RefusedError(f"retry after {retry_after}", 429, retry_after=retry_after)
        self._sent[chat].append(now)
        self._sent[None].append(now)
