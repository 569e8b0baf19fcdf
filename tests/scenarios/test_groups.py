import pytest

from tests.support.puzzles import GRID, NUMBERS
from tests.support.stage import text_of


@pytest.fixture
def member(stage):
    return stage.telegram.in_group(stage.red)


@pytest.mark.parametrize("privacy", [True, False])
async def test_chatter_gets_silence_and_is_never_stored(stage, member, privacy):
    stage.telegram.world.privacy = privacy
    for text in (
        "hi all",
        "/dance",
        "/numbers@other_bot 1 2 3",
        "@other_bot 1 2 3",
        "4 5 20",
        GRID,
    ):
        member.say(text)
    await stage.quiet()
    assert member.replies() == []
    assert stage.sql("SELECT * FROM updates") == []


async def test_commands_work_and_explain_their_errors(member):
    assert "843 in 4 steps" in text_of(await member.ask(NUMBERS))
    assert "no numbers" in text_of(await member.ask("/numbers@puzzle_bot help me"))


async def test_a_reply_to_the_bot_is_solved_if_it_is_a_puzzle(stage, member):
    prompt = await member.ask("/sudoku")
    thanks = member.say("thanks!", reply_to=prompt["message_id"])
    assert "Solved" in text_of(await member.ask(GRID, reply_to=prompt["message_id"]))
    await stage.quiet()
    assert member.reply_to(thanks) is None


async def test_a_bare_command_solves_the_message_it_replies_to(stage, member):
    grid = stage.telegram.in_group(stage.green).say(GRID)
    assert "Solved" in text_of(await member.ask("/sudoku", reply_to=grid["message_id"]))


async def test_a_mention_is_heard_with_privacy_off(stage, member):
    stage.telegram.world.privacy = False
    assert "5 × 4 = 20" in text_of(await member.ask("@puzzle_bot 4 5 20"))


async def test_the_answer_goes_to_the_askers_topic(member):
    member.chat.topics.add(77)
    reply = await member.ask(NUMBERS, topic=77)
    assert (reply["message_thread_id"], reply["is_topic_message"]) == (77, True)


async def test_a_reply_in_the_general_topic_is_answered_there(member):
    request = member.say(NUMBERS, reply_to=member.say("look")["message_id"])
    assert "message_thread_id" in request
    assert "is_topic_message" not in await member.answer_to(request)


async def test_without_the_right_to_send_photos_the_text_still_comes(member):
    member.chat.allows_photos = False
    reply = await member.ask(NUMBERS)
    assert "843 in 4 steps" in reply["text"]


async def test_the_answer_follows_a_group_that_became_a_supergroup(stage, member):
    successor = stage.telegram.in_group(stage.red, stage.telegram.world.add_group("Bigger"))
    member.say(NUMBERS)
    member.chat.migrated_to = successor.chat.info["id"]
    await stage.quiet()
    assert [text_of(reply)[:3] for reply in successor.replies()] == ["843"]
