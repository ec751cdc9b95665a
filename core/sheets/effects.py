"""Effects on a sheet: read them as they are typed, put them on, and tell them in words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from core import limits
from core.d6.effects import ACTIONS, DAMAGE, RESISTANCE, SCOPES, Effect, Until, damage_of, effect_name
from core.d6.rules import ROUNDS_IN_A_MINUTE
from core.errors import DiceError
from core.sheets.character import Character
from core.sheets.entries import NO_DICE, bonus_text
from core.sheets.skills import ATTRIBUTES, is_standard_skill
from core.sheets.terms import terms_of
from core.sheets.values import check_title, written_code
from core.text import fold, near_names, plain
from core.vocabulary.values import TYPED
from core.words import Sentence, listed, say, say_count

_SIGNED_DICE = re.compile(r"\(?([-+] ?\d+(?:[dw]6?(?: ?[-+] ?\d+)?)?)\)?(?!\w)")
_TO = re.compile(r"(?:^| )to ")
_ALSO_CALLED = {"action": ACTIONS, "dmg": DAMAGE, **dict.fromkeys(("resist", "soak", "armor", "armour"), RESISTANCE)}
_ENDINGS = {
    "next-roll": say("until the next roll"),
    "next-turn": say("to the end of their next turn"),
    "this-turn": say("to the end of this turn"),
}


class Wish(NamedTuple):
    """A line of an effect as it was asked for. Its `value` is dice or pips, or a name on the sheet of its maker."""

    name: str = ""
    value: str = ""
    to: str = ""
    rounds: int | None = None
    until: Until | None = None


@cache
def _duration() -> re.Pattern[str]:
    words = TYPED.pattern
    units = rf"(?:rounds?|{words('rounds')}|(?P<minutes>minutes?|mins?|{words('minutes')}))"
    length = rf"(?:for |{words('for')} )?(?P<number>[0-9]{{1,9}}) {units}"
    next_one = r"until:? (?:(?:the|their|his|her|its|your|my) )?next[ -]"
    roll = rf"(?P<roll>{next_one}roll|{words('until the next roll')})"
    turn = rf"(?P<turn>{next_one}turn|{words('until the next turn')})"
    return re.compile(rf"(?:^| |\()(?:{length}|{roll}|{turn})\)?\.? *$")


def _lasting(text: str) -> tuple[str, int | None, Until | None]:
    """Return text without the duration at its end, and that duration as rounds or as what ends it."""
    found = _duration().search(plain(text))
    if not found:
        return text, None, None
    rest = text[: found.start()]
    if not found["number"]:
        return rest, None, "next-roll" if found["roll"] else "next-turn"
    rounds = int(found["number"]) * (ROUNDS_IN_A_MINUTE if found["minutes"] else 1)
    if not 1 <= rounds <= limits.ROUNDS:
        raise DiceError(say("An effect lasts 1 to {limit} rounds.", limit=limits.ROUNDS), text)
    return rest, rounds, None


@cache
def _foreign_to() -> re.Pattern[str]:
    return re.compile(rf" {TYPED.pattern('to')} (?:l'|{TYPED.pattern('the')} )?")


def _to(source: str, dice: re.Match[str] | None) -> re.Match[str] | None:
    """Find the word before a scope. Since "a" and "en" may be a name's, they must follow the dice directly."""
    english = _TO.search(source, dice.end() if dice else 0)
    return english or (_foreign_to().match(source, dice.end()) if dice else _foreign_to().search(source))


def read_wish(text: str) -> Wish:
    """Read "dazzled -1D", "+sense to lightsaber" or "prone for 2 rounds". Any piece may be left out."""
    typed = text = " ".join(text.split())
    text, rounds, until = _lasting(text)
    dice = _SIGNED_DICE.search(plain(text))
    has_value = dice or plain(text).startswith(("+", "-"))
    to = _to(plain(text), dice) if has_value else None
    text, scope = (text[: to.start()], text[to.end() :]) if to else (text, "")
    if dice:
        name, value = f"{text[: dice.start()]} {text[dice.end() :]}", dice[1]
    else:
        name, value = ("", text) if has_value else (text, "")
    if re.search(r"\d[dw](?![a-z])|[-+] ?\d", plain(f"{name} {scope}")):
        raise DiceError(say("Give an effect's dice once, with a sign, as in: dazzled -1D."), typed)
    return Wish(" ".join(name.split()).strip(" ,:"), value.strip(), scope.strip(" ."), rounds, until)


