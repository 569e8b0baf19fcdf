"""Small random grids and lists, on which brute force is quick."""

from functools import cache
from itertools import count, islice, product
from random import Random

from solvers import Budget, crossword
from solvers.words import WordList
from solvers.words.entries import CROSSWORD_FILE, rows_of
from tests.solvers.crossword import checker

EIGHT_SLOTS = "*****#****/*#*####*##/****#*****/*#*####*##/*##*******"
MOST_FILLS = 100
_JOINERS = str.maketrans("", "", " -'")


@cache
def rarities():
    """Of each entry of the built-in list: 100 less its score."""
    rows = rows_of(CROSSWORD_FILE)
    return {row[0].upper().translate(_JOINERS): 100 - int(row[1]) for row in rows}


@cache
def scores():
    return {word: 100 - rarity for word, rarity in rarities().items()}


def list_of(folder, words, *, extends=False):
    file = folder / f"{len(list(folder.iterdir()))}.txt"
    file.write_text("\n".join(words))
    return WordList(str(file), extends)


def stopping_after(checks):
    """A budget that runs out at the same point on every machine."""
    calls = count()
    return Budget(cancelled=lambda: next(calls) >= checks)


def random_words(rng):
    alphabet = rng.choice(["AB", "ABZ", "AEZ"])
    every = (["".join(w) for w in product(alphabet, repeat=n)] for n in range(2, 6))
    return [
        word for words in every for word in rng.sample(words, min(rng.randint(3, 9), len(words)))
    ]


def random_cases(folder, lists, grids):
    """Each is a grid, a list as a file and as words, and every fill with repeats."""
    for seed in range(lists):
        rng = Random(seed)
        words = random_words(rng)
        file = list_of(folder, words)
        for puzzle, fills in islice(_random_grids(rng, words), grids):
            yield crossword.parse(puzzle), file, words, fills


def _random_grids(rng, words):
    while True:
        width, symbols = rng.randint(2, 5), "*" * 14 + "#" * rng.randint(0, 9) + "A"
        rows = ["".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 4))]
        fills = list(islice(checker.brute_force("/".join(rows), words, True), MOST_FILLS))
        if checker.runs(rows) and len(fills) < MOST_FILLS and (fills or rng.random() < 0.7):
            yield "/".join(rows), fills


def lawful(fills, options):
    return [
        fill
        for fill in fills
        if (options.repeats or len(set(fill)) == len(fill))
        and set(options.required) <= set(fill)
        and set(options.banned).isdisjoint(fill)
    ]
