"""On Linux, workers are forks of a template process, and so share all that it has loaded.

The template has one thread and holds no lock, which makes it safe to fork. A new worker's link and
status reach it as file descriptors, over a socket of their own.
"""

import ctypes
import gc
import mmap
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from bot.runtime.interrupts import kept_from_children
from bot.runtime.workers import child
from bot.runtime.workers.child import SharedStatus, Started

IS_POSSIBLE = sys.platform == "linux" and hasattr(os, "memfd_create")

_PR_SET_PDEATHSIG, _MADV_DONTNEED = 1, 4
_SECONDS_BETWEEN_LOOKS = 0.002

_link: socket.socket
_descriptors: socket.socket


def start_template(link: socket.socket, descriptors: socket.socket) -> Started:
    """Not by `multiprocessing`, which would add a resource tracker that stays for ever."""
    kept = link.fileno(), descriptors.fileno()
    code = f"from {__name__} import be_the_template; be_the_template({os.getpid()}, *{kept})"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    environment.setdefault("OPENBLAS_NUM_THREADS", "1")
    with kept_from_children():
        process = subprocess.Popen(
            (sys.executable, "-P", "-c", code),
            stdin=subprocess.DEVNULL,
            pass_fds=kept,
            env=environment,
        )
    return Started(process.pid, SharedStatus(), process.kill, process.wait)


def hand_over(link: socket.socket, descriptors: socket.socket) -> SharedStatus:
    """Send the template what its next `fork` needs."""
    memory = os.memfd_create("status")
    try:
        os.ftruncate(memory, ctypes.sizeof(SharedStatus))
        status = _status_in(memory)
        socket.send_fds(descriptors, [b"."], [link.fileno(), memory])
    finally:
        os.close(memory)
    return status


def forked(pid: int, status: SharedStatus) -> Started:
    """It is not our own child, so it is psutil that knows if its id has gone to another."""
    process = psutil.Process(pid)

    def kill() -> None:
        with suppress(psutil.NoSuchProcess):
            process.kill()

    def wait() -> None:
        with suppress(psutil.NoSuchProcess):
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_SECONDS_BETWEEN_LOOKS)

    return Started(pid, status, kill, wait)


# The rest runs in the template.


def be_the_template(parent: int, link: int, descriptors: int) -> None:
    global _link, _descriptors
    _end_with(parent)
    gc.disable()  # Nearly all that it makes is there to stay.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So a worker that ends leaves no zombie.
    _link, _descriptors = socket.socket(fileno=link), socket.socket(fileno=descriptors)
    child.serve(_link, SharedStatus(), 0)


def fork(niceness: int) -> int:
    _, (link, memory), *_ = socket.recv_fds(_descriptors, 1, 2)
    gc.freeze()  # A worker's collector would write to every object, and so copy it.
    parent = os.getpid()
    try:
        if pid := os.fork():
            return pid
        try:
            _become_a_worker(parent, link, memory, niceness)
        finally:
            os._exit(1)
    finally:
        os.close(link)
        os.close(memory)


def shed() -> None:
    """Give back what only the loading needed: its garbage, and the pages of LLVM's own code."""
    gc.unfreeze()
    gc.collect()
    libc = ctypes.CDLL(None)
    if hasattr(libc, "malloc_trim"):
        libc.malloc_trim(0)
    for mapped in psutil.Process().memory_maps(grouped=False):
        # Such pages are just as their file has them, and are read again if they are wanted.
        if mapped.path.startswith("/") and not (
            "w" in mapped.perms or mapped.anonymous or mapped.swap
        ):
            start, end = (int(address, 16) for address in mapped.addr.split("-"))
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_DONTNEED)


def _become_a_worker(parent: int, link: int, memory: int, niceness: int) -> None:
    _end_with(parent)
    _link.close()
    _descriptors.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    gc.enable()
    child.serve(socket.socket(fileno=link), _status_in(memory), niceness)


def _end_with(parent: int) -> None:
    """Even after `kill -9`, and with no thread to watch for it."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(0)


def _status_in(memory: int) -> SharedStatus:
    return SharedStatus.from_buffer(mmap.mmap(memory, ctypes.sizeof(SharedStatus)))
