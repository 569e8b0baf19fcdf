"""What the bot says in a race or a match."""

from collections.abc import Sequence
from html import escape

from bot.core import names
from bot.core.questions import Deal
from bot.core.values import Address, Button, Message, Score
from bot.modes.contest import keypad
from bot.modes.contest.state import JOIN_LINK, NUMBERS, Contest, Entry

SECONDS_OF_BREATHER = 10
MOST_LISTED = 10

BUSY = "A round is going on here already. Join in, or have its starter /cancel it."
OVER = "That round is over."
BETWEEN_ROUNDS = "No round is open just now."
NOT_STARTED = Message("Sorry, I couldn't post the round, so I have called it off.")
BROKEN = Message("Sorry, something went wrong on my side, so I have called the round off.")
CANCELLED = Message("Cancelled. Rounds that had ended still count.")
ABANDONED = "Nobody is answering, so that ends the match."


def question(state: Contest, deal: Deal) -> str:
    clock = f"You have {state.plan.seconds} s."
    return f"<b>{_title(state)}.</b> {deal.task} {clock}\n\n{deal.message.html}"


def announcement(address: Address, state: Contest, deal: Deal) -> Message:
    buttons = keypad.buttons(deal.question, state.round_id)
    if state.origin.private:
        how = "Type your answer, or use the keypad."
    elif state.plan.is_match:
        how = "Keep your answer secret: use the keypad, which only you see, or answer in private."
        link = f"{JOIN_LINK}:{address.chat}:{address.key}:{state.plan.token}"
        buttons += ((Button("Answer in private", link, to_private=True),),)
    else:
        how = "Reply to this message with your answer, or use the keypad."
    return Message(f"{question(state, deal)}\n\n{how}", deal.message.photo, buttons)


def result(
    state: Contest, deal: Deal, entries: Sequence[Entry], scores: Sequence[Score]
) -> Message:
    labels = names.html_labels(
        [*(one.player for one in state.standings), *(one.player for one in scores)]
    )
    winners = [labels[score.player.id] for score in scores if score.won]
    opening = f"<b>{_title(state)}: {'the result' if entries else 'nobody answered'}</b>"
    lines = [
        f"{labels[entry.player.id]}: {entry.verdict.summary}, in {entry.seconds} s"
        + f" (+{score.points})" * (score.won and state.plan.ranked)
        + f"\n<code>{escape(entry.working, quote=False)}</code>"
        * (score.won and state.kind == NUMBERS)
        for entry, score in zip(entries, scores, strict=True)
    ]
    if entries and not winners:
        opening += "\nNobody came close enough to score."
    parts = [opening + _winners(winners), _first_few(lines, "\n"), deal.solution]
    if state.plan.is_match:
        totals = [f"{labels[one.player.id]} {one.points}" for one in state.standings]
        parts.append(f"Scores: {_first_few(totals, ', ')}" * bool(totals))
    elif not state.plan.ranked:
        parts.append("The tiles were chosen, so this is not on the leaderboard.")
    buttons = () if state.plan.is_match else _again(state)
    return Message("\n\n".join(filter(None, parts)), buttons=buttons)


def what_follows(state: Contest) -> str:
    if state.in_tiebreak:
        return f"It's a tie! A conundrum for the leaders follows in {SECONDS_OF_BREATHER} s."
    return f"The next round is in {SECONDS_OF_BREATHER} s."


def final(state: Contest, scoreboard: bytes | None) -> Message:
    labels = names.html_labels([standing.player for standing in state.standings])
    lines = [f"{labels[one.player.id]}: {one.points}" for one in state.standings]
    opening = "<b>Final scores</b>" + _winners([labels[player.id] for player in state.leaders])
    return Message(f"{opening}\n\n{_first_few(lines, chr(10))}", scoreboard, _again(state))


def _title(state: Contest) -> str:
    if not state.plan.is_match:
        return "Race"
    return (
        "Tie-break"
        if state.in_tiebreak
        else f"Round {state.number + 1} of {len(state.plan.rounds)}"
    )


def _winners(labels: Sequence[str]) -> str:
    return f"\nWinner: {_first_few(labels, ', ')}" * bool(labels)


def _first_few(items: Sequence[str], between: str) -> str:
    more = [f"and {len(items) - MOST_LISTED} more"] * (len(items) > MOST_LISTED)
    return between.join([*items[:MOST_LISTED], *more])


def _again(state: Contest) -> tuple[tuple[Button, ...], ...]:
    return ((Button("Again", state.plan.again),),)
