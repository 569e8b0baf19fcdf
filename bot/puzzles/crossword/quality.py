"""How good a fill is, in words."""

from collections.abc import Sequence

from bot.core.text import Text, joined, lines, plural, say
from bot.puzzles.crossword.drafts import short
from solvers.crossword import Rated, Rating

_MOST_NAMED = 6


def score(rating: Rating) -> Text:
    if not rating.worst:
        return Text()
    mean, lowest = round(rating.mean), rating.worst.score
    if not rating.weak:
        return say("Score {mean}, lowest {lowest}, none weak.", mean=mean, lowest=lowest)
    return plural(
        "Score {mean}, lowest {lowest}, {n} weak.",
        "Score {mean}, lowest {lowest}, {n} weak.",
        len(rating.weak),
        mean=mean,
        lowest=lowest,
    )


def flags(rating: Rating, most: int = _MOST_NAMED) -> Text:
    """What an editor would query."""
    weak = [f"{_entry(one)} ({one.score})" for one in rating.weak]
    groups = [" / ".join(map(_entry, group)) for group in rating.same_root]
    spelled = list(map(_entry, rating.mixed_spelling))
    return lines(
        bool(weak) and say("Weak: {entries}.", entries=_some(weak, most)),
        bool(groups) and say("From one root: {entries}.", entries=_some(groups, most // 3)),
        bool(spelled)
        and say("In another spelling than the rest: {entries}.", entries=_some(spelled, most // 3)),
    )


def gain(old: Rating, new: Rating) -> Text:
    if old.entries == new.entries or not old.worst:
        return say("<b>I found nothing better.</b>")
    return say(
        "<b>Improved</b> (it was {mean}, lowest {lowest}).",
        mean=round(old.mean),
        lowest=old.worst.score,
    )


def fields(rating: Rating) -> dict[str, object]:
    """For JSON."""
    return {
        "score": round(rating.mean, 1),
        "lowest": rating.worst.score if rating.worst else None,
        "weak": [{"slot": it.slot, "word": it.word, "score": it.score} for it in rating.weak],
    }


def _entry(rated: Rated) -> str:
    return f"{short(rated.slot)}\N{NO-BREAK SPACE}{rated.word}"


def _some(items: Sequence[str], most: int) -> Text:
    named, more = joined(", ", items[:most]), len(items) - most
    return say("{some} and {n} more", some=named, n=more) if more > 0 else named
