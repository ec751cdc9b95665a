"""The door for JSON, YAML, TOML and INI whose layout nobody has told us.

A mapping is a piece of gear, a name with its code, a character, or else just holds other things.
"""

from collections.abc import Iterator
from typing import Any, cast, get_args

from core.d6.die_code import DieCode
from core.errors import DiceError
from core.sheets.reader.cells import cell_records, in_words, is_code, label_of, tokens_of
from core.sheets.reader.labels import GEAR, NUMBERED, Section, key_of
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import Token, codes_in
from core.words import say

_NAMES = ("name", "label", "title")
_MAY_BE_CODES = ("base", "score")  # or a mere number, or an attribute's name
_CODES = ("dice", "code", "diecode", "value", "rating", "total", *_MAY_BE_CODES)
_DEEPEST = 12
_LONGEST_HEADING = 300


def tree_records(node: Any, key: str = "", section: Section = "codes", depth: int = 0) -> Iterator[Record]:
    key = key.partition("\0")[0]
    _check_depth(depth)
    if not isinstance(node, dict | list):
        yield from cell_records(key, "" if node is None else str(node), section)
        return
    _check_heading(key)
    if key_of(key) == "sensors" and not (isinstance(node, dict) and _code(_fields(node))[0]):  # a ship's, not the skill
        yield Record("measure", key, list(_details("", node, depth))[1:])
        return
    if label_of(key) in get_args(Section):
        section = cast(Section, label_of(key))
        if depth < 2:
            yield Record("under", "")
        key = ""
    if isinstance(node, list):
        yield from _list_records(node, key, section, depth)
        return
    fields = _fields(node)
    named = _first(_NAMES, fields)
    name = fields.get(named, key)
    code, coded = _code(fields)
    if code:
        _check_heading(name)
    taken = {named}
    if named and "damage" in fields and not _has_attributes(node) and not any(label_of(one) == "stat" for one in node):
        section = "weapons"
    if section in GEAR and name:
        details = {field: one for field, one in node.items() if key_of(field) != named and (named or _is_plain(one))}
        yield Record("gear", "", [*tokens_of(in_words(name)), *_details("", details, depth)], section)
        taken |= set(map(key_of, details))
    elif code and name:
        yield from cell_records(name, code, section)
        taken |= coded
    elif label_of(key) == "attribute":
        yield Record("under", key)
        taken = set()
    elif section == "codes" and _is_a_character(node, is_named=bool(named)):
        yield Record("name" if named else "title", "", tokens_of(name if named or not label_of(key) else ""))
    elif section == "codes" and named:
        yield Record("description", named, tokens_of(name))
    else:
        taken = set()
    rest = {field: child for field, child in node.items() if key_of(field) not in taken or not field}
    rest = {_in_full(field, child, key, name if code else ""): child for field, child in rest.items()}
    yield from _mapping_records(rest, "codes" if code and section not in GEAR else section, depth)


def _check_heading(heading: str) -> None:
    """Refuse a heading that is no name. It would be read again for each thing under it."""
    if len(heading) > _LONGEST_HEADING:
        reason = say("A name in that file is over {limit} characters long. Nothing was read.", limit=_LONGEST_HEADING)
        raise DiceError(reason)


def _in_full(field: str, child: Any, key: str, owner: str) -> str:
    """Return "force points" for "force" under "points", and "dodge bonus" for a number beside dodge's code."""
    if key and label_of(f"{field} {key}") in NUMBERED:
        return f"{field} {key}"
    return f"{owner} {field}" if owner and str(child).isdecimal() and not label_of(field) else field


def _mapping_records(node: dict[str, Any], section: Section, depth: int) -> Iterator[Record]:
    """An attribute's code may be a bare score, or have its pips in a field of their own."""
    fields = _fields(node)
    scores = {field: int(value) for field, value in fields.items() if value.isdecimal() and len(value) <= 2}
    known = [score for field, score in scores.items() if label_of(field) == "attribute"]
    are_all_scores = len(scores) == len(node) < 2 * len(known)
    for field, child in node.items():
        is_attribute = label_of(field) == "attribute"
        if is_attribute and (pips := fields.get(f"{key_of(field)}pips")) is not None:
            yield from cell_records(field, _whole(str(child), pips), section)
        elif key_of(field).endswith("pips") and label_of(key_of(field)[:-4]) == "attribute":
            continue
        elif key_of(field) in scores and (is_attribute or (are_all_scores and not label_of(field))):
            score = scores[key_of(field)]
            code = DieCode.from_pips(score) if max(known) > 5 else DieCode(score)
            token = Token("code", f"{code.n}D" + (f"+{code.adj}" if code.adj else ""), scanned_as=str(child))
            yield Record("attribute" if is_attribute else "skill", in_words(field), [token], "attributes")
        else:
            yield from tree_records(child, field, section, depth + 1)


