import gc
import os
import sys

from bot.runtime.interrupts import run_quietly


def run() -> None:
    # Starting makes many objects that last, which the collector would look over again and again.
    gc.set_threshold(50_000, 10, 10)
    # Here and in each worker, NumPy would start a thread for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    is_a_server = sys.argv[1:2] in (["run"], ["worker"])  # Ctrl-C is how those are meant to end.
    status = run_quietly(_main, status=0 if is_a_server else 130)
    gc.freeze()  # Nor need they be looked over on the way out.
    sys.exit(status)


def _main() -> int:
    from bot.cli import main

    return main()


if __name__ == "__main__":
    run()
