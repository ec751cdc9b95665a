"""A sheet as plain data: the form in which it is stored and exported. Keys are spelled out, and never change."""

import json
from dataclasses import replace
from sys import intern
from typing import Any, cast, get_args

from core import limits
from core.d6.die_code import DieCode
from core.d6.effects import Effect, Until
from core.errors import DiceError
from core.health.wounds import Health, Wound
from core.sheets.character import Character
from core.sheets.entries import (
    NO_DICE,
    Armor,
    Counter,
    DamageKind,
    Entry,
    Kind,
    Power,
    PowerRoll,
    Reach,
    Traits,
    Weapon,
    check_name,
)
from core.sheets.mend import SUBJECTS
from core.sheets.values import check_title
from core.text import fold
from core.words import Sentence, say

Data = dict[str, Any]
FORMAT = "opend6-bot sheet"
_DEEPEST_INDENT = 7  # bytes, with its line break
VERSION = 4


def health_data(health: Health) -> Data:
    return {"wound": health.wound.key, "body_points": health.body_points, "body_lost": health.body_lost}


def health_from(data: Data) -> Health:
    return Health(Wound.keyed(data["wound"]), data["body_points"], data["body_lost"])


def _entry_data(entry: Entry) -> Data:
    data = {
        "name": entry.name,
        "kind": entry.kind,
        "dice": entry.dice,
        "pips": entry.pips,
        "attribute": entry.attribute,
        "text": entry.text,
        "skill": entry.weapon.skill,
        "damage_kind": entry.weapon.kind != "physical" and entry.weapon.kind,
        "maximum": _code_data(entry.weapon.maximum),
        "zones": list(map(_code_data, entry.weapon.zones)),
        "fire_control": entry.weapon.fire_control and _code_data(entry.weapon.fire_control),
        "scale": _code_data(entry.weapon.scale),
        "reach": entry.weapon.reach,
        "advanced": entry.is_advanced,
        "energy": _code_data(entry.armor.energy),
        "penalty": entry.armor.penalty and _code_data(entry.armor.penalty),
        "carried": not entry.armor.worn,
    }
    return {key: value for key, value in data.items() if value}


def _entry_from(data: Data) -> Entry:
    entry = Entry(
        name=intern(data["name"]),  # most sheets share most of these words
        kind=cast(Kind, intern(data["kind"])),
        dice=data.get("dice", 0),
        pips=data.get("pips", 0),
        attribute=intern(data.get("attribute", "")),
        text=data.get("text", ""),
        is_advanced="advanced" in data,
    )
    if entry.is_weapon:
        weapon = Weapon(
            skill=data.get("skill", ""),
            kind=data.get("damage_kind", "physical"),
            maximum=_code_from(data.get("maximum")),
            zones=tuple([DieCode(*zone) for zone in data.get("zones", ())]),
            fire_control=_code_from(data.get("fire_control")) or NO_DICE,
            scale=_code_from(data.get("scale")),
            reach=data.get("reach"),
        )
        return replace(entry, weapon=weapon)
    if entry.kind == "armor":
        penalty = _code_from(data.get("penalty")) or NO_DICE
        return replace(entry, armor=Armor(_code_from(data.get("energy")), penalty, worn=not data.get("carried")))
    return entry


def effect_data(effect: Effect) -> Data:
    data = effect._asdict() | {"code": _code_data(effect.code), "reaches": list(effect.reaches)}
    return {key: value for key, value in data.items() if value}


def effect_from(data: Data) -> Effect:
    whole: Data = data | {"code": DieCode(*data["code"]), "reaches": tuple(data.get("reaches", ()))}
    return Effect(**whole)


def _power_data(power: Power) -> Data:
    data = power._asdict() | {"rolls": list(map(list, power.rolls))}
    return {key: value for key, value in data.items() if value}


def _power_from(data: Data) -> Power:
    whole: Data = data | {"rolls": tuple(PowerRoll(*roll) for roll in data.get("rolls", ()))}
    return Power(**whole)


def _code_data(code: DieCode | None) -> list[int] | None:
    return None if code is None else [code.n, code.adj]


def _code_from(data: list[int] | None) -> DieCode | None:
    return None if data is None else DieCode(*data)


