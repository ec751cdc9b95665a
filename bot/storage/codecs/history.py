"""A roll's row as a line of history."""

from fractions import Fraction
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Row

from bot.model.history import PastResult, PastRoll
from bot.storage.codecs.exchanges import exchange_from
from bot.storage.codecs.results import condition_from, result_from, rules_from
from bot.storage.tables import Data
from core.combat.records import Care, Exchange
from core.notation.syntax import Condition
from core.notes import Note
from core.words import say


def past_roll_from(row: Row[Any]) -> PastRoll:
    """Read a row whose `data` is still text."""
    data = from_json(row.data)
    results = [_past_result(result) for result in data["results"]]
    if "outcomes" in data:
        _explain(exchange_from(row.id, data), results)
    return PastRoll(
        id=row.id,
        made=row.made,
        who=data.get("who", ""),
        typed="" if "veiled" in data["results"][0] else data.get("dice", ""),
        secret=None if row.revealed or row.visibility == "everyone" else row.visibility,
        seeded="seeded" in data,
        results=results,
        call=row.call_id,
        opposes=(data["opposes"][0], data["opposes"][1]) if "opposes" in data else None,
        opposed_by=data.get("opposed_by", []),
        is_taken_back=bool(row.taken_back),
    )


def _explain(exchange: Exchange, results: list[PastResult]) -> None:
    """Say what the rolls of a fight were for, and what harm they did."""
    first = exchange.outcomes[0]
    if exchange.power:
        results[0] = results[0]._replace(label=exchange.power)
    elif not exchange.blows:
        purpose = Note(first.kind if isinstance(first, Care) else "defence")
        results[0] = results[0]._replace(label=results[0].label or purpose)
    for verdict in exchange.blow_verdicts:
        blow = verdict.blow
        if blow.attack is not None:
            label = say("attack on {name}", name=blow.target.name)
            test = Condition(">=", verdict.difficulty)  # a reaction may have changed it
            results[blow.attack] = results[blow.attack]._replace(label=label, test=test)
        if blow.damage is not None and blow.resistance is not None:
            shown_at = blow.resistance if results[blow.damage].harm else blow.damage  # several may resist one roll
            results[shown_at] = results[shown_at]._replace(harm=verdict.harm)


def _past_result(data: Data) -> PastResult:
    result = _whole_result(data)
    if "veiled" in data:
        return result._replace(reading=say("hidden"), arithmetic="", faces=[], points=[])
    return result


def _whole_result(data: Data) -> PastResult:
    # Other dice have one total, and can be slow to replay.
    code = result_from(data) if "code" in data or "legend" in data else None
    return PastResult(
        reading=data["reading"],
        shown=data["shown"],
        totals=code.totals if code else (Fraction(data["shown"]),),
        rules=rules_from(data.get("rules", {})),
        label=data.get("label", ""),
        arithmetic=code.whole.request.arithmetic if code else "",
        faces=data.get("faces", []),
        points=data.get("points", []),
        test=condition_from(data.get("test")),
        is_other_side="other_side" in data,
    )
