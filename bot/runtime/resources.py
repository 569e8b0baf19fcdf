"""How many workers this machine, or this container, has room for."""

import ctypes
import math
import os
import platform
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

_BYTES_FOR_THE_FRONT_AND_QUICK_WORKER = 250 * 2**20
_BYTES_A_LONG_WORKER = 260 * 2**20  # At the peak of a ten-tile search.
_M_MMAP_THRESHOLD, _BYTES_A_LARGE_BLOCK = -3, 2**19


def default_workers(root: Path = Path("/")) -> int:
    """Long workers: one a core, as far as memory allows."""
    spare = memory_limit(root) - _BYTES_FOR_THE_FRONT_AND_QUICK_WORKER
    return max(1, min(cpu_limit(root), spare // _BYTES_A_LONG_WORKER))


def cpu_limit(root: Path = Path("/")) -> int:
    limits = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()]
    for group in _control_groups(root, "cpu"):
        share = _numbers(group / "cpu.max") or (
            _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        )
        if len(share) == 2 and min(share) > 0:
            limits.append(math.ceil(share[0] / share[1]))
    return min(limit or 1 for limit in limits)


def memory_limit(root: Path = Path("/")) -> int:
    limits = [psutil.virtual_memory().total]
    for group in _control_groups(root, "memory"):
        limits += _numbers(group / "memory.max") + _numbers(group / "memory.limit_in_bytes")
    return min(limits)


def memory_in_use() -> int:
    """By this process and its workers. Where the system can tell, shared pages count once."""
    total, front = 0, psutil.Process()
    for process in (front, *front.children(recursive=True)):
        with suppress(psutil.Error):  # It has just ended.
            total += process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
    return total


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps them once it has seen one freed, such as an upload."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _BYTES_A_LARGE_BLOCK)


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """Our cgroup and those above it, in version 1 or 2. Any of them may set a limit."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                mount, group = root / "sys/fs/cgroup" / controllers, Path(path.lstrip("/"))
                yield from (mount / folder for folder in (group, *group.parents))


def _numbers(file: Path) -> list[int]:
    """A file's whole numbers, or none if it is missing or says `max`."""
    try:
        return [int(word) for word in file.read_text().split()]
    except (OSError, ValueError):
        return []
