"""Two sides. In each round, a side scores what its best member did, so its size does not count."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import names
from bot.core.actions import PressRoundKey
from bot.core.addresses import Player
from bot.core.games import buttons_for
from bot.core.messages import Message
from bot.core.results import Result
from bot.core.text import Text, joined, lines, markup, say
from bot.modes.contest.state import AnyContest

NAMES = (say("Owls"), say("Foxes"))
SIDES, START = ("0", "1"), "start"
SECONDS_IN_THE_LOBBY = 60
_MOST_NAMED = 12


def lobby(state: AnyContest) -> do.Show:
    how = say(
        "<b>A team match!</b> Pick a side. It begins in a minute, or when its starter says. Anyone "
        "who answers later joins the smaller side."
    )
    joining = [
        (say("Join the {side}", side=name), key) for name, key in zip(NAMES, SIDES, strict=True)
    ]
    keys = [joining, [(say("Start now"), START)]] * state.in_lobby
    buttons = buttons_for(keys, partial(PressRoundKey, state.round_id))
    return state.saying(
        "lobby", Message(lines(how, line_up(state)), buttons=buttons), do.Urgency.NORMAL
    )


def line_up(state: AnyContest) -> Text:
    labels = names.shown([*state.pickers, *(one.player for one in state.standings)])

    def line(side: int) -> Text:
        own = [name for id_, name in labels.items() if state.teams.get(id_) == side]
        listed = joined(", ", [*own[:_MOST_NAMED], "…" * (len(own) > _MOST_NAMED)])
        return markup("<b>{side}:</b> {names}", side=NAMES[side], names=listed or say("nobody yet"))

    return lines(line(0), line(1))


def with_player(state: AnyContest, player: Player, side: int) -> AnyContest:
    others = tuple(one for one in state.pickers if one.id != player.id)
    return replace(state, teams=state.teams | {player.id: side}, pickers=(*others, player))


def scored(state: AnyContest, results: Sequence[Result]) -> AnyContest:
    teams = dict(state.teams)
    for result in results:
        sizes = [[*teams.values()].count(side) for side in (0, 1)]
        teams.setdefault(result.player.id, sizes.index(min(sizes)))
    first, second = (
        before + max((one.points for one in results if teams[one.player.id] == side), default=0)
        for side, before in enumerate(state.team_points)
    )
    return replace(state, teams=teams, team_points=(first, second))


def scores(state: AnyContest) -> list[tuple[Text, int]]:
    """The leaders first."""
    return sorted(zip(NAMES, state.team_points, strict=True), key=lambda pair: -pair[1])


def in_words(sides: Iterable[tuple[Text, int]]) -> Text:
    return joined(", ", (markup("{side} {n}", side=side, n=points) for side, points in sides))
