import gzip
import lzma
import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from solvers import IllegalError, LimitError, NotationError, crossword, letters
from solvers.letters.generator import piles
from solvers.words import HouseRules, WordList, look_up, tidy
from solvers.words.entries import common_words, words_file
from solvers.words.languages import LANGUAGES, language_named, language_of

FOLDS = {"ru": {"ё": "е"}, "de": {"ß": "ss", "é": "e"}}


@pytest.mark.parametrize(
    ("code", "written", "tiles", "in_a_grid"),
    [
        ("en", "Café", "cafe", "cafe"),
        ("es", "Ñandú", "ñandu", "ñandu"),
        ("es", "an\u0303o", "año", "año"),
        ("fr", "Œuvrées", "oeuvrees", "oeuvrees"),
        ("de", "Größe", "grösse", "groesse"),
        ("pt", "coração", "coracao", "coracao"),
        ("ru", "Зелёный", "зеленый", "зеленый"),
        ("ru", "за\u0301мок", "замок", "замок"),
    ],
)
def test_each_language_folds_as_its_games_do(code, written, tiles, in_a_grid):
    assert LANGUAGES[code].tiles.folded(written) == tiles
    assert LANGUAGES[code].grids.folded(written) == in_a_grid


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"es"}))
def test_enye_is_never_n(code):
    assert "ñ" in LANGUAGES[code].tiles.strays("año")


@pytest.mark.parametrize(
    ("text", "preferred", "found"),
    [("привет", "en", "ru"), ("año", "fr", "es"), ("hello", "ru", "en"), ("hello", "de", "de")],
)
def test_letters_choose_their_language(text, preferred, found):
    assert language_of(text, preferred) == found


def test_an_unknown_language_is_named():
    with pytest.raises(NotationError, match="no words in “pl”"):
        language_named("pl")


def test_everyday_words_are_known_with_and_without_accents():
    assert {"canción", "cancion", "tenemos"} <= common_words("es")


@cache
def listed(code):
    """The file as it stands, folded by rules that are stated again here."""
    text = lzma.decompress(words_file(code).read_bytes()).decode().lower()
    for written, played in FOLDS[code].items():
        text = text.replace(written, played)
    fields = text.split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


@pytest.mark.parametrize(
    ("code", "rack"), [("ru", "приветмия"), ("ru", "жёлтый?щ"), ("de", "größenwahnsinn")]
)
def test_a_rack_gives_what_a_plain_scan_does(code, rack):
    rack = letters.parse(rack, code)
    held = Counter(rack.letters)
    near = (word for word in listed(code) if len(set(word) - held.keys()) <= rack.blanks)
    expected = {word for word in near if (Counter(word) - held).total() <= rack.blanks}
    found = letters.solve(rack)
    assert len(expected) > 50 and sorted(entry.word for entry in found) == sorted(expected)
    assert all(listed(code)[entry.word] == entry.rarity for entry in found)


@pytest.mark.parametrize(
    ("code", "common", "not_set", "absent", "offensive"),
    [
        ("es", "niño canción mesa", "niños tenemos", "madrid etc", "maricones putas"),
        ("fr", "œuvre tables chanté", "chantons", "toulouse km", "bougnoules pédés enculés"),
        ("de", "straße käse laufen", "häusern", "berlin peter km", "negern kanaken schwuchteln"),
        ("pt", "coração mesa", "falamos", "lisboa km", "putas paneleiros"),
        ("ru", "ёжик стол", "столами бежать", "москва иван ссср", "жидами пидоров хуем"),
    ],
)
def test_tiers(code, common, not_set, absent, offensive):
    text = lzma.decompress(words_file(code).read_bytes()).decode().lower()

    def rarities(words):
        found = (re.search(rf"\n{word}\t(\d+)", text) for word in words.split())
        return [row and int(row[1]) for row in found]

    assert text.count("\n") >= 100_000
    assert max(rarities(common)) <= 52 < min(rarities(not_set)) <= max(rarities(not_set)) < 99
    assert set(rarities(absent)) == {None} and set(rarities(offensive)) == {99}


