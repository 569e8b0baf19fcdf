"""What a solo game says around its game's own view: whose puzzle it is, and how it counts."""

from typing import Any

from msgspec.structs import replace

from bot.core import standings
from bot.core.actions import JoinMatch, OpenBoard
from bot.core.addresses import Address
from bot.core.messages import Message, Rows, row
from bot.core.results import Run, Standing
from bot.core.text import Text, lines, paragraphs, plural, say, sentences, tagged
from bot.modes.solo.state import Solo

BEGUN = say("That game has begun, so I have left it as it is. For another, send a new message.")
_CHOSEN = say("Not ranked, as the board was chosen.")
COSTS_THE_RANK = say("With help, this one is not ranked. If you still want it, ask again.")


def not_the_best(state: Solo[Any, Any], summary: Text) -> Text:
    if state.sharing:
        return say("{summary}. Keep going: it can be done.", summary=summary)
    return say("{summary}. That counts, but you can do better.", summary=summary)


def hint(state: Solo[Any, Any], text: Text) -> Text:
    return text if state.origin.private else tagged("tg-spoiler", text)


def board_link(address: Address, state: Solo[Any, Any]) -> OpenBoard | JoinMatch:
    """In a race it opens the contest, whose page has the clock and follows it to the next round."""
    own = OpenBoard.of(address)
    if race := state.sharing and state.sharing.race:
        return JoinMatch(race.chat, int(race.key), own.number.rpartition(".")[0])
    return own


def board_button(address: Address, state: Solo[Any, Any]) -> Rows:
    return row(board_link(address, state).board(to_private=not state.origin.private))


def framed(state: Solo[Any, Any], shown: Message) -> Message:
    if state.ending:
        subject = replace(shown.subject or state.subject, again=state.again.text)
        return replace(_ended(state, shown), subject=subject)
    day = state.sharing and state.sharing.day
    text = sentences(standings.heading(day) if day else None, shown.text)
    return replace(shown, text=paragraphs(text, state.note))


def _ended(state: Solo[Any, Any], shown: Message) -> Message:
    standing, is_board = state.standing, state.game.view.has_board
    if standing and standing.result.mode == "daily":
        card = standings.card(standing, state.game)
        own = (is_board or not standing.result.won) and shown.text
        return replace(shown, text=paragraphs(own, card.text), buttons=card.buttons)
    ranking = _ranking(state, standing) if standing and standing.result.won else None
    if (
        state.ending == "solved"
        and state.game.rules.league(state.game.usual)
        and not state.is_ranked
    ):
        ranking = _CHOSEN
    buttons = shown.buttons + row(state.again.button(say("Another")))
    return replace(shown, text=lines(shown.text, ranking), buttons=buttons)


def _ranking(state: Solo[Any, Any], standing: Standing) -> Text:
    result = standing.result
    table = standings.best_times(standing.leaderboard, result.player.id)
    posted = result.chat != result.player.id and say("Your time is in the group.")
    return paragraphs(
        lines(_own_time(state, standing), posted),
        table and lines(say("<b>Leaderboard</b>"), table),
    )


def _own_time(state: Solo[Any, Any], standing: Standing) -> Text:
    before, result = standing.best_before, standing.result
    if not result.league:
        return _CHOSEN
    best = say("Your best: {run}.", run=standings.spelled(before)) if before else Text()
    if result.helped:
        return sentences(_why_unranked(state), best)
    if before is None:
        return say("Your best yet!")
    if before <= Run(result.milliseconds, result.moves):
        return best
    return say("<b>Your best yet!</b> It was {run}.", run=standings.spelled(before))


def _why_unranked(state: Solo[Any, Any]) -> Text:
    if hints := state.game.rules.hints_taken(state.position):
        return plural(
            "Not ranked, as you took {n} hint.", "Not ranked, as you took {n} hints.", hints
        )
    if state.looked_up or state.took_help:
        return say("Not ranked, as you used the solver while it was open.")
    return say("Not ranked, as you looked it up beforehand, or asked to be forgotten meanwhile.")
