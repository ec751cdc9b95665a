"""A result is stored as its reading and its faces, and is thrown again from them."""

from dataclasses import replace
from functools import lru_cache

from bot.storage.tables import Data
from core import DieCode, Rules
from core.d6.legend import LegendCode
from core.notation.die_codes import arithmetic
from core.notation.parser import parse_reading
from core.notation.requests import Request
from core.notation.results import CodeResult, Result, VeiledResult, throw_request
from core.notation.syntax import Condition, Node, Part
from core.notes import note_data, note_from
from core.throws import replay

_DEFAULT_RULES = vars(Rules())


def given(data: Data) -> Data:
    """Return data without its empty values, which is most of them."""
    return {key: value for key, value in data.items() if value}


@lru_cache(maxsize=256)
def rules_data(rules: Rules) -> Data:
    """Return the switches that differ from the default rules. Their names are public, and the defaults never change."""
    return {switch: value for switch, value in vars(rules).items() if value != _DEFAULT_RULES[switch]}


def rules_from(data: Data) -> Rules:
    return Rules(**data)


def condition_data(test: Condition | None) -> tuple[str, int] | None:
    return (test.sign, test.target) if test else None


def condition_from(data: tuple[str, int] | None) -> Condition | None:
    return Condition(sign=data[0], target=data[1]) if data else None


def request_data(request: Request) -> Data:
    return given(
        {
            "reading": request.reading,
            "code": isinstance(request.formula, DieCode),
            "legend": isinstance(request.formula, LegendCode) and request.formula.n,
            "rules": rules_data(request.rules),
            "test": condition_data(request.test),
            "label": request.label,
            "parts": [(part.dice, part.pips, part.name, part.role) for part in request.parts],
            "shortcut": request.shortcut,
            "fate": request.fate,
            "other_side": request.is_other_side,
            "place_in_post": request.place_in_post,
            "veiled": request.is_veiled,
            # Format 1 kept these two in words.
            "arithmetic": not request.parts and request.arithmetic,
            "notes": list(map(note_data, request.notes)),
        }
    )


def request_from(data: Data) -> Request:
    reading = data["reading"]
    rules = rules_from(data.get("rules", {}))
    parts = tuple(Part(dice, pips, name, role) for dice, pips, name, role in data.get("parts", ()))
    return Request(
        reading=reading,
        formula=_formula_from(data),
        rules=rules,
        test=condition_from(data.get("test")),
        label=data.get("label", ""),
        arithmetic=arithmetic(parts, rules, data.get("shortcut")) if parts else data.get("arithmetic", ""),
        notes=tuple(map(note_from, data.get("notes", ()))),
        fate=data.get("fate", False),
        parts=parts,
        shortcut=data.get("shortcut"),
        is_other_side="other_side" in data,
        place_in_post=data.get("place_in_post", 0),
        is_veiled="veiled" in data,
    )


def _formula_from(data: Data) -> DieCode | LegendCode | Node:
    if "legend" in data:
        return LegendCode(data["legend"])
    return DieCode.parse_str(data["reading"]) if "code" in data else parse_reading(data["reading"])


def result_data(result: Result) -> Data:
    result = result.whole
    data = request_data(result.request)
    data["shown"] = str(result)  # so that lists of rolls need not replay them
    data["faces"] = result.faces
    if result.points or result.ruling:
        data |= given({"points": result.points, "ruling": result.ruling})
    return data


def result_from(data: Data) -> Result:
    result = throw_request(request_from(data), replay(data.get("faces", ())))
    whole = result.whole
    if not (isinstance(whole, CodeResult) and ("points" in data or "ruling" in data)):
        return result
    whole = replace(whole, points=tuple(map(tuple, data.get("points", ()))), ruling=data.get("ruling"))
    return VeiledResult.of(whole) if whole.request.is_veiled else whole