def read_wishes(text: str) -> list[Wish]:
    """Read a power's effects, which semicolons part. Words beside a value are what it adds to, and else a marker."""
    wishes = [read_wish(part) for part in re.split(r";|,(?= *[-+])", text) if part.strip()]
    wishes = [wish._replace(name="", to=wish.name) if wish.value and not wish.to else wish for wish in wishes]
    if len(wishes) > limits.EFFECTS:
        raise DiceError(say("A character has at most {limit} effects.", limit=limits.EFFECTS), text)
    return wishes


def wished(name: str, value: str, to: str, rounds: int | None, until: Until | None = None) -> Wish:
    """Return what several options ask for together. The first two may each hold the whole of it."""
    if written_code(value) is not None and not plain(value).lstrip().startswith(("+", "-")):
        value = f"+{value}"
    first = read_wish(name)
    second = read_wish(value)
    pieces = [
        (first.value, second.value or second.name),
        (first.to, second.to, to),
        (first.rounds, second.rounds, rounds, first.until, second.until, until),
    ]
    if any(len(set(filter(None, given))) > 1 for given in pieces) or (second.value and second.name):
        raise DiceError(say("Part of that effect is given twice, and the two disagree. Keep one of them."), name)
    if not first.name:
        raise DiceError(say("An effect needs a name, such as blessed."), name)
    value, to = (next(filter(None, map(str, given)), "") for given in pieces[:2])
    key = fold(first.name)
    is_a_scope = TYPED.english(key) in SCOPES or key in _ALSO_CALLED or _is_standard(key)
    to = to or (first.name if value and is_a_scope else "")
    return Wish(first.name, value, to, first.rounds or second.rounds or rounds, first.until or second.until or until)


def made(wish: Wish, maker: Character, target: Character | None) -> Effect:
    """Return the line that a wish comes to. `target` is as much of the target's sheet as its maker may know."""
    if wish.to and not wish.value:
        raise DiceError(say("What does it add to {scope}? Give a value, such as +1D.", scope=wish.to))
    to = scope_named(wish.to, maker, target if target and target.entries else None)
    code = written_code(wish.value) if wish.value else NO_DICE
    if code is not None:
        return Effect(check_title(wish.name), code, to, rounds=wish.rounds, ends=wish.until)
    sign = "-" if plain(wish.value).startswith("-") else "+"
    name = fold(wish.value).lstrip("+- ")
    meaning = maker.names.get(name)
    if not meaning or not meaning.parts:
        fixes = [f"{sign}{near}" for near in near_names(name, _rolled(maker))]
        reason = say("A value is dice or pips, such as +1D, or a name on the sheet of {name}.", name=maker.name)
        raise DiceError(reason, wish.value, fixes=fixes)
    code = meaning.code if sign == "+" else meaning.code * -1
    is_skill = meaning.parts[0].role == "action"
    return Effect(check_title(wish.name), code, to, is_skill, rounds=wish.rounds, ends=wish.until)


def scope_named(typed: str, maker: Character, target: Character | None) -> str:
    """Return a scope as it is spelled. With no target's sheet to look at, any standard name or the maker's will do."""
    key = fold(typed)
    if (scope := _ALSO_CALLED.get(key) or TYPED.english(key) or ACTIONS) in SCOPES:
        return scope
    sheet = target or maker
    meaning = sheet.names.get(key)
    if meaning and meaning.scopes and DAMAGE not in meaning.scopes:
        return meaning.name
    if (entry := sheet.entry(key)) and entry.kind == "armor":
        return RESISTANCE
    if weapon := _weapon_meant(key, sheet, is_known=target is not None):
        return damage_of(weapon)
    if not target and _is_standard(key):
        return ATTRIBUTES.get(key, key)
    reason = say("An effect adds to actions, damage, resistance, a skill, an attribute or a weapon's damage.")
    raise DiceError(reason, typed, fixes=[*near_names(typed, [*SCOPES, *_rolled(sheet)]), *SCOPES])


