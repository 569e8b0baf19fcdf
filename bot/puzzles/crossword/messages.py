"""What the bot says about a crossword."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from textwrap import shorten

from bot.core.text import (
    Text,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
    verbatim,
)
from bot.puzzles.common.views import folded
from bot.puzzles.crossword.drafts import Draft, gapped, short
from solvers.crossword import Count, Grid, Match, Outcome, Slot
from solvers.crossword.rules import OPEN

CAPTION = 1024
LEVELS = {
    "mini": say("Mini 5×5"),
    "american9": say("American 9×9"),
    "american15": say("American 15×15"),
    "british13": say("British 13×13"),
    "british15": say("British 15×15"),
}
MENU = say(
    "<b>Choose a blank grid</b>, or send your own, of up to 25×25: a dot or * for an open cell, "
    "# for a block, and any letters to keep.\n<pre>/crossword\n#....\n.....\nOCEAN\n.....\n....#"
    "</pre>\nA .puz or .ipuz file works too. Or I can build a grid around a theme: "
    "<code>/crossword SANTA TURKEY HOLLY</code>"
)
STEERING = say("""\
<b>Reply to a fill to steer it</b>, or add these to your grid.
<code>with OCEAN</code> – it must appear somewhere
<code>ban EMMA</code> – it must not
<code>1a OCEAN</code> – put it in that slot
<code>keep 1a 3d</code> – keep those, and refill the rest
<code>fits 5d</code> – list the words that still fit
<code>min 50</code> – no word that scores less; under 40 is weak
<code>repeats</code> – let a word appear twice
<code>clue 1a: Glad</code> – write a clue, and likewise <code>title:</code> and <code>author:</code>
They add up. <code>undo</code> takes back the last, <code>free OCEAN</code> or \
<code>free 1a</code> lifts one, and <code>reset</code> lifts all. /wordlist adds your own words.""")
OUT_OF_TIME = say(
    "<b>Time ran out</b> before I found a fill. There may still be one: try again, or add a block."
)

_STEERING_WIDTH, _CLUE_WIDTH = 150, 100
_MOST_WORDS_UNFOLDED = 12
_DIRECTIONS = {"across": say("<b>Across</b>"), "down": say("<b>Down</b>")}


def verdict(outcome: Outcome) -> Text:
    if outcome.blame:
        return sentences(say("<b>This grid has no fill.</b>"), outcome.blame.text)
    if not outcome.fill:
        return OUT_OF_TIME
    if outcome.fill == outcome.puzzle:
        return say("<b>This grid is full already.</b>")
    return say("<b>Filled</b>, with {words}.", words=_words_in(outcome.fill))


def changes(old: Grid, new: Grid) -> Text:
    if n := sum(word != old.words[name] for name, word in new.words.items()):
        return say("<b>Another fill.</b> {n} of {words} changed.", n=n, words=_words_in(old))
    return say("<b>This is the only fill.</b>")


def is_large(grid: Grid) -> bool:
    return len(grid.slots) > _MOST_WORDS_UNFOLDED


def caption(opening: Text, draft: Draft, hint: Text, note: Text, flags: Text | None = None) -> Text:
    """The most that fits under a picture and above `note`."""
    grid, remarks = draft.shown, lines(in_force(draft), flags, draft.noted)
    lists = [lines(*word_lists(grid, between)) for between in (", ", " ")] if draft.fill else []
    with_words = [(remarks, words, end) for end in (hint, None) for words in lists]
    least = lines(in_force(draft), draft.noted), None, None
    for first, words, end in (*with_words, (remarks, None, hint), (remarks, None, None), least):
        text = _laid_out(draft, opening, lines(first, rows_of(grid), words), end)
        if paragraphs(text, note).length() <= CAPTION:
            return text
    return lines(opening, remarks)


def _laid_out(draft: Draft, opening: Text, body: Text, hint: Text | None) -> Text:
    """A large grid's text is folded to three lines, or it would push the picture off a phone."""
    if not is_large(draft.shown):
        return lines(opening, body, hint)
    return folded(lines(opening, body, hint)) if draft.fill else lines(opening, hint, folded(body))


