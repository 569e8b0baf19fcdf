"""Whether updates can reach the bot."""

from http import HTTPStatus
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo
from telegram.error import TelegramError

from bot.runtime.clock import Clock
from bot.runtime.findings import Finding, failure, fine, warning
from bot.runtime.settings import TELEGRAMS_API, Settings
from bot.telegram.backlog import FULL_BATCH
from bot.telegram.checks.visiting import NoAnswerError, listening_place, visit
from bot.telegram.webhook import has_just_failed

_SUBJECT = "Webhook"
_TELEGRAMS_PORTS = (None, 443, 80, 88, 8443)


async def check_webhook(bot: Bot, settings: Settings, clock: Clock) -> Finding:
    """Of an address only the host is shown, as a path is often a secret."""
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        return failure(_SUBJECT, f"It could not be read: {error}", "Try again in a minute.")
    wanted = settings.webhook_url
    if settings.api_url == TELEGRAMS_API and urlsplit(wanted).port not in _TELEGRAMS_PORTS:
        detail = "Telegram posts only to the ports 443, 80, 88 and 8443."
        return failure(_SUBJECT, detail, "Use one of them in PUZZLEBOT_WEBHOOK_URL.")
    if info.url and info.url != wanted:
        return failure(
            _SUBJECT,
            f"Updates go to an address at {urlsplit(info.url).hostname}, "
            "which is not PUZZLEBOT_WEBHOOK_URL.",
            "Stop any other program that uses this token. Then restart the bot, which takes over.",
        )
    if not wanted:
        return _unless_behind(info, "None, so the bot polls.")
    if not info.url:
        detail = "Telegram has not been given PUZZLEBOT_WEBHOOK_URL."
        return warning(_SUBJECT, detail, "Start or restart the bot, which registers it.")
    return await _delivery(info, settings, clock)


async def _delivery(info: WebhookInfo, settings: Settings, clock: Clock) -> Finding:
    remedy = (
        "Check that the bot is running, that the certificate is valid, and that your proxy passes "
        f"the path of PUZZLEBOT_WEBHOOK_URL to {listening_place(settings)}."
    )
    waiting = info.pending_update_count
    trouble = await _knock(info.url)
    # Telegram's tries grow far apart, so an old error still counts while the address is dead.
    if waiting and info.last_error_message and (trouble or has_just_failed(info, clock.now())):
        detail = f"Telegram cannot deliver: {info.last_error_message}. Updates waiting: {waiting}."
        return failure(_SUBJECT, detail, remedy)
    if trouble:  # Only a warning, since a firewall may admit Telegram alone.
        return warning(_SUBJECT, f"It is registered, but from here {trouble}.", remedy)
    return _unless_behind(info, f"Registered at {urlsplit(info.url).hostname}, and it answers.")


async def _knock(url: str) -> str:
    """What is wrong, if anything. The bot forbids a post that lacks its secret."""
    try:
        page = await visit(url, "POST")
    except NoAnswerError as error:
        return str(error)
    return "" if page.status == HTTPStatus.FORBIDDEN else f"it answers HTTP {page.status}"


def _unless_behind(info: WebhookInfo, state: str) -> Finding:
    detail = f"{state} Updates waiting: {info.pending_update_count}."
    if info.pending_update_count < FULL_BATCH:
        return fine(_SUBJECT, detail)
    return warning(_SUBJECT, detail, "Start the bot. If it is running, it is behind: see /status.")
