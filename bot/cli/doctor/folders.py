"""Whether a folder can take more, found out without making it."""

import os
import shutil
from pathlib import Path

_FEWEST_FREE_MEGABYTES = 100


def obstacle_in(folder: Path) -> str:
    """Why this user could not write there, if so."""
    nearest = next(one for one in (folder, *folder.absolute().parents) if os.path.lexists(one))
    if not os.path.isdir(nearest):  # noqa: PTH112  Path's own raises where it may not look.
        return f"{nearest} is not a folder."
    if not os.access(nearest, os.W_OK | os.X_OK):
        return f"This user cannot write to {nearest}."
    free = shutil.disk_usage(nearest).free // 2**20
    return (
        f"The disk of {nearest} has only {free} MB free." if free < _FEWEST_FREE_MEGABYTES else ""
    )
