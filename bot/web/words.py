"""The touch boards' catalogue, as the page takes it."""

from functools import cache

from bot.locales import ENGLISH, spoken
from bot.locales.catalogues import BOARDS, FOLDER, catalogue

_COUNTS = range(102)  # One of each plural category is among these.


@cache
def words_for(language: str) -> dict[str, str | dict[str, str]]:
    """By their English. A plural has a text for each of Unicode's categories, such as `few`."""
    if language == ENGLISH:
        return {}
    from babel import Locale
    from babel.messages.pofile import read_po

    known, category = catalogue(language, BOARDS), Locale.parse(spoken(language)).plural_form
    words: dict[str, str | dict[str, str]] = {}
    with (FOLDER / f"{BOARDS}.pot").open("rb") as template:
        for source in filter(None, (message.id for message in read_po(template))):
            if isinstance(source, str):
                words[source] = known.gettext(source)
            else:
                words[source[0]] = {
                    category(n): known.ngettext(source[0], source[1], n) for n in _COUNTS
                }
    return words