def sheet_data(sheet: Character) -> Data:
    """Return a sheet as data for JSON."""
    return {
        "name": sheet.name,
        "entries": [_entry_data(entry) for entry in sheet.entries],
        "character_points": sheet.character_points,
        "fate_points": sheet.fate_points,
        "health": health_data(sheet.health),
        "notes": list(sheet.notes),
        "unread": list(sheet.unread),
        "counters": [[counter.name, counter.value, counter.most] for counter in sheet.counters],
        "wound_levels": sheet.traits.wound_levels,
        "scale": _code_data(sheet.traits.scale),
        "statics": dict(sheet.traits.statics),
        **({"hero_points": True} if sheet.traits.has_hero_points else {}),
        "powers": list(map(_power_data, sheet.powers)),
        "effects": list(map(effect_data, sheet.effects)),
        **({"stunned_rolls": sheet.stunned_rolls} if sheet.stunned_rolls else {}),
    }


def sheet_from(data: Data) -> Character:
    """Return the sheet that `sheet_data` gave this data for."""
    return Character(
        name=data["name"],
        entries=tuple(map(_entry_from, data["entries"])),
        character_points=data["character_points"],
        fate_points=data["fate_points"],
        health=health_from(data["health"]),
        notes=tuple(data["notes"]),
        unread=tuple(data["unread"]),
        counters=tuple(Counter(name, value, most) for name, value, most in data.get("counters", ())),
        traits=Traits(
            wound_levels=data.get("wound_levels"),
            scale=_code_from(data.get("scale")) or NO_DICE,
            statics=tuple(data.get("statics", {}).items()),
            has_hero_points="hero_points" in data,
        ),
        powers=tuple(map(_power_from, data.get("powers", ()))),
        effects=tuple(map(effect_from, data.get("effects", ()))),
        stunned_rolls=data.get("stunned_rolls", 0),
    )


def from_version_1(data: Data) -> Data:
    """Return a sheet's data as version 2 has it. Version 1 named its wound level, and wore only its best armour."""
    armors = [entry for entry in data["entries"] if entry["kind"] == "armor"]
    best = max(armors, key=lambda entry: 3 * entry.get("dice", 0) + entry.get("pips", 0), default=None)
    entries = [
        entry | {"carried": True} if entry in armors and entry is not best else entry for entry in data["entries"]
    ]
    old = data["health"]
    health = {key: old[key] for key in ("body_points", "body_lost")} | {"wound": old["wound"].lower().replace(" ", "_")}
    return data | {"entries": entries, "health": health}


def export_sheet(sheet: Character) -> str:
    """Return the text of a file that `import_sheets` reads back whole."""
    sheet = on_its_own(sheet)
    return json.dumps({"format": FORMAT, "version": VERSION, **sheet_data(sheet)}, ensure_ascii=False, indent=1)


def on_its_own(sheet: Character) -> Character:
    """Return a sheet whose effects name no fight, exchange or other sheet. Those that a fight times now last."""
    effects = (
        Effect(*effect[:4], upkeep=effect.upkeep, rounds=effect.rounds, ends=None if effect.fight else effect.ends)
        for effect in sheet.effects
    )
    return replace(sheet, effects=tuple(effects))


def check_fits(sheet: Character) -> None:
    """Refuse a sheet whose export would be too big to import again."""
    room = limits.FILE_BYTES - 1024  # wounds and points may add a few bytes
    compact = json.dumps(sheet_data(sheet))  # many times quicker than an export, whose indents are written in Python
    most_indents = _DEEPEST_INDENT * sum(map(compact.count, ",[]{}"))
    if len(compact) + most_indents > room and len(export_sheet(sheet).encode()) > room:
        raise DiceError(
            say(
                "With its notes, {name} would be over the limit of {limit} KB.",
                name=sheet.name,
                limit=limits.FILE_BYTES // 1024,
            )
        )


def from_export(data: Data) -> Character:
    """Return the sheet in an exported file, of any version so far."""
    try:
        if data["version"] > VERSION:
            raise DiceError(say("That sheet was exported by a newer version of this bot."))
        sheet = _checked(sheet_from(from_version_1(data) if data["version"] == 1 else data))
        return replace(sheet, warnings=tuple(map(_warning_from, data.get("warnings", ()))))
    except DiceError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        raise DiceError(say("That exported sheet is damaged, so nothing was read from it.")) from None


def warning_data(warning: str) -> Data:
    """Return a warning as its English words, with the gaps that say what it is about."""
    gaps = getattr(warning, "gaps", {})
    return {"text": str(warning)} | {kind: gaps[kind] for kind in SUBJECTS if gaps.get(kind)}