@pytest.mark.parametrize("code", ["de", "ru"])
def test_deals(code):
    rng, vowels = Random(1), LANGUAGES[code].vowels
    for level, lengths in [("easy", (8, 9)), ("expert", (4, 5))]:
        rack = letters.generate(level, rng, vowels=4, language=code)
        assert len(rack.letters) == 9 and sum(letter in vowels for letter in rack.letters) == 4
        assert next(len(one.word) for one in letters.solve(rack) if one.common) in lengths
    rack, answer = letters.conundrum(rng, language=code)
    assert sorted(rack.letters) == sorted(answer) and listed(code)[answer] <= 35
    assert letters.check(rack, answer.upper()).word == answer


def test_tiles_follow_the_language():
    vowels, consonants = piles("ru")
    assert vowels["о"] > 5 * vowels["э"] and consonants["т"] > 5 * consonants["щ"] > 0


def test_house_rules_keep_to_their_language():
    rules = HouseRules(british=True, allowed=("käsö", "кёт"))
    assert look_up("käsö", rules, language="de") and look_up("кет", rules)
    assert rules.bars("humor") and look_up("humor", rules, language="de")


def test_an_anagram():
    assert "апельсин" in [entry.word for entry in letters.anagrams("Спаниель").words]


@pytest.mark.parametrize(
    ("upload", "kept", "foreign"),
    [
        ("Żółw;60\nkról\nkot", "kot król żółw;60", "łż"),
        ("Їжак\nм’яч\nйод\ncat", "йод мяч їжак", "ї"),
        ("οδός\nΛΌΓΟΣ", "λογοσ οδοσ", "γδλοσ"),
        ("año\ncafé\nano", "ano año cafe", ""),
        ("Ёж\nмой", "еж мой", ""),
        ("Käse\nStraße", "käse strasse", ""),
        ("naïve\ncafé\npiñata", "cafe naive piñata", ""),
    ],
)
def test_an_uploaded_list_keeps_its_own_letters(upload, kept, foreign):
    tidied = tidy(upload.encode())
    assert sorted(gzip.decompress(tidied.data).decode().split()) == sorted(kept.split())
    assert (tidied.foreign, tidy(tidied.data).data) == (foreign, tidied.data)


def test_too_many_letters_are_refused():
    with pytest.raises(LimitError, match="63 letters, and I take up to 62"):
        tidy("\n".join(2 * chr(0x4E00 + n) for n in range(63)).encode())


@pytest.mark.parametrize("size", [40, 41, 62])
def test_a_wide_alphabet_fills_and_counts_as_a_plain_search_does(tmp_path, size):
    rng, alphabet = Random(1), [chr(0x4E00 + n) for n in range(size)]
    words = {"".join(rng.choices(alphabet[::-6], k=2)) for _ in range(40)}
    words |= {letter + alphabet[0] for letter in alphabet}
    (file := tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
    squares = {
        (top, bottom)
        for top, bottom in product(words, repeat=2)
        if len({top, bottom, top[0] + bottom[0], top[1] + bottom[1]} & words) == 4
    }
    grid, own = crossword.parse("**/**"), WordList(str(file))
    assert any(alphabet[-1] in top for top, _ in squares)
    assert {fill.rows for fill in crossword.fills(grid, words=own)} == squares
    assert crossword.count(grid, words=own).at_least == len(squares)


def test_a_cyrillic_grid_is_filled_with_russian_nouns():
    fill = crossword.solve(crossword.parse("ё****/*#*#*/*****")).fill
    assert fill.rows[0][0] == "Е" and all(
        listed("ru")[w.lower()] <= 52 for w in fill.words.values()
    )
    assert crossword.read_file(crossword.write_ipuz(crossword.Crossword(fill))).grid == fill
    with pytest.raises(IllegalError, match="cannot hold"):
        crossword.write_puz(crossword.Crossword(fill))


def test_a_letter_that_the_list_lacks_is_named():
    with pytest.raises(NotationError, match="no letter “Ñ”"):
        crossword.match("a?ñ", words=WordList(language="en"))
    with pytest.raises(NotationError, match="write Ä as AE"):
        crossword.parse("kä**", "de")
