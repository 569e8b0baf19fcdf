import io
import json
import os
import subprocess

import pytest
from PIL import Image

from bot.cli import main
from bot.puzzles import PUZZLES
from tests.solvers.numbers.checker import check_expression, check_steps
from tests.solvers.sudoku import marked
from tests.support.process import COMMAND
from tests.support.puzzles import CLASH, GRID, HARD, LONG, NUMBERS, ROWS, SEVERAL, SOLVED

pytestmark = pytest.mark.usefixtures("kernels")


def test_numbers_as_json(solve):
    status, (answer,) = solve("numbers", "843: 100, 25, 3, 2, 7, 9")
    assert (status, answer["puzzle"]) == (0, "100 25 3 2 7 9 target 843")
    assert (answer["value"], answer["exact"], answer["proven"]) == (843, True, True)
    check_steps([100, 25, 3, 2, 7, 9], answer["steps"], 843)
    check_expression([100, 25, 3, 2, 7, 9], answer["expression"], 843)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_sudoku_as_json_however_it_was_saved(solve, encoding):
    text = "Café\r\n" + "\r\n".join(ROWS).replace("...", "..." if encoding == "cp1252" else "…")
    expected = {"puzzle": GRID, "solutions": 1, "solution": SOLVED}
    assert solve("sudoku", text, encoding=encoding) == (0, [expected])


def test_no_solution_is_an_answer(solve):
    expected = {"puzzle": CLASH, "solutions": 0, "solution": None, "suspects": [[1, 2], [1, 1]]}
    assert solve("sudoku", CLASH) == (0, [expected])


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_keeps_its_order_and_goes_on_after_errors(solve, jobs):
    lines = ["# A comment", *[GRID, "", "nonsense", SEVERAL, "9" * 20_000, CLASH] * 30]
    status, answers = solve("sudoku", "\n".join(lines), "--lines", "--jobs", jobs)
    assert status == 1
    assert [one.get("solutions", list(one)) for one in answers] == [
        1,
        ["error"],
        2,
        ["error"],
        0,
    ] * 30


def test_the_budget_is_an_option(solve):
    status, (answer,) = solve("numbers", LONG.removeprefix("/numbers"), "--seconds", 0.01)
    assert (status, answer["proven"]) == (0, False)


@pytest.mark.parametrize("kind", PUZZLES)
def test_new_puzzles_are_repeatable_and_read_back(run, solve, kind):
    levels = PUZZLES[kind].command_line.levels
    level = "hard" if "hard" in levels else "".join(levels[1:2])
    chosen, typed = (("--level", it) * bool(level) for it in (level, level.title()))
    _, puzzles, _ = run("new", kind, *typed, "--count", 3, "--seed", 7)
    assert run("new", kind, *chosen, "--count", 3, "--seed", 7)[1] == puzzles
    status, answers = solve(kind, puzzles, "--lines")
    assert (status, [answer["puzzle"] for answer in answers]) == (0, puzzles.splitlines())
    assert len(set(puzzles.splitlines())) >= (3 if level == "hard" else 2)  # Blank grids are few.


def test_ask_prints_the_reply_and_saves_its_picture(run, tmp_path):
    status, output, _ = run("ask", NUMBERS, "--image", tmp_path / "tiles.png")
    assert (status, output.splitlines()[0]) == (0, "843 in 4 steps, the fewest possible.")
    with Image.open(tmp_path / "tiles.png") as image:
        assert image.width == 960
    assert "[Make 843]" in run("ask", "/help")[1]
    assert "“<”" in run("ask", "/numbers 1 < 2")[1]


def test_prepare_names_each_puzzle(run):
    status, output, _ = run("prepare")
    assert (status, [name for name in PUZZLES if f"{name}: ready" in output]) == (0, list(PUZZLES))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["solve", "sudoku", "missing.txt"], "missing.txt: No such file"),
        (["solve", "sudoku", "--lines", "--image", "a.png"], "one puzzle"),
        (["new", "sudoku", "--level", "fiendish"], "The levels are"),
    ],
)
def test_mistakes_get_one_line(run, arguments, complaint):
    status, output, errors = run(*arguments)
    assert (status, output, complaint in errors, errors.count("\n")) == (2, "", True, 1)


def test_standard_input_and_an_ascii_terminal():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [*COMMAND, "solve", "numbers"]
    assert b"3 * 2 = 6" in subprocess.check_output(command, input=b"2 3 6", env=environment)


def test_a_batch_shows_a_progress_bar_on_a_terminal(run, tmp_path, monkeypatch):
    (file := tmp_path / "batch.txt").write_text(f"{GRID}\n" * 3)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "3/3" in run("solve", "sudoku", file, "--lines")[2]


def test_all_solutions_and_fractions_as_json(solve):
    _, (answer,) = solve("numbers", "100 25 3 2 7 9 843", "--all")
    assert (len(answer["solutions"]), answer["complete"]) == (11, True)
    _, (answer,) = solve("numbers", "3 3 8 8 = 24 all tiles fractions")
    assert answer["steps"][-1] == [8, "/", "1/3", 24]


