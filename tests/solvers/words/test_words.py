import pytest

from solvers import letters, words


@pytest.mark.parametrize(
    "word",
    ["colour", "color", "realise", "realize", "cafe", "a", "cwm", "antidisestablishmentarianism"],
)
def test_words_that_count(word):
    assert words.look_up(word.upper()).word == word


@pytest.mark.parametrize("word", ["london", "nasa", "kb", "don't", "x-ray", "b", "", "é"])
def test_names_abbreviations_and_the_like_do_not(word):
    assert words.look_up(word) is None


def test_tiers():
    innocent = ("hemp", "organ", "cockpit", "assess", "spiced", "titter", "scrape", "grape")
    assert all(words.look_up(word).common for word in innocent)
    assert not words.look_up("zax").common
    assert all(words.look_up(word).offensive for word in ("fucking", "wankers", "bullshit"))


@pytest.mark.parametrize(
    ("word", "base", "meant"),
    [
        ("greyhound", "greyhound", "dog"),
        ("mice", "mouse", "rodent"),
        ("hoped", "hope", "expect"),
        ("puppies", "puppy", "dog"),
    ],
)
def test_meanings(word, base, meant):
    first = words.define(word)[0]
    assert (first.base, meant in first.text) == (base, True)


MESSY = [
    "\ufeffword;score\r\n",
    "# mine\n",
    "Café;60\n",
    "zebra\t20\n",
    "ZEBRA,55\n",
    "\n",
    "x-ray\n",
    "Paris\n",
    "r2d2\n",
    "tea\n",
    "blorp;90\n",
]


def test_cleaning_keeps_what_it_can_and_says_what_it_dropped():
    cleaned = words.clean(MESSY)
    assert cleaned.scores == {
        "cafe": 60,
        "zebra": 55,
        "xray": None,
        "paris": None,
        "tea": None,
        "blorp": 90,
    }
    assert cleaned.dropped == {
        "a comment or heading": ["word;score", "# mine"],
        "a repeat": ["ZEBRA,55"],
        "not only the letters A to Z": ["r2d2"],
    }


def test_names_and_hyphens_go_only_if_asked():
    assert set(words.clean(MESSY, drop_names=True, drop_hyphenated=True).scores) == {
        "zebra",
        "tea",
        "blorp",
    }
    assert set(words.clean(["TEA", "PARIS"], drop_names=True).scores) == {"tea", "paris"}


def test_an_operators_own_list_replaces_ours(tmp_path, monkeypatch):
    (file := tmp_path / "mine.txt").write_text("".join(MESSY), "utf-16")
    monkeypatch.setenv("PUZZLEBOT_WORDS", str(file))
    monkeypatch.setenv("PUZZLEBOT_CACHE_DIR", str(tmp_path))
    found = letters.solve(letters.parse("blorpteaxy"))
    assert [(entry.word, entry.common) for entry in found] == [
        ("blorp", True),
        ("xray", False),
        ("tea", True),
    ]


def test_a_title_above_a_scored_list_is_no_word():
    assert words.clean(["My best words;", "tea;50", "ice cream;60"]).scores == {
        "tea": 50,
        "icecream": 60,
    }


def test_an_empty_list_is_not_taken_for_ours(tmp_path, monkeypatch):
    assert words.look_up("cat")
    (tmp_path / "empty.txt").touch()
    monkeypatch.setenv("PUZZLEBOT_WORDS", str(tmp_path / "empty.txt"))
    assert words.look_up("cat") is None


@pytest.mark.parametrize("word", ["eggcorn", "sudoku", "staycation", "deinstall", "vlogging"])
def test_recent_words_count(word):
    assert words.look_up(word)


@pytest.mark.parametrize(
    "word", ["recieve", "definately", "transl", "asmr", "toyotas", "september"]
)
def test_the_wider_sources_let_in_no_misspelling_abbreviation_or_name(word):
    assert words.look_up(word) is None


@pytest.mark.parametrize(
    ("word", "bases"),
    [("his", ["his"]), ("selfies", ["selfie"]), ("emoji", ["emoji"]), ("vlogged", ["vlog"])],
)
def test_new_words_and_small_ones_have_their_own_meanings(word, bases):
    assert [meaning.base for meaning in words.define(word)] == bases


@pytest.mark.parametrize("word", ["faggots", "faggiest", "fagoting", "gypped", "wogs"])
def test_a_slur_is_marked_in_every_form_and_is_no_crossword_entry(word):
    assert words.look_up(word).offensive and words.listing_of(word) is None


def test_house_rules():
    rules = words.HouseRules(british=True, allowed=("odor", "lorco"))
    found = [entry.word for entry in letters.solve(letters.parse("colourd"), rules=rules)]
    assert {"colour", "odor", "lorco"} <= set(found) and "color" not in found
    assert list(map(len, found)) == sorted(map(len, found), reverse=True)
    assert all(words.look_up(word, rules) for word in ("realize", "realise", "meter", "tire"))


def test_a_listing_has_its_form_spelling_and_roots():
    york = words.listing_of("NEWYORK")
    assert (york.written, york.lengths, york.is_name) == ("New York", (3, 4), True)
    spellings = [words.listing_of(word).spelling for word in ("color", "colour", "cat")]
    assert spellings == ["a", "b", ""]
    assert {words.listing_of(word).roots for word in ("eaten", "eaters", "ate up")} == {("eat",)}
    assert words.listing_of("zzzzqq") is None


def test_scores_set_what_is_printed_apart_from_what_is_not():
    assert all(words.listing_of(one).score >= 50 for one in ("ice cream", "Oreo", "NASA", "ocean"))
    assert all(words.listing_of(one).score < 40 for one in ("nondepreciating", "patin", "Hitler"))
    assert all(words.listing_of(one).score >= 50 for one in ("ate up", "toyed with", "logs in"))
    assert all(words.listing_of(one).score < 50 for one in ("ran at", "did by", "gives and take"))
    assert words.listing_of("got laid").score < 40
