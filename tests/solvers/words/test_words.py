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
