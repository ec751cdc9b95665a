"""The purposes of rolls in a fight."""

from bot.model.actors import ActorId
from bot.model.combat import Blow, Blows, Care, Defending
from bot.storage.codecs.results import given, request_data, request_from
from bot.storage.tables import Data
from core.combat.attacks import Order
from core.combat.blows import Dealt
from core.combat.defence import Term
from core.combat.fighter import State
from core.combat.healing import Treatment
from core.health.impact import Impact
from core.health.wounds import Wound
from core.sheets.formats import health_data, health_from

WITHHELD = "withheld, since it is a GM's fighter's"


def actor_data(actor: ActorId) -> Data:
    return {"who": actor.name, "sheet": actor.sheet, "fight": actor.fight, "fighter": actor.fighter}


def actor_from(data: Data) -> ActorId:
    return ActorId(data.get("who", ""), sheet=data.get("sheet"), fight=data.get("fight"), fighter=data.get("fighter"))


def state_data(state: State) -> Data:
    clocks = {"stunned_until": state.stunned_until, "out_until": state.out_until, "dying_since": state.dying_since}
    return {"health": health_data(state.health)} | given(clocks)


def state_from(data: Data) -> State:
    return State(
        health=health_from(data["health"]),
        stunned_until=data.get("stunned_until"),
        out_until=data.get("out_until"),
        dying_since=data.get("dying_since"),
    )


def combat_data(purpose: Blows | Defending | Care) -> Data:
    match purpose:
        case Blows():
            return {
                "blows": [_blow_data(blow) for blow in purpose.blows],
                "order": purpose.order and _order_data(purpose.order),
                "wielder": purpose.wielder,
                "unable": purpose.unable,
            }
        case Defending():
            defenders = list(map(actor_data, purpose.defenders))
            return {"defenders": defenders, "full": purpose.is_full, "unable": purpose.unable}
        case Care():
            return {"care": _care_data(purpose)}


def combat_from(data: Data) -> Blows | Defending | Care | None:
    unable = tuple(data.get("unable", ()))
    if "blows" in data:
        order = order_from(data["order"]) if "order" in data else None
        return Blows(tuple(map(blow_from, data["blows"])), order, data.get("wielder", ""), unable)
    if "defenders" in data:
        return Defending(tuple(map(actor_from, data["defenders"])), data.get("full", False), unable)
    return _care_from(data["care"]) if "care" in data else None


def order_from(data: Data) -> Order:
    return Order(
        target=data["target"],
        weapon=data["weapon"],
        skill=data["skill"],
        range=data["range"],
        cover=data["cover"],
        modifier=data["modifier"],
        bonus=data["bonus"],
        actions=data["actions"],
        stun=data["stun"],
        fate=data["fate"],
        attacker=data["as"],
        resistance=data["resistance"],
    )


def blow_from(data: Data) -> Blow:
    return Blow(
        target=actor_from(data["target"]),
        damage=data["damage"],
        resistance=data["resistance"],
        dealt=_dealt_from(data.get("dealt")),
        impact=Impact(is_stun="stun" in data, wound_levels=data.get("levels"), on_vehicle="vehicle" in data),
        found=Wound.keyed(data.get("found", "unhurt")),
        is_veiled="veiled" in data,
        takes_points="takes_points" in data,
        takes_fate="takes_fate" in data,
        attacker=actor_from(data["attacker"]) if "attacker" in data else None,
        attack=data.get("attack"),
        terms=tuple(Term(amount=amount, name=name) for amount, name in data.get("terms", ())),
        waiting=tuple(map(request_from, data.get("waiting", ()))),
    )


def veil(data: Data) -> None:
    """Take out of a roll's data whatever its target keeps to itself as a GM's fighter, leaving totals."""
    for change in filter(None, (*data.get("blows", ()), data.get("care"))):
        if not change.get("veiled"):
            continue
        change.update(dict.fromkeys(change.keys() & {"dealt", "levels", "waiting"}, WITHHELD))
        if (part := change.get("resistance")) is not None:
            data["results"][part] = {"shown": data["results"][part]["shown"], "dice": WITHHELD}


def _blow_data(blow: Blow) -> Data:
    parts = {"damage": blow.damage, "resistance": blow.resistance, "attack": blow.attack}
    return parts | given(
        {
            "target": actor_data(blow.target),
            "dealt": _dealt_data(blow.dealt),
            "stun": blow.impact.is_stun,
            "levels": blow.impact.wound_levels,
            "vehicle": blow.impact.on_vehicle,
            "found": blow.found and blow.found.key,
            "veiled": blow.is_veiled,
            "takes_points": blow.takes_points,
            "takes_fate": blow.takes_fate,
            "attacker": blow.attacker and actor_data(blow.attacker),
            "terms": [(term.amount, term.name) for term in blow.terms],
            "waiting": list(map(request_data, blow.waiting)),
        }
    )


def _order_data(order: Order) -> Data:
    return {
        "target": order.target,
        "weapon": order.weapon,
        "skill": order.skill,
        "range": order.range,
        "cover": order.cover,
        "modifier": order.modifier,
        "bonus": order.bonus,
        "actions": order.actions,
        "stun": order.stun,
        "fate": order.fate,
        "as": order.attacker,
        "resistance": order.resistance,
    }


def _care_data(care: Care) -> Data:
    return {
        "target": actor_data(care.target),
        "kind": care.treatment.kind,
        "found": care.treatment.wound.key,
        "out": care.treatment.is_out,
        "levels": care.treatment.wound_levels,
        "faces": care.treatment.faces,
        "veiled": care.is_veiled,
        "dealt": _dealt_data(care.dealt),
    }


def _care_from(data: Data) -> Care:
    treatment = Treatment(
        kind=data["kind"],
        wound=Wound.keyed(data["found"]),
        is_out=data["out"],
        wound_levels=data["levels"],
        faces=tuple(data["faces"]),
    )
    return Care(actor_from(data["target"]), treatment, is_veiled=data["veiled"], dealt=_dealt_from(data["dealt"]))


def _dealt_data(dealt: Dealt | None) -> Data | None:
    return {"before": state_data(dealt.before), "after": state_data(dealt.after)} if dealt else None


def _dealt_from(data: Data | None) -> Dealt | None:
    return Dealt(before=state_from(data["before"]), after=state_from(data["after"])) if data else None
