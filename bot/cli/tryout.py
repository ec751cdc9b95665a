"""`opend6-bot try`: the real bot on simcord's model of Discord."""

import asyncio
import signal
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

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
"Viewing as" switches between the GM and two players. Ctrl-C stops it, and nothing is kept."""


async def serve(seed: str, port: int, browser: bool) -> None:
    """Serve a channel with a GM, two players and some rolls, until Ctrl-C."""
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
            kira, tam = (guild.add_member(env.create_user(name)) for name in ("Kira", "Tam"))
            await tam.slash(channel, "simplify", dice="7D")
            await tam.slash(channel, "roll", dice="2d20kh1+3")
            await kira.slash(channel, "roll", dice="4D+2 vs 15 slice the door")
            viewers = [kira, tam, gm]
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


def _emoji_pictures(bot: DiceBot) -> dict[str, tuple[str, bytes]]:
    """simcord keeps an emoji's name but not its picture, so the page is given those by their addresses."""
    ids = {name: discord.PartialEmoji.from_str(emoji).id for name, emoji in bot.runtime.emojis.items()}
    return {f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", picture) for name, picture in draw_faces().items()}
