"""Whether PUZZLEBOT_APP_URL leads to the bot's own page, and to its API."""

from http import HTTPStatus

from bot.runtime.findings import Finding, failure, fine, warning
from bot.runtime.settings import Settings
from bot.telegram.checks.visiting import NoAnswerError, Page, listening_place, visit

_SUBJECT = "Mini App"
_IN_OUR_PAGE = b"web/static/main.js"


async def check_mini_app(settings: Settings) -> Finding:
    if settings.app_url is None:
        return fine(_SUBJECT, "Off, so games stay in the chat. PUZZLEBOT_APP_URL turns it on.")
    home = f"{settings.app_url}/app/"
    remedy = (
        "Check that the bot is running with PUZZLEBOT_APP_URL set, and that your proxy or tunnel "
        f"has a valid certificate and passes all of /app/ to {listening_place(settings)}."
    )
    try:
        page, api = await visit(home), await visit(f"{home}api/home")
    except NoAnswerError as error:
        return failure(_SUBJECT, f"{home} cannot be opened: {error}.", remedy)
    if 300 <= page.status < 400:
        detail = f"{home} redirects to {page.headers.get('Location', 'another page')}"
        return failure(
            _SUBJECT, detail, "Set PUZZLEBOT_APP_URL to the final address, with no login."
        )
    if fault := _fault_in(page, api):
        return failure(_SUBJECT, f"{home} {fault}.", remedy)
    if "X-Frame-Options" in page.headers and "Content-Security-Policy" not in page.headers:
        detail = "Your proxy forbids frames, so boards will not open in Telegram for the web."
        remedy = "Under /app/, have it keep the bot's own headers, and add no X-Frame-Options."
        return warning(_SUBJECT, detail, remedy)
    return fine(_SUBJECT, f"{home} serves the boards.")


def _fault_in(page: Page, api: Page) -> str:
    if page.status != HTTPStatus.OK:
        return f"answers HTTP {page.status}"
    if _IN_OUR_PAGE not in page.start:
        return "shows a page that is not the bot's"
    if api.status != HTTPStatus.UNAUTHORIZED:  # As the bot answers anyone outside Telegram.
        return f"shows the page, but its API answers HTTP {api.status}"
    return ""
