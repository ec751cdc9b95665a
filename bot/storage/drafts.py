"""The text of an import, until it is saved or dropped. A user has one at a time."""

from sqlalchemy import Connection, delete, insert, select

from bot.model.errors import Gone
from bot.storage.tables import drafts


def put(connection: Connection, user: int, draft_id: int, made: int, text: str) -> None:
    connection.execute(delete(drafts).where(drafts.c.user_id == user))
    connection.execute(insert(drafts).values(user_id=user, id=draft_id, made=made, data={"text": text}))


def get(connection: Connection, user: int, draft_id: int) -> str:
    data = connection.scalar(select(drafts.c.data).where(drafts.c.user_id == user, drafts.c.id == draft_id))
    if not data:
        raise Gone
    return str(data["text"])


def drop(connection: Connection, user: int, draft_id: int) -> None:
    if not connection.execute(delete(drafts).where(drafts.c.user_id == user, drafts.c.id == draft_id)).rowcount:
        raise Gone
