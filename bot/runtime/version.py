"""Which release this is."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("puzzlebot")
    except metadata.PackageNotFoundError:  # A checkout that was never installed.
        return "unknown"
