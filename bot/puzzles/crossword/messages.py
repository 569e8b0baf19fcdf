"""What the bot says about a crossword."""

import html
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from itertools import groupby
from textwrap import shorten

from bot.puzzles.crossword.drafts import Draft, gapped, short
from bot.puzzles.views import folded
from solvers.crossword import Count, Grid, Match, Outcome, Slot
from solvers.crossword.rules import OPEN
from solvers.text import counted

CAPTION = 1024
LEVELS = {
    "mini": "Mini 5×5",
    "american9": "American 9×9",
    "american15": "American 15×15",
    "british13": "British 13×13",
    "british15": "British 15×15",
}
MENU = (
    "<b>Choose a blank grid</b>, or send your own, of up to 25×25: a dot or * for an open cell, "
    "# for a block, and any letters to keep.\n<pre>/crossword\n#....\n.....\nOCEAN\n.....\n....#"
    "</pre>\nA .puz or .ipuz file works too."
)
STEERING = """\
<b>Reply to a fill to steer it</b>, or add these to your grid.
<code>with OCEAN</code> – it must appear somewhere
<code>ban EMMA</code> – it must not
<code>1a OCEAN</code> – put it in that slot
<code>keep 1a 3d</code> – keep those, and refill the rest
<code>fits 5d</code> – list the words that still fit
<code>min 50</code> – only common words; mine score 20 to 80
<code>repeats</code> – let a word appear twice
They add up. <code>undo</code> takes back the last, <code>free OCEAN</code> or \
<code>free 1a</code> lifts one, and <code>reset</code> lifts all. /wordlist adds your own words."""
OUT_OF_TIME = (
    "<b>Time ran out</b> before I found a fill. There may still be one: try again, or add a block."
)

_STEERING_WIDTH = 150
_MOST_WORDS_UNFOLDED = 12

escape = partial(html.escape, quote=False)


def verdict(outcome: Outcome) -> str:
    if outcome.blame:
        return f"<b>This grid has no fill.</b> {escape(outcome.blame.text)}"
    if not outcome.fill:
        return OUT_OF_TIME
    if outcome.fill == outcome.puzzle:
        return "<b>This grid is full already.</b>"
    return f"<b>Filled</b>, with {counted(len(outcome.fill.slots), 'word')}."


def caption(opening: str, draft: Draft, hint: str) -> tuple[str, bool]:
    """The most that fits under a picture, and whether that includes the words."""
    grid = draft.shown
    head = "\n".join(filter(None, (opening, escape(draft.note), in_force(draft))))
    lists = [word_lists(grid, between) for between in (", ", " ")] if draft.fill else []
    if len(grid.slots) > _MOST_WORDS_UNFOLDED:  # Or the picture would be pushed off the screen.
        lists = list(map(folded, lists))
    for parts in [*((one, end) for end in (hint, "") for one in lists), ("", hint), ("", "")]:
        text = "\n".join(filter(None, (head, rows_of(grid), *parts)))
        if _length(text) <= CAPTION:
            return text, bool(parts[0])
    return head, False


def in_force(draft: Draft) -> str:
    steering = shorten("; ".join(draft.steering), _STEERING_WIDTH, placeholder=" …")
    return f"Steering: {steering}" if steering else ""


def rows_of(grid: Grid) -> str:
    """Open cells are dots, which Telegram does not eat when they are pasted back."""
    return f"<pre>{grid.text.replace(OPEN, '.')}</pre>"


def word_lists(grid: Grid, between: str = ", ") -> str:
    def entry(slot: Slot) -> str:
        return f"{slot.number}\N{NO-BREAK SPACE}{grid.pattern(slot)}"

    return "\n".join(
        f"<b>{direction.title()}</b> {between.join(map(entry, slots))}"
        for direction, slots in groupby(grid.slots, lambda slot: slot.direction)
    )


def clued(grid: Grid, slots: Sequence[Slot], clues: Mapping[str, str]) -> str:
    lines = []
    for direction, group in groupby(slots, lambda slot: slot.direction):
        lines.append(f"<b>{direction.title()}</b>")
        for slot in group:
            clue = shorten(clues.get(slot.name, ""), 100, placeholder="…")
            lines.append(f"{slot.number} {gapped(grid.pattern(slot))} – {escape(clue)}".strip(" –"))
    return "\n".join(lines)


def how_to_steer(draft: Draft) -> str:
    """With examples from the fill itself, so that each one works."""
    first, last = draft.shown.slots[0], draft.shown.slots[-1]
    examples = [f"fits {short(last.name)}", "min 50"]
    if draft.fill:
        examples[:0] = f"keep {short(first.name)}", f"ban {draft.shown.pattern(last)}"
    return f"\nReply to steer: {', '.join(f'<code>{one}</code>' for one in examples)}."


def how_many(count: Count, *, repeats: bool) -> str:
    rule = "with repeats allowed" if repeats else "with no word twice"
    if count.exact:
        return f"<b>Exactly {fills(count.at_least)}</b>, {rule}."
    why = "Time ran out" if count.within_reach else "There are too many ways to count them all"
    bound = f"At least {fills(count.at_least)}" if count.at_least else "No fill found yet"
    guess = f" My estimate is {_rounded(count.estimate)}." if count.estimate else ""
    return f"<b>{bound}</b>, {rule}. {why}.{guess}"


def fills(number: int) -> str:
    return f"{number:,} fill{'s' * (number != 1)}"


def by_score(matches: Sequence[Match]) -> str:
    return "\n".join(
        f"<i>Score {score}:</i> {', '.join(match.word for match in group)}"
        for score, group in groupby(matches, lambda match: match.score)
    )


def _rounded(number: int) -> str:
    digits, _, power = f"{Decimal(number):.1e}".partition("e+")
    if number < 10**9:
        return f"about {round(float(digits) * 10 ** int(power)):,}"
    return f"about {digits} × 10{power.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def _length(markup: str) -> int:
    return len(html.unescape(re.sub("<[^>]*>", "", markup)).encode("utf-16-le")) // 2
