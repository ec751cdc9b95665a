"""An entry or a power in the words of a stat block. The details are sentences, so that a card can translate them."""

from collections.abc import Callable, Iterator

from core.d6.die_code import DieCode
from core.sheets.entries import Entry, Power, bonus_text
from core.sheets.gear import usual_kind
from core.sheets.powers import UNKNOWN
from core.words import listed, say

Quote = Callable[[str], str]
ESCAPES = {character: f"\\u{ord(character):04x}" for character in "«»\n\r\\"}
_KINDS = {"physical": say("physical"), "energy": say("energy"), "stun": say("stun")}
_REACHES = {"close": say("up close"), "ranged": say("ranged")}


def quoted(text: str) -> str:
    """Return text that the reader will take just as it is."""
    return f"«{text.translate(str.maketrans(ESCAPES))}»"


def entry_text(entry: Entry, quote: Quote = str) -> str:
    """Return an entry as a stat block has it."""
    name = quote(entry.name)
    if entry.kind == "roll":
        return f"{name} = {quote(entry.text)}"
    details = _in_a_row(*_details(entry, quote), entry.text and quote(entry.text))
    head = (
        name
        if entry.is_weapon or entry.kind == "armor"
        else f"{name} {_whole(entry.code)}{' (A)' if entry.is_advanced else ''}"
    )
    return say("{name} ({details})", name=head, details=details) if details else head


def power_details(power: Power, quote: Quote = str) -> str:
    """Return what a stat block has in brackets after a power's name."""
    rolls = [
        say(
            "{skill} vs {difficulty}",
            skill=quote(skill) if skill else UNKNOWN,
            difficulty=quote(number) if number else UNKNOWN,
        )
        for skill, number in power.rolls
    ]
    return _in_a_row(
        *rolls,
        power.damage and say("damage {dice}", dice=quote(power.damage)),
        power.aim and say("aim {skill}", skill=quote(power.aim)),
        say("keep up") if power.keep_up else "",
        power.effect and say("effect {effect}", effect=quote(power.effect)),
        power.text and quoted(power.text),
    )


def _in_a_row(*details: str) -> str:
    return listed([detail for detail in details if detail])


def _whole(code: DieCode) -> str:
    return str(code) if code.n else f"0D{code.adj:+}".removesuffix("+0")


def _details(entry: Entry, quote: Quote) -> Iterator[str]:
    if entry.is_weapon:
        weapon = entry.weapon
        bonus = bonus_text(entry.code) if entry.pips < 10 else f"+{_whole(entry.code)}"  # +10 may be a scanned +1D
        first = _whole(entry.code) if entry.kind == "weapon" else bonus if bonus[0] == "+" else f"STR{bonus}"
        yield say("damage {dice}", dice="/".join([first, *map(_whole, weapon.zones)]))
        yield _KINDS[weapon.kind] if {weapon.kind, usual_kind(entry.name)} != {"physical"} else ""
        yield weapon.skill and say("skill {skill}", skill=quote(weapon.skill))
        yield "" if weapon.maximum is None else say("maximum {code}", code=_whole(weapon.maximum))
        yield say("fire control {code}", code=_whole(weapon.fire_control)) if weapon.fire_control else ""
        yield "" if weapon.scale is None else say("scale {code}", code=str(weapon.scale).lstrip("+"))
        yield _REACHES[weapon.reach] if weapon.reach else ""
    elif entry.kind == "armor":
        armor = entry.armor
        yield bonus_text(entry.code) if armor.energy is None else say("{bonus} physical", bonus=bonus_text(entry.code))
        yield "" if armor.energy is None else say("{bonus} energy", bonus=bonus_text(armor.energy))
        yield say("-{code} Dexterity", code=str(armor.penalty).lstrip("+")) if armor.penalty else ""
        yield say("worn") if armor.worn else say("carried")
