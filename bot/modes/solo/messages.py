"""What a solo game says around its game's own view: whose puzzle it is, and how it counts."""

from typing import Any

from msgspec.structs import replace

from bot.core import standings
from bot.core.actions import RunCommand
from bot.core.messages import Message, row
from bot.core.results import Run, Standing
from bot.core.text import Text, lines, paragraphs, plural, say, sentences, tagged
from bot.modes.solo.state import Solo

BEGUN = say("That game has begun, so I have left it as it is. For another, send a new message.")


def not_the_best(state: Solo[Any, Any], summary: Text) -> Text:
    if state.sharing:
        return say("{summary}. Keep going: it can be done.", summary=summary)
    return say("{summary}. That counts, but you can do better.", summary=summary)


def hint(state: Solo[Any, Any], text: Text) -> Text:
    return text if state.origin.private else tagged("tg-spoiler", text)


def framed(state: Solo[Any, Any], shown: Message) -> Message:
    day, standing = state.sharing and state.sharing.day, state.standing
    is_board = state.game.view.has_board
    if day and standing:
        text = paragraphs(is_board and shown.text, standings.to_share(standing, is_board=is_board))
        return replace(shown, text=text)
    if day:
        text = sentences(standings.heading(day), shown.text)
        return replace(shown, text=text, buttons=shown.buttons if is_board else ())
    if not state.ending:
        return shown
    order = state.play.order
    another = RunCommand.of(state.play.game, "play", order.options, order.level)
    buttons = shown.buttons + row(another.button(say("Another")))
    ranking = _ranking(state, standing) if standing and standing.result.won else None
    if state.ending == "solved" and state.game.rules.league(state.game.daily) and not standing:
        ranking = say("Not ranked, as you chose the board.")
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
    if state.looked_up:
        return say("Not ranked, as you used the solver while it was open.")
    return say("Not ranked, as it was open when you asked to be forgotten.")
