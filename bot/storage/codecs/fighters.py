"""A fighter's row holds only what no sheet does, so that wounds and points each have one home."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Row

from bot.model.actors import Sheet
from bot.storage.codecs.combat import state_data, state_from
from bot.storage.codecs.results import given
from bot.storage.tables import Data
from core import Character, DieCode
from core.combat.fighter import Condition, Defence, Fighter, Stance, Taken
from core.health.damage_tables import Harm
from core.health.wounds import Wound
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
    defence = fighter.stance.defence
    data |= given(
        {
            "group": fighter.group,
            "defence": defence and {"total": defence.total, "full": defence.is_full, "roll": defence.roll},
            "actions": fighter.stance.actions,
            "conditions": [(c.name, c.code.n, c.code.adj, c.until) for c in fighter.conditions],
            "out_until": fighter.out_until,
            "dying_since": fighter.dying_since,
            "rolled_to_stay_conscious": fighter.rolled_to_stay_conscious,
            "blows": list(map(_taken_data, fighter.blows)),
        }
    )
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
        group=data.get("group"),
        stance=Stance(defence=_defence_from(data.get("defence")), actions=data.get("actions", 1)),
        conditions=tuple(Condition(name, DieCode(*code), until) for name, *code, until in data.get("conditions", ())),
        out_until=data.get("out_until"),
        dying_since=data.get("dying_since"),
        rolled_to_stay_conscious="rolled_to_stay_conscious" in data,
        blows=tuple(map(_taken_from, data.get("blows", ()))),
    )


def _not_on_a_sheet(fighter: Fighter) -> Character:
    if fighter.sheet and fighter.player:
        return Character(fighter.character.name)  # to tell when the sheet has been renamed
    entries = () if fighter.sheet else fighter.character.entries
    return replace(fighter.character, entries=entries, notes=(), unread=())


def _defence_from(data: Data | None) -> Defence | None:
    return Defence(total=data["total"], is_full=data["full"], roll=data["roll"]) if data else None


def _taken_data(blow: Taken) -> Data:
    return {
        "key": blow.key,
        "round": blow.round,
        "injury": blow.harm.injury.key,
        "body_points": blow.harm.body_points,
        "minutes_out": blow.harm.minutes_out,
        "vehicle": blow.harm.to_vehicle,
        "before": state_data(blow.before),
    }


def _taken_from(data: Data) -> Taken:
    harm = Harm(
        injury=Wound.keyed(data["injury"]),
        body_points=data["body_points"],
        minutes_out=data["minutes_out"],
        to_vehicle=data["vehicle"],
    )
    return Taken(key=data["key"], round=data["round"], harm=harm, before=state_from(data["before"]))
