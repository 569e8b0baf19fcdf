"""Words in other languages than the reader's. Replies are read in English, but for their tiles."""

import re

from tests.scenarios.test_crosswords import upload_list
from tests.support.rounds import answer, bell, best_answer, results, start
from tests.support.stage import buttons_of, text_of

RUSSIAN, GERMAN = "Dictionary: Russian", "Dictionary: German"


def tiles_of(message):
    return re.search(r"(?:\w ){8}\w", text_of(message))[0].replace(" ", "")


def is_cyrillic(text):
    return bool(re.fullmatch("[А-Я]+", text))


async def test_a_cyrillic_rack_needs_no_setting(stage):
    red = stage.red
    solved = await red.ask("/letters приветмир")
    assert "ПРИВЕТ" in text_of(await red.ask("привет?", reply_to=solved["message_id"]))
    assert RUSSIAN in text_of(solved) and "Letters: П Р И В Е Т М И Р" in text_of(solved)
    assert RUSSIAN in text_of(await red.open(solved, next(iter(buttons_of(solved)))))
    assert "АПЕЛЬСИН" in text_of(await red.ask("/anagram спаниель"))
    assert "ЕЖИК can be written ёжик" in text_of(await red.ask("/word ёжик"))
    assert "АПЕЛЬСИН" in text_of(await red.ask("ньлеписак"))
    assert "ЖИРАФ" in text_of(await red.ask("ж?р?ф"))


async def test_a_word_is_not_shown_as_another_that_plays_alike(stage):
    for typed, shown in [
        ("élève", "élève plays as ELEVE, and so does élevé."),
        ("E\u0301LE\u0300VE?", "élève plays as ELEVE, and so does élevé."),
        ("élevé", "ELEVE can be written élevé."),
        ("cote", "COTE can be written côté."),
    ]:
        assert shown in text_of(await stage.red.ask(f"/word in french {typed}"))


async def test_a_request_names_its_language_and_its_buttons_keep_it(stage):
    red = stage.red
    solved = await red.ask("/letters in German straße äö")
    assert "STRASSE" in text_of(solved) and GERMAN in text_of(solved)
    assert "Ä, Ö and Ü are letters of their own. ß = SS" in text_of(solved)
    assert GERMAN in text_of(await red.open(solved, next(iter(buttons_of(solved)))))
    assert "KAESE" in text_of(await red.ask("/pattern kä?e in german"))
    assert GERMAN in text_of(await red.ask("a conundrum in german please"))
    assert "MANGER" in text_of(await red.ask("/anagram german"))
    assert "“ñ” is not a letter" in text_of(await red.ask("/letters in english añoabcde"))
    assert "both German and Russian" in text_of(await red.ask("/letters german russian"))


async def test_a_game_keeps_its_language(stage):
    red = stage.red
    puzzle = await red.ask("/conundrum russian")
    won = await red.ask(best_answer(puzzle))
    assert RUSSIAN in text_of(puzzle) and "Well done" in text_of(won)
    assert is_cyrillic(tiles_of(await red.open(won, next(iter(buttons_of(won))))))


async def test_a_reader_is_dealt_their_own_language_unless_they_name_another(stage):
    red = stage.red
    await red.ask("/language ru")
    assert is_cyrillic(tiles_of(await red.ask("/letters")))
    assert tiles_of(await red.ask("/letters на английском")).isascii()
    assert "GREYHOUND" in text_of(await red.ask("/letters gyhdnoeur"))
    assert is_cyrillic(tiles_of(await red.ask("/daily letters")))
    assert tiles_of(await stage.green.ask("/daily letters")).isascii()


async def test_a_race_in_another_language(stage, club):
    red, green, _ = club
    round_ = await start(stage, red, "/race letters russian 30s")
    answer(green, round_, best_answer(round_))
    assert RUSSIAN in text_of(round_) and "Winner: Green" in await bell(stage, red)
    assert is_cyrillic(tiles_of(await red.open(results(red)[-1], "Again")))


async def test_an_english_daily_is_english_whoever_opens_it_first(stage, club):
    await stage.red.ask("/language ru")
    club[0].say("/daily")
    await stage.quiet()
    assert tiles_of(await stage.red.follow(club[0].replies()[-1], "Letters")).isascii()


async def test_a_crossword_follows_its_letters_and_its_steering(stage):
    red = stage.red
    filled = await red.ask("/crossword Ж..../.#.#./.....")
    assert RUSSIAN in text_of(filled)
    steered = await red.ask("1a жёлоб", reply_to=filled["message_id"])
    assert "ЖЕЛОБ" in text_of(steered) and RUSSIAN in text_of(steered)
    german = await red.ask("/crossword ...../.#.#./.....\nin german, with Käse")
    assert "KAESE" in text_of(german) and "Ä = AE" in text_of(german)


async def test_an_uploaded_list_keeps_its_letters(stage):
    saved = await upload_list(stage, ["król", "krol", "łoś", "kół"], "/wordlist")
    assert "none of my lists has: Ł Ś" in text_of(saved) and "alone" in text_of(saved)
    assert "1 word matches ??Ó?" in text_of(await stage.red.ask("/pattern ??ó?"))
    assert "ŁOŚ" in text_of(await stage.red.ask("/crossword .ó./##./##."))


async def test_a_dealt_crossword_says_that_it_is_english(stage):
    red = stage.red
    assert "only in English" in text_of(await red.ask("/crossword play in german"))
    await red.ask("/language de")
    assert "Englisch" in text_of(await red.ask("/crossword play"))
