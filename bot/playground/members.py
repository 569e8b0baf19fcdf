"""Who is in a chat, as the Bot API describes them."""

from bot.playground.refusal import Json, RefusedError
from bot.playground.world import BLOCKED, BOT, KICKED, Chat, World

_RIGHTS = (
    *("can_be_edited", "is_anonymous", "can_delete_messages", "can_manage_video_chats"),
    *("can_restrict_members", "can_promote_members", "can_change_info", "can_invite_users"),
    *("can_post_stories", "can_edit_stories", "can_delete_stories"),
)


def member(world: World, given: Json) -> Json:
    chat, user = _open_chat(world, given), int(given["user_id"])
    if user == BOT["id"]:
        return the_bot(chat)
    if chat.hides_members and not chat.bot_is_admin:
        raise RefusedError("CHAT_ADMIN_REQUIRED")
    if user not in world.users:
        raise RefusedError("member not found")
    return _described(chat, world.users[user])


def administrators(world: World, given: Json) -> list[Json]:
    chat = _open_chat(world, given)
    if chat.private:
        raise RefusedError("there are no administrators in the private chat")
    people = [_described(chat, world.users[id_]) for id_ in sorted(chat.admins - chat.outsiders)]
    return [*people, the_bot(chat)] if chat.bot_is_admin else people


def the_bot(chat: Chat) -> Json:
    if chat.barred in (KICKED, BLOCKED):
        return {"status": "kicked", "user": BOT, "until_date": 0}
    return _administrator(BOT) if chat.bot_is_admin else {"status": "member", "user": BOT}


def _described(chat: Chat, user: Json) -> Json:
    if user["id"] in chat.outsiders:
        return {"status": "left", "user": user}
    if user["id"] not in chat.admins:
        return {"status": "member", "user": user}
    if user["id"] == min(chat.admins):
        return {"status": "creator", "user": user, "is_anonymous": False}
    return _administrator(user)


def _administrator(user: Json) -> Json:
    rights = dict.fromkeys(_RIGHTS, False) | {"can_manage_chat": True}
    return {"status": "administrator", "user": user, **rights}


def _open_chat(world: World, given: Json) -> Chat:
    chat = world.chat(int(given["chat_id"]))
    if chat.barred == KICKED:
        raise RefusedError(KICKED, 403)
    return chat
