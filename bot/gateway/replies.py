"""Answer through an interaction, which is all that a user-installed app has."""

from typing import Any

import aiohttp
import discord

from bot.gateway import payloads
from bot.messages.actions import Action
from bot.messages.message import Message, Question

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
ALREADY_ANSWERED = 40060


class Replies:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self._is_thinking = False

    @property
    def is_acknowledged(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def in_private(self) -> bool:
        """Whether the message that was pressed is seen only by the presser."""
        pressed = self.interaction.message
        return bool(pressed and pressed.flags.ephemeral)

    @property
    def answers(self) -> dict[str, str]:
        """What was typed into a modal, by question. A button's press has no answers."""
        return payloads.answers_in(self.interaction.data)

    @property
    def chosen(self) -> str:
        """The value that was picked in a select."""
        data: Any = self.interaction.data
        return str(next(iter(data.get("values") or ()), ""))

    async def think(self, *, private: bool) -> None:
        """Say that a new message is coming, which `send` then fills in."""
        if not self.is_acknowledged:
            await self.interaction.response.defer(ephemeral=private, thinking=True)
            self._is_thinking = True

    async def hold(self) -> None:
        """Acknowledge a press, and leave its message as it is for now."""
        if not self.is_acknowledged:
            await self.interaction.response.defer()

    async def send(self, message: Message) -> None:
        """Answer with a new message."""
        if self._is_thinking:
            await self.interaction.edit_original_response(**payloads.for_editing(message))
            self._is_thinking = False
        elif self.is_acknowledged:
            await self.interaction.followup.send(**payloads.for_sending(message))
        else:
            await self.interaction.response.send_message(**payloads.for_sending(message))

    async def edit(self, message: Message) -> None:
        """Answer by changing the message that was pressed."""
        if self.is_acknowledged:
            await self.interaction.edit_original_response(**payloads.for_editing(message))
        else:
            await self.interaction.response.edit_message(**payloads.for_editing(message))

    async def edit_private(self, message: Message) -> None:
        """Change a private message in place. Whatever an id says, private words never replace a public message."""
        await (self.edit if self.in_private else self.send)(message)

    async def ask(self, title: str, action: Action, *questions: Question) -> None:
        """Answer with a modal. Its submission comes back as `action`, even after a restart."""
        await self.interaction.response.send_modal(payloads.modal(title, action, questions))
