import json

import pytest

from bot.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def solve(run, tmp_path):
    def solve(kind, text, *options, encoding="utf-8"):
        (file := tmp_path / "puzzles.txt").write_text(text, encoding)
        status, output, _ = run("solve", kind, "--json", *options, file)
        return status, [json.loads(line) for line in output.splitlines()]

    return solve
