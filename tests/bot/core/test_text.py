import subprocess
import sys

import pytest
from msgspec import json

from bot.core.messages import Message
from bot.core.text import (
    Text,
    from_html,
    lines,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
    text_of,
)
from bot.locales import catalogues
from solvers import NotationError

TYPED, ESCAPED = "<b>Tom & {name}</b> &lt;", "&lt;b&gt;Tom &amp; {name}&lt;/b&gt; &amp;lt;"

# Polish has three plural forms, one more than a source can give.
POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "<b>{name}</b> has {score}."
msgstr "{score}: tyle ma <b>{name}</b>."

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} punkt"
msgstr[1] "{n} punkty"
msgstr[2] "{n} punktów"

msgid "Winner"
msgstr "Zwycięzca"
"""


def points(n):
    return plural("{n} point", "{n} points", n)


@pytest.fixture
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "messages.po").write_text(POLISH, "utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.catalogue.cache_clear()
    yield "pl"
    catalogues.catalogue.cache_clear()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (say("<i>{name}</i>", name=TYPED), f"<i>{ESCAPED}</i>"),
        (say("{inner}!", inner=say("{name}", name=TYPED)), f"{ESCAPED}!"),
        (say("{names:and}", names=(TYPED, "Ann")), f"{ESCAPED} and Ann"),
        (lines(TYPED, TYPED), f"{ESCAPED}\n{ESCAPED}"),
        (tagged("code", TYPED), f"<code>{ESCAPED}</code>"),
        (text_of(NotationError(TYPED)), ESCAPED),
    ],
)
def test_what_someone_typed_is_escaped_once_and_fills_no_place(text, expected):
    assert text.html() == expected


def test_plain_text_loses_our_markup_and_keeps_theirs():
    text = say("<i>{name}</i>", name=TYPED)
    assert text.plain() == str(text) == TYPED


def test_finished_html_is_left_alone():
    assert from_html(f"<i>{ESCAPED}</i>").html() == f"<i>{ESCAPED}</i>"


def test_an_element_may_have_attributes():
    quote = tagged("blockquote expandable", "Long")
    assert quote.html() == "<blockquote expandable>Long</blockquote>"


def test_length_is_in_utf16_units_of_what_is_seen():
    assert tagged("b", "é🧩&").length() == 4


def test_empty_parts_leave_no_gap():
    parts = "A", "", None, False, Text(), tagged("b", ""), say("B")
    joins = [str(join(*parts)) for join in (sentences, lines, paragraphs)]
    assert joins == ["A B", "A\nB", "A\n\nB"]
    assert not paragraphs(lines(None), "")


def test_an_error_of_ours_keeps_its_text():
    assert text_of(NotationError(points(2))) == points(2)


def test_only_one_is_singular():
    assert [str(points(n)) for n in (0, 1, 2)] == ["0 points", "1 point", "2 points"]


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("{it:and}", ("a",), "a"),
        ("{it:and}", ("a", "b"), "a and b"),
        ("{it:and}", ("a", "b", "c"), "a, b and c"),
        ("{it:or}", ("a", "b", tagged("b", "c")), "a, b or <b>c</b>"),
        ("{it:date}", "2027-03-01", "1 March 2027"),
        ("{it}", 1234567, "1234567"),
        ("{it:,}", 1234567, "1,234,567"),
        ("{it:,}", 10**60 + 1, f"{10**60 + 1:,}"),
        ("{it:.1f}", 2.26, "2.3"),
    ],
)
def test_lists_dates_and_numbers(source, value, expected):
    assert say(source, it=value).html() == expected


def test_a_stored_message_is_translated_as_it_leaves(polish):
    text = say("<b>{name}</b> has {score}.", name="A & B", score=points(5))
    stored = json.decode(json.encode(Message(text)), type=Message).text
    assert stored.html(polish) == "5 punktów: tyle ma <b>A &amp; B</b>."
    assert stored.html() == "<b>A &amp; B</b> has 5 points."


def test_a_language_has_its_own_plurals(polish):
    forms = [points(n).plain(polish) for n in (1, 2, 12, 22)]
    assert forms == ["1 punkt", "2 punkty", "12 punktów", "22 punkty"]


def test_a_language_has_its_own_lists_dates_and_numbers(polish):
    text = say("{who:and}; {day:date}; {n:,}", who=("A", "B"), day="2027-03-01", n=1234567)
    assert text.plain(polish) == "A i B; 1 marca 2027; 1\xa0234\xa0567"


def test_what_someone_typed_is_never_translated(polish):
    assert sentences(say("Winner"), "Winner").plain(polish) == "Zwycięzca Winner"


def test_what_has_no_translation_stays_in_english(polish):
    assert say("Give up").plain(polish) == "Give up"
    assert points(2).plain("fr") == "2 points"


def test_empty_text_is_not_the_catalogues_header(polish):
    assert Text().html(polish) == ""


def test_a_simple_reply_does_not_load_babel():
    program = """if True:
        import sys
        from bot.core.text import lines, plural
        print(lines(plural("{n} step", "{n} steps", 4)), "babel" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "4 steps False\n"
