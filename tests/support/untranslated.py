"""Finding English that no catalogue would translate, in whatever a scenario makes the bot send."""

import re
from contextlib import contextmanager

from bot.core.rules import STRENGTHS
from bot.core.text import Text, markup, sentences
from bot.locales import LANGUAGES, PSEUDO
from bot.playground.world import BOT
from bot.telegram.delivery import Sender
from bot.understanding import manual

# In the pseudo-language, no translated word has a plain vowel.
_PLAIN_WORD = re.compile(r"(?<![\w/@.])(?=[A-Za-z]*[aeiou])[A-Za-z][a-z]{2,}(?![\w/])")
_AS_IT_IS = re.compile(r"(?s)<code>.*?</code>|<pre>.*?</pre>|“[^”]*”|<[^>]*>|&\w+;")
_FROM_THE_LOCALE = re.compile(r"\band\b|\d+ [A-Z][a-z]+ \d{4}")
# Names, and what is put into the chat's language before it is sent: players and suggested commands.
_EXPECTED = {
    *(markup("{it:language}", it=it).plain().lower() for it in LANGUAGES),
    *(it.lower() for it in LANGUAGES.values()),
    "puzzlebot",
    "computer",
    "player",
    *STRENGTHS,
    *manual.topics(),
}
_EXAMPLES = [it.text for topic in manual.topics().values() for it in topic.examples]


def _without_data(value):
    if isinstance(value, tuple):
        return tuple(map(_without_data, value))
    if not isinstance(value, Text):
        return value
    values = ((name, "" if name == "verbatim" else _without_data(it)) for name, it in value.values)
    return Text(value.source, tuple(values), value.plural)


def words_in(message):
    labels = (button.label for row in message.buttons for button in row)
    html = _without_data(sentences(message.text, message.in_words, *labels)).html(PSEUDO)
    prose = _FROM_THE_LOCALE.sub("", _AS_IT_IS.sub(" ", html))
    return {word.lower() for word in _PLAIN_WORD.findall(prose)} - _EXPECTED


@contextmanager
def watching(monkeypatch, world):
    """Fails as it ends if a word was sent that no catalogue has, and that nobody had typed."""
    sent, deliver = {}, Sender.deliver

    def noting(self, chat, show, earlier):
        sent.update(dict.fromkeys(words_in(show.message), show.message.text))
        return deliver(self, chat, show, earlier)

    monkeypatch.setattr(Sender, "deliver", noting)
    yield
    messages = (it for chat in world.chats.values() for it in chat.messages.values())
    typed = repr(([it for it in messages if it["from"] != BOT], world.users, _EXAMPLES)).lower()
    strays = {word: str(text) for word, text in sent.items() if word not in typed}
    assert strays == {}
