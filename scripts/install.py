"""Set up `.venv` for the Makefile, and show how far it has come. It needs only Python itself."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_FOLDER = Path(".venv")
_PYTHON = str(_FOLDER / "bin" / "python")
_PIP = (_PYTHON, "-um", "pip", "--disable-pip-version-check", "--no-input")
_STEPS = {
    "Making .venv": (sys.executable, "-m", "venv", str(_FOLDER)),
    "Installing packages": (*_PIP, "install", "--editable", ".[all,dev]"),
    "Compiling the source": (_PYTHON, "-m", "compileall", "-q", "bot", "solvers"),
}
_SECONDS_BETWEEN_REDRAWS, _SECONDS_BETWEEN_LINES = 0.2, 10


def main() -> None:
    # A first install that was cut short may hold half a package, which pip would take for whole.
    if (unfinished := _FOLDER / "unfinished").exists():
        shutil.rmtree(_FOLDER)
    if not _FOLDER.exists():
        _FOLDER.mkdir()
        unfinished.touch()
    with TemporaryDirectory() as scratch:
        for number, (name, command) in enumerate(_STEPS.items(), 1):
            _run(f"[{number}/{len(_STEPS)}] {name}", command, Path(scratch) / "output")
    unfinished.unlink(missing_ok=True)
    (_FOLDER / "installed").touch()


def _run(title: str, command: tuple[str, ...], log: Path) -> None:
    """Its own output is shown only if it fails."""
    started = time.monotonic()
    pause = _SECONDS_BETWEEN_REDRAWS if sys.stdout.isatty() else _SECONDS_BETWEEN_LINES
    _show(title)
    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(pause)
            output = log.read_text(errors="replace")
            news = {None: _news_in(output), 0: "done"}.get(process.returncode, "failed")
            _show(f"{title}: {news} ({time.monotonic() - started:.0f} s)")
    if sys.stdout.isatty():
        print()
    if process.returncode:
        sys.exit(output.strip())


def _news_in(output: str) -> str:
    if unpacked := re.search(r"(?m)^Installing collected packages: (.*)", output):
        return f"unpacking all {unpacked[1].count(',') + 1}"
    fetched = re.findall(r"(?m)^Collecting ([\w.-]+)", output)
    return f"fetching no. {len(fetched)}, {fetched[-1]}" if fetched else "working"


def _show(line: str) -> None:
    if sys.stdout.isatty():
        print(f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K", end="", flush=True)
    else:
        print(line, flush=True)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:  # make has had it too, and stops. It would report any other status.
        print("\nStopped. The same command starts again.")
