"""The purposes of rolls in a fight."""

from typing import Any

from bot.model.actors import ActorId
from bot.model.combat import Blow, Blows, Care, Defending
from bot.storage.codecs.results import given, request_data, request_from
from bot.storage.tables import Data
from core.combat.arms import Arms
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
    return {"health": health_data(state.health), "stunned_until": state.stunned_until, "out_until": state.out_until}


def state_from(data: Data) -> State:
    return State(health_from(data["health"]), data["stunned_until"], data["out_until"])


def combat_data(purpose: Blows | Defending | Care) -> Data:
    match purpose:
        case Blows():
            return {
                "blows": [_blow_data(blow) for blow in purpose.blows],
                "order": purpose.order and purpose.order._asdict(),
                "arms": purpose.wielder and [purpose.wielder, *purpose.arms],
                "unable": purpose.unable,
            }
        case Defending():
            defenders = list(map(actor_data, purpose.defenders))
            return {"defenders": defenders, "full": purpose.is_full, "unable": purpose.unable}
        case Care():
            treatment = purpose.treatment._asdict() | {"wound": purpose.treatment.wound.key}
            care = {"target": actor_data(purpose.target), "treatment": treatment, "veiled": purpose.is_veiled}
            return {"care": care | {"dealt": _dealt_data(purpose.dealt)}}


def combat_from(data: Data) -> Blows | Defending | Care | None:
    unable = tuple(data.get("unable", ()))
    if "blows" in data:
        wielder, *arms = data.get("arms", [""])
        order = Order(**data["order"]) if "order" in data else None
        return Blows(tuple(map(blow_from, data["blows"])), order, Arms(*arms), wielder, unable)
    if "defenders" in data:
        return Defending(tuple(map(actor_from, data["defenders"])), data.get("full", False), unable)
    if care := data.get("care"):
        found = care["treatment"]
        treatment = Treatment(**found | {"wound": Wound.keyed(found["wound"]), "faces": tuple(found["faces"])})
        return Care(actor_from(care["target"]), treatment, care["veiled"], _dealt_from(care["dealt"]))
    return None


def blow_from(data: Data) -> Blow:
    return Blow(
        target=actor_from(data["target"]),
        damage=data["damage"],
        resistance=data["resistance"],
        dealt=_dealt_from(data.get("dealt")),
        impact=Impact(**data.get("impact", {})),
        found=Wound.keyed(data.get("found", "unhurt")),
        is_veiled="veiled" in data,
        takes_points="takes_points" in data,
        takes_fate="takes_fate" in data,
        attacker=actor_from(data["attacker"]) if "attacker" in data else None,
        attack=data.get("attack"),
        terms=tuple(Term(*term) for term in data.get("terms", ())),
        waiting=tuple(map(request_from, data.get("waiting", ()))),
    )


def veil(data: Data) -> None:
    """Take out of a roll's data whatever its target keeps to itself as a GM's fighter, leaving totals."""
    for change in filter(None, (*data.get("blows", ()), data.get("care"))):
        if not change.get("veiled"):
            continue
        change.update(dict.fromkeys(change.keys() & {"dealt", "impact", "waiting", "treatment"}, WITHHELD))
        if (part := change.get("resistance")) is not None:
            data["results"][part] = {"shown": data["results"][part]["shown"], "dice": WITHHELD}


def _blow_data(blow: Blow) -> Data:
    parts = {"damage": blow.damage, "resistance": blow.resistance, "attack": blow.attack}
    return parts | given(
        {
            "target": actor_data(blow.target),
            "dealt": _dealt_data(blow.dealt),
            "impact": given(blow.impact._asdict()),
            "found": blow.found and blow.found.key,
            "veiled": blow.is_veiled,
            "takes_points": blow.takes_points,
            "takes_fate": blow.takes_fate,
            "attacker": blow.attacker and actor_data(blow.attacker),
            "terms": list(map(list, blow.terms)),
            "waiting": list(map(request_data, blow.waiting)),
        }
    )


def _dealt_data(dealt: Dealt | None) -> list[Data] | None:
    return list(map(state_data, dealt)) if dealt else None


def _dealt_from(data: Any) -> Dealt | None:
    return Dealt(*map(state_from, data)) if data else None
