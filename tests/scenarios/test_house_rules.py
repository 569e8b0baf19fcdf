"""British spellings, words that a group allows, and words that may offend."""

from datetime import date

import pytest

from bot.core import events as on
from bot.core.addresses import Origin
from bot.core.rules import Order, Play
from bot.modes import solo
from tests.support.stage import buttons_of, text_of


async def test_a_chat_can_choose_british_spellings(stage):
    red = stage.red
    assert "COLOR" in text_of(await red.ask("/letters colorxxzz"))
    panel = await red.ask("/settings")
    await red.tap(panel, "Spelling: any")
    await stage.quiet()
    assert "Spelling: British only" in buttons_of(panel)
    assert "COLOR" not in text_of(await red.ask("/letters colorxxzz"))
    assert "American spelling" in text_of(await red.ask("/word color"))
    assert "REALIZE counts" in text_of(await red.ask("/word realize"))
    assert "COLOR counts" in text_of(await stage.green.ask("/word color"))
    await red.ask("/letters play colourxxz")
    assert "only British ones count" in text_of(await red.ask("color"))


async def test_an_admin_allows_a_disputed_word_and_removes_it(stage, club):
    red, green, _ = club
    puzzle = await green.ask("/letters play woadersxx")
    dispute = await green.ask("woaders", reply_to=puzzle["message_id"])
    assert "admins" in await green.tap(dispute, "Admins: allow WOADERS")
    assert "Allowed here" in text_of(await red.open(dispute, "Admins: allow WOADERS"))
    assert "Well done" in text_of(await green.ask("woaders", reply_to=puzzle["message_id"]))
    assert "an admin allowed it" in text_of(await green.ask("/word woaders"))
    assert "WOADERS" in text_of(await green.ask("/letters sredaowxx"))
    refused = await stage.green.ask("/word woaders")
    assert "does not count" in text_of(refused) and not buttons_of(refused)
    puzzle = await green.ask("/letters play woadersxz")
    assert "Well done" in text_of(await green.ask("woaders", reply_to=puzzle["message_id"]))
    listed = await green.ask("/allow")
    await red.turn(listed, "Remove WOADERS")
    assert "Admins: allow WOADERS" in buttons_of(await green.ask("/word woaders"))


async def test_what_cannot_be_allowed(stage, club):
    for text, why in [("r2d2", "not a word"), ("remove cat", "not one of"), ("remove", "Name the")]:
        assert why in text_of(await club[0].ask(f"/allow {text}"))
    assert "for a group" in text_of(await stage.red.ask("/allow woader"))


async def test_a_slur_is_never_listed(stage):
    reply = await stage.red.ask("/letters TOGGAFSIE")
    pages = reply, await stage.red.open(reply, next(iter(buttons_of(reply))))
    assert not any("FAG" in text_of(page) for page in pages)
    assert "FAG" not in text_of(await stage.red.ask("/anagram toggafs"))


async def test_in_a_race_a_slur_is_not_cheered_and_a_dispute_has_its_button(stage, club):
    red, green, _ = club
    red.say("/race letters toggafsie 30s")
    await stage.quiet()
    to_the_round = {"reply_to": red.replies()[-1]["message_id"]}
    slur = green.say("faggots", **to_the_round)
    assert "Entered: F••••••" in text_of(await green.answer_to(slur))
    assert "Admins: allow GOATSIE" in buttons_of(await green.ask("goatsie", **to_the_round))
    await stage.quiet()
    assert slur["message_id"] not in red.chat.reactions
    assert "send it again" in text_of(await red.ask("/allow goatsie zzz"))
    again = green.say("goatsie", **to_the_round)
    await stage.quiet()
    assert again["message_id"] in red.chat.reactions and not green.reply_to(again)
    assert "send it again" not in text_of(await red.ask("/allow woader"))


@pytest.mark.parametrize("text", ["/anagram astronomer 4 6, please", "anagram of astronomer (4,6)"])
async def test_an_anagram_with_lengths_keeps_them_on_every_page(stage, text):
    reply = await stage.red.ask(text)
    seen = text_of(reply)
    while any(label.startswith("Next") for label in buttons_of(reply)):
        await stage.red.turn(reply, "Next")
        seen += "\n" + text_of(reply)
    phrases = [line.split() for line in seen.splitlines() if line.isupper()]
    assert ["MOON", "STARER"] in phrases
    assert {tuple(map(len, words)) for words in phrases} == {(4, 6)}


async def test_an_allowed_word_can_become_the_best_of_an_open_puzzle(club):
    puzzle = await club[0].ask("/letters play woadersxx")
    await club[0].ask("/allow woadersx")
    said = text_of(await club[1].ask("woadersx", reply_to=puzzle["message_id"]))
    assert "Well done" in said and "Best possible: WOADERSX" in said


async def test_a_chat_is_told_that_its_rules_stop_at_the_dailies(club):
    assert "either spelling" not in text_of(await club[0].ask("/settings"))
    assert "take either spelling" in text_of(await club[0].ask("/settings spelling british"))
    for text in ("/allow woader", "/allow"):
        assert "don't count in the dailies" in text_of(await club[0].ask(text))


@pytest.mark.parametrize(("sharing", "applies"), [(None, True), (on.Sharing(date.min), False)])
def test_a_daily_that_is_dealt_again_for_one_reader_takes_no_rules_of_theirs(sharing, applies):
    opened = on.Opened(Origin(1, True), Play("letters", Order(given="colourxxz")), sharing)
    _, (deal,) = solo.step(solo.address_of(1, "letters", 1), None, opened, 0)
    assert deal.job.needs_house_rules == applies


async def test_british_spellings_can_be_asked_for_in_words(stage):
    await stage.red.ask("british spellings only please")
    assert "American spelling" in text_of(await stage.red.ask("/word color"))
