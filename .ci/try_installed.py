"""Use an installed puzzlebot from an empty folder: its commands, page, migrations and data."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

COMMAND = Path(sys.executable).with_name("puzzlebot")
REQUEST = "/numbers 100 25 3 2 7 9 target 843"


def expect(wanted: str, found: str) -> None:
    if wanted not in found:
        sys.exit(f"Expected {wanted!r} from the installed wheel, but got {found!r}")


def main() -> None:
    os.environ.update(PUZZLEBOT_CACHE_DIR="cache", PUZZLEBOT_PORT="0", TELEGRAM_BOT_TOKEN="")
    expect("sudoku: ready", subprocess.check_output([COMMAND, "prepare"], text=True))
    expect("843 in 4 steps", subprocess.check_output([COMMAND, "ask", REQUEST], text=True))
    for asked, wanted in (("/letters приветмир", "ПРИВЕТ"), ("Feline pet (3)", "CAT")):
        expect(wanted, subprocess.check_output([COMMAND, "ask", asked], encoding="utf-8"))
    translating = "from bot.core.text import say; print(say('Hint').plain('de'))"
    expect("Tipp", subprocess.check_output([sys.executable, "-c", translating], text=True))
    with subprocess.Popen([COMMAND, "run"], stdout=subprocess.PIPE, text=True) as bot:
        try:
            url = bot.stdout.readline().split()[-1] if bot.stdout else ""
            with urlopen(f"{url}/static/app.js", timeout=30) as script:
                expect("EventSource", script.read().decode())
        finally:
            bot.terminate()
    print("The installed wheel works.")


if __name__ == "__main__":
    main()
