"""What the bot says in a race or a match."""

from collections.abc import Sequence
from functools import partial

from bot.core import names, standings
from bot.core.actions import PressRoundKey, RunCommand
from bot.core.addresses import Address, Player
from bot.core.games import buttons_for
from bot.core.messages import Message, Rows, Subject, row
from bot.core.results import Result
from bot.core.rules import Deal
from bot.core.tasks import ANY_PUZZLE
from bot.core.text import (
    Text,
    Values,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
)
from bot.modes.contest import teams
from bot.modes.contest.rival import COMPUTERS
from bot.modes.contest.state import AnyContest, AnyRound, Entry, link_to
from bot.puzzles.common.orders import PLAY_TASK

SECONDS_OF_BREATHER = 10
MOST_LISTED = 10

BUSY = say("A round is going on here already. Join in, or have its starter /cancel it.")
OVER = say("That round is over.")
BETWEEN_ROUNDS = say("No round is open just now.")
NOT_STARTED = Message(say("Sorry, I couldn't post the round, so I have called it off."))
BROKEN = Message(say("Sorry, something went wrong on my side, so I have called the round off."))
CANCELLED = Message(say("Cancelled."))
IDLE = Message(say("No round has come for a while, so I have stopped playing along."))
ABANDONED = say("Nobody is answering, so that ends the match.")

ALONG = say(
    "<b>Playing along.</b> Send each round as it comes on screen: the tiles and the target, or the "
    "letters. I keep the answer hidden until you have given yours. /cancel ends the episode."
)
ALONG_IN_A_GROUP = say("Here, send each one with its command, or as a reply to me.")

_LONGEST_WORKING = 70


