"""The cache is only read: nothing is compiled, loaded or removed."""

from bot.cli.doctor.folders import obstacle_in
from bot.runtime.findings import Finding, failure, fine, warning
from solvers.cache import cache_dir, is_sealed

_SUBJECT = "Cache"


def check_cache() -> Finding:
    folder = cache_dir()
    if obstacle := obstacle_in(folder):
        remedy = "Mend that, or set PUZZLEBOT_CACHE_DIR to another folder."
        return failure(_SUBJECT, f"{obstacle} So every start has to compile the solvers.", remedy)
    parts = sorted(seal.parent for seal in folder.rglob("seal"))
    if damaged := [str(part.relative_to(folder)) for part in parts if not is_sealed(part)]:
        detail = f"These parts of {folder} are damaged, and will not be used: {', '.join(damaged)}."
        return warning(_SUBJECT, detail, "Delete them, and run `puzzlebot prepare`.")
    if not any(part.parent.name == "kernels" for part in parts):
        detail = f"{folder} has no compiled solvers, so the first answers will be slow."
        return warning(_SUBJECT, detail, "Run `puzzlebot prepare`.")
    return fine(_SUBJECT, f"{folder} can be written, and all that it holds is intact.")
