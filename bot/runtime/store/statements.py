"""Statements that several tables need."""

from sqlalchemy import ColumnElement, Executable, Table, and_, bindparam, delete, exists, update

from bot.runtime.store.session import Session

ADDRESS = "chat", "kind", "key"


def having(table: Table, *names: str) -> ColumnElement[bool]:
    """Each of these columns equals the value that is given under its name."""
    return and_(*(table.c[name] == bindparam(name) for name in names))


def saving(session: Session, table: Table) -> Executable:
    """Add a row, in place of any with the same key."""
    adding = session.upsert(table)
    changed = {one.name: adding.excluded[one.name] for one in table.c if not one.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=changed)


def moving(table: Table, old: int, new: int) -> list[Executable]:
    """Give one chat's rows to another, in place of any that it has under the same keys."""
    change = update(table).where(table.c.chat == old).values(chat=new)
    keys = [column.name for column in table.primary_key if column.name != "chat"]
    if not table.c.chat.primary_key:
        return [change]
    theirs = table.alias()
    is_replaced = exists().where(theirs.c.chat == old, *(theirs.c[k] == table.c[k] for k in keys))
    return [delete(table).where(table.c.chat == new, is_replaced), change]
