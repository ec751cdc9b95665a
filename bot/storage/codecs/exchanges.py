"""An exchange: its named rolls and their outcomes."""

from collections.abc import Sequence
from typing import Any

from bot.storage.codecs.results import given, request_data, request_from, result_data, result_from
from bot.storage.tables import Data
from core.combat.records import (
    ActorId,
    Applied,
    Attack,
    Blow,
    Care,
    Casting,
    Check,
    Exchange,
    Grant,
    Guard,
    Lost,
    NamedRoll,
    Outcome,
    State,
    Term,
    Waiting,
)
from core.d6.die_code import DieCode
from core.health.impact import Impact
from core.health.wounds import Wound
from core.notes import note_data, note_from
from core.sheets.formats import effect_data, effect_from, health_data, health_from

WITHHELD = "withheld, since it is a foe's"


def exchange_data(exchange: Exchange) -> Data:
    data = actor_data(exchange.by)
    if not exchange.outcomes:
        return data | {"results": [result_data(roll.result) for roll in exchange.rolls]}
    data |= {
        "results": [result_data(result) | _naming(name, whose) for name, whose, result in exchange.rolls],
        "outcomes": list(map(_outcome_data, exchange.outcomes)),
        "order": exchange.attack and exchange.attack._asdict(),
        "wielder": exchange.wielder,
        "unable": exchange.unable,
        "power": exchange.power,
        "has_text": exchange.has_text,
        "round": exchange.round,
        "aimed_at": exchange.aimed_at,
    }
    return given(data) | {"results": data["results"]}


def exchange_from(key: int, data: Data) -> Exchange:
    by = actor_from(data)
    if "outcomes" not in data:
        return Exchange.of_plain_rolls(key, by, list(map(result_from, data["results"])))
    return Exchange(
        key=key,
        by=by,
        rolls=tuple(NamedRoll(*_named(one), result_from(one)) for one in data["results"]),
        outcomes=tuple(map(_outcome_from, data["outcomes"])),
        attack=Attack(**data["order"]) if "order" in data else None,
        wielder=data.get("wielder", ""),
        unable=tuple(data.get("unable", ())),
        power=data.get("power", ""),
        has_text="has_text" in data,
        round=data.get("round", 0),
        aimed_at=tuple(data.get("aimed_at", ())),
    )


def actor_data(actor: ActorId) -> Data:
    return given(
        {"who": actor.name, "sheet": actor.key, "fight": actor.fight, "fighter": actor.number, "foe": actor.is_foe}
    )


def actor_from(data: Data) -> ActorId:
    return ActorId(data.get("who", ""), data.get("sheet"), data.get("fight"), data.get("fighter"), "foe" in data)


def state_data(state: State) -> Data:
    clocks = {"stunned_until": state.stunned_until, "out_until": state.out_until, "dying_since": state.dying_since}
    return {"health": health_data(state.health)} | given(clocks | {"stood": state.has_stood})


def state_from(data: Data) -> State:
    stunned_until, out_until, dying_since = map(data.get, ("stunned_until", "out_until", "dying_since"))
    return State(health_from(data["health"]), stunned_until, out_until, dying_since, "stood" in data)


def lost_data(lost: Sequence[Lost]) -> list[Data]:
    return [actor_data(who) | {"effect": effect_data(effect)} for who, effect in lost]


def lost_from(data: Sequence[Data]) -> tuple[Lost, ...]:
    return tuple([Lost(actor_from(one), effect_from(one["effect"])) for one in data])


def veil(data: Data) -> None:
    """Take out of a roll's data all that belongs to a foe whom it was aimed at, but for their totals."""
    for outcome in data.get("outcomes", ()):
        if "foe" in outcome["target"] and outcome["kind"] != "guard":
            outcome.update(dict.fromkeys(outcome.keys() & {"dealt", "levels", "waiting"}, WITHHELD))
    for at, result in enumerate(data["results"]):
        if "veiled" in result and (
            result.get("name") in ("resistance", "opposition", "dodge", "parry") or "foe" not in data
        ):
            data["results"][at] = {"shown": result["shown"], "dice": WITHHELD}


def _naming(name: str, whose: ActorId) -> Data:
    return {"name": name, "whose": actor_data(whose)}


def _named(data: Data) -> tuple[Any, ActorId]:
    return data["name"], actor_from(data["whose"])


