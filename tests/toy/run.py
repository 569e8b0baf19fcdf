"""`puzzlebot`, with the toy registered in every process."""

import sys
from dataclasses import replace

from tests.toy import registered

if __name__ == "__main__":
    from bot import workload
    from bot.cli import main

    workload.WORKLOAD = replace(workload.WORKLOAD, prepare=registered.prepare)
    sys.exit(main())