def _list_records(items: list[Any], key: str, section: Section, depth: int) -> Iterator[Record]:
    """A list may be a name with its figure, a field's several values, or an attribute's code and then its skills."""
    texts = [str(item) for item in items if _is_plain(item)]
    is_a_pair = len(items) == len(texts) == 2 and texts[1][:1] in tuple("+0123456789")
    if not key and is_a_pair and not codes_in(tokens_of(texts[0])):
        yield from cell_records(texts[0], texts[1], section)
    elif key and len(items) == len(texts):
        yield from cell_records(key, ", ".join(texts), section)
    else:
        for at, item in enumerate(items):
            if at and label_of(key) == "attribute":
                yield from tree_records(item, "", "skills", depth + 1)
            elif isinstance(item, dict) and section == "codes" and not _has_codes(item, depth):  # its name is nobody's
                yield Record("loose", in_words(key), list(_details("", item, depth))[1:])
            else:
                yield from tree_records(item, key, section, depth + 1)


def _is_a_character(node: dict[str, Any], *, is_named: bool) -> bool:
    """The name on a list of characters is none of theirs."""
    listed = (item for child in node.values() if isinstance(child, list) for item in child if isinstance(item, dict))
    return _lists_attributes(node) or (is_named and not any(map(_has_attributes, listed)))


def _lists_attributes(node: dict[str, Any]) -> bool:
    return any(label_of(field) in ("attribute", "attributes") for field in node)


def _has_attributes(node: dict[str, Any]) -> bool:
    return any(map(_lists_attributes, [node, *(child for child in node.values() if isinstance(child, dict))]))


def _has_codes(node: Any, depth: int) -> bool:
    _check_depth(depth)
    if _is_plain(node):
        return is_code(str(node))
    if isinstance(node, dict) and (_lists_attributes(node) or _code(_fields(node))[0]):
        return True
    return any(_has_codes(child, depth + 1) for child in (node.values() if isinstance(node, dict) else node))


def _fields(node: dict[str, Any]) -> dict[str, str]:
    return {key_of(field): str(value) for field, value in node.items() if isinstance(value, str | int | float)}


def _first(keys: tuple[str, ...], fields: dict[str, str]) -> str:
    return next((key for key in keys if fields.get(key)), "")


def _code(fields: dict[str, str]) -> tuple[str, set[str]]:
    """Return the code that some fields give, and the keys of those."""
    key = _first(_CODES, fields)
    if key == "dice":
        return _whole(fields[key], fields.get("pips")), {key, "pips"}
    return (fields[key], {key}) if key and (key not in _MAY_BE_CODES or is_code(fields[key])) else ("", set())


def _whole(dice: str, pips: str | None) -> str:
    """Return a code whose dice and pips may be numbers apart."""
    return (
        dice + ("D" if dice.isdigit() else "") + (f"+{pips.lstrip('+')}" if pips and pips.lstrip("+").isdigit() else "")
    )


def _details(field: str, value: Any, depth: int) -> Iterator[Token]:
    """Yield all that is said of a piece of gear, however it is nested."""
    _check_depth(depth)
    if isinstance(value, dict):
        code, coded = _code(_fields(value)) if field else ("", set())
        yield from _details(field, code, depth)
        for inner in (inner for inner in value if key_of(inner) not in coded):
            yield from _details(inner, value[inner], depth + 1)
    elif isinstance(value, list):
        yield from (token for item in value for token in _details(field, item, depth + 1))
    elif words := tokens_of(in_words("" if value is None else str(value))):
        label = [] if key_of(field) in (*_CODES, "description", "notes") else tokens_of(in_words(field))
        yield from (Token("comma", ",", is_spaced=False), *label, *words)


def _is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _check_depth(depth: int) -> None:
    if depth > _DEEPEST:
        raise DiceError(say("That file is nested too deeply. Nothing was read."))
