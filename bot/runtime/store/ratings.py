"""Each player's rating in a chat, by OpenSkill, from the rounds that they played against others."""

from collections.abc import Sequence

from openskill.models import PlackettLuce
from sqlalchemy import select

from bot.core.results import Result
from bot.runtime.store.schema import ratings
from bot.runtime.store.session import Session

_MODEL = PlackettLuce()
_SCALE = 40  # So that everyone starts at 1000.
_MOST_RATED = 50  # The work grows as the square of the field.


class Ratings:
    def __init__(self, session: Session) -> None:
        self._run, adding = session.execute, session.upsert(ratings)
        changed = {name: adding.excluded[name] for name in ("mu", "sigma")}
        self._saving = adding.on_conflict_do_update(index_elements=["chat", "user"], set_=changed)

    async def add_round(self, scored: Sequence[Result], others: Sequence[int]) -> None:
        """`scored` has the best first. All its winners tie, as do the `others` behind them."""
        fair = (one for one in scored if not one.helped)
        places = {one.player.id: 0 if one.won else place for place, one in enumerate(fair)}
        places |= dict.fromkeys(others, len(places))
        chat, users = scored[0].chat, list(places)[:_MOST_RATED]
        if len(users) < 2:
            return
        known = await self._of(chat, users)
        teams = [[_MODEL.rating(*known.get(user, ()))] for user in users]
        after = _MODEL.rate(teams, [places[user] for user in users])
        rows = [
            {"chat": chat, "user": user, "mu": new.mu, "sigma": new.sigma}
            for user, (new,) in zip(users, after, strict=True)
        ]
        await self._run(self._saving, rows)

    async def shown(self, chat: int, users: Sequence[int]) -> dict[int, int]:
        return {user: round(_SCALE * mu) for user, (mu, _) in (await self._of(chat, users)).items()}

    async def _of(self, chat: int, users: Sequence[int]) -> dict[int, tuple[float, float]]:
        query = select(ratings).where(ratings.c.chat == chat, ratings.c.user.in_(users))
        return {row.user: (row.mu, row.sigma) for row in await self._run(query)}
