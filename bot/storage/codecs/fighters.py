"""A fighter's row holds only what no sheet does, so that wounds and points each have one home."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Row

from bot.model.actors import Sheet
from bot.storage.tables import Data
from core import Character, DieCode
from core.combat.fighter import Fighter
from core.sheets.formats import sheet_data, sheet_from


def fighter_row(fighter: Fighter) -> Data:
    data = {
        "name": fighter.name,
        "character": sheet_data(_not_on_a_sheet(fighter)),
        "dice": fighter.initiative_code.n,
        "pips": fighter.initiative_code.adj,
        "resistance": fighter.resistance,
        "player": fighter.player,
        "number": fighter.number,
        "initiative": fighter.initiative,
        "stunned_until": fighter.stunned_until,
    }
    return {"user_id": fighter.owner, "sheet": fighter.sheet, "data": data}


def fighter_from(row: Row[Any], sheet: Sheet | None) -> Fighter:
    """Return a fighter with the codes of their sheet. A player's character has yet to be replaced by theirs."""
    data = row.data
    character = sheet_from(data["character"])
    return Fighter(
        name=data["name"],
        character=replace(character, entries=sheet.character.entries) if sheet else character,
        initiative_code=DieCode(data["dice"], data["pips"]),
        resistance=data["resistance"],
        owner=row.user_id,
        player=data["player"],
        sheet=sheet.id if sheet else None,
        number=data["number"],
        initiative=data["initiative"],
        stunned_until=data["stunned_until"],
    )


def _not_on_a_sheet(fighter: Fighter) -> Character:
    if fighter.sheet and fighter.player:
        return Character(fighter.character.name)  # to tell when the sheet has been renamed
    entries = () if fighter.sheet else fighter.character.entries
    return replace(fighter.character, entries=entries, notes=(), unread=())
