"""Autocomplete. What was typed always comes first, so Enter never picks something else."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

from discord.app_commands import Choice
from sqlalchemy import Connection

from bot.client import Interaction
from bot.render.text import clip, joined, one_line, size
from bot.seat import Seat, played_as, take_seat
from bot.storage import fights, history, sheets
from bot.storage.database import Unavailable
from core import DiceError
from core.play.editing import FIELDS
from core.text import fold

Offers = Iterable[tuple[str, str]]
"""Values, each with a few words to show beside it."""

Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _autocomplete(offers: Callable[[Interaction, Seat], Awaitable[Offers]]) -> Autocomplete:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        typed, wanted = typed.strip(), fold(typed)
        if size(typed) > 100:
            return []
        offered: Offers = []
        if interaction.client.typing_throttle.allows(interaction.user.id):
            with suppress(Unavailable, DiceError):
                offered = await offers(interaction, await take_seat(interaction))
        offered = sorted((o for o in offered if wanted in fold(o[0])), key=lambda o: not fold(o[0]).startswith(wanted))
        first = [(typed, next((about for value, about in offered if fold(value) == wanted), ""))] * bool(typed)
        choices: dict[str, Choice[str]] = {}
        for value, about in [*first, *offered]:
            if size(value) <= 100:
                choices.setdefault(fold(value), Choice(name=clip(one_line(joined(value, about)), 100), value=value))
        return list(choices.values())[:25]

    return suggest


def _entries(seat: Seat) -> list[tuple[str, str]]:
    if not seat.sheet:
        return []
    character = seat.sheet.character
    return [(e.name, e.text if e.kind == "roll" else str(character.code(e.name))) for e in character.entries]


@_autocomplete
async def dice(interaction: Interaction, seat: Seat) -> Offers:
    """The sheet's entries with their codes, and recent rolls."""
    store = interaction.client.store
    if name := getattr(interaction.namespace, "as"):
        seat.sheet = await store.read(lambda connection: played_as(connection, seat, name))
    recent = await store.read(lambda connection: history.recently_typed(connection, seat.where.place, seat.user))
    entries = _entries(seat)
    codes = {fold(name): code for name, code in entries}
    return [(text, codes.get(fold(text), "")) for text in recent[:5]] + entries


@_autocomplete
async def difficulty(interaction: Interaction, seat: Seat) -> Offers:
    return [(name, str(lowest)) for name, lowest in seat.rules.bands.items()]


@_autocomplete
async def sheet(interaction: Interaction, seat: Seat) -> Offers:
    names = await interaction.client.store.read(lambda connection: sheets.names(connection, seat.user))
    return [(name, "") for name in names]


@_autocomplete
async def played(interaction: Interaction, seat: Seat) -> Offers:
    """The user's own fighters, who carry their wounds, and then their sheets."""

    def names(connection: Connection) -> list[str]:
        stored = fights.find(connection, seat.where.channel)
        own = [f.name for f in stored.fight.fighters if f.owner == seat.user] if stored else []
        return own + sheets.names(connection, seat.user)

    return [(name, "") for name in await interaction.client.store.read(names)]


@_autocomplete
async def field(interaction: Interaction, seat: Seat) -> Offers:
    return [(name, "") for name in FIELDS] + _entries(seat)


@_autocomplete
async def fighter(interaction: Interaction, seat: Seat) -> Offers:
    stored = await interaction.client.store.read(lambda connection: fights.find(connection, seat.where.channel))
    if not stored:
        return [(seat.who, "")] if seat.sheet else []
    return [(f.name, str(f.health.wound) if f.health.wound else "") for f in stored.fight.fighters]
