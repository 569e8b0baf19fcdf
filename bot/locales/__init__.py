"""A language is a gettext catalogue in this folder, as `<language>/LC_MESSAGES/messages.mo`."""

import gettext
from functools import cache
from pathlib import Path

ENGLISH = "en_GB"  # The source language, which needs no catalogue.
FOLDER = Path(__file__).parent


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", FOLDER, [language], fallback=True)
