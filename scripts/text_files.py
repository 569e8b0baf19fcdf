"""The lists that the builders keep beside them, and the tables that they write."""

import lzma
from collections.abc import Iterable
from pathlib import Path


def listed_in(file: Path) -> list[str]:
    """Its lines, less blanks and comments."""
    return [line for line in file.read_text("utf-8").splitlines() if line and line[0] != "#"]


def write(file: Path, rows: Iterable[Iterable[object]]) -> None:
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    file.write_bytes(lzma.compress(text.encode("ascii")))
    print(f"{file.name}: {text.count(chr(10))} rows, {file.stat().st_size} bytes")
