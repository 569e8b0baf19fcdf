"""`puzzlebot worker` with unruly jobs and a quick beat, as a process of its own."""

if __name__ == "__main__":
    import sys

    from bot.cli import worker
    from bot.runtime.workers.child import Workload
    from bot.runtime.workers.remote.messages import Timing
    from tests.bot.runtime import unruly

    timing = Timing(beat=0.05, silence=30, farewell=float(sys.argv[1]))
    worker.work(Workload(unruly.perform, unruly.prepare, ("toy",)), timing)