def _outcome_data(outcome: Outcome) -> Data:
    applied = outcome.applied
    dealt = applied and given(
        {"before": state_data(applied.before), "after": state_data(applied.after), "lost": lost_data(applied.lost)}
    )
    data = {"target": actor_data(outcome.target), "dealt": dealt} | given({"checks": list(map(list, outcome.checks))})
    if isinstance(outcome, Casting):
        return data | {"kind": "casting"}
    if isinstance(outcome, Grant):
        keeper = outcome.keeper and actor_data(outcome.keeper)
        flags = {"at_once": outcome.at_once, "untimed": outcome.is_untimed, "dropped": outcome.is_dropped}
        more = given(flags | {"keeper": keeper, "round": outcome.round})
        return data | more | {"kind": "grant", "effects": list(map(effect_data, outcome.effects))}
    if isinstance(outcome, Guard):
        return (
            data
            | {"kind": "guard", "part": outcome.part, "full": outcome.is_full}
            | given({"parry": outcome.is_parry, "replaced": outcome.replaced})
        )
    if isinstance(outcome, Care):
        found = {"found": outcome.found.key, "out": outcome.is_out, "levels": outcome.wound_levels}
        return data | found | {"kind": outcome.kind, "faces": outcome.faces}
    assert isinstance(outcome, Blow)
    parts = {"attack": outcome.attack, "damage": outcome.damage, "resistance": outcome.resistance}
    return data | {"kind": "blow"} | parts | given(_blow_data(outcome))


def _blow_data(blow: Blow) -> Data:
    return {
        "stun": blow.impact.is_stun,
        "levels": blow.impact.wound_levels,
        "vehicle": blow.impact.on_vehicle,
        "found": blow.found and blow.found.key,
        "takes_points": blow.takes_points,
        "takes_fate": blow.takes_fate,
        "reaction": blow.reaction,
        "defence": blow.defence,
        "marker": blow.marker,
        "scale": blow.scale and [blow.scale.n, blow.scale.adj],
        "passengers": blow.has_passengers,
        "attacker": blow.attacker and actor_data(blow.attacker),
        "terms": [(term.amount, note_data(term.name)) for term in blow.terms],
        "waiting": [request_data(request) | _naming(name, whose) for name, whose, request in blow.waiting],
    }


def _outcome_from(data: Data) -> Outcome:
    target = actor_from(data["target"])
    dealt = data.get("dealt")
    applied = dealt and Applied(
        state_from(dealt["before"]), state_from(dealt["after"]), lost_from(dealt.get("lost", ()))
    )
    checks = tuple([Check(*check) for check in data.get("checks", ())])
    if data["kind"] == "casting":
        return Casting(target=target, checks=checks)
    if data["kind"] == "grant":
        return Grant(
            target=target,
            applied=applied,
            checks=checks,
            effects=tuple(map(effect_from, data["effects"])),
            round=data.get("round", 0),
            at_once="at_once" in data,
            keeper=actor_from(data["keeper"]) if "keeper" in data else None,
            is_untimed="untimed" in data,
            is_dropped="dropped" in data,
        )
    found = Wound.keyed(data.get("found", "unhurt"))
    if data["kind"] == "guard":
        return Guard(
            target=target,
            part=data["part"],
            is_full=data["full"],
            is_parry="parry" in data,
            replaced=data.get("replaced"),
        )
    if data["kind"] != "blow":
        return Care(
            target=target,
            applied=applied,
            kind=data["kind"],
            found=found,
            is_out=data["out"],
            wound_levels=data["levels"],
            faces=tuple(data["faces"]),
        )
    return Blow(
        target=target,
        applied=applied,
        checks=checks,
        attacker=actor_from(data["attacker"]) if "attacker" in data else None,
        attack=data.get("attack"),
        damage=data["damage"],
        resistance=data["resistance"],
        waiting=tuple(Waiting(*_named(one), request_from(one)) for one in data.get("waiting", ())),
        terms=tuple(Term(amount, note_from(name)) for amount, name in data.get("terms", ())),
        impact=Impact(is_stun="stun" in data, wound_levels=data.get("levels"), on_vehicle="vehicle" in data),
        found=found,
        takes_points="takes_points" in data,
        takes_fate="takes_fate" in data,
        reaction=data.get("reaction"),
        defence=data.get("defence"),
        marker=data.get("marker", ""),
        has_passengers="passengers" in data,
        scale=DieCode(*data.get("scale", (0, 0))),
    )
