"""The token, and what was chosen for it at BotFather."""

from collections.abc import AsyncIterator

from telegram import Bot, User
from telegram.error import InvalidToken, TelegramError

from bot.runtime.clock import Clock
from bot.runtime.findings import Finding, Verdict, failure, fine, warning
from bot.runtime.settings import TELEGRAMS_API, Settings
from bot.telegram.checks.chat import ChatCheck
from bot.telegram.checks.hook import check_webhook
from bot.telegram.connection import client_for

_NO_TOKEN = failure(
    "Token",
    "TELEGRAM_BOT_TOKEN is not set, so `run` opens the playground. Telegram was not checked.",
    "Send /newbot to @BotFather, and set TELEGRAM_BOT_TOKEN to the token that it gives.",
)


async def check_telegram(
    settings: Settings, chat: int | None, clock: Clock
) -> AsyncIterator[Finding]:
    if settings.token is None:
        yield _NO_TOKEN
        return
    async with client_for(settings.token, settings.api_url) as bot:
        yield (signing_in := await _sign_in(bot, is_own_server=settings.api_url != TELEGRAMS_API))
        if signing_in.verdict == Verdict.FAILURE:
            return
        for check in (_groups, _privacy, _inline):
            yield check(bot.bot)
        yield await _menu(bot)
        yield await check_webhook(bot, settings, clock)
        if chat is not None:
            async for finding in ChatCheck(bot, chat, settings, clock).findings():
                yield finding


async def _sign_in(bot: Bot, *, is_own_server: bool) -> Finding:
    try:
        await bot.initialize()
    except InvalidToken:  # Its message holds the token. It is also the library's name for a 404.
        remedy = "Send /token to @BotFather, and copy all of it into TELEGRAM_BOT_TOKEN."
        root = " Check too that TELEGRAM_API_URL is the server's root, with no /bot after it."
        detail = "It was rejected, so nothing else of Telegram was checked."
        return failure("Token", detail, remedy + root * is_own_server)
    except (
        TelegramError,
        TypeError,
        KeyError,
        AttributeError,
    ) as error:  # Or not a Bot API at all.
        remedy = (
            "Check TELEGRAM_API_URL, and that its server is running."
            if is_own_server
            else "Check that this machine can reach api.telegram.org, or set https_proxy."
        )
        return failure("Token", f"The Bot API gave no proper answer: {error}", remedy)
    return fine("Token", f"It is @{bot.username}'s.")


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return fine("Groups", "People can add the bot to them.")
    remedy = "Send /setjoingroups to @BotFather, and choose Enable."
    return warning("Groups", "Nobody can add the bot to a group.", remedy)


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        detail = "Off: in groups, a bare answer counts too. Other chat arrives, and is ignored."
        advice = "If you prefer it on, send /setprivacy to @BotFather, and choose Enable."
    else:
        detail = "On: in groups, people answer by replying to the bot."
        advice = (
            "For bare answers to count too, send /setprivacy to @BotFather, choose Disable, "
            "and add the bot to each group again."
        )
    return fine("Privacy mode", f"{detail} {advice}")


def _inline(me: User) -> Finding:
    if me.supports_inline_queries:
        return fine("Inline mode", "On.")
    detail = f"Off, so typing @{me.username} in a chat offers nothing."
    remedy = "Send /setinline to @BotFather, with a prompt such as: a puzzle to solve"
    return warning("Inline mode", detail, remedy)


async def _menu(bot: Bot) -> Finding:
    try:
        commands = await bot.get_my_commands()
    except TelegramError as error:
        return failure("Menu", f"It could not be read: {error}", "Try again in a minute.")
    if commands:
        return fine("Menu", f"{len(commands)} commands.")
    return warning("Menu", "It is empty.", "`puzzlebot run` fills it as it starts.")
