"""What people do in a Telegram client."""

import hmac
import json
import secrets
from urllib.parse import urlencode

from bot.playground import inline, members
from bot.playground.files import KINDS, Upload
from bot.playground.refusal import Json, RefusedError
from bot.playground.world import BLOCKED, BOT, KICKED, Press, World, typed, without_empties

_FORWARDED = ("text", "entities", "caption", "caption_entities", "via_bot", *KINDS)


class Person:
    """One user in one chat."""

    def __init__(self, world: World, user: int, chat: int) -> None:
        self.world, self.chat = world, world.chat(chat)
        if user not in world.users or (self.chat.private and chat != user):
            raise RefusedError("user not found")
        self.user = world.users[user]

    def say(
        self,
        text: str,
        reply_to: int | None = None,
        upload: Upload | None = None,
        topic: int | None = None,
    ) -> Json:
        content = without_empties(typed(text, is_caption=upload is not None))
        if upload:
            content |= self._attached(upload)
        return self._post(content, reply_to, topic)

    def comment(self, post: Json, text: str) -> Json:
        """Write under a channel's post, which in its discussion group is a reply to the post."""
        return self.say(text, reply_to=post["message_id"])

    def forward(self, message: Json) -> Json:
        """Post a copy of a message from any chat."""
        content = {name: message[name] for name in _FORWARDED if name in message}
        origin = message.get("forward_origin") or _origin_of(message)
        return self._post(content | {"forward_origin": origin})

    def edit(self, id_: int, text: str) -> Json:
        message = self._message(id_)
        if message["from"] != self.user:
            raise RefusedError("message can't be edited")
        return self._revise(message, typed(text, is_caption=any(kind in message for kind in KINDS)))

    def redeliver(self, message_id: int) -> Json:
        """React to an old message, which can bring it to the bot again as if it were edited."""
        return self._revise(self._message(message_id), {})

    def kick_bot(self) -> None:
        """In a private chat, block it."""
        self._bar_bot(BLOCKED if self.chat.private else KICKED)
        self.chat.bot_is_admin = False

    def add_bot(self) -> None:
        """In a private chat, unblock it."""
        self._bar_bot(None)

    def init_data(self, token: str) -> str:
        """What Telegram hands to a Mini App that this person opens."""
        fields = {"auth_date": int(self.world.clock.now()), "user": json.dumps(self.user)}
        signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()})

    def press(self, id_: int, data: str) -> Press:
        """`data` need not be on the message, as a client can send anything."""
        query: Json = {"id": str(secrets.randbits(63)), "from": self.user, "data": data}
        query |= {"message": self._message(id_), "chat_instance": str(self.chat.info["id"])}
        self.world.presses[query["id"]] = Press(self.user["id"])
        self.world.notify("callback_query", query)
        return self.world.presses[query["id"]]

    def query(self, text: str) -> inline.Query:
        """Type `text` after the bot's @name."""
        self._check_membership()
        query = self.world.queries[self.user["id"]] = inline.Query.new(self.user["id"], text)
        kind = "sender" if self.chat.private else self.chat.info["type"]
        sent = {"id": query.id, "from": self.user, "query": query.text, "offset": ""}
        self.world.notify("inline_query", sent | {"chat_type": kind})
        return query

    def choose(self, query: inline.Query, id_: str) -> Json:
        """Send one of the results that the bot offered."""
        result = {result["id"]: result for result in query.results or []}[id_]
        return self._post(without_empties(inline.message_of(result)) | {"via_bot": BOT})

    def _message(self, id_: int) -> Json:
        self._check_membership()
        if id_ not in self.chat.messages:
            raise RefusedError("message not found")
        return self.chat.messages[id_]

    def _attached(self, upload: Upload) -> Json:
        try:
            return self.world.files.attach("photo", upload)
        except RefusedError:
            return self.world.files.attach("document", upload)

    def _post(self, content: Json, reply_to: int | None = None, topic: int | None = None) -> Json:
        self._check_membership()
        if self.chat.private:
            self.chat.barred = None
        message = self.world.post(self.chat, self.user, content, reply_to, topic)
        self.world.tell_bot("message", self.chat, message)
        return message

    def _revise(self, message: Json, changes: Json) -> Json:
        self.world.tell_bot("edited_message", self.chat, self.world.revise(message, changes))
        return message

    def _bar_bot(self, reason: str | None) -> None:
        self._check_membership()
        change = {"chat": self.chat.info, "from": self.user, "date": int(self.world.clock.now())}
        change["old_chat_member"] = members.the_bot(self.chat)
        self.chat.barred = reason
        change["new_chat_member"] = members.the_bot(self.chat)
        self.world.notify("my_chat_member", change)

    def _check_membership(self) -> None:
        if self.user["id"] in self.chat.outsiders:
            raise RefusedError("USER_NOT_PARTICIPANT")


def _origin_of(message: Json) -> Json:
    if "sender_chat" in message:
        return {"type": "chat", "date": message["date"], "sender_chat": message["sender_chat"]}
    return {"type": "user", "date": message["date"], "sender_user": message["from"]}
