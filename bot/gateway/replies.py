"""Answer through an interaction, which is all that a user-installed app has."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.gateway import payloads
from bot.messages.actions import Action
from bot.messages.message import Message, Question
from bot.messages.text import clip

Editor = Callable[..., Awaitable[object]]
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_EXPIRED = 10062
_ALREADY_ANSWERED = 40060
_UNSEEN = "-# Nobody else can see this, because this server does not let you use outside apps in public."


class Expired(Exception):
    """Discord has given up on the interaction, so nothing can answer it."""


class Replies:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.is_acknowledged = False
        self.edit_answer: Editor = interaction.edit_original_response  # or that of a follow-up, once one is sent
        self._thinking_privately: bool | None = None  # None unless Discord is showing "thinking…"

    @property
    def in_private(self) -> bool:
        """Whether the message that was pressed is seen only by the presser."""
        pressed = self.interaction.message
        return bool(pressed and pressed.flags.ephemeral)

    @property
    def answers(self) -> dict[str, str]:
        """What was typed or picked in a modal, by question. A button's press has no answers."""
        return payloads.answers_in(self.interaction.data)

    @property
    def chosen(self) -> str:
        """The value that was picked in a select."""
        data: Any = self.interaction.data
        return str(next(iter(data.get("values") or ()), ""))

    async def think(self, *, private: bool) -> None:
        """Say that a new message is coming, which `send` then fills in."""
        if not self.is_acknowledged:
            await self._acknowledge(self.interaction.response.defer(ephemeral=private, thinking=True))
            self._thinking_privately = private

    async def hold(self, *, private: bool = True) -> None:
        """Acknowledge a press, and leave its message as it is for now. With no message, think."""
        if not self.interaction.message:
            await self.think(private=private)
        elif not self.is_acknowledged:
            await self._acknowledge(self.interaction.response.defer())

    async def send(self, message: Message) -> None:
        """Answer with a new message."""
        thinking_privately = self._thinking_privately
        self._thinking_privately = None
        if not self.is_acknowledged:
            await self._send_first(message)
        elif thinking_privately == message.private:
            await self._edit_original(message)
        else:
            if thinking_privately is not None:  # who sees that message was fixed when it was promised
                await self.interaction.delete_original_response()
            sent = await self.interaction.followup.send(wait=True, **payloads.for_sending(self._honest(message)))
            self.edit_answer = sent.edit

    async def edit(self, message: Message) -> None:
        """Answer by changing the message that was pressed."""
        if not self.is_acknowledged:
            parts = payloads.for_editing(self._honest(message))
            if await self._acknowledge(self.interaction.response.edit_message(**parts)):
                return
        await self._edit_original(message)

    async def edit_private(self, message: Message) -> None:
        """Change a private message in place. Whatever an id says, private words never replace a public message."""
        await (self.edit if self.in_private else self.send)(message)

    async def ask(self, title: str, action: Action, *questions: Question) -> None:
        """Answer with a modal. Its submission comes back as `action`, even after a restart."""
        await self._acknowledge(self.interaction.response.send_modal(payloads.modal(title, action, questions)))

    async def _send_first(self, message: Message) -> None:
        is_private = await self._acknowledge(self._post_callback(self._honest(message)))
        if is_private is None:
            await self._edit_original(message)
        elif is_private and not (message.private or self._is_forced_private):
            with suppress(*UNDELIVERED):
                await self._edit_original(_marked_unseen(message))

    async def _post_callback(self, message: Message) -> bool:
        """Send a first answer, and return whether Discord made it private."""
        interaction = self.interaction
        if message.files or not interaction.is_guild_integration():
            return (await interaction.response.send_message(**payloads.for_sending(message))).is_ephemeral()
        # This is the path of nearly every roll. The public call costs a fifth more, to build and read back objects.
        route = Route("POST", "/interactions/{webhook_id}/{webhook_token}/callback", **_webhook_of(interaction))
        await async_context.get().request(route, interaction._session, payload=payloads.as_callback(message))
        return message.private

    async def _edit_original(self, message: Message) -> None:
        await self.interaction.edit_original_response(**payloads.for_editing(self._honest(message)))

    async def _acknowledge(self, callback: Awaitable[Any]) -> Any:
        """Return Discord's response to the first answer, or None if discord.py sent that twice and the first held."""
        try:
            response = await callback
        except discord.HTTPException as error:
            if error.code == _EXPIRED:
                raise Expired from None
            if error.code != _ALREADY_ANSWERED:
                raise
            response = None
        self.is_acknowledged = True
        return response

    @property
    def _is_forced_private(self) -> bool:
        interaction = self.interaction
        if not interaction.guild_id or interaction.is_guild_integration():
            return False
        return interaction.is_user_integration() and not interaction.app_permissions.use_external_apps

    def _honest(self, message: Message) -> Message:
        return _marked_unseen(message) if not message.private and self._is_forced_private else message


def _marked_unseen(message: Message) -> Message:
    return message._replace(content=f"{clip(message.content, 1_800)}\n{_UNSEEN}".strip())


def _webhook_of(interaction: discord.Interaction[Any]) -> dict[str, Any]:
    return {"webhook_id": interaction.id, "webhook_token": interaction.token}
