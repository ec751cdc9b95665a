"""Tell weapons and armour from the rest of a character's equipment."""

import re

from core.d6.die_code import DieCode
from core.play.character import Entry
from core.play.stat_blocks.lines import CODE, PIPS
from core.play.stat_blocks.pieces import Pair

_VALUE = re.compile(rf"(?:(?<![^\W_])|(?=\+)){CODE}|{PIPS}")
_ARMOR = re.compile(r"armou?r|\bphysical\b|\benergy\b(?! \w)|\bAV\b|\bsoak\b", re.IGNORECASE)
_WORN = re.compile(r"\b(?:vest|helm|helmet|mail|chainmail|plate|leathers?|shield|jacket|coat|hide)$", re.IGNORECASE)
_STRENGTH = re.compile(r"\b(?:str|strength|might|physique)(?: damage)?\b", re.IGNORECASE)
_DAMAGE = re.compile(r"\b(?:damage|dmg|stun)\b", re.IGNORECASE)
_JUST_DAMAGE = re.compile(r"\b(?:damage|dmg|str|strength|armou?r value)\b:?", re.IGNORECASE)


def gear_entry(pair: Pair, *, armor: bool) -> Entry | None:
    """Return the weapon or armour that a piece of equipment is, if it is either."""
    name, about = pair.name, f"{pair.code} {pair.detail}".strip()
    if (word := _JUST_DAMAGE.search(name)) and word.start() and pair.code:  # "knife STR+1D", "bow damage 4D"
        name, about = name[: word.start()].strip(" :-"), f"{name[word.start() :]} {about}"
    if not (value := _VALUE.search(about)):
        return None
    code = DieCode.parse_str(value[0])
    before, after = about[: value.start()], about[value.end() :]
    remark = _JUST_DAMAGE.sub("", f"{before} {after}").strip(" ,;:")
    bare = not before.strip() and after.strip()[:1] in ("", ",", ";", "/")
    bonus = value[0].startswith("+")
    if armor or (not _STRENGTH.search(before) and (_ARMOR.search(about) or (bonus and _is_worn(name)))):
        return Entry(name or "armor", "armor", code.n, code.adj, text=remark)
    if not (bare or _STRENGTH.search(before) or _DAMAGE.search(about)):
        return None  # a bonus to something else, such as "+1D to search"
    return Entry(name, "melee" if bonus else "weapon", code.n, code.adj, text=remark)


def _is_worn(name: str) -> bool:
    return bool(_ARMOR.search(name) or _WORN.search(name))