def with_effects_added(sheet: Character, lines: Sequence[Effect]) -> Character:
    """Return a sheet with these lines, each in place of any that has its name and scope."""
    effects = tuple({line.slot: line for line in (*sheet.effects, *lines)}.values())
    if len(effects) > limits.EFFECTS:
        raise DiceError(say("A character has at most {limit} effects. Drop one first.", limit=limits.EFFECTS))
    return replace(sheet, effects=effects)


def without_effects(sheet: Character, lines: Iterable[Effect]) -> Character:
    gone = set(lines)
    return replace(sheet, effects=tuple(line for line in sheet.effects if line not in gone)) if gone else sheet


def effects_told(effects: Iterable[Effect], *, is_secret: bool = False) -> list[Sentence]:
    """Return each effect in a few words: "Bless +2D to resistance to round 8". Of a foe's, the values are secret."""
    named: dict[str, list[Effect]] = {}
    for line in effects:
        named.setdefault(fold(line.name), []).append(line)
    return [_told(lines, is_secret=is_secret) for lines in named.values()]


def line_told(line: Effect) -> Sentence:
    """Return what one line does."""
    value = bonus_text(line.code).replace("-", "−")
    if line.upkeep:
        return say("kept up")
    if not line.code:
        return say("a marker")
    return listed([value]) if line.to == ACTIONS else say("{value} to {scope}", value=value, scope=scope_told(line.to))


def duration_told(line: Effect) -> Sentence | str:
    """Return how long a line lasts, or nothing if that is until it is dropped."""
    if line.until:
        return say("to round {round}", round=line.until)
    if line.rounds:
        return say_count("for {count} round of a fight", "for {count} rounds of a fight", line.rounds)
    return _ENDINGS[line.ends] if line.ends else ""


def scope_told(scope: str) -> str:
    words = {ACTIONS: say("attacks, defences and rolls by name"), DAMAGE: say("damage"), RESISTANCE: say("resistance")}
    if scope.endswith(damage_of("")):
        return say("damage with {weapon}", weapon=scope.removesuffix(damage_of("")))
    return words.get(scope, scope)


def _told(lines: Sequence[Effect], *, is_secret: bool) -> Sentence:
    shown = [line_told(line) for line in lines if line.upkeep or (line.code and not is_secret)]
    last = max(lines, key=lambda line: line.until or line.rounds or 0)
    lasts = [duration_told(last)] if all(map(duration_told, lines)) else []
    return listed([effect_name(lines[0].name), *([listed(shown)] if shown else []), *lasts], by=" ")


def _weapon_meant(key: str, sheet: Character, *, is_known: bool) -> str:
    """Return the weapon in "sword" or "lightsaber damage". On a sheet that is not known, any might be there."""
    name, _, last = key.rpartition(" ")
    if not name or TYPED.english(last) != DAMAGE:
        weapon = sheet.weapon(key)
        return weapon.name if weapon else ""
    wielded = (sheet.roller(for_damage=True).names.get(fold(one.name)) for one in sheet.entries if one.is_weapon)
    is_there = any(meaning and damage_of(name) in meaning.scopes for meaning in wielded)
    return name if is_there or name in sheet.names or not is_known else ""


def _is_standard(key: str) -> bool:
    return terms_of(key)[0] in ATTRIBUTES or is_standard_skill(key)


def _rolled(sheet: Character) -> list[str]:
    meanings = sheet.names.values()
    return [meaning.name for meaning in meanings if meaning.scopes and DAMAGE not in meaning.scopes]
