"""Turn the engine's records into data for JSON, and back.

A record is stored under the names of its fields, less those at their defaults. So neither a name nor a default may
change without a migration, and `tests/storage/stored-fields.txt` holds them. A new field only needs a default.
"""

from typing import Any

from cattrs import Converter, override
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory

from bot.storage.codecs.results import request_data, request_from, result_data, result_from
from bot.storage.tables import Data
from core import Character, DieCode
from core.combat.records import ActorId, Blow, Care, Casting, Grant, Guard, NamedRoll, Outcome
from core.health.wounds import Wound
from core.notation.requests import Request
from core.notes import Note, note_data, note_from
from core.sheets.formats import sheet_data, sheet_from

OUTCOMES: dict[str, type[Outcome]] = {"blow": Blow, "care": Care, "casting": Casting, "grant": Grant, "guard": Guard}
_TYPE_NAMES = {kind: name for name, kind in OUTCOMES.items()}
# Every plain roll has these names too, so they were never migrated.
_KEYS: dict[type, dict[str, Any]] = {
    ActorId: {
        "name": override(rename="who"),
        "key": override(rename="sheet"),
        "number": override(rename="fighter"),
        "is_foe": override(rename="foe"),
    }
}

converter = Converter(omit_if_default=True, detailed_validation=False)


def _store_as(kind: Any, to_data: Any, from_data: Any) -> None:
    """Give a type a stored form of its own."""
    converter.register_unstructure_hook(kind, to_data)
    converter.register_structure_hook(kind, lambda data, _: from_data(data))


def _outcome_data(outcome: Outcome) -> Data:
    return {"type": _TYPE_NAMES[type(outcome)], **converter.unstructure(outcome)}


def _outcome_from(data: Data, _: type) -> Outcome:
    return converter.structure(data, OUTCOMES[data["type"]])


def _named_roll_data(roll: NamedRoll) -> Data:
    return result_data(roll.result) | {"name": roll.name, "whose": converter.unstructure(roll.whose)}


def _named_roll_from(data: Data) -> NamedRoll:
    return NamedRoll(data["name"], converter.structure(data["whose"], ActorId), result_from(data))


def _tuple_to_data(kind: Any) -> Any:
    omit_if_default = True  # cattrs takes this by position alone
    return namedtuple_dict_unstructure_factory(kind, converter, omit_if_default, **_KEYS.get(kind, {}))


def _tuple_from_data(kind: Any) -> Any:
    return namedtuple_dict_structure_factory(kind, converter, **_KEYS.get(kind, {}))


converter.register_unstructure_hook_factory(is_namedtuple, _tuple_to_data)
converter.register_structure_hook_factory(is_namedtuple, _tuple_from_data)
_store_as(DieCode, lambda code: [code.n, code.adj], lambda data: DieCode(*data))
_store_as(Wound, lambda wound: wound.key, Wound.keyed)
_store_as(Note, note_data, note_from)
_store_as(Character, sheet_data, sheet_from)
_store_as(Request, request_data, request_from)
_store_as(NamedRoll, _named_roll_data, _named_roll_from)
# These two must not reach the kinds of outcome, which they call on.
converter.register_unstructure_hook_func(lambda kind: kind is Outcome, _outcome_data)
converter.register_structure_hook_func(lambda kind: kind is Outcome, _outcome_from)
