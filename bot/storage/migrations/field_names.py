"""Part of format 4: outcomes and fighters are stored under the names of their fields."""

from typing import Any

Data = dict[str, Any]

_OUTCOME_NAMES = {
    "dealt": "applied",
    "untimed": "is_untimed",
    "dropped": "is_dropped",
    "full": "is_full",
    "parry": "is_parry",
    "out": "is_out",
    "levels": "wound_levels",
    "passengers": "has_passengers",
}
_FIGHTER_NAMES = {"all_out": "is_all_out", "rolled_to_stay_conscious": "has_stood", "blows": "taken"}
_DEFENCE_NAMES = {"full": "is_full", "roll": "exchange", "parry": "is_parry"}


def exchange(data: Data) -> Data:
    return _renamed(data, {"order": "attack"}) | {"outcomes": list(map(_outcome, data["outcomes"]))}


def fighter(old: Data) -> Data:
    data = _renamed(old, _FIGHTER_NAMES)
    data["initiative_code"] = [data.pop("dice"), data.pop("pips")]
    data["is_foe"] = not data.pop("player")
    data["has_turn"] = not data.pop("no_turn", False)
    data["defences"] = [_renamed(defence, _DEFENCE_NAMES) for defence in data.get("defences", ())]
    data["used"] = [{"weapon": weapon, "skill": skill} for weapon, skill in data.get("used", ())]
    data["taken"] = list(map(_blow_taken, data.get("taken", ())))
    return data


def _outcome(old: Data) -> Data:
    data = _renamed(old, _OUTCOME_NAMES)
    data["type"] = data.pop("kind") if data["kind"] in ("blow", "casting", "grant", "guard") else "care"
    data["checks"] = [dict(zip(("part", "number", "against"), check, strict=True)) for check in data.get("checks", ())]
    if applied := data.get("applied"):
        lost = list(map(_lost, applied.get("lost", ())))
        data["applied"] = {"before": _state(applied["before"]), "after": _state(applied["after"]), "lost": lost}
    if data["type"] == "blow":
        data["impact"] = {
            "is_stun": data.pop("stun", False),
            "wound_levels": data.pop("wound_levels", None),
            "on_vehicle": data.pop("vehicle", False),
        }
        data["terms"] = [{"amount": amount, "name": name} for amount, name in data.get("terms", ())]
        data["waiting"] = list(map(_waiting, data.get("waiting", ())))
    return data


def _waiting(request: Data) -> Data:
    return {"name": request.pop("name"), "whose": request.pop("whose"), "request": request}


def _blow_taken(old: Data) -> Data:
    harm = {name: old[name] for name in ("injury", "body_points", "minutes_out")} | {"to_vehicle": old["vehicle"]}
    inherited = list(map(_lost, old.get("inherited", ())))
    return {
        "key": old["key"],
        "round": old["round"],
        "harm": harm,
        "before": _state(old["before"]),
        "inherited": inherited,
    }


def _lost(who: Data) -> Data:
    return {"effect": who.pop("effect"), "who": who}


def _state(old: Data) -> Data:
    return _renamed(old, {"stood": "has_stood"})


def _renamed(old: Data, names: dict[str, str]) -> Data:
    """Return data under new names, and without its nulls."""
    return {names.get(name, name): value for name, value in old.items() if value is not None}
