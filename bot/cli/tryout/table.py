"""The people in `try`, and the opening that they play through the bot's own commands."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import discord
import simcord
from simcord.backend.serializers import user_payload

from bot import stock
from bot.cli.tryout.typed import read_command
from bot.features.characters.buttons import SaveImport
from bot.features.fights.buttons import JoinFight
from bot.gateway.client import DiceBot
from bot.gateway.errors import refusal
from bot.messages.actions import Action
from bot.messages.catalogues import ENGLISH, language_of
from bot.messages.words import speaking, tr
from bot.model.errors import Refused
from bot.model.house import AUTO
from core.sheets.formats import export_sheet

_ARCHETYPES = {"Kira": "Freight Pilot", "Tam": "Ship's Doctor"}


class _Staged(random.Random):
    """Dice that show given faces."""

    faces: Iterator[int]

    def randint(self, a: int, b: int) -> int:
        return next(self.faces)


class Table:
    def __init__(self, env: simcord.Env, bot: DiceBot) -> None:
        self.env = env
        self.bot = bot
        env.backend.bot_user.name = "OpenD6"
        guild = env.create_guild("The table")
        manager = guild.create_role("Game masters", permissions=discord.Permissions(manage_guild=True))
        self.channel = guild.create_text_channel("table")
        self.people = {name: guild.add_member(env.create_user(name)) for name in (*_ARCHETYPES, "Newcomer")}
        self.people["GM"] = guild.add_member(env.create_user("GM"), roles=[manager])
        self.language = ENGLISH
        self.welcome: int | None = None  # the message whose button starts a fight

    async def open(self, language: str) -> None:
        """Give two players a sheet, show the main job, and say what to type."""
        self.language = language_of(language)
        with self._unseen():
            for name, archetype in _ARCHETYPES.items():
                player = self.people[name]
                form: Any = await player.slash(self.channel, "character new", name=name, archetype=archetype)
                await self._save(player, form, form.modal["components"][0]["component"]["value"])
            if language != AUTO:  # simcord's people all have English
                await self.people["GM"].slash(self.channel, "rules set", language=language, scope="server")
        with speaking(self.language):
            await self._roll("Kira", tr("4D+2 vs 15 slice the door"), faces=(3, 2, 2, 6, 2))
            await self._roll("Tam", tr("4D+2 vs 15 jump the gap"), faces=(6, 5, 4, 1))
            await self.people["Kira"].slash(self.channel, "simplify", dice="7D")
            button: discord.ui.Button[Any] = discord.ui.Button(label=tr("Start a fight"), custom_id="try")
            words = _welcome()
        self.welcome = await self.say(words, view=discord.ui.View().add_item(button))

    async def start_fight(self) -> None:
        """Set both players against three thugs, and end on the tracker."""
        gm = self.people["GM"]
        with self._unseen():
            thug = export_sheet(replace(stock.foes()["street thug"], name="Thug"))
            await self._save(gm, await gm.slash(self.channel, "character import"), thug, as_foes=True)
            await gm.slash(self.channel, "fight end")
            await gm.slash(self.channel, "fight start")
            tracker: Any = await gm.slash(self.channel, "fight add", name="Thug", count=3, together=True, dice="1")
            for name in _ARCHETYPES:
                await _press(self.people[name], tracker.response, JoinFight)
        with speaking(self.language):
            words = tr("**A fight is on.** Press **Attack**, or type `/attack Thug 2 range: long`.")
        await self.say(words)
        await gm.slash(self.channel, "fight show")

    async def read_typed(self, person: Any, text: str) -> Any:
        """Return the command that someone has typed, ready to run. If there is none, give them a private hint."""
        with speaking(self.language):
            if not text.lstrip().startswith("/"):
                message = await person.send(self.channel, text)
                if "[[" in text:  # this page has no Apps menu
                    self._hint(
                        person, tr("In Discord, you would now pick **Roll this** from that message's Apps menu.")
                    )
                    return person.context_menu(self.channel, "Roll this", message)
            try:
                name, options = read_command(text, self.bot.tree, self.people)
            except Refused as hint:
                self._hint(person, refusal(hint))
                return None
        return person.slash(self.channel, name, **options)

    def _hint(self, person: Any, words: str) -> None:
        """Show some words to one person alone, as Discord's own box would."""
        backend = self.env.backend
        private = discord.MessageFlags(ephemeral=True).value
        to_them = {"id": str(backend.snowflake()), "type": 2, "user": user_payload(backend.get_user(person.id))}
        backend.create_message(
            self.channel.id, backend.bot_user.id, words, flags=private, interaction_metadata=to_them, broadcast=False
        )

    async def say(self, words: str, **parts: Any) -> int:
        """Post a plain message as the bot, and return its id."""
        return (await self.bot.get_partial_messageable(self.channel.id).send(words, **parts)).id

    async def _roll(self, name: str, dice: str, faces: tuple[int, ...]) -> None:
        runtime = self.bot.runtime
        fair = runtime.rng
        runtime.rng = staged = _Staged()
        staged.faces = iter(faces)
        await self.people[name].slash(self.channel, "roll", dice=dice)
        runtime.rng = fair

    async def _save(self, person: Any, form: Any, text: str, *, as_foes: bool = False) -> None:
        preview = await person.submit_modal(form, {"text": text})
        await _press(person, preview.response, SaveImport, at=int(as_foes))

    @contextmanager
    def _unseen(self) -> Iterator[None]:
        """Take away the messages of some setting-up, which would only be in a newcomer's way."""
        messages = self.env.backend.messages[self.channel.id]
        before = set(messages)
        yield
        for message in messages.keys() - before:
            self.env.backend.delete_message(self.channel.id, message)


def _welcome() -> str:
    lines = (
        tr("**Welcome! Type `/roll 4D+2` below, and press Enter.** Then try `/simplify 7D`, `/odds 4D+2` or `/help`."),
        tr("The examples above show a wild 6 (`!`), a wild 1 (`?`) and the shortcuts for 7D. Your dice are random."),
        tr('-# You are Kira. "Viewing as" makes you Tam, a newcomer with no sheet, or the GM. Nothing here is kept.'),
    )
    return "\n".join(lines)


async def _press(person: Any, message: Any, kind: type[Action], at: int = 0) -> None:
    """Press a button by what it does, since its label may be in any language."""
    ids = [control["custom_id"] for row in message.components for control in row["components"]]
    await person.click(message, custom_id=[one for one in ids if one.split(":")[1] == kind.id_name][at])
