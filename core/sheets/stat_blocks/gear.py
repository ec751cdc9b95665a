"""Tell weapons and armour from the rest of a character's equipment."""

import re

from core.d6.die_code import DieCode
from core.sheets.entries import Entry, Kind
from core.sheets.stat_blocks.pieces import Pair
from core.sheets.stat_blocks.words import CODE, PIPS

_VALUE = re.compile(rf"(?:(?<![^\W_])(?<!-)|(?=\+)){CODE}|{PIPS}")
_ARMOR = re.compile(r"armou?r|\bphysical\b|\bAV\b|\bsoak\b", re.IGNORECASE)
_WORN = re.compile(
    r"armou?r|\b(?:vest|helm|helmet|mail|chainmail|plate|leathers?|shield|jacket|coat|hide)$", re.IGNORECASE
)
_WEAPON = re.compile(r"\b(?:damage|dmg)\b|\b(?:str|strength|might|physique) ?(?=\+)", re.IGNORECASE)
_KIND_OF_DAMAGE = re.compile(r"(?:stun|energy|physical)?", re.IGNORECASE)
_SAYS_NOTHING = re.compile(r"\b(?:damage|dmg|str|strength|armou?r value)\b:?", re.IGNORECASE)


def gear_entry(pair: Pair, *, armor: bool = False, named_only: bool = False) -> Entry | None:
    """Return the weapon or armour that a thing is, if it is either. With `named_only`, it must say so itself."""
    name = pair.name
    about = ", ".join(filter(None, [pair.code, pair.detail]))
    if (word := _SAYS_NOTHING.search(name)) and word.start() and pair.code:  # "knife STR+1D", "bow damage 4D"
        name, about = name[: word.start()].strip(" :-"), f"{name[word.start() :]} {about}"
    clauses = [clause.strip() for clause in re.split("[,;]", about)]
    valued = [(at, value) for at, clause in enumerate(clauses) if (value := _VALUE.search(clause))]
    if not valued:
        return None
    # A clause that names damage or armour outranks one that merely comes first, such as "fire control 1D".
    at, value = min(valued, key=lambda v: not (_WEAPON.search(clauses[v[0]]) or _ARMOR.search(clauses[v[0]])))
    clause = clauses[at]
    bonus = value[0].startswith("+")
    rest = f"{clause[: value.start()]} {clause[value.end() :]}".strip()
    bare = not named_only and _KIND_OF_DAMAGE.fullmatch(rest.partition("/")[0].strip())
    kind: Kind
    if _WEAPON.search(clause):
        kind = "melee" if bonus else "weapon"
    elif (_ARMOR.search(clause) and (bonus or not bare)) or (bare and (armor or _WORN.search(name))):
        kind = "armor"
    elif bare:
        kind = "melee" if bonus else "weapon"
    else:
        return None  # a bonus to something else, such as "+1D to search"
    clauses[at] = _SAYS_NOTHING.sub("", rest).strip(" :")
    code = DieCode.parse_str(value[0])
    return Entry(name or "armor" * armor, kind, code.n, code.adj, text=", ".join(filter(None, clauses)))
