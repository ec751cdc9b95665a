"""Put the bot together."""

import random

from bot.features import powers, rules
from bot.features.calls import commands as calls
from bot.features.campaigns import commands as campaigns
from bot.features.characters import commands as characters
from bot.features.combat import commands as combat
from bot.features.fights import commands as fights
from bot.features.help import commands as help
from bot.features.history import commands as history
from bot.features.odds import commands as odds
from bot.features.privacy import commands as privacy
from bot.features.rolls import commands as rolls
from bot.features.simplify import commands as simplify
from bot.gateway.client import DiceBot
from bot.messages.actions import Action
from bot.settings import Settings
from bot.storage.database import USUAL_PATIENCE, Patience
from bot.ui import confirming

FEATURES = (
    rolls,
    simplify,
    odds,
    calls,
    rules,
    history,
    characters,
    campaigns,
    combat,
    fights,
    powers,
    privacy,
    help,
    confirming,
)


def build_bot(settings: Settings, rng: random.Random | None = None, patience: Patience = USUAL_PATIENCE) -> DiceBot:
    """Return a bot, not yet connected. A button id that is taken twice or has no handler fails here."""
    bot = DiceBot(settings, rng, patience)
    for feature in FEATURES:
        feature.setup(bot)
    bot.presses.require(Action.__subclasses__())
    return bot
