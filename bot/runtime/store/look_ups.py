"""When each person last used the solver for each kind of puzzle."""

from hashlib import sha256

from sqlalchemy import bindparam, delete, exists, select

from bot.core.tasks import ANY_PUZZLE
from bot.runtime.store.schema import look_ups, states
from bot.runtime.store.session import Session
from bot.runtime.store.statements import saving

_LATEST = select(look_ups.c.at).where(
    (look_ups.c.user == bindparam("user")) | (look_ups.c.user == bindparam("alias")),
    (look_ups.c.puzzle == bindparam("puzzle")) | (look_ups.c.puzzle == ANY_PUZZLE),
)


class LookUps:
    def __init__(self, session: Session) -> None:
        self._run, self._rows = session.execute, session.rows
        self._noting = saving(session, look_ups)

    async def note(self, user: int, puzzle: str, now: float) -> None:
        await self._rows(self._noting, user=user, puzzle=puzzle, at=now)

    async def latest(self, user: int, puzzle: str) -> float:
        """Being forgotten counts as one, since it erases the others."""
        rows = await self._rows(_LATEST, user=user, alias=_alias(user), puzzle=puzzle)
        return max((float(at) for (at,) in rows), default=0.0)

    async def forget(self, user: int, now: float) -> None:
        await self._run(delete(look_ups).filter_by(user=user))
        await self.note(_alias(user), ANY_PUZZLE, now)

    async def forget_before(self, moment: float) -> None:
        is_playing = exists().where(states.c.chat == look_ups.c.user)
        await self._run(delete(look_ups).where(look_ups.c.at < moment, ~is_playing))


def _alias(user: int) -> int:
    """A short hash, above any id that Telegram gives."""
    return 2**62 + int.from_bytes(sha256(str(user).encode()).digest()[:4])
