"""What the bot counts, for Prometheus. No label ever holds an id or anything that people wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(name, meaning, labels, "puzzlebot", registry=REGISTRY)


def _gauge(name: str, meaning: str, *labels: str) -> Gauge:
    return Gauge(name, meaning, labels, "puzzlebot", registry=REGISTRY)


def _histogram(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(name, meaning, labels, "puzzlebot", registry=REGISTRY)


UPDATES = _counter("updates", "Updates taken from Telegram")
REFUSALS = _counter("refusals", "Requests turned away", "reason")
MESSAGES = _counter("messages", "Messages sent, edited or given up", "outcome")
JOBS = _counter("jobs", "Jobs that have ended", "puzzle", "outcome")
FAILED_TURNS = _counter("failed_turns", "Transactions that raised an error")

UPDATE_SECONDS = _histogram("update_seconds", "From an update's arrival until it is handled")
JOB_SECONDS = _histogram("job_seconds", "From asking for a job until its result", "puzzle")

HEALTHY = _gauge("healthy", "1 if this part works", "part")
WORKERS_READY = _gauge("workers_ready", "Processes that can take a job")
JOBS_WAITING = _gauge("jobs_waiting", "Jobs in a queue")
MESSAGES_WAITING = _gauge("messages_waiting", "Messages that are owed")
GAMES = _gauge("games", "Games that are taking answers")
