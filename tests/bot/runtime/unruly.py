"""Jobs that misbehave on purpose. A job's payload is `order:argument`."""

import os
import signal
import time
from functools import partial
from pathlib import Path

from msgspec import json

from bot.core.jobs import Split
from solvers import Progress
from solvers.cache import build_unless_sealed

_hoard, _prepared, _interpreted = [], {}, []


def prepare(puzzle):
    if puzzle == "unbuildable":
        os._exit(1)
    if puzzle.startswith("/"):  # It is built in that folder, once its file `go` is there.
        build_unless_sealed(Path(puzzle, "built"), partial(_build, Path(puzzle)))
    _prepared[puzzle] = os.getpid()


def interpret(puzzle):
    _interpreted.append(puzzle)
    return True


def _build(folder):
    (folder / "builder").write_text(str(os.getpid()))
    while not (folder / "go").exists():
        time.sleep(0.002)


def perform(job, budget):
    if job.puzzle == "sum":
        return in_pieces(job, budget)
    order, _, argument = job.payload.partition(":")
    if order in ("long", "deaf"):
        budget.on_progress(Progress(0.5, str(os.getpid())))  # Which overruns any trial.
        while order == "deaf" or not (budget.cancelled() or Path(argument).is_file()):
            time.sleep(0.002)
    elif order == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    elif order == "swell":
        _hoard.append(b"x" * 40 * 2**20)
    elif order == "raise":
        raise RuntimeError(argument)
    elif order == "origins":
        return json.encode([os.getpid(), _prepared.get(job.puzzle), bool(_interpreted)])
    elif order == "budget":
        return json.encode([os.getpid(), budget.seconds])
    return str(os.getpid()).encode()


def in_pieces(job, budget):
    """It adds up the numbers below its payload. Each piece also gives its process and budget.

    If the job has a word list, that names a file for which each piece waits.
    """
    if job.task == "solve":
        return json.encode(Split("add", int(job.payload), b"[0, 0, 0]"))
    gate, piece = job.supplies.word_list, job.supplies.piece
    if piece:
        while gate and not (budget.cancelled() or Path(gate.decode()).is_file()):
            time.sleep(0.002)
        return json.encode([piece[0], os.getpid(), budget.seconds])
    return json.encode(list(map(json.decode, job.supplies.results)))
