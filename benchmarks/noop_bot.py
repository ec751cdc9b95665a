"""The floor for any discord.py bot: /roll answers a fixed embed with two buttons, on uvloop and orjson."""

import os

import discord
import uvloop
from discord import app_commands, ui


class Again(ui.DynamicItem[ui.Button[ui.View]], template=r"again:(?P<label>\w+)"):
    def __init__(self, label: str) -> None:
        super().__init__(ui.Button(label=label, custom_id=f"again:{label}"))


class Bot(discord.Client):
    async def setup_hook(self) -> None:
        await tree.sync()


bot = Bot(intents=discord.Intents(guilds=True), max_messages=None)
tree = app_commands.CommandTree(bot)


@tree.command(description="Roll dice")
async def roll(interaction: discord.Interaction, dice: str) -> None:
    view = ui.View(timeout=None).add_item(Again("Reroll")).add_item(Again("Details"))
    view.stop()
    embed = discord.Embed(title="1d20+5", description="[12] + 5 = **17**", colour=0x5865F2)
    await interaction.response.send_message(embed=embed, view=view)


if __name__ == "__main__":
    if "127.0.0.1" not in discord.http.Route.BASE:
        raise SystemExit("This runs only against the stand-in.")
    uvloop.run(bot.start(os.environ["DISCORD_TOKEN"]))
