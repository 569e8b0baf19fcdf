"""The lines of the printed report."""

from benchmarks.peers.growth import Growth
from benchmarks.peers.race import Result, Standing

GROWTH_HEADING = f"\n{'Ten times the input, CPU time':48}{'usual':>10}{'tenfold':>10}{'growth':>9}"


def figure(number: float) -> str:
    """To three significant digits."""
    return f"{float(f'{number:.3g}'):,g}"


def duration(seconds: float) -> str:
    unit, size = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{figure(seconds / size)} {unit}"


def heading(cores: int) -> str:
    title = "One core, CPU time" if cores == 1 else f"{cores} cores, by the clock"
    return f"\n{title:28}{'ours':>10}{'peer':>10}{'ratio':>9}  {'spread':18}{'puzzles':>7}"


def result_line(peer: str, result: Result | None) -> str:
    if not result:
        return f"  {peer:26}{'missing':>20}"
    ours, theirs, ratio, low, high, sample, we_answered, they_answered = result
    line = f"  {peer:26}{duration(ours):>10}{duration(theirs):>10}{figure(ratio):>8}×"
    line += f"  {f'{figure(low)} to {figure(high)}':18}{sample:7,}"
    if min(we_answered, they_answered) < sample:
        line += f"  in the time allowed, we answered {we_answered} and it {they_answered}"
    return line if low else f"{line}  too short to time: raise --scale"


def verdict(standing: Standing) -> str:
    goal, fastest = standing.row.goal, standing.fastest()
    if not (goal and fastest):
        return ""
    _, result = fastest
    if result.ratio < goal:
        return "missed"
    if standing.row.must_answer_more and result.we_answered <= result.they_answered:
        return "missed, as we are quick enough but answered no more of this sample"
    return "met" if all(standing.results.values()) else "met, of the peers here"


def growth_line(growth: Growth) -> str:
    title, usual, tenfold = growth
    return f"  {title:46}{duration(usual):>10}{duration(tenfold):>10}{tenfold / usual:8.1f}×"
