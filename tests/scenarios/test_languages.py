"""Whose language the bot speaks, and that it speaks it everywhere."""

import re

import pytest

from bot.puzzles import COMMANDS, GAMES
from bot.understanding import manual
from tests.support.clock import eventually
from tests.support.crosswords import MINI, as_ipuz, words_in
from tests.support.rounds import GIVEN, RIGHT, answer
from tests.support.stage import buttons_of, file_of, on_both_databases, text_of

NUMBERS = "/numbers 100 25 3 2 7 9 target 843"
SHORTEST = {
    "en": "the fewest possible",
    "de": "kürzer",
    "es": "el mínimo posible",
    "fr": "le minimum possible",
    "pt": "o mínimo possível",
    "ru": "короче",
}


async def language_of(user):
    text = text_of(await user.ask(NUMBERS))
    return next(language for language, words in SHORTEST.items() if words in text)


def menu_of(user, code=""):
    menu = user.world.menu_in(user.chat.info["id"], code)
    return {entry["command"]: entry["description"] for entry in menu}


def is_russian(text):
    return bool(re.search("[а-я]", text or ""))


@pytest.mark.parametrize(
    ("code", "language"),
    [("de", "de"), ("pt-br", "pt"), ("es-419", "es"), ("fr", "fr"), ("ja", "en")],
)
async def test_a_private_chat_follows_telegram(stage, code, language):
    stage.red.user["language_code"] = "ru"
    assert await language_of(stage.red) == "ru"
    stage.red.user["language_code"] = code
    assert await language_of(stage.red) == language
    del stage.red.user["language_code"]  # Telegram does not always say.
    assert await language_of(stage.red) == language


@on_both_databases
async def test_a_choice_outlasts_a_restart_until_it_is_taken_back(stage):
    red = stage.red
    red.user["language_code"] = "de"
    await red.turn(await red.ask("/language"), "Русский")
    await eventually(lambda: is_russian(menu_of(red, "de").get("help")))
    await stage.stop()
    await stage.start()
    assert await language_of(red) == "ru"
    await red.ask("/language auto")
    assert await language_of(red) == "de"
    await eventually(lambda: not is_russian(menu_of(red, "de")["help"]))


@pytest.mark.parametrize(
    "said", ["/language Deutsch", "/language GERMAN", "/language alemán", "speak German please"]
)
async def test_a_language_is_chosen_by_any_of_its_names(stage, said):
    assert "Deutsch" in text_of(await stage.red.ask(said))
    assert await language_of(stage.red) == "de"


async def test_a_language_that_we_lack_is_named(stage):
    reply = await stage.red.ask("/language Klingon")
    assert "“Klingon”" in text_of(reply) and "Español" in buttons_of(reply)


async def test_each_language_has_its_menu_in_private_but_a_group_has_one(stage, club):
    await eventually(lambda: is_russian(menu_of(stage.red, "ru").get("help")))
    assert menu_of(club[0], "ru") == menu_of(stage.red) and "language" in menu_of(stage.red)


async def test_a_new_group_takes_the_language_of_whoever_added_the_bot(stage, club):
    red, green, _ = club
    red.user["language_code"], green.user["language_code"] = "ru", "de"
    red.kick_bot()
    red.add_bot()
    await eventually(red.replies)
    assert is_russian(text_of(red.replies()[0])) and await language_of(green) == "ru"
    await eventually(lambda: is_russian(menu_of(green, "de").get("help")))


async def test_an_old_group_stays_in_english_until_an_admin_chooses(stage, club):
    red, green, _ = club
    red.user["language_code"] = green.user["language_code"] = "de"
    await red.ask("/settings clock 45")
    red.kick_bot()
    red.add_bot()
    assert await language_of(red) == "en"
    assert "admins" in text_of(await green.ask("/language de"))
    await red.ask("/language fr")
    assert await language_of(green) == "fr"
    assert await language_of(stage.green) == "de"


async def test_a_race_is_run_and_a_tap_answered_in_the_groups_language(stage, club):
    red = club[0]
    await red.ask("/language ru")
    red.say(GIVEN)
    await stage.quiet()
    round_ = red.replies()[-1]
    assert is_russian(await red.tap(round_, list(buttons_of(round_))[-1]))
    answer(red, round_, RIGHT)
    await eventually(lambda: "Red" in text_of(red.replies()[-1]))
    assert is_russian(text_of(red.replies()[-1]))


async def test_a_picture_is_in_its_readers_language(stage):
    await stage.green.ask("/language ru")
    english, russian = [await user.ask(NUMBERS) for user in (stage.red, stage.green)]
    assert file_of(stage, english) != file_of(stage, russian)


async def test_an_inline_answer_is_in_the_askers_language(stage):
    stage.red.user["language_code"] = "ru"
    query = stage.red.query("100 25 3 2 7 9 target 843")
    await eventually(lambda: query.results)
    assert is_russian(query.results[0]["title"])


