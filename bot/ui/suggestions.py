"""Autocomplete. What was typed always comes first, so Enter never picks something else."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from discord.app_commands import Choice

from bot.gateway.client import Interaction
from bot.gateway.context import Context
from bot.messages.text import clip, joined, one_line, size
from bot.model.actors import Actor
from bot.model.errors import Unavailable
from bot.services import actors, fights, history, sheets
from core import DiceError
from core.sheets.editing import FIELDS
from core.text import fold

_MOST_CHOICES = 25
_LONGEST = 100


class Offer(NamedTuple):
    value: str
    hint: str = ""


Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _autocomplete(offers: Callable[[Context], Awaitable[Iterable[Offer]]]) -> Autocomplete:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        context = Context(interaction, interaction.client.runtime)
        offered: Iterable[Offer] = []
        if context.runtime.typing_throttle.allows(interaction.user.id):
            with suppress(Unavailable, DiceError):
                await context.take_seat()
                offered = await offers(context)
        return _choices(typed.strip(), offered)

    return suggest


def _choices(typed: str, offered: Iterable[Offer]) -> list[Choice[str]]:
    if size(typed) > _LONGEST:
        return []
    wanted = fold(typed)
    matching = [offer for offer in offered if wanted in fold(offer.value)]
    matching.sort(key=lambda offer: not fold(offer.value).startswith(wanted))
    if typed:
        hint = next((offer.hint for offer in matching if fold(offer.value) == wanted), "")
        matching.insert(0, Offer(typed, hint))
    choices: dict[str, Choice[str]] = {}
    for value, hint in matching:
        if size(value) <= _LONGEST:
            choices.setdefault(fold(value), Choice(name=clip(one_line(joined(value, hint)), _LONGEST), value=value))
    return list(choices.values())[:_MOST_CHOICES]


def _entries(actor: Actor | None) -> list[Offer]:
    if not actor:
        return []
    character = actor.character
    return [
        Offer(entry.name, entry.text if entry.kind == "roll" else str(character.code(entry.name)))
        for entry in character.entries
    ]


@_autocomplete
async def dice(context: Context) -> list[Offer]:
    """Recent rolls, and the sheet's entries with their codes."""
    name = getattr(context.interaction.namespace, "as")
    entries = _entries(await context.read(actors.played_as, name) if name else context.seat.actor)
    codes = {fold(entry.value): entry.hint for entry in entries}
    recent = await context.read(history.recently_typed)
    return [Offer(text, codes.get(fold(text), "")) for text in recent[:5]] + entries


@_autocomplete
async def difficulty(context: Context) -> list[Offer]:
    return [Offer(name, str(lowest)) for name, lowest in context.seat.rules.bands.items()]


@_autocomplete
async def sheet(context: Context) -> list[Offer]:
    return [Offer(name) for name in await context.read(sheets.names)]


@_autocomplete
async def played(context: Context) -> list[Offer]:
    """The user's own fighters, who carry their wounds, and then their sheets."""
    return [Offer(name) for name in await context.read(actors.playable_names)]


@_autocomplete
async def field(context: Context) -> list[Offer]:
    return [Offer(name) for name in FIELDS] + _entries(context.seat.actor)


@_autocomplete
async def fighter(context: Context) -> list[Offer]:
    stored = await context.read(fights.find)
    if not stored:
        return [Offer(context.seat.who)] if context.seat.sheet else []
    return [Offer(fighter.name, joined(fighter.health.wound)) for fighter in stored.fight.fighters]
