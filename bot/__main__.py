import gc
import os
import sys


def run() -> None:
    # Starting makes many objects that last, which the collector would look over again and again.
    gc.set_threshold(50_000, 10, 10)
    # Here and in each worker, NumPy would start a thread for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.cli import main

    status = main()
    gc.freeze()  # Nor need they be looked over on the way out.
    sys.exit(status)


if __name__ == "__main__":
    run()
