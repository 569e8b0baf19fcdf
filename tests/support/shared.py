import csv
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "shared" / "data"

needs_outside_data = pytest.mark.skipif(not DATA.is_dir(), reason="no outside data in ../shared")


def table(name):
    with (DATA / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def lines(name):
    return (DATA / name).read_text().splitlines()
