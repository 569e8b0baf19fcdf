"""Opening the Mini App: the address on a button, and the proof of who has opened it."""

import hmac
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from urllib.parse import parse_qsl

from bot.core.actions import Action, OpenHome, read_action
from bot.core.addresses import Player

_SECONDS_VALID, _SECONDS_OF_SKEW = 24 * 3600, 300
_SEAL_BYTES = 12


class Launcher:
    def __init__(self, url: str, token: str) -> None:
        self._url = url
        self._telegrams_key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        self._own_key = hmac.digest(token.encode(), b"boards", "sha256")

    def url_for(self, user: int, data: str) -> str:
        query = "" if data == OpenHome().data else f"?game={self.id_for(user, data)}"
        return f"{self._url}/app/{query}"

    def id_for(self, user: int, data: str) -> str:
        """A button's data, sealed for one person: nobody can make one up, or use another's."""
        sealed = self._seal(user, data.encode()) + data.encode()
        return urlsafe_b64encode(sealed).decode().rstrip("=")

    def opened(self, user: int, id_: str) -> Action | None:
        with suppress(ValueError):
            sealed = urlsafe_b64decode(f"{id_}===")
            seal, data = sealed[:_SEAL_BYTES], sealed[_SEAL_BYTES:]
            if hmac.compare_digest(seal, self._seal(user, data)):
                return read_action(data.decode())
        return None

    def player(self, init_data: str, now: float) -> Player | None:
        """None unless Telegram signed it for our bot within the last day."""
        with suppress(ValueError, KeyError, TypeError):
            pairs = parse_qsl(init_data, keep_blank_values=True, max_num_fields=30)
            signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
            wanted, fields = (
                hmac.digest(self._telegrams_key, signed.encode(), "sha256"),
                dict(pairs),
            )
            is_fresh = -_SECONDS_OF_SKEW < now - int(fields["auth_date"]) < _SECONDS_VALID
            if hmac.compare_digest(bytes.fromhex(fields["hash"]), wanted) and is_fresh:
                user = json.loads(fields["user"])
                name = " ".join(filter(None, (user.get("first_name"), user.get("last_name"))))
                return Player(
                    int(user["id"]), name.replace("\0", "").encode(errors="replace").decode()
                )
        return None

    @staticmethod
    def language_code(init_data: str) -> str:
        """Of data that `player` has accepted."""
        user = json.loads(dict(parse_qsl(init_data))["user"])
        return str(user.get("language_code", ""))

    def _seal(self, user: int, data: bytes) -> bytes:
        return hmac.digest(self._own_key, b"%d %b" % (user, data), "sha256")[:_SEAL_BYTES]
