"""When each person last used the solver for each kind of puzzle."""

from hashlib import sha256

from sqlalchemy import delete, exists, select

from bot.core.tasks import ANY_PUZZLE
from bot.runtime.store.schema import look_ups, states
from bot.runtime.store.session import Session


class LookUps:
    def __init__(self, session: Session) -> None:
        self._run, adding = session.execute, session.upsert(look_ups)
        self._noting = adding.on_conflict_do_update(
            index_elements=["user", "puzzle"], set_={"at": adding.excluded.at}
        )

    async def note(self, user: int, puzzle: str, now: float) -> None:
        await self._run(self._noting, {"user": user, "puzzle": puzzle, "at": now})

    async def latest(self, user: int, puzzle: str) -> float:
        """Being forgotten counts as one, since it erases the others."""
        theirs = look_ups.c.user.in_((user, _alias(user)))
        query = select(look_ups.c.at).where(theirs, look_ups.c.puzzle.in_((puzzle, ANY_PUZZLE)))
        return max((await self._run(query)).scalars(), default=0.0)

    async def forget(self, user: int, now: float) -> None:
        await self._run(delete(look_ups).filter_by(user=user))
        await self.note(_alias(user), ANY_PUZZLE, now)

    async def forget_before(self, moment: float) -> None:
        is_playing = exists().where(states.c.chat == look_ups.c.user)
        await self._run(delete(look_ups).where(look_ups.c.at < moment, ~is_playing))


def _alias(user: int) -> int:
    """A short hash, above any id that Telegram gives."""
    return 2**62 + int.from_bytes(sha256(str(user).encode()).digest()[:4])
