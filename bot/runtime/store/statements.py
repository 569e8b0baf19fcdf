"""Statements that several tables need."""

from sqlalchemy import Executable, Table, delete, exists, update


def moving(table: Table, old: int, new: int) -> list[Executable]:
    """Give one chat's rows to another, in place of any that it has under the same keys."""
    change = update(table).where(table.c.chat == old).values(chat=new)
    keys = [column.name for column in table.primary_key if column.name != "chat"]
    if not table.c.chat.primary_key:
        return [change]
    theirs = table.alias()
    is_replaced = exists().where(theirs.c.chat == old, *(theirs.c[k] == table.c[k] for k in keys))
    return [delete(table).where(table.c.chat == new, is_replaced), change]
