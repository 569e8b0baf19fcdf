import gzip
import tracemalloc
from itertools import product

import pytest

from solvers import Budget, LimitError, NotationError, crossword
from solvers.words import WordList, lexicon, lines, listing_of, merging, scoring, tidy

CLEAN = "cafe;60\ncat\nnewyork;55\n"


def scores(pattern, words):
    return dict(crossword.match(pattern, words=words).words)


@pytest.mark.parametrize(
    "upload",
    [
        CLEAN.encode(),
        gzip.compress(CLEAN.encode(), mtime=0),
        b"cafe;;6.0E+01\ncat;;\nnew york;;55.0",
        b"My own list\r\nword,score\r\nNew York,55\r\n\r\nCAF\xc3\x89,60\r\nCat,\r\ncafe,10",
        "NEW-YORK\t55\nCafé\t60\nCAT".encode("utf-16"),
        b"\xef\xbb\xbfcat\rcafe 60\rnew york 55\r",
    ],
)
def test_one_canonical_form(upload):
    tidied = tidy(upload)
    assert gzip.decompress(tidied.data).decode() == CLEAN
    assert (tidied.data, tidied.words, tidied.scored) == (tidy(CLEAN.encode()).data, 3, 2)


def test_what_was_dropped_is_reported_across_batches(monkeypatch):
    monkeypatch.setattr(merging, "_CHARACTERS_AT_ONCE", 10)
    tidied = tidy(b"cat;1\nr2d2\ncat;7\n" + b"x" * 30 + b"\nc3po\n1\n2\n")
    assert gzip.decompress(tidied.data) == b"cat;7\n"
    assert set(tidied.dropped) == {
        ("not only the letters A to Z", 4, ("r2d2", "c3po", "1")),
        ("a repeat", 1, ("cat",)),
        ("over 25 letters", 1, ("x" * 30,)),
    }


@pytest.mark.parametrize(
    ("upload", "error", "said"),
    [
        (b"", NotationError, "no words"),
        (b"PK\3\4\0\0", NotationError, "not a text file"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], NotationError, "damaged"),
        (b"a\n" * 1_000_001, LimitError, "1,000,000 lines"),
        ("cat\nкот\nдом".encode("cp1251"), NotationError, "not UTF-8"),
        (gzip.compress(b"cat\n" + b"a" * 10**6, mtime=0), LimitError, "Line 2 .* too long"),
    ],
    ids=range(6),
)
def test_refusals(upload, error, said):
    with pytest.raises(error, match=said):
        tidy(upload)


def test_the_limit_on_size_holds_after_unpacking(monkeypatch):
    monkeypatch.setattr(lines, "MAX_BYTES", 1000)
    with pytest.raises(LimitError, match="too large"):
        tidy(gzip.compress(b"cat\n" * 999, mtime=0))


def test_a_list_replaces_or_extends_ours(tmp_path):
    file = tmp_path / "list.gz"
    file.write_bytes(tidy(b"Emma\ndata;5\nidea").data)
    ours = {word: listing_of(word).score for word in ("IDEA", "EMMA")}
    assert scores("???a", WordList(str(file))) == ours | {"DATA": 5}
    extended = scores("???a", WordList(str(file), extends=True))
    assert extended == scores("???a", WordList()) | {"DATA": 5}


def test_a_missing_list_is_refused(tmp_path):
    with pytest.raises(NotationError, match="can't read the word list"):
        crossword.index(WordList(str(tmp_path / "none.txt")))


def test_indexes_follow_their_file_and_are_rebuilt_and_pruned(tmp_path, monkeypatch):
    scoring.lexicon_of(WordList())
    monkeypatch.setenv("PUZZLEBOT_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(scoring, "OWN_INDEXES_KEPT", 1)
    file = tmp_path / "list.txt"
    for text in ("cat", "cut\ncot"):
        file.write_text(text)
        assert list(scores("c?t", WordList(str(file)))) == text.upper().split()
    (table,) = tmp_path.glob("lexicons/own-*/table.npy")
    scoring._own.cache_clear()
    table.write_bytes(b"damaged")
    assert list(scores("?u?", WordList(str(file)))) == ["CUT"]


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_one_long_line_is_refused_before_it_is_unpacked():
    packed = gzip.compress(b"a" * 20_000_000, mtime=0)

    def refused():
        with pytest.raises(LimitError):
            tidy(packed)

    assert peak_of(refused) < 2**20


def test_a_long_list_is_held_in_few_bytes_a_word():
    text = "\n".join(map("".join, product("abcdefghijkl", repeat=5))).encode()
    assert peak_of(lambda: tidy(text)) < 60 * 12**5


def test_reading_stops_with_its_budget():
    with pytest.raises(LimitError, match="Time ran out"):
        tidy(b"cat", Budget(0))


def test_a_large_copy_for_a_required_word_is_the_same(monkeypatch):
    grid, options = crossword.parse("Z**/*#*/***"), crossword.Options(required=("ZQX",))
    held = crossword.count(grid, options=options)
    monkeypatch.setattr(lexicon, "_BYTES_HELD", 0)
    assert crossword.count(grid, options=options) == held and held.at_least


@pytest.mark.parametrize(
    ("last", "is_a_word"),
    [
        ("Total;175", False),
        ("Total;175\n", False),
        ('"Grand Total:",9000\r\n,\r\n', False),
        ("TOTAL;90\n", False),
        ("Summe;90\n", False),
        ("TOTAL;50\n", True),
        ("total\n", True),
    ],
)
def test_a_spreadsheets_total_is_named_and_left_out(last, is_a_word):
    tidied = tidy(f"cat;50\ndog;40\n{last}".encode())
    assert tidied.words == 2 + is_a_word
    assert [one.reason for one in tidied.dropped] == ["a spreadsheet's total"] * (not is_a_word)
