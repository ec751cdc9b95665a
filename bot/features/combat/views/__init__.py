"""The cards of combat."""

from bot.features.combat.views.blows import blows_message
from bot.features.combat.views.defences import defence_message
from bot.features.combat.views.healing import care_message
from bot.features.combat.views.powers import cast_message, effect_message
from bot.messages.message import Message
from bot.messages.words import shared
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from core.combat.records import Care, Casting, Grant, Guard


@shared
def combat_message(roll: StoredRoll, emojis: Emojis) -> Message:
    match roll.exchange.outcomes[0]:
        case Guard():
            return defence_message(roll, emojis)
        case Casting() as casting:
            return cast_message(roll, casting, emojis)
        case Grant():
            return effect_message(roll)
        case Care() as care:
            return care_message(roll, care, emojis)
    return blows_message(roll, emojis)
