"""Tell Discord the commands, but only when they differ from what it has: syncs are rationed."""

import logging
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)
_SAME_EVERYWHERE = {"name", "description", "type", "options", "required", "choices", "value", "autocomplete"}
_SAME_EVERYWHERE |= {"min_value", "max_value", "min_length", "max_length"}


async def sync_commands(tree: app_commands.CommandTree[Any], guild_id: int | None) -> None:
    """Sync globally, or to one server for development."""
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    keys = _SAME_EVERYWHERE if guild else _SAME_EVERYWHERE | {"contexts", "integration_types"}
    ours = {command.name: _essence(command.to_dict(tree), keys) for command in tree.get_commands(guild=guild)}
    # Raw, because fetch_commands misreads where a command may be used.
    http = tree.client.http
    app = tree.client.application_id
    synced = await (http.get_guild_commands(app, guild.id) if guild else http.get_global_commands(app))
    if ours != {command["name"]: _essence(command, keys) for command in synced}:
        await tree.sync(guild=guild)
        log.info("Synced %d commands", len(ours))


def _essence(node: Any, keys: set[str]) -> Any:
    """Drop what Discord adds to a command, and the defaults that it leaves out."""
    if isinstance(node, dict):
        given = {key: value for key, value in node.items() if value is not False and value not in (None, [])}
        return {key: _essence(value, keys) for key, value in given.items() if key in keys}
    return [_essence(item, keys) for item in node] if isinstance(node, list) else node