def in_force(draft: Draft) -> Text:
    steering = shorten("; ".join(draft.steering), _STEERING_WIDTH, placeholder=" …")
    return say("Steering: {steering}", steering=steering) if steering else Text()


def rows_of(grid: Grid) -> Text:
    """Open cells are dots, which Telegram does not eat when they are pasted back."""
    return tagged("pre", grid.text.replace(OPEN, "."))


def word_lists(grid: Grid, between: str = ", ") -> list[Text]:
    def entry(slot: Slot) -> str:
        return f"{slot.number}\N{NO-BREAK SPACE}{grid.pattern(slot)}"

    groups = groupby(grid.slots, lambda slot: _DIRECTIONS[slot.direction])
    return [sentences(heading, between.join(map(entry, slots))) for heading, slots in groups]


def clued(
    grid: Grid,
    slots: Sequence[Slot],
    clues: Mapping[str, str],
    suggested: Collection[str] = (),
    *,
    whole: bool = False,
) -> Text:
    def entry(slot: Slot) -> Text:
        clue = " ".join(clues.get(slot.name, "").split())
        cut = verbatim(clue if whole else _cut(clue))
        shown = tagged("i", cut) if slot.name in suggested else cut
        return joined(" – ", (f"{slot.number} {gapped(grid.pattern(slot))}", shown))

    groups = groupby(slots, lambda slot: _DIRECTIONS[slot.direction])
    return lines(*(lines(heading, *map(entry, group)) for heading, group in groups))


def how_to_steer(draft: Draft) -> Text:
    """With examples from the fill itself, so that each one works."""
    first, last = draft.shown.slots[0], draft.shown.slots[-1]
    examples = [f"fits {short(last.name)}", "min 50"]
    if draft.fill:
        examples[:0] = f"keep {short(first.name)}", f"ban {draft.shown.pattern(last)}"
    listed = joined(", ", (tagged("code", one) for one in examples))
    return markup("\n{it}", it=say("Reply to steer: {examples}.", examples=listed))


def how_many(count: Count, *, repeats: bool) -> Text:
    rule = say("with repeats allowed") if repeats else say("with no word twice")
    fills = plural("{n} fill", "{n:,} fills", count.at_least)
    if count.exact:
        return say("<b>Exactly {fills}</b>, {rule}.", fills=fills, rule=rule)
    bound = say("At least {fills}", fills=fills) if count.at_least else say("No fill found yet")
    too_many = say("There are too many ways to count them all.")
    return sentences(
        say("<b>{bound}</b>, {rule}.", bound=bound, rule=rule),
        say("Time ran out.") if count.within_reach else too_many,
        say("My estimate is about {n}.", n=_rounded(count.estimate)) if count.estimate else None,
    )


def by_score(matches: Sequence[Match]) -> Text:
    return lines(
        *(
            say("<i>Score {n}:</i> {words}", n=score, words=", ".join(one.word for one in group))
            for score, group in groupby(matches, lambda match: match.score)
        )
    )


def first_of(items: Sequence[str], most: int) -> Text:
    named = joined(", ", items[:most])
    return say("{some} and more", some=named) if len(items) > most else named


def _cut(clue: str) -> str:
    """So that a page of them fits a message, whose length Telegram counts in UTF-16."""
    start = clue.encode("utf-16-le")[: 2 * _CLUE_WIDTH].decode("utf-16-le", "ignore")
    return clue if start == clue else f"{start}…"


def _words_in(grid: Grid) -> Text:
    return plural("{n} word", "{n} words", len(grid.slots))


def _rounded(number: int) -> Text:
    digits, _, power = f"{Decimal(number):.1e}".partition("e+")
    if number < 10**9:
        return markup("{n:,}", n=round(float(digits) * 10 ** int(power)))
    raised = power.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return markup("{digits} × 10{power}", digits=digits, power=raised)
