"""A fighter's row holds only what no sheet does, so that wounds and points each have one home."""

from dataclasses import replace

from bot.model.fights import Holder
from bot.model.ids import FightId
from bot.model.sheets import Sheet
from bot.storage.codecs.exchanges import lost_data, lost_from, state_data, state_from
from bot.storage.codecs.remembering import remembered
from bot.storage.codecs.results import given
from bot.storage.tables import Data
from core.combat.records import Arms, Defence, Fighter, Taken
from core.d6.die_code import DieCode
from core.health.damage_tables import Harm
from core.health.wounds import Wound
from core.sheets.character import Character
from core.sheets.formats import sheet_data, sheet_from

_DEFENCE = ("total", "full", "roll", "round", "parry", "pilot")


def fighter_row(fighter: Fighter, holder: Holder) -> Data:
    data = {
        "name": fighter.name,
        "character": sheet_data(_not_on_a_sheet(fighter, holder)),
        "dice": fighter.initiative_code.n,
        "pips": fighter.initiative_code.adj,
        "resistance": fighter.resistance,
        "player": not fighter.is_foe,
        "number": fighter.number,
        "initiative": fighter.initiative,
        "stunned_until": fighter.stunned_until,
    }
    rarer = {
        "group": fighter.group,
        "defences": [dict(zip(_DEFENCE, defence, strict=True)) for defence in fighter.defences],
        "all_out": fighter.is_all_out,
        "aboard": fighter.aboard,
        "no_turn": not fighter.has_turn,
        "actions": fighter.actions,
        "out_until": fighter.out_until,
        "dying_since": fighter.dying_since,
        "rolled_to_stay_conscious": fighter.has_stood,
        "blows": list(map(_taken_data, fighter.taken)),
        "used": [(arms.weapon, arms.skill) for arms in fighter.used],
    }
    return {"user_id": holder.user, "sheet": holder.sheet, "data": data | given(rarer)}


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
    return Fighter(
        name=data["name"],
        character=sheet_from(data["character"]),
        is_foe=not data["player"],
        used=tuple(Arms(weapon, skill) for weapon, skill in data.get("used", ())),
        fight=0,  # the row does not have it
        number=data["number"],
        initiative_code=DieCode(data["dice"], data["pips"]),
        initiative=data["initiative"],
        group=data.get("group"),
        resistance=data["resistance"],
        defences=tuple([Defence(*map(defence.get, _DEFENCE)) for defence in data.get("defences", ())]),
        is_all_out="all_out" in data,
        aboard=data.get("aboard"),
        has_turn="no_turn" not in data,
        actions=data.get("actions", 1),
        stunned_until=data["stunned_until"],
        out_until=data.get("out_until"),
        dying_since=data.get("dying_since"),
        has_stood="rolled_to_stay_conscious" in data,
        taken=tuple(map(_taken_from, data.get("blows", ()))),
    )


def _not_on_a_sheet(fighter: Fighter, holder: Holder) -> Character:
    if fighter.key:
        return Character(fighter.character.name)  # to tell when the sheet has been renamed
    own = replace(fighter.character, notes=(), unread=())
    return replace(own, entries=(), powers=()) if holder.sheet else own


def _taken_data(blow: Taken) -> Data:
    return {
        "key": blow.key,
        "round": blow.round,
        "injury": blow.harm.injury.key,
        "body_points": blow.harm.body_points,
        "minutes_out": blow.harm.minutes_out,
        "vehicle": blow.harm.to_vehicle,
        "before": state_data(blow.before),
    } | given({"inherited": lost_data(blow.inherited)})


def _taken_from(data: Data) -> Taken:
    harm = Harm(Wound.keyed(data["injury"]), data["body_points"], data["minutes_out"], data["vehicle"])
    return Taken(data["key"], data["round"], harm, state_from(data["before"]), lost_from(data.get("inherited", ())))