def question(state: AnyContest, deal: Deal) -> Text:
    clock = say("You have {n} s.", n=state.seconds)
    if state.game.view.has_board and state.seconds % 60 == 0:
        clock = plural("You have {n} minute.", "You have {n} minutes.", state.seconds // 60)
    rival = state.plan.rival is not None and say(
        "You face the {it}.", it=names.of(COMPUTERS[state.plan.rival])
    )
    return paragraphs(
        sentences(markup("<b>{t}.</b>", t=title(state)), deal.task, clock, rival), deal.body
    )


def announcement(address: Address, state: AnyContest, round_: AnyRound, now: float) -> Message:
    deal, private, has_board = round_.deal, state.origin.private, state.game.view.has_board
    buttons = buttons_for(state.game.view.keypad(deal), partial(PressRoundKey, state.round_id))
    link = link_to(address, state)
    if private:
        how = Text() if has_board else say("Type your answer, or use the keypad.")
    elif has_board:
        how = say("Get a board of your own in private, or reply here with your moves.")
        buttons = row(link.button(say("Play in private"), to_private=True))
    elif state.plan.is_match:
        how = say(
            "Keep your answer secret: use the keypad, which only you see, or answer in private."
        )
        buttons += row(link.button(say("Answer in private"), to_private=True))
    else:
        how = say("Reply to this message with your answer, or use the keypad.")
    if state.game.touch and not has_board:
        buttons = row(link.board(to_private=not private)) + buttons
    if state.plan.ranked and not private:  # We may not know who is here, to warn them.
        how = sentences(how, say("Use my solver meanwhile, and you won't score."))
    text = paragraphs(question(state, deal), how, has_board and _progress(state, round_, now))
    return Message(text, None if private and has_board else deal.photo, buttons)


def shares(state: AnyContest, round_: AnyRound, now: float) -> dict[Player, float]:
    """How far each player is, from 0 to 1."""
    rules = state.game.rules
    shares = {
        one.player: rules.progress(round_.deal, one.position) for one in round_.seats.values()
    }
    if round_.rival and round_.opened_at and state.game.view.has_board:
        shares[round_.rival.player] = min((now - round_.opened_at) / (round_.rival.seconds + 1), 1)
    return shares | {entry.player: 1 for entry in round_.entries}


def _progress(state: AnyContest, round_: AnyRound, now: float) -> Text:
    done = shares(state, round_, now)
    labels, order = names.shown(done), sorted(done, key=lambda player: -done[player])
    return _first_few("\n", [f"{standings.bar(done[one])} {labels[one.id]}" for one in order])


def to_a_guest(address: Address, state: AnyContest) -> Message:
    waiting = say("The next round will come here.")
    how = say("Type your answers here, where nobody else sees them.")
    text = paragraphs(question(state, state.round.deal) if state.round else waiting, how)
    return Message(text, buttons=row(link_to(address, state).board()) if state.game.touch else ())


def result(
    state: AnyContest, deal: Deal, entries: Sequence[Entry], results: Sequence[Result], note: Text
) -> Message:
    labels = names.shown(standing.player for standing in state.standings)

    def line(entry: Entry, scored: Result) -> Text:
        name, answer = labels[entry.player.id], state.game.view.summary(deal, entry.verdict)
        time = (
            standings.stopwatch(entry.seconds)
            if state.game.seconds
            else say("{n} s", n=entry.seconds)
        )
        told = say("{name}: {answer}, in {time}", name=name, answer=answer, time=time)
        points = (
            scored.points > 0
            and (state.plan.ranked or state.plan.is_along)
            and f"(+{scored.points})"
        )
        working = scored.won and tagged("code", _shortened(entry.verdict.working))
        return lines(sentences(told, points, entry.helped and say("(with help)")), working)

    named, winners = title(state), [labels[one.player.id] for one in results if one.won]
    opening = say("<b>{title}: nobody answered</b>", title=named)
    if entries:
        opening = say("<b>{title}: the result</b>", title=named)
        opening = lines(opening, _winners(winners) or say("Nobody scored."))
    table = _first_few("\n", list(map(line, entries, results)))
    text = paragraphs(opening, table, deal.solution, _footer(state, labels), note)
    is_of_a_given_kind = state.play.order.given and deal.options and not state.plan.is_match
    again = f"{state.plan.again} {deal.options}" if is_of_a_given_kind else state.plan.again
    subject = Subject(state.game.deal.puzzle, deal.spelling, PLAY_TASK, again)
    return Message(text, buttons=() if state.plan.is_match else _again(again), subject=subject)


def _footer(state: AnyContest, labels: dict[int, str]) -> Text:
    totals = _first_few(", ", [f"{labels[one.player.id]} {one.points}" for one in state.standings])
    if state.plan.is_along:
        return say(
            "This episode: {totals}, of a possible {n}.", totals=totals or "0", n=state.possible
        )
    if state.plan.is_match and totals:
        return say(
            "Scores: {totals}",
            totals=teams.in_words(teams.scores(state)) if state.plan.has_teams else totals,
        )
    chosen = say("The puzzle was chosen, so this is not on the leaderboard.")
    return Text() if state.plan.ranked else chosen


def what_follows(state: AnyContest) -> Text:
    if state.plan.is_along:
        return say("Send the next round when it comes. /cancel ends the episode.")
    if state.in_tiebreak:
        tie: Values = {"game": state.game.noun, "n": SECONDS_OF_BREATHER}
        return say("It's a tie! A {game} for the leaders follows in {n} s.", **tie)
    return say("The next round is in {n} s.", n=SECONDS_OF_BREATHER)


def final(state: AnyContest, scoreboard: bytes | None) -> Message:
    labels = names.shown(standing.player for standing in state.standings)
    table = _first_few("\n", [f"{labels[one.player.id]}: {one.points}" for one in state.standings])
    winners = _winners([labels[player.id] for player in state.leaders])
    if state.plan.has_teams:
        (side, most), (_, fewest) = sides = teams.scores(state)
        winners = say("Winner: the {side}", side=side) if most > fewest else say("It's a draw!")
        winners = lines(winners, teams.in_words(sides), teams.line_up(state))
    possible = state.plan.is_along and say("The best possible was {n}.", n=state.possible)
    text = paragraphs(lines(say("<b>Final scores</b>"), winners), table, possible)
    subject = Subject(ANY_PUZZLE, "", PLAY_TASK, state.plan.again)
    return Message(text, scoreboard, _again(state.plan.again), subject=subject)


def title(state: AnyContest) -> Text:
    if not state.plan.is_match:
        return say("Race")
    if state.plan.is_along:
        return say("Round {n}", n=state.number + 1)
    numbered = say("Round {n} of {last}", n=state.number + 1, last=len(state.plan.rounds))
    return say("Tie-break") if state.in_tiebreak else numbered


def _shortened(working: str) -> str:
    return working[:_LONGEST_WORKING] + "…" * (len(working) > _LONGEST_WORKING)


def _winners(labels: Sequence[str]) -> Text:
    return say("Winner: {names}", names=_first_few(", ", labels)) if labels else Text()


def _first_few(between: str, items: Sequence[Text | str]) -> Text:
    more = len(items) > MOST_LISTED and say("and {n} more", n=len(items) - MOST_LISTED)
    return joined(between, [*items[:MOST_LISTED], more])


def _again(command: str) -> Rows:
    return row(RunCommand(command).button(say("Again")))