def test_letters_as_json(solve):
    _, (answer,) = solve("letters", "G Y H D N O E U R")
    assert (answer["puzzle"], answer["words"][0]) == ("gyhdnoeur", "greyhound")


def test_a_word_list_is_cleaned_with_a_report(run, tmp_path):
    (file := tmp_path / "list.txt").write_bytes("Paris\r\ncafé;60\r\nx-ray\r\n".encode("utf-8-sig"))
    status, output, report = run("words", file, "--drop-names")
    assert (status, output) == (0, "cafe;60\nxray\n")
    assert "Dropped 1, as a name: “Paris”" in report


def test_another_programs_database_is_no_concern_of_solving(solve, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://elsewhere")
    assert solve("numbers", "2 3 6")[0] == 0


@pytest.mark.parametrize("flags", [(), ("--lines",)])
def test_sudoku_steps_start_from_pencil_marks_and_list_the_true_digits_erased(solve, flags):
    status, (answer,) = solve("sudoku", marked.written(marked.SLIPPED), "--explain", *flags)
    cell, digit, _ = marked.SLIP
    assert (status, answer["erased"]) == (0, [[cell // 9 + 1, cell % 9 + 1, digit]])
    removed = {(9 * r + c - 10, d) for step in answer["steps"] for r, c, d in step["remove"]}
    assert removed and removed <= marked.MARKS
    assert solve("sudoku", marked.written(marked.MARKS), "--explain")[1][0]["erased"] == []


def test_sudoku_steps_as_json_lead_to_the_solution(solve):
    status, (answer,) = solve("sudoku", HARD, "--explain")
    cells = list(HARD)
    for step in answer["steps"]:
        assert step.keys() == {"technique", "rating", "text", "place", "remove"}
        for row, column, digit in step["remove"]:
            assert answer["solution"][9 * row + column - 10] != str(digit)
        for row, column, digit in step["place"]:
            cells[9 * row + column - 10] = str(digit)
    assert (status, "".join(cells)) == (0, answer["solution"])
    assert answer["rating"] == max(step["rating"] for step in answer["steps"]) > 4.4


def test_a_sudoku_from_a_picture(run, tmp_path):
    (file := tmp_path / "grid.txt").write_text(GRID)
    run("solve", "sudoku", file, "--image", picture := tmp_path / "grid.png")
    answer = json.loads(run("solve", "sudoku", picture, "--json")[1])
    assert (answer["puzzle"], answer["sure"], len(answer["left_out"])) == (GRID, True, 51)
    assert "".join(map(max, answer["entries"], GRID)) == answer["solution"]
    assert (answer["entries"].count("."), answer["doubtful"]) == (30, [])


def test_new_sudokus_to_print(run, tmp_path):
    status, out, _ = run("new", "sudoku", "--count", "2", "--pdf", file := tmp_path / "a.pdf")
    assert (status, len(out.split()), file.read_bytes().count(b"/Type /Page\n")) == (0, 2, 2)


def test_run_refuses_a_word_list_that_is_not_utf_8(tmp_path, monkeypatch, capsys):
    (file := tmp_path / "words.txt").write_bytes("дом\n".encode("cp1251"))
    monkeypatch.setenv("PUZZLEBOT_WORDS", str(file))
    assert (main(["run"]), "not UTF-8" in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [([], "commands:"), (["help"], "commands:"), (["help", "new"], "--seed")],
)
def test_help_needs_no_flag(arguments, shown, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert shown in capsys.readouterr().out


def test_a_wrong_option_is_named_without_the_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["new", "sudoku", "--count", "1.5"])
    assert capsys.readouterr().err == (
        "puzzlebot: argument --count: must be a whole number above 0\nSee puzzlebot new --help.\n"
    )


def test_solve_takes_one_file_and_no_puzzle_as_its_arguments(run):
    assert "goes on standard input" in run("solve", "numbers", 25, 4, 3, 103)[2]
    assert "one file at a time" in run("solve", "numbers", __file__, __file__)[2]


def test_an_empty_batch_is_pointed_out(run, tmp_path):
    (file := tmp_path / "puzzles.txt").write_text("# Only a comment\n")
    assert run("solve", "clue", "--lines", file) == (
        0,
        "",
        "puzzlebot: I found no puzzles there.\n",
    )


def test_a_picture_is_not_read_by_lines(run, tmp_path):
    Image.new("RGB", (9, 9)).save(file := tmp_path / "grid.png")
    status, output, error = run("solve", "sudoku", "--lines", file)
    assert (status, output) == (2, "") and "--lines reads only text" in error


def test_what_a_program_reads_is_utf8_in_any_locale(monkeypatch, tmp_path):
    def output_of(*arguments):
        monkeypatch.setattr("sys.stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
        assert main([*arguments, "--language", "ru"]) == 0
        return stream.buffer.getvalue()

    (file := tmp_path / "rack.txt").write_bytes(rack := output_of("new", "letters"))
    answer = json.loads(output_of("solve", "letters", str(file), "--json"))
    assert answer["puzzle"] == rack.decode().strip()
