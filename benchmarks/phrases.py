"""How long a plain phrase takes to read, beside the command that it means."""

import time
from pathlib import Path
from statistics import median, quantiles

from bot.core.addresses import Origin, Player
from bot.core.incoming import IncomingMessage, Typed, split_command
from bot.runtime.games import Games
from bot.understanding import phrases
from bot.understanding.routing import Router

LINES = Path(__file__).parents[1] / "tests/bot/understanding/data/phrases.tsv"


def milliseconds(text: str) -> float:
    command, _, typed = split_command(Typed(text))
    message = IncomingMessage(1, Origin(1, True, 1), Player(1, ""), 0, 0, command, typed)
    began = time.process_time()
    Router(message, Games()).meaning()
    return 1000 * (time.process_time() - began)


def main() -> None:
    phrases.prepare()
    rows = [line.split("\t") for line in LINES.read_text("utf-8").splitlines()]
    said, typed = ([milliseconds(row[column]) for row in rows] for column in (0, 1))
    print(
        f"Phrase: median {median(said):.2f} ms, 99th percentile {quantiles(said, n=100)[98]:.2f} ms"
    )
    print(f"Command: median {median(typed):.2f} ms. Ratio {median(said) / median(typed):.0f}")


if __name__ == "__main__":
    main()
