"""Whose words were used, and that no part of a request about a crossword goes unheard."""

import json
import subprocess
import sys

import pytest

from bot.playground.files import Upload
from solvers import crossword
from solvers.cache import cache_dir
from solvers.words import tidy
from solvers.words.lists import digest_of
from tests.scenarios.test_crosswords import OWN, RING, reply, upload_list, words_of
from tests.solvers.crossword.test_formats import ACROSS_LITE, SAMPLE, XD, first_clue, ipuz
from tests.support.stage import file_of, text_of

TWO_WORDS = "/crossword\n....\n####\n...."


def cached(words):
    return list(cache_dir().glob(f"*/*{digest_of(tidy(chr(10).join(words).encode()).data)}*"))


async def test_a_ban_keeps_no_word_from_a_list_no_longer_in_use(stage):
    first = await stage.red.ask(TWO_WORDS)
    await upload_list(stage, ["ZZAA", "ZZBB"])
    second = await reply(stage, first, "ban 1a")
    assert set(words_of(second)) == {"ZZAA", "ZZBB"} and "your list alone." in text_of(second)
    assert "alone, but for QQQQ." in text_of(await reply(stage, second, "with QQQQ"))
    assert "your list" not in text_of(await reply(stage, second, "undo"))
    await stage.red.ask("/wordlist clear")
    third = await reply(stage, second, "ban 1a")
    assert {"ZZAA", "ZZBB"}.isdisjoint(words_of(third)) and "built-in list" in text_of(third)


@pytest.mark.parametrize("label", ["Count", "Download", "Another fill"])
async def test_a_button_in_a_group_says_whose_list_it_used(stage, label):
    await upload_list(stage, OWN)
    red, green = map(stage.telegram.in_group, (stage.red, stage.green))
    hers, his = await red.ask(f"/crossword\n{RING}"), await green.ask(f"/crossword\n{RING}")
    said = text_of(await green.open(hers, label))
    assert "built-in list. The fill before came from another list." in said
    await stage.quiet()
    said = text_of(await red.open(his, label))
    assert "asker's own list alone. The fill before came from another list." in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/crossword mini min 100 count", "Exactly 0 fills"),
        ("/crossword mini 7", "standard grids are"),
        ("/crossword british 13x15", "standard grids are"),
        ("/crossword mini 5x5", "Mini 5×5, with"),
        ("/crossword mini 1 across OCEANS", "and OCEANS has 6"),
        (f"/crossword\n{RING}\ncount puz", "one thing at a time"),
        (f"/crossword\n{RING}\nfits 1a fits 2d", "one thing at a time"),
        (f"/crossword\n{RING}\nwith CAT, words", "Steer the fill first"),
        (f"/crossword please avoid tea\n{RING}", "“please avoid tea” for a remark"),
        ("/pattern c?t count", "but not “count”"),
    ],
)
async def test_no_word_of_a_request_is_ignored(stage, text, said):
    assert said in text_of(await stage.red.ask(text))


@pytest.mark.parametrize("command", ["", "/crossword "])
async def test_no_word_of_a_caption_is_ignored(stage, command):
    await upload_list(stage, OWN)
    blank = crossword.Crossword(crossword.parse(RING))
    file = Upload("ring.puz", crossword.write_puz(blank))
    assert "Exactly" in text_of(await stage.red.ask(f"{command}count", upload=file))
    said = text_of(await stage.red.ask(f"{command}make it hard\nwith CAT", upload=file))
    assert "did not understand “make it hard”" in said and "Steering: with CAT" in said


@pytest.mark.parametrize("caption", ["don't replace", "extend replace", "min 50"])
async def test_a_list_with_an_unclear_caption_is_asked_about(stage, caption):
    offer = await upload_list(stage, OWN, f"/wordlist {caption}")
    assert f"“{caption}”" in text_of(offer) and not stage.sql("SELECT * FROM word_lists")


@pytest.mark.parametrize("caption", ["", "/crossword"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", ACROSS_LITE), ("a.xd", XD)], ids=["lite", "xd"]
)
async def test_a_text_format_keeps_its_clues(stage, caption, name, text):
    offer = await stage.red.ask(caption, upload=Upload(name, text.encode()))
    shown = await stage.red.open(offer, "Show the answer")
    assert crossword.read_file(file_of(stage, await stage.red.open(shown, ".ipuz"))) == SAMPLE


async def test_an_export_keeps_or_names_what_we_do_not_use(stage):
    data = ipuz(**first_clue(enumeration="3"), intro="Hello")
    offer = await stage.red.ask("", upload=Upload("a.ipuz", data))
    shown = await stage.red.open(offer, "Show the answer")
    assert json.loads(file_of(stage, await stage.red.open(shown, ".ipuz"))) == json.loads(data)
    assert "enumerations; the field “intro”" in text_of(await stage.red.open(shown, ".puz"))


@pytest.mark.parametrize("caption", ["", "/wordlist"])
async def test_a_list_that_is_not_utf8_leaves_the_last_one(stage, caption):
    await upload_list(stage, OWN)
    file = Upload("ru.txt", "кот\nдом\nлес".encode("cp1251"))
    assert "not UTF-8" in text_of(await stage.red.ask(caption, upload=file))
    assert "6 words" in text_of(await stage.red.ask("/wordlist"))


async def test_a_list_says_what_became_of_its_accents(stage):
    said = text_of(await upload_list(stage, ["niño", "té;60", "mar"]))
    assert "3 words" in said and "niño" not in said and "as in “té;60”" in said


@pytest.mark.parametrize("way", ["clear", "replace", "erase_copies"])
async def test_no_copy_outlasts_a_list(stage, way):
    words = [*OWN, f"SECRET{way.replace('_', '')}"]
    await upload_list(stage, words)
    for text in ("/pattern ???", "/wordlist extend", "/pattern ???"):
        await stage.red.ask(text)
    assert sum(path.is_dir() or path.suffix == ".gz" for path in cached(words)) == 3
    if way == "erase_copies":
        code = (
            "import sys; from bot.puzzles.crossword.lists import erase_copies;"
            "erase_copies(sys.stdin.buffer.read()); assert 'numpy' not in sys.modules"
        )
        ((content,),) = stage.sql("SELECT content FROM word_lists")
        subprocess.run([sys.executable, "-c", code], input=content, check=True)  # noqa: ASYNC221
    else:
        await (stage.red.ask("/wordlist clear") if way == "clear" else upload_list(stage, OWN))
    assert not cached(words)
