"""What one of the doctor's checks has found."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    OK = "ok"
    WARNING = "warn"  # The bot works, but with less than it could.
    FAILURE = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    detail: str
    remedy: str = ""


def fine(subject: str, detail: str = "") -> Finding:
    return Finding(Verdict.OK, subject, detail)


def warning(subject: str, detail: str, remedy: str) -> Finding:
    return Finding(Verdict.WARNING, subject, detail, remedy)


def failure(subject: str, detail: str, remedy: str) -> Finding:
    return Finding(Verdict.FAILURE, subject, detail, remedy)
