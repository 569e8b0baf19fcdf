"""How people ask about numbers. `bot.core.phrases` has the notation."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.core.phrases import HINT, LEVELS, Phrase
from bot.core.text import joined, say
from solvers.numbers.remarks import has_a_step
from solvers.numbers.rules import LARGE_TILES, SMALL_TILES, TELEVISION_TILES

_TARGET, _TILES = "target", "from"
_FEWEST_TO_BE_SURE = 4


def _puzzle(said: Sequence[str], *, is_televised: bool) -> str | None:
    """The target is marked as such, or the only number above 100, or leads: “24 from 2 5 7 9”."""
    said = [part for one in said for part in (one.split() if one[0].isdecimal() else [one])]
    places = [at for at, one in enumerate(said) if one.isdecimal()]
    marked = [at for at in places if at and said[at - 1] == _TARGET]
    large = [at for at in places if int(said[at][:12]) > max(LARGE_TILES)]
    alone = [at for at in marked if at + 1 not in places]
    leads = len(places) > _FEWEST_TO_BE_SURE and said[places[0] + 1] == _TILES and not marked
    choices = alone, large, marked, places[:1] if leads else []
    target = next((it[0] for it in choices if len(it) == 1), None)
    if target is None or len(places) < 3:
        return None
    tiles = [said[at] for at in places if at != target]
    if is_televised:
        fewest = _FEWEST_TO_BE_SURE if target in marked and target in large else TELEVISION_TILES
        if not fewest <= len(tiles) <= TELEVISION_TILES or not {*tiles} <= {
            *map(str, (*SMALL_TILES, *LARGE_TILES))
        }:
            return None
    rules = dict.fromkeys(one for one in said if one not in (_TARGET, _TILES) and one[0].isalpha())
    return " ".join([*tiles, _TARGET, said[target], *rules])


_SOLVE = Phrase(
    "numbers",
    options={
        "#": say("#"),
        "# #": say("2 # s"),
        "# # #": say("3 # s"),
        _TARGET: say(
            "target/goal/total/make/makes/making/get/reach/hit/need/needed/equal/equals/=/→/🎯, "
            "comes/come/add/adds up? to, aim/aiming/into/to/for/gives/objective/result, "
            "cible/but/objetivo/ziel/alvo/цель"
        ),
        _TILES: say("from/with/using/tiles/numbers/given/cards, out of"),
        "all tiles": say("use/using all ~ tiles/numbers/them/#, all tiles, every tile/number"),
        "in # steps": say("# step/steps/moves/operations"),
        "fractions": say("fractions are? allowed/ok?"),
        "no fractions": say("no/without fractions"),
        "must use #": say("must use the? #"),
        "without": say(
            "without/except/excluding/avoid, dont/not/never use/using, "
            "no division/dividing/subtraction/multiplication"
        ),
    },
    filler=say(
        "these/the # numbers/tiles, # large/big/small, # seconds, round #, "
        "how/is/are/was/were/does/can/could/would/today/todays/tonights/countdown/number/work/way, "
        "one/combine/trying/answer/solvable/doable/exactly/use/got/had/im/at/nums/them/cant/figure/"
        "help/possible, "
        "le compte est bon"
    ),
    compose=partial(_puzzle, is_televised=False),
    unless=lambda text: has_a_step(text) or re.search(r"(?<!\w)[-−]\d", text),
)
_TELEVISED = replace(_SOLVE, compose=partial(_puzzle, is_televised=True), is_distinct=True)

DEAL = Phrase(
    "numbers",
    say(
        "numbers/countdown/🔢, number/numbers/maths/math/arithmetic round/game/puzzle/one/"
        "challenge, "
        "countdown numbers, tiles/numbers and a target"
    ),
    LEVELS
    | {
        "# large": say("# large/big/larges/bigs numbers/tiles/ones?, # from/off the top row?"),
        "# small": say("# small/smalls/little numbers/tiles/ones?, # from the bottom"),
        "0 large": say("no/zero large/big/larges, all/only small/smalls, none from the top"),
        "4 large": say("all the? large/big/larges, all from the top"),
    },
    say(
        "maths/math/number, 6 tiles/numbers, ones/tiles/row/rachel/carol/rest/others/anywhere/"
        "else, "
        "the? rest small, any other? #, "
        "# from anywhere, # others"
    ),
)

PHRASES = (
    replace(
        DEAL,
        cues=say(
            "# large/big/larges/small/smalls, # from/off the top, all/no small/smalls/large/big"
        ),
        filler=joined(", ", [DEAL.filler, DEAL.cues]),
    ),
    _SOLVE,
    _TELEVISED,
    replace(_TELEVISED, command="hint", cues=HINT),
    Phrase(
        "numbers",
        say("targets, what/which numbers/totals"),
        {"#": say("#")},
        joined(", ", [_SOLVE.filler, say("which/what/reach/reached/reachable/made/all/tiles")]),
        compose=lambda tiles: f"{' '.join(tiles)} targets" if len(tiles) > 2 else None,
    ),
    Phrase(
        "numbers",
        say("24 game/puzzle, game of? 24"),
        {"#": say("#")},
        say("24 game/puzzle, game of? 24"),
        compose=lambda tiles: f"{' '.join(tiles)} target 24 all tiles fractions" if tiles else None,
    ),
)
