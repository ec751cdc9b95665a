"""Rolls and calls."""

from typing import Any

from sqlalchemy import Row

from bot.model.ids import CallId
from bot.model.rolls import Answer, Ask, Call, Opposition, StoredRoll
from bot.storage.codecs.converter import converter
from bot.storage.codecs.exchanges import exchange_data, exchange_from
from bot.storage.codecs.results import (
    condition_data,
    condition_from,
    given,
    result_data,
    result_from,
    rules_data,
    rules_from,
)
from bot.storage.tables import Data
from core.notation.requests import NO_OPTIONS, Options
from core.play.luck import tally


def roll_row(roll: StoredRoll) -> Data:
    data = {
        **exchange_data(roll.exchange),
        "dice": roll.ask.dice,
        "options": None if roll.ask.options == NO_OPTIONS else converter.unstructure(roll.ask.options),
        "as": roll.ask.sheet,
        "source": roll.ask.source,
        "seeded": roll.seeded,
        "opposed_by": roll.opposed_by,
        "person": roll.person,
        **_answers_data(roll.answers),
    }
    return {
        "id": roll.id,
        "made": roll.made,
        "place": roll.place,
        "channel": roll.channel,
        "user_id": roll.user,
        "call_id": roll.answers.call if isinstance(roll.answers, Answer) else None,
        "visibility": roll.ask.visibility,
        "revealed": roll.revealed,
        "tally": tally(roll.results),
        "is_effect": not roll.exchange.rolls or None,
        "wielder": roll.exchange.wielder or None,
        "data": given(data) | {"results": data["results"]},
    }


def roll_from(row: Row[Any]) -> StoredRoll:
    data = row.data
    ask = Ask(
        dice=data.get("dice", ""),
        options=converter.structure(data["options"], Options) if "options" in data else NO_OPTIONS,
        visibility=row.visibility,
        sheet=data.get("as", ""),
        source=data.get("source", 0),
    )
    return StoredRoll(
        id=row.id,
        made=row.made,
        place=row.place,
        channel=row.channel,
        user=row.user_id,
        ask=ask,
        exchange=exchange_from(row.id, data),
        answers=_answers_from(data, row.call_id),
        seeded=data.get("seeded", False),
        revealed=row.revealed,
        opposed_by=tuple(data.get("opposed_by", ())),
        person=data.get("person", ""),
        is_taken_back=bool(row.taken_back),
    )


def call_row(call: Call) -> Data:
    data = {
        "who": call.who,
        "dice": call.dice,
        "label": call.label,
        "hidden": call.hidden,
        "revealed": call.revealed,
        "version": call.version,
        "forgotten": call.forgotten,
        "rules": rules_data(call.rules),
        "test": condition_data(call.test),
        "rival": call.rival and result_data(call.rival),
    }
    return {"id": call.id, "made": call.made, "channel": call.channel, "user_id": call.user, "data": data}


def call_from(row: Row[Any], answers: tuple[StoredRoll, ...]) -> Call:
    data = row.data
    return Call(
        id=row.id,
        made=row.made,
        channel=row.channel,
        user=row.user_id,
        who=data["who"],
        dice=data["dice"],
        rules=rules_from(data["rules"]),
        label=data["label"],
        test=condition_from(data["test"]),
        rival=result_from(data["rival"]) if data.get("rival") else None,
        hidden=data["hidden"],
        revealed=data["revealed"],
        version=data["version"],
        answers=answers,
        forgotten=tuple(data.get("forgotten", ())),
    )


def _answers_data(answers: Answer | Opposition | None) -> Data:
    if isinstance(answers, Opposition):
        return {"opposes": (answers.roll, answers.part), "in_its_message": answers.in_its_message}
    return {"call_version": answers.version} if answers else {}


def _answers_from(data: Data, call: CallId | None) -> Answer | Opposition | None:
    if "opposes" in data:
        return Opposition(roll=data["opposes"][0], part=data["opposes"][1], in_its_message="in_its_message" in data)
    return Answer(call, data.get("call_version", 0)) if call else None
