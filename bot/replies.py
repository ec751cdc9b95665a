"""Send messages and modals through an interaction, which is all that a user-installed app has."""

import io
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import ComponentType, Interaction, InteractionResponseType, ui

from bot.actions import Action
from bot.refusal import Refused
from bot.render.message import Button, Message, Question, Select
from bot.render.text import clip, one_line
from bot.storage.database import Unavailable
from bot.storage.records import Gone

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


async def send(interaction: Interaction, message: Message) -> None:
    """Answer with a new message, finish a deferred one, or follow up."""
    deferred = interaction.response.type is InteractionResponseType.deferred_channel_message
    if deferred and not interaction.extras.get("finished"):
        await interaction.edit_original_response(**_edit(message))
        interaction.extras["finished"] = True
        return
    post = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    parts = {"content": message.content, "embed": message.embed, "view": _view(message), "files": _files(message)}
    given: dict[str, Any] = {name: part for name, part in parts.items() if part}
    await post(**given, ephemeral=message.private)


async def edit(interaction: Interaction, message: Message) -> None:
    """Answer by changing the message that was pressed."""
    if interaction.response.is_done():
        await interaction.edit_original_response(**_edit(message))
    else:
        await interaction.response.edit_message(**_edit(message))


async def edit_private(interaction: Interaction, message: Message) -> None:
    """Change a private message in place. Whatever an id says, private words never replace a public message."""
    await (edit if is_private(interaction) else send)(interaction, message)


def is_private(interaction: Interaction) -> bool:
    """Return whether the message that was pressed is seen only by the presser."""
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def show_stored(interaction: Interaction, message: Message, reload: Callable[[], Awaitable[Message]]) -> None:
    """Edit a shared message, and go on until it shows what is stored.

    Edits from racing presses can land in any order. Each presser looks again after their own, so
    whichever lands last is put right.
    """
    await edit(interaction, message)
    with suppress(Unavailable, Gone, Refused):
        while (latest := await reload()) != message:
            await edit(interaction, message := latest)


async def ask(interaction: Interaction, title: str, action: Action, *questions: Question) -> None:
    """Answer with a modal. Its submission comes back as `action`, even after a restart."""
    modal = ui.Modal(title=clip(one_line(title), 45), custom_id=action.custom_id)
    for key, label, hint, default, required, most in questions:
        style = discord.TextStyle.paragraph if most > 1_000 else discord.TextStyle.short
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=key,
            style=style,
            placeholder=hint or None,
            default=default or None,
            required=required,
            max_length=most,
        )
        modal.add_item(ui.Label(text=clip(one_line(label), 45), component=box))
    modal.stop()
    await interaction.response.send_modal(modal)


def answers(interaction: Interaction) -> dict[str, str]:
    """Return what was typed into a modal, by question. A button's press has no answers."""
    return {box["custom_id"]: (box.get("value") or "").strip() for box in _boxes(interaction.data)}


def chosen(interaction: Interaction) -> str:
    """Return the value that was picked in a select."""
    data: Any = interaction.data
    return str(next(iter(data.get("values") or ()), ""))


def _boxes(node: Any) -> Iterator[dict[str, Any]]:
    for child in [*node.get("components", ()), *filter(None, [node.get("component")])]:
        yield from [child] if "custom_id" in child else _boxes(child)


def _edit(message: Message) -> dict[str, Any]:
    content = message.content or None
    return {"content": content, "embed": message.embed, "view": _view(message), "attachments": _files(message)}


def _files(message: Message) -> list[discord.File]:
    return [discord.File(io.BytesIO(data), name) for name, data in message.files]


def _view(message: Message) -> ui.View | None:
    return _Controls(message) if any(message.rows) else None


class _Controls(ui.View):
    """A view that is only its payload. Presses are routed by id, so it needs no items and is never kept."""

    def __init__(self, message: Message) -> None:
        super().__init__(timeout=None)
        self._rows = [{"type": ComponentType.action_row.value, "components": _row(row)} for row in message.rows if row]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _row(row: Sequence[Button] | Select) -> list[dict[str, Any]]:
    if not isinstance(row, Select):
        kind = ComponentType.button.value
        return [{"type": kind, "label": b.label, "custom_id": b.action.custom_id, "style": b.style.value} for b in row]
    options = [{"label": clip(one_line(c.label), 100), "value": c.value, "default": c.chosen} for c in row.choices]
    kind = ComponentType.select.value
    return [{"type": kind, "custom_id": row.action.custom_id, "placeholder": row.placeholder, "options": options}]
