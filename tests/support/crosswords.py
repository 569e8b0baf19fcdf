"""Crosswords to play, as files. They are numbered here, apart from the product."""

import json

import puz

from bot.playground.files import Upload

MINI = ("#SPA#", "STORM", "PAUSE", "ARROW", "#TSN#")  # Only its across words are real.
RUSSIAN = ("КОТ", "И#О", "ТЁК")


def words_in(rows):
    """By the name that is typed, in the order of their numbers."""
    height, width, found, number = len(rows), len(rows[0]), {}, 0
    for r, c in ((r, c) for r in range(height) for c in range(width)):
        column = "".join(row[c] for row in rows)
        runs = {"a": (rows[r], c), "d": (column, r)}
        starts = {
            way: word
            for way, (line, at) in runs.items()
            if f"#{line}"[at] == "#" and len(word := line[at:].partition("#")[0]) > 1
        }
        number += bool(starts)
        found |= {f"{number}{way}": word for way, word in starts.items()}
    return found


def large(side=21):
    return tuple(
        "".join(
            "#" if (c + 2 * r) % 7 == 3 else chr(65 + (r * 5 + c * c) % 26) for c in range(side)
        )
        for r in range(side)
    )


def as_ipuz(rows=MINI, clue="Clue for {}".format, **fields):
    names = words_in(rows)
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": len(rows[0]), "height": len(rows)},
        "puzzle": [["#" if cell == "#" else 0 for cell in row] for row in rows],
        "solution": [list(row) for row in rows],
        "clues": {
            way: [[int(name[:-1]), clue(name)] for name in names if name[-1] == way[0].lower()]
            for way in ("Across", "Down")
        },
    }
    return Upload("mine.ipuz", json.dumps(document | fields, ensure_ascii=False).encode())


def as_puz(rows=MINI, clue="Clue for {}".format, **fields):
    file = puz.Puzzle()
    file.width, file.height = len(rows[0]), len(rows)
    file.solution = "".join(rows).replace("#", ".")
    file.fill = "".join(cell if cell == "." else "-" for cell in file.solution)
    file.clues = list(map(clue, words_in(rows)))
    vars(file).update(fields)
    return Upload("mine.puz", file.tobytes())


def across(rows):
    return "\n".join(f"{name} {word}" for name, word in words_in(rows).items() if name[-1] == "a")


def dealt_rows(stage):
    """The solution of the newest game, which only the bot knows."""
    *_, game = (one for one in stage.app.engine.games._all.values() if one.deal)
    return tuple(json.loads(game.deal.spelling)["rows"])
