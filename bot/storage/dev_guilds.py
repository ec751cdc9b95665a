"""The servers that hold their own copy of the commands, from a start with DEV_GUILD_ID."""

from sqlalchemy import Connection, delete, insert, select

from bot.storage.tables import dev_guilds


def all_of(connection: Connection) -> list[int]:
    return list(connection.scalars(select(dev_guilds.c.guild)))


def keep_only(connection: Connection, guild: int | None) -> None:
    connection.execute(delete(dev_guilds))
    if guild:
        connection.execute(insert(dev_guilds).values(guild=guild))
