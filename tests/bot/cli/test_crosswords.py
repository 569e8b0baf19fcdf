import json
import subprocess
from itertools import product
from random import Random

import pytest

from bot.puzzles.crossword import searches
from solvers import crossword
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import EIGHT_SLOTS, rarities
from tests.support.process import COMMAND

pytestmark = pytest.mark.usefixtures("kernels")

RING = "***/*#*/***"
WORDS = Random(1).sample(["".join(word) for word in product("ABC", repeat=3)], 12)


@pytest.fixture
def own(tmp_path):
    (file := tmp_path / "words.txt").write_text("\n".join(WORDS))
    return "--words", file


def test_a_fill(solve):
    status, (answer,) = solve("crossword", EIGHT_SLOTS.replace("/", "\r\n").replace("#", "■"))
    assert (status, answer["puzzle"], answer["complete"]) == (0, EIGHT_SLOTS, True)
    assert checker.is_fill(EIGHT_SLOTS, "/".join(answer["fill"]), rarities())


def test_no_fill_is_told_from_no_time(solve):
    status, (answer,) = solve("crossword", "QX*/*#*/***")
    assert (status, answer["fill"], answer["complete"]) == (0, None, True)
    assert answer["slots"] == ["1 across"]
    status, (answer,) = solve("crossword", "\n".join(["*" * 9] * 9), "--seconds", 0.01)
    assert (status, answer["fill"], answer["complete"]) == (0, None, False)


@pytest.mark.parametrize("repeats", [[], ["--repeats"]])
def test_count_and_all_agree_with_brute_force(solve, own, repeats):
    expected = sorted(checker.brute_force(RING, WORDS, bool(repeats)))
    _, counted = solve("crossword", RING, "--count", *own, *repeats)
    assert counted == [{"puzzle": RING, "count": len(expected), "complete": True}]
    _, listed = solve("crossword", RING, "--all", *own, *repeats)
    assert sorted(tuple(checker.entries("/".join(one["fill"]))) for one in listed) == expected
    assert solve("crossword", RING, "--all", "--limit", 3, *own, *repeats)[1] == listed[:3]


def test_one_count_is_spread_over_processes(solve, own, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS_FOR_A_FIRST_COUNT", 0)
    joined, combine = [], crossword.combine
    monkeypatch.setattr(crossword, "combine", lambda *a: joined.extend(a[0]) or combine(*a))
    _, (answer,) = solve("crossword", RING, "--count", "--jobs", 2, *own)
    assert (answer["count"], answer["complete"]) == (len([*checker.brute_force(RING, WORDS)]), True)
    assert len(joined) == 16


def test_all_ends_by_saying_that_there_is_no_fill_or_no_time(solve):
    assert [one["complete"] for one in solve("crossword", "QX*", "--all")[1]] == [True]
    last = solve("crossword", EIGHT_SLOTS, "--all", "--seconds", 0.05)[1][-1]
    assert (last["fill"], last["complete"]) == (None, False)


def test_all_streams():
    command = [*COMMAND, "solve", "crossword", "--all", "--json", "--seconds", "1e6"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(EIGHT_SLOTS.encode())
        process.stdin.close()
        assert json.loads(process.stdout.readline())["fill"]
    assert process.returncode == 141


def test_a_line_that_begins_with_a_block_is_no_comment(solve):
    text = "# Minis, from a/b\n#**/***/**#\n# * * / * * *\n#note\n#at/ate\n#**/*"
    status, answers = solve("crossword", text, "--lines")
    read = [one.get("puzzle") for one in answers]
    assert (status, read) == (1, ["#**/***/**#", "#**/***", "#AT/ATE", None])


def test_steering(solve):
    _, (first,) = solve("crossword", EIGHT_SLOTS, "--with", "ocean,emma", "--min", 50)
    words = checker.entries("/".join(first["fill"]))
    assert {"OCEAN", "EMMA"} <= set(words)
    _, (second,) = solve("crossword", "/".join(first["fill"]), "--keep", "1a", "--ban", words[4])
    again = checker.entries("/".join(second["fill"]))
    assert (again[0], words[4] in again) == (words[0], False)
    assert "CAT" in solve("crossword", "C*T/*##/*##", "--fits", "1a")[1][0]["words"]


@pytest.mark.parametrize(("one", "other"), [("puz", "ipuz"), ("ipuz", "puz")])
def test_clues_last_through_a_fill(run, tmp_path, one, other):
    source = crossword.Crossword(crossword.parse(RING), {"1 across": "First: café"}, "Ring")
    (given := tmp_path / f"in.{one}").write_bytes(getattr(crossword, f"write_{one}")(source))
    status, output, _ = run("solve", "crossword", given, "--save", tmp_path / f"out.{other}")
    saved = crossword.read_file((tmp_path / f"out.{other}").read_bytes())
    assert (status, saved.clues, saved.title) == (0, source.clues, "Ring")
    assert checker.is_fill(RING, str(saved.grid), rarities()) and saved.grid.text in output


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["crossword", "--count", "--all"], "cannot go with"),
        (["crossword", "--limit", "3"], "goes with --all"),
        (["crossword", "--all", "--limit", "x"], "above 0"),
        (["crossword", "--words", "missing.txt"], "No such file"),
        (["crossword", "--save", "a.doc"], ".puz, .ipuz or .pdf"),
        (["crossword", "--clue", "Glad"], "a slot and its clue"),
        (["crossword", "--improve", "--count"], "cannot go with"),
        (["crossword", "--save", "a.puz", "--lines"], "one puzzle"),
        (["sudoku", "--words", "a.txt"], "does not go with sudoku"),
        (["clue", "--image", "x.png"], "--image does not go with clue"),
    ],
)
def test_options_that_cannot_work(run, arguments, complaint):
    status, output, errors = run("solve", *arguments)
    assert (status, output, complaint in errors) == (2, "", True)