def _warning_from(data: Data | str) -> str:
    whole: Data = {"text": data} if isinstance(data, str) else data
    subject = {kind: whole[kind] for kind in ("power", "topic") if isinstance(whole.get(kind), str)}
    words = "".join(filter(str.isprintable, whole["text"]))
    return Sentence("{text}", {"text": words, "entry": tuple(whole.get("entry", ())), **subject})


def _checked(sheet: Character) -> Character:
    """Raise ValueError for a sheet that this bot could not have written: a file may have been edited."""
    health = sheet.health
    entries = sheet.entries
    counts = [
        sheet.character_points,
        sheet.fate_points,
        health.body_points,
        health.body_lost,
        sheet.stunned_rolls,
        *(e.dice for e in entries if e.kind not in ("melee", "stat")),
    ]
    counts += [number for counter in sheet.counters for number in (counter.value, counter.most)]
    counts += [number for _, number in sheet.traits.statics]
    codes = [code for e in entries for code in (e.weapon.maximum, e.armor.energy, e.armor.penalty) if code is not None]
    codes += [code for entry in entries for code in (*entry.weapon.zones, entry.weapon.fire_control)]
    codes += [entry.weapon.scale for entry in entries if entry.weapon.scale is not None]
    codes += [effect.code for effect in sheet.effects]
    counts += [number for effect in sheet.effects for number in (effect.upkeep, effect.rounds)]
    signed = [
        *(n for entry in entries for n in (entry.dice, entry.pips)),
        *(n for code in (*codes, sheet.traits.scale) for n in (code.n, code.adj)),
    ]
    texts = [*sheet.notes, *sheet.unread, *(entry.attribute + entry.text + entry.weapon.skill for entry in entries)]
    texts += [counter.name for counter in sheet.counters] + [name for name, _ in sheet.traits.statics]
    texts += [text for power in sheet.powers for roll in power.rolls for text in roll]
    texts += [power.damage + power.aim + power.effect for power in sheet.powers] + [one.to for one in sheet.effects]
    for entry in entries:
        check_name(entry.name)
    names = [power.name for power in sheet.powers] + [effect.name for effect in sheet.effects]
    sound = (
        all(type(n) is int and 0 <= n <= limits.NUMBER for n in counts if n is not None)
        and all(type(n) is int and abs(n) <= limits.NUMBER for n in signed)
        and all(numbers[0] is not None for _, *numbers in (*sheet.counters, *sheet.traits.statics))
        and None not in (health.body_lost, sheet.stunned_rolls)
        and all(effect.ends in (None, *get_args(Until)) or effect.fight for effect in sheet.effects)
        and all(entry.kind in get_args(Kind) and (entry.text or entry.kind != "roll") for entry in entries)
        and all(entry.dice is not None and entry.weapon.kind in get_args(DamageKind) for entry in entries)
        and all(entry.weapon.reach in (None, *get_args(Reach)) for entry in entries)
        and sheet.traits.wound_levels in (None, 1, 2, 3, 4)
        and len(sheet.counters) <= limits.COUNTERS
        and b"\0" not in "".join(texts).encode()
        and all(name == check_title(name) for name in names)
        and all(map(_is_sound, sheet.powers))
        and all(
            effect.upkeep is not None and effect.to and len(effect.to) <= limits.NAME_LENGTH for effect in sheet.effects
        )
        and len({fold(power.name) for power in sheet.powers}) == len(sheet.powers) <= limits.POWERS
        and len({effect.slot for effect in sheet.effects}) == len(sheet.effects) <= limits.EFFECTS
        and len({entry.key for entry in entries}) == len(entries)
    )
    if len(entries) > limits.SHEET_ENTRIES:
        raise DiceError(say("That sheet is over the limit of {limit} entries.", limit=limits.SHEET_ENTRIES))
    if not sound:
        raise ValueError
    return replace(on_its_own(sheet), name=check_title(sheet.name))


def _is_sound(power: Power) -> bool:
    typed = [power.damage, power.aim, power.effect, *(text for roll in power.rolls for text in roll)]
    fits = max(map(len, typed)) <= limits.INPUT_LENGTH and len(power.text) <= limits.POWER_TEXT
    return fits and len(power.rolls) <= limits.POWER_ROLLS and b"\0" not in power.text.encode()
