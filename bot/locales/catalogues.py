"""Loading `<language>/<domain>.po`. Each is compiled once, into the cache."""

import gettext
import hashlib
import re
from functools import cache
from io import BytesIO
from pathlib import Path

from bot.locales import PSEUDO
from solvers.cache import build_unless_sealed, room_for

FOLDER = Path(__file__).parent
MESSAGES, BOARDS, PHRASES = "messages", "boards", "phrases"

# Places, markup, commands and what is to be typed.
_FIXED = re.compile(r"(<code>.*?</code>|<pre>.*?</pre>|<[^>]*>|\{[^}]*\}|&\w+;|(?<!\w)/\w+)", re.S)
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


class _Pseudo(gettext.NullTranslations):
    """Accents each vowel and doubles most, which makes a text about a third longer."""

    def gettext(self, message: str) -> str:
        parts = _FIXED.split(message)
        parts[::2] = [re.sub("[aeio]", r"\g<0>\g<0>", it).translate(_ACCENTED) for it in parts[::2]]
        return "".join(parts)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


@cache
def catalogue(language: str, domain: str = MESSAGES) -> gettext.NullTranslations:
    source = FOLDER / language / f"{domain}.po"
    if not source.exists():
        return _Pseudo() if language == PSEUDO else gettext.NullTranslations()
    content = source.read_bytes()
    folder = room_for("catalogues") / f"{language}-{hashlib.sha256(content).hexdigest()[:16]}"
    build_unless_sealed(folder, lambda: _compile(content, folder / "compiled.mo"))
    with (folder / "compiled.mo").open("rb") as file:
        loaded = gettext.GNUTranslations(file)
    if domain == PHRASES:  # Whatever we call a thing, people may call it so too.
        loaded.add_fallback(catalogue(language))
    return loaded


def translations(language: str, domain: str) -> list[str]:
    from babel.messages.pofile import read_po

    with (FOLDER / language / f"{domain}.po").open("rb") as file:
        return [str(message.string) for message in read_po(file) if message.id]


def _compile(content: bytes, target: Path) -> None:
    from babel.messages import mofile, pofile

    with target.open("wb") as file:
        mofile.write_mo(file, pofile.read_po(BytesIO(content)))
