"""Every use of a name that discord.py does not document. Each has a test, and pyproject.toml caps its version."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import discord
from discord import ui
from discord.app_commands import Command, Group, Parameter
from discord.http import Route
from discord.webhook.async_ import async_context

log = logging.getLogger(__name__)
# Discord may leave these out, while discord.py needs them. The bot uses none.
_CHANNEL_DEFAULTS = {
    "name": "",
    "position": 0,
    "bitrate": 0,
    "user_limit": 0,
    "owner_id": 0,
    "member_count": 0,
    "message_count": 0,
}


def role_ids(user: discord.User | discord.Member) -> Collection[int]:
    """The public role methods need a cache of the server, which a user-installed app never has."""
    return user._roles if isinstance(user, discord.Member) else ()


async def post_callback(interaction: discord.Interaction[Any], body: dict[str, Any]) -> None:
    """Answer an interaction. The public call costs a fifth more, to build objects and read them back."""
    webhook = {"webhook_id": interaction.id, "webhook_token": interaction.token}
    route = Route("POST", "/interactions/{webhook_id}/{webhook_token}/callback", metadata=None, **webhook)
    await async_context.get().request(route, interaction._session, payload=body)


async def synced_commands(client: discord.Client, guild_id: int | None) -> list[dict[str, Any]]:
    """`fetch_commands` misreads where a command may be used, and leaves out translations."""
    route = _commands_route("GET", client, guild_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def put_commands(
    client: discord.Client, guild_id: int | None, commands: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """`sync` can only get translations by asking for each of our words in each of Discord's thirty locales."""
    return list(await client.http.request(_commands_route("PUT", client, guild_id), json=commands))


def _commands_route(method: str, client: discord.Client, guild_id: int | None) -> Route:
    scope = f"/guilds/{guild_id}" if guild_id else ""
    return Route(method, f"/applications/{client.application_id}{scope}/commands")


async def transformed(interaction: discord.Interaction[Any], option: Parameter, text: str) -> Any:
    """Return what a handler would be given, had this text been put in the option itself."""
    return await option.command._params[option.name].transform(interaction, text)


def copy_of(command: Command[Any, ..., Any] | Group) -> Command[Any, ..., Any] | Group:
    """A decorator makes one command for the whole process, so a bot that changes it needs a copy of its own."""
    original: Any = command
    copy: Command[Any, ..., Any] | Group = original._copy_with(parent=None, binding=None, set_on_binding=False)
    return copy


def change_options(command: Command[Any, ..., Any], left_out: Collection[str], descriptions: Mapping[str, str]) -> None:
    """Take some options off a command, and describe others anew. Its handler gets the defaults of those left out."""
    command._params = {
        key: replace(option, description=descriptions.get(option.display_name, option.description))
        for key, option in command._params.items()
        if option.display_name not in left_out
    }


def tolerate_bad_events(client: discord.Client) -> None:
    """discord.py drops its connection at an event that it cannot parse, and logins are rationed."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_or_skip(event: dict[str, Any]) -> None:
        try:
            if "channel" in event:
                event["channel"] = _CHANNEL_DEFAULTS | event["channel"]
            parse(event)
        except Exception:
            log.exception("Skipped an interaction that could not be parsed")

    parsers["INTERACTION_CREATE"] = parse_or_skip


class Controls(ui.View):
    """A view that is only its payload. Presses are routed by id, so it needs no items and is never kept."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._payload = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload
