"""Put the bot together."""

import random
from importlib import import_module

from bot import dice_only
from bot.gateway.client import DiceBot
from bot.messages.actions import Action
from bot.settings import Settings
from bot.storage.database import USUAL_PATIENCE, Patience
from bot.ui import confirming

FEATURES = (
    "rolls",
    "simplify",
    "odds",
    "calls",
    "rules",
    "history",
    "characters",
    "campaigns",
    "combat",
    "fights",
    "powers",
    "undo",
    "privacy",
    "help",
)
"""The packages of `bot.features`. Each has a module `commands`, with a function `setup`."""


def build_bot(settings: Settings, rng: random.Random | None = None, patience: Patience = USUAL_PATIENCE) -> DiceBot:
    """Return a bot, not yet connected. A button id that is taken twice or has no handler fails here."""
    bot = DiceBot(settings, rng, patience)
    features = dice_only.FEATURES if settings.is_dice_only else FEATURES
    for feature in features:
        import_module(f"bot.features.{feature}.commands").setup(bot)  # only now, so that one left out is never loaded
    confirming.setup(bot)
    if settings.is_dice_only:
        dice_only.trim_commands(bot.tree)
    else:
        bot.presses.require(Action.__subclasses__())
    return bot
