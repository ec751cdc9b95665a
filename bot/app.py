"""Put the bot together."""

import random
from typing import Any

from discord import app_commands

from bot.client import DiceBot
from bot.commands import (
    after_the_roll,  # noqa: F401 (such modules hold only buttons, which register on import)
    call,
    character,
    damage,
    fight,
    help,
    history,
    odds,
    oppose,  # noqa: F401
    privacy,
    roll,
    rules,
    secret_rolls,  # noqa: F401
    simplify,
    wounding,  # noqa: F401
)
from bot.settings import Settings

COMMANDS: list[app_commands.Command[Any, ..., Any] | app_commands.Group] = [
    roll.roll,
    simplify.simplify,
    simplify.table,
    odds.odds,
    call.call,
    rules.group,
    history.show_history,
    history.luck,
    character.group,
    damage.damage,
    fight.group,
    privacy.group,
    help.show_help,
]


def build_bot(settings: Settings, rng: random.Random | None = None) -> DiceBot:
    """Return a bot with every command, not yet connected."""
    bot = DiceBot(settings, rng)
    for command in COMMANDS:
        bot.tree.add_command(command)
    return bot
