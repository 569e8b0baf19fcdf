"""The names of levels, as they are read. A command takes the English one."""

from bot.core.text import Text, say, sentences

_NAMES = {
    # Translators: a level. It stands alone or after a colon, so it need agree with no noun.
    "easy": say("easy"),
    "medium": say("medium"),
    "hard": say("hard"),
    "expert": say("expert"),
}


def level_name(level: str) -> Text:
    return _NAMES.get(level) or sentences(level)
