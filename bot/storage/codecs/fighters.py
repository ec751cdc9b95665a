"""A fighter's row holds only what no sheet does, so that wounds and points each have one home."""

from dataclasses import replace

from bot.model.fights import Holder
from bot.model.ids import FightId
from bot.model.sheets import Sheet
from bot.storage.codecs.converter import converter
from bot.storage.codecs.remembering import remembered
from bot.storage.tables import Data
from core.combat.records import Fighter
from core.sheets.character import Character


def fighter_row(fighter: Fighter, holder: Holder) -> Data:
    own = replace(fighter, character=_not_on_a_sheet(fighter, holder), key=None, stun_timer=None)
    data = converter.unstructure(own)
    del data["fight"]  # which the fight's own row has
    return {"user_id": holder.user, "sheet": holder.sheet, "data": data}


def fighter_from(text: str, fight: FightId, sheet: Sheet | None) -> Fighter:
    """Return a fighter with the codes of their sheet. A player's character has yet to be replaced by theirs."""
    fighter = _fighter_in(text)
    if sheet and not fighter.is_foe:
        return replace(fighter, fight=fight, key=sheet.id, stun_timer=sheet.stunned_in)
    character = fighter.character
    if sheet:
        character = replace(character, entries=sheet.character.entries, powers=sheet.character.powers)
    return replace(fighter, fight=fight, character=character, stun_timer=fight if fighter.stunned_until else None)


@remembered
def _fighter_in(data: Data) -> Fighter:
    return converter.structure(data | {"fight": 0}, Fighter)


def _not_on_a_sheet(fighter: Fighter, holder: Holder) -> Character:
    if fighter.key:
        return Character(fighter.character.name)  # to tell when the sheet has been renamed
    own = replace(fighter.character, notes=(), unread=())
    return replace(own, entries=(), powers=()) if holder.sheet else own