def test_a_list_that_is_not_utf8_is_refused(run, tmp_path, monkeypatch):
    (file := tmp_path / "words.txt").write_text("кот\ncat", "cp1251")
    (round_ := tmp_path / "round.txt").write_text("gyhdnoeur")
    refusals = [run("words", file), run("solve", "crossword", "--words", file)]
    assert [(status, "not UTF-8" in errors) for status, _, errors in refusals] == [(2, True)] * 2
    monkeypatch.setenv("PUZZLEBOT_WORDS", str(file))
    status, *printed = run("solve", "letters", round_)
    assert status and "PUZZLEBOT_WORDS" in "".join(printed) and "not UTF-8" in "".join(printed)


def test_what_is_left_out_of_a_list_or_an_export_is_named(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("añ0\nsol", "utf-8")
    document = json.loads(crossword.write_ipuz(crossword.Crossword(crossword.parse("***"))))
    (given := tmp_path / "in.ipuz").write_text(json.dumps(document | {"intro": "Hello"}))
    _, output, errors = run(
        "solve", "crossword", given, "--words", words, "--save", tmp_path / "a.puz"
    )
    assert "SOL" in output and "the field “intro”" in output and "“añ0”" in errors


def test_a_request_beside_a_grid_is_obeyed_or_refused(solve):
    assert "CAT" in solve("crossword", "C*T/*##/*## fits 1a", "--min", 50)[1][0]["words"]
    assert "use --all" in solve("crossword", f"{RING} download")[1][0]["error"]
    assert "cannot go with" in solve("crossword", f"{RING} count", "--all")[1][0]["error"]


def test_a_theme_with_clues_to_print(solve, tmp_path):
    arguments = "--clue", "holly: Xmas, green", "--ban", "ERA", "--save", tmp_path / "a.pdf"
    _, (answer,) = solve("crossword", "mini with holly", *arguments)
    slot = crossword.parse("/".join(answer["fill"])).slot("HOLLY").name
    assert answer["clues"][slot] == "Xmas, green" and answer["puzzle"] == "mini with HOLLY"
    assert set(answer["suggested"]) == answer["clues"].keys() - {slot}
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_full_grid_is_rated_or_improved(solve, tmp_path):
    (file := tmp_path / "words.txt").write_text("cat;70\ncow;70\nten;70\nwin;20\nwon;70")
    _, (rated,) = solve("crossword", "CAT/O#E/WIN", "--words", file)
    assert rated["weak"] == [{"slot": "3 across", "word": "WIN", "score": 20}]
    assert (rated["score"], rated["lowest"]) == (57.5, 20)
    _, (better,) = solve("crossword", "CAT/O#E/WIN", "--words", file, "--improve")
    assert (better["score"], better["weak"]) == (70, [])


def test_another_language(solve, run):
    _, (filled,) = solve("crossword", "****/*##*/****", "--language", "ru")
    assert "".join(filled["fill"]).strip("#АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ") == ""
    _, (found,) = solve("letters", "Straße", "--language", "DE")
    assert (found["puzzle"], "strasse" in found["words"]) == ("strasse", True)
    for kind, text in [("letters", "año"), ("crossword", "AÑ*")]:
        status, (refused,) = solve(kind, text, "--language", "de")
        assert status == 1 and "“ñ” is not one of the letters" in refused["error"].lower()
    assert not run("new", "letters", "--language", "ru")[1].isascii()
    assert "does not go with slide" in run("new", "slide", "--language", "ru")[2]


@pytest.mark.parametrize(("text", "grid"), [("cat", "CAT"), ("CAT\r\nDOG\r\n", "CAT/DOG")])
def test_even_rows_of_letters_are_a_grid_and_no_theme(solve, text, grid):
    assert solve("crossword", text)[1][0]["puzzle"] == grid
