"""Answer through an interaction, which is all that a user-installed app has."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.gateway import internals, payloads
from bot.messages.actions import Action
from bot.messages.message import Message, Question
from bot.messages.text import clip
from bot.messages.words import told
from bot.model.errors import Refused
from core.words import say

T = TypeVar("T")
Editor = Callable[..., Awaitable[object]]
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_EXPIRED = 10062
_ALREADY_ANSWERED = 40060
_BLOCKED = (200000, 200001, 240000)  # by AutoMod, for its text or its title, or for a link
_UNSEEN = say("-# Nobody else can see this, because this server does not let you use outside apps in public.")


class Expired(Exception):
    """Discord has given up on the interaction, so nothing can answer it."""


class Blocked(Exception):
    """The server's AutoMod has refused a reply."""

    was_withdrawn = False


class Replies:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.is_acknowledged = False
        self.answers_privately = False  # as far as is known, should it have to be acknowledged first
        self.edit_answer: Editor = interaction.edit_original_response  # or that of a follow-up, once one is sent
        self.notified: set[int] = set()
        self._thinking_privately: bool | None = None  # None unless Discord is showing "thinking…"
        self._is_forced_private = False
        self._alarm: asyncio.TimerHandle | None = None
        self._stalling: asyncio.Task[None] | None = None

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

    def stall_after(self, seconds: float) -> None:
        """Acknowledge the interaction if nothing has answered it by then, so that slow work can go on."""

        def stall() -> None:
            self._stalling = asyncio.create_task(self._hold(private=self.answers_privately))

        self._alarm = asyncio.get_running_loop().call_later(seconds, stall)

    async def stop_stalling(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if stalling := self._stalling:
            self._stalling = None
            await stalling

    async def think(self, *, private: bool) -> None:
        """Say that a new message is coming, which `send` then fills in."""
        await self.stop_stalling()
        await self._think(private=private)

    async def hold(self, *, private: bool = True) -> None:
        """Acknowledge a press, and leave its message as it is for now. With no message, think."""
        await self.stop_stalling()
        await self._hold(private=private)

    async def send(self, message: Message) -> None:
        """Answer with a new message."""
        await self.stop_stalling()
        self.notified.update(message.pings)
        if self.chosen:
            await self._let_go_of_the_choice()
        if not self.is_acknowledged:
            await self._send_first(message)
        elif self._thinking_privately == message.private:
            await self._edit_original(message)
            self._thinking_privately = None
            await self._notify(message)
        else:
            await self._follow_up(message)

    async def edit(self, message: Message) -> None:
        """Answer by changing the message that was pressed."""
        await self.stop_stalling()
        self._note_who_sees_the_pressed()
        if not self.is_acknowledged:
            parts = payloads.for_editing(self.honest(message))
            if await self._acknowledge(self.interaction.response.edit_message(**parts)):
                return
        await self._edit_original(message)

    async def edit_private(self, message: Message) -> None:
        """Change a private message in place. Whatever an id says, private words never replace a public message."""
        await (self.edit if self.in_private else self.send)(message)

    async def ask(self, title: str, action: Action, *questions: Question) -> None:
        """Answer with a modal. Its submission comes back as `action`, even after a restart."""
        await self.stop_stalling()
        if self.is_acknowledged:
            raise Refused("That took too long for Discord to open its form. Try again.")
        await self._acknowledge(self.interaction.response.send_modal(payloads.modal(title, action, questions)))

    def _note_who_sees_the_pressed(self) -> None:
        """Before the pressed message is changed, learn whether it says that nobody else can see it."""
        pressed = self.interaction.message
        self._is_forced_private |= bool(pressed and pressed.content.endswith(told(_UNSEEN)))

    def honest(self, message: Message) -> Message:
        """Return a message with a line that owns up, if it was meant for everyone and Discord has made it private."""
        if message.private or not self._is_forced_private:
            return message
        return message._replace(content=f"{clip(message.content, 1_800)}\n{told(_UNSEEN)}".strip())

    async def _think(self, *, private: bool) -> None:
        if not self.is_acknowledged:
            response = await self._acknowledge(self.interaction.response.defer(ephemeral=private, thinking=True))
            self._thinking_privately = private
            self._is_forced_private = bool(response and response.is_ephemeral() and not private)

    async def _hold(self, *, private: bool) -> None:
        if not self.interaction.message:
            await self._think(private=private)
        elif not self.is_acknowledged:
            await self._acknowledge(self.interaction.response.defer())

    async def _let_go_of_the_choice(self) -> None:
        """A select does not fire twice for one option unless its message is updated, if only with nothing."""
        if not self.is_acknowledged:
            await self._acknowledge(self.interaction.response.edit_message())

    async def _send_first(self, message: Message) -> None:
        is_private = await self._acknowledge(self._post_callback(message))
        if is_private is None:
            await self._edit_original(message)
        elif is_private and not message.private:
            await self._own_up(message)

    async def _post_callback(self, message: Message) -> bool:
        """Send a first answer, and return whether Discord made it private."""
        interaction = self.interaction
        if message.files or message.private or not interaction.is_guild_integration():
            return (await interaction.response.send_message(**payloads.for_sending(message))).is_ephemeral()
        await internals.post_callback(interaction, payloads.as_callback(message))  # the path of nearly every roll
        return False

    async def _follow_up(self, message: Message) -> None:
        if self._thinking_privately is not None:  # who sees that message was fixed when it was promised
            self._thinking_privately = None
            await self.interaction.delete_original_response()
        sent = await _unless_blocked(self.interaction.followup.send(wait=True, **payloads.for_sending(message)))
        self.edit_answer = sent.edit
        if sent.flags.ephemeral and not message.private:
            await self._own_up(message)

    async def _notify(self, message: Message) -> None:
        """Send the mentions of a message that was filled in by an edit, since that notifies nobody."""
        if message.pings and not (message.private or self._is_forced_private):
            with suppress(*UNDELIVERED):
                await self.interaction.followup.send(**payloads.for_sending(Message().pinging(message.pings)))

    async def _own_up(self, message: Message) -> None:
        """Say that a reply which was meant for everyone has been made private."""
        self._is_forced_private = True
        with suppress(*UNDELIVERED):
            await self.edit_answer(content=self.honest(message).content)

    async def _edit_original(self, message: Message) -> None:
        await _unless_blocked(self.interaction.edit_original_response(**payloads.for_editing(self.honest(message))))

    async def _acknowledge(self, callback: Awaitable[Any]) -> Any:
        """Return Discord's response to the first answer, or None if discord.py sent that twice and the first held."""
        try:
            response = await _unless_blocked(callback)
        except discord.HTTPException as error:
            if error.code == _EXPIRED:
                raise Expired from None
            if error.code != _ALREADY_ANSWERED:
                raise
            response = None
        self.is_acknowledged = True
        return response


async def _unless_blocked(request: Awaitable[T]) -> T:
    try:
        return await request
    except discord.HTTPException as error:
        if error.code in _BLOCKED:
            raise Blocked from None
        raise
