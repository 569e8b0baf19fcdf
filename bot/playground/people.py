"""What people do in a Telegram client, and which of it the bot gets to see."""

import re
import secrets

from bot.playground import inline, limits, markup
from bot.playground.files import KINDS, Upload
from bot.playground.refusal import Json, RefusedError
from bot.playground.world import BOT, Chat, Press, World, without_empties, wording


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
        content = without_empties(_typed(text, is_caption=upload is not None))
        if upload:
            content |= self._attached(upload)
        if self.chat.private:
            self.chat.barred = None
        message = self.world.post(self.chat, self.user, content, reply_to, topic)
        self._tell_bot("message", message)
        return message

    def edit(self, id_: int, text: str) -> Json:
        message = self._message(id_)
        if message["from"] != self.user:
            raise RefusedError("message can't be edited")
        self.world.revise(message, _typed(text, is_caption=any(kind in message for kind in KINDS)))
        self._tell_bot("edited_message", message)
        return message

    def press(self, id_: int, data: str) -> Press:
        """`data` need not be on the message, as a client can send anything."""
        query: Json = {"id": str(secrets.randbits(63)), "from": self.user, "data": data}
        query |= {"message": self._message(id_), "chat_instance": str(self.chat.info["id"])}
        self.world.presses[query["id"]] = Press(self.user["id"])
        self.world.notify("callback_query", query)
        return self.world.presses[query["id"]]

    def query(self, text: str) -> inline.Query:
        """Type `text` after the bot's @name."""
        query = self.world.queries[self.user["id"]] = inline.Query.new(self.user["id"], text)
        kind = "sender" if self.chat.private else self.chat.info["type"]
        sent = {"id": query.id, "from": self.user, "query": query.text, "offset": ""}
        self.world.notify("inline_query", sent | {"chat_type": kind})
        return query

    def choose(self, query: inline.Query, id_: str) -> Json:
        """Send one of the results that the bot offered."""
        result = {result["id"]: result for result in query.results or []}[id_]
        content = without_empties(inline.message_of(result)) | {"via_bot": BOT}
        message = self.world.post(self.chat, self.user, content, None, None)
        self._tell_bot("message", message)
        return message

    def _message(self, id_: int) -> Json:
        if id_ not in self.chat.messages:
            raise RefusedError("message not found")
        return self.chat.messages[id_]

    def _attached(self, upload: Upload) -> Json:
        try:
            return self.world.files.attach("photo", upload)
        except RefusedError:
            return self.world.files.attach("document", upload)

    def _tell_bot(self, kind: str, message: Json) -> None:
        if bot_sees(self.world, self.chat, message):
            self.world.notify(kind, message)


def bot_sees(world: World, chat: Chat, message: Json) -> bool:
    """With privacy mode on, only what Telegram promises: replies to the bot, and its commands."""
    if chat.private or not world.privacy:
        return True
    if BOT in (message.get("reply_to_message", {}).get("from"), message.get("via_bot")):
        return True
    command = re.match(r"/\w+(?:@(\w+))?", message.get("text", ""))
    if not command:
        return False
    return command[1].lower() == BOT["username"] if command[1] else chat.bot_spoke_last


def _typed(text: str, *, is_caption: bool) -> Json:
    content = limits.within(markup.from_typing(text), limits.CAPTION if is_caption else limits.TEXT)
    return wording(content, is_caption=is_caption)
