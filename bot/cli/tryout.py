"""`opend6-bot try`: the real bot on simcord's model of Discord."""

import asyncio
import signal
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.app import build_bot
from bot.gateway.client import DiceBot
from bot.hosting.dice_art import draw_faces
from bot.hosting.emojis import provide_emojis
from bot.hosting.service import configure_logging
from bot.settings import Settings

_HINT = """\
Type /roll and press Tab. Type 4D+2, click it in the list that opens, and press Send.
Or press Attack on the tracker. "Viewing as" switches between two players, a newcomer with no sheet, and the GM.
Ctrl-C stops it, and nothing is kept."""


async def serve(seed: str, port: int, browser: bool) -> None:
    """Serve a channel with a GM, three players and a fight, until Ctrl-C."""
    configure_logging("WARNING")
    with TemporaryDirectory() as scratch:
        # Nothing but the seed is taken from the real settings, least of all the database.
        settings = Settings.model_construct(database_url=f"sqlite:///{Path(scratch) / 'try.db'}", opend6_seed=seed)
        bot = build_bot(settings)
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30) as env:
            env.backend.bot_user.name = "OpenD6"
            await provide_emojis(bot)
            guild = env.create_guild("The table")
            channel = guild.create_text_channel("table")
            manager = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
            gm = guild.add_member(env.create_user("GM"), roles=[manager])
            kira, tam, newcomer = (guild.add_member(env.create_user(name)) for name in ("Kira", "Tam", "Newcomer"))
            await _set_the_scene(channel, gm, {"Freight Pilot": kira, "Ship's Doctor": tam})
            viewers = [kira, tam, newcomer, gm]
            async with env.preview(
                channel, viewers=viewers, layout="channel", display="responsive", port=port, assets=_emoji_pictures(bot)
            ) as page:
                print(f"Open {page.url}\n{_HINT}", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                closed = asyncio.ensure_future(page.wait_closed())
                with suppress(NotImplementedError):
                    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
                await asyncio.wait([closed])


async def _set_the_scene(channel: Any, gm: Any, players: dict[str, Any]) -> None:
    """Play the opening through the bot's own commands: two characters, a roll, and a fight that has just begun."""
    for archetype, player in players.items():
        form = await player.slash(channel, "character new", name=player.user.name, archetype=archetype)
        text = form.modal["components"][0]["component"]["value"]
        preview = await player.submit_modal(form, {"text": text})
        await player.click(preview.response, label="Save")
    first, *_ = players.values()
    await first.slash(channel, "roll", dice="4D+2 vs 15 slice the door")
    await gm.slash(channel, "fight start")
    tracker = await gm.slash(channel, "fight add", name="Street Thug", count=3, together=True, dice="1")
    for player in players.values():
        await player.click(tracker.response, label="Join")


def _emoji_pictures(bot: DiceBot) -> dict[str, tuple[str, bytes]]:
    """simcord keeps an emoji's name but not its picture, so the page is given those by their addresses."""
    ids = {name: discord.PartialEmoji.from_str(emoji).id for name, emoji in bot.runtime.emojis.items()}
    return {f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", picture) for name, picture in draw_faces().items()}
