"""A roll's row as a line of history."""

from fractions import Fraction
from typing import Any

import orjson
from sqlalchemy import Row

from bot.model.cost import charge
from bot.model.history import PastResult, PastRoll
from bot.storage.codecs.results import condition_from, result_from, rules_from
from bot.storage.tables import Data
from core.health.tables import damage_table


def past_roll_from(row: Row[Any]) -> PastRoll:
    """Read a row whose `data` is still text."""
    charge(size=len(row.data))
    data = orjson.loads(row.data)
    results = [_past_result(result) for result in data["results"]]
    if blow := data.get("blow"):
        damage = results[blow["damage"]]
        harm = damage_table(damage.rules).harm(damage.totals[0], results[blow["resistance"]].totals[0])
        results[blow["damage"]] = damage._replace(harm=harm)
    return PastRoll(
        id=row.id,
        made=row.made,
        who=data.get("who", ""),
        typed=data.get("dice", ""),
        secret=None if row.revealed or row.visibility == "everyone" else row.visibility,
        seeded="seeded" in data,
        results=results,
        call=row.call_id,
        opposes=(data["opposes"][0], data["opposes"][1]) if "opposes" in data else None,
        opposed_by=data.get("opposed_by", []),
    )


def _past_result(data: Data) -> PastResult:
    code = result_from(data) if "code" in data else None  # other dice have one total, and can be slow to replay
    return PastResult(
        reading=data["reading"],
        shown=data["shown"],
        totals=code.totals if code else (Fraction(data["shown"]),),
        rules=rules_from(data.get("rules", {})),
        label=data.get("label", ""),
        arithmetic=code.request.arithmetic if code else "",
        faces=data.get("faces", []),
        points=data.get("points", []),
        test=condition_from(data.get("test")),
        is_other_side="other_side" in data,
    )
