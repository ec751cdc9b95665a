"""The cards of combat. The numbers of a GM's fighter are in them only for a GM who is `peeking`."""

from bot.features.combat.views.blows import blows_message
from bot.features.combat.views.defences import defence_message
from bot.features.combat.views.healing import care_message
from bot.messages.message import Message
from bot.model.combat import Blows, Care, Defending
from bot.model.errors import Gone
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis


def is_combat(roll: StoredRoll) -> bool:
    return isinstance(roll.purpose, Blows | Defending | Care)


def combat_message(roll: StoredRoll, emojis: Emojis, *, peeking: bool = False) -> Message:
    match roll.purpose:
        case Blows():
            return blows_message(roll, emojis, peeking=peeking)
        case Defending() as defending:
            return defence_message(roll, defending, emojis, peeking=peeking)
        case Care() as care:
            return care_message(roll, care, emojis, peeking=peeking)
    raise Gone