async def test_the_librarys_errors_are_translated(stage):
    await stage.red.ask("/language ru")
    for request in ("/numbers 1 2 3 target 0", "/sudoku 123", "/slide 1 2 / 2 0", "/letters a1"):
        assert is_russian(text_of(await stage.red.ask(request)).splitlines()[0])


async def test_being_forgotten_is_confirmed_in_the_language_that_it_erases(stage):
    red = stage.red
    await red.ask("/language ru")
    question = await red.ask("/forgetme")
    await red.turn(question, next(iter(buttons_of(question))))
    assert is_russian(text_of(question)) and stage.sql("SELECT * FROM preferences") == []


async def test_each_language_has_its_own_daily_word_but_a_player_has_one_try(stage):
    await stage.green.ask("/language ru")
    await stage.blue.ask("/language ru")
    dealt = [await user.ask("/daily conundrum") for user in (stage.red, stage.green, stage.blue)]
    english, russian, same = (
        re.search(r"(?:[A-ZА-Я] ){8}[A-ZА-Я]", text_of(one))[0] for one in dealt
    )
    assert english.isascii() and is_russian(russian.lower()) and russian == same
    await stage.green.ask("/language en")
    stage.green.say("/daily conundrum")
    await stage.quiet()
    assert not any(english in text_of(reply) for reply in stage.green.replies())


def main_requests():
    examples = (f"/{name} {it.examples[0].text}" for name, it in COMMANDS.items() if it.examples)
    games = (f"/{verb} {name}" for name in GAMES for verb in ("daily", "race"))
    own = "start", "daily", "top", "stats", "games", "settings", "privacy", "forgetme", "match"
    return [
        *examples,
        *(f"/help {name}" for name in manual.topics()),
        *games,
        *(f"/{it}" for it in own),
    ]


@pytest.mark.parametrize("in_a_group", [False, True])
async def test_the_main_paths_fit_telegrams_limits_in_a_long_language(stage, club, in_a_group):
    """The local Bot API refuses whatever is too long."""
    user = club[0] if in_a_group else stage.red
    await user.ask("/language pseudo")
    for request in main_requests():
        before = len(stage.telegram.calls)
        user.say(request)
        await stage.quiet()
        assert re.search("[áéíóú]", str([call.given for call in stage.telegram.calls[before:]])), (
            request
        )
        if request.startswith(("/race", "/match")):
            stage.clock.advance(3600)
            await stage.quiet()
    assert stage.telegram.refused == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt", "ru"])
async def test_the_signs_of_a_keypad_keep_their_two_rows(stage, language):
    await stage.red.ask(f"/language {language}")
    stage.red.say("/race numbers 100 25 3 2 7 9 target 843")
    await stage.quiet()
    rows = stage.red.replies()[-1]["reply_markup"]["inline_keyboard"]
    assert {"+−(", "×÷)"} <= {"".join(key["text"][0] for key in row) for row in rows}


@pytest.mark.parametrize(
    ("language", "city", "zone", "cage"),
    [
        ("de", "Wien", "Europe/Vienna", "17 in 3 Feldern ohne 8 und 9"),
        ("ru", "Москва", "Europe/Moscow", "17 в 3 клетках без 8 и 9"),
        ("pt", "Lisboa", "Europe/Lisbon", "17 em 3 casas sem 8 nem 9"),
    ],
)
async def test_a_city_and_a_cage_are_read_in_their_words(stage, language, city, zone, cage):
    await stage.red.ask(f"/language {language}")
    assert zone in text_of(await stage.red.ask(f"/settings zone {city}"))
    assert text_of(await stage.red.ask(f"/cage {cage}")).splitlines()[1:] == ["4 6 7"]


async def test_a_setting_may_be_named_in_the_readers_words(stage):
    await stage.red.ask("/language de")
    assert "UTC+3" in text_of(await stage.red.ask("/settings Zeitzone UTC+3"))
    assert "Europe/Berlin" in text_of(await stage.red.ask("/settings Zeitzone Berlin"))


@pytest.mark.parametrize(
    ("language", "answer", "order"),
    [
        ("de", "1 waagerecht ist spa", "zeig 4 waagerecht"),
        ("es", "1 horizontal SPA", "revela 4 horizontal"),
        ("fr", "1 horizontalement : SPA", "révèle 4 horizontal"),
        ("fr", "1 horizontal c’est SPA", "révèle 4 horizontal"),
        ("pt", "1 horizontal é SPA", "revele 4 horizontal"),
        ("ru", "1а SPA", "открой 4 по горизонтали"),
    ],
)
async def test_a_crosswords_slots_may_be_named_in_their_words(stage, language, answer, order):
    await stage.red.ask(f"/language {language}")
    stage.red.say("/crossword play", upload=as_ipuz(MINI))
    for text in (answer, order):
        await stage.quiet()
        stage.red.say(text)
    await stage.quiet()
    shown = " ".join(map(text_of, stage.red.replies()))
    assert all(words_in(MINI)[slot] in shown for slot in ("1a", "4a"))
