"""Guess at a power's damage and effects from the words that describe it."""

import re

from core import limits
from core.d6.effects import DAMAGE, PARRY_AT_RANGE, damage_of
from core.sheets.entries import Power
from core.sheets.reader.labels import attribute_named, is_skill
from core.sheets.weapon_names import is_weapon_name
from core.text import counted, fold
from core.words import Sentence, listed, say

_CODE = r"[0-9]{1,2}d(?:\+[12])?"
_DAMAGE = re.compile(rf"(?<![-+\w])({_CODE}) (?:(?:in|of) )?(?:(\w+) )?damage|(?:(\w+) )?damage (?:of )?({_CODE})")
_MORE_DAMAGE = re.compile(rf"\+({_CODE}) (?:(?:in|to|bonus|physical) ){{0,2}}damage(?! (?:resist|reduc|absor))")
_MAY_HELP = re.compile(  # words with which damage may be what a power takes away
    r"\b(?:heal|cur(?:e|ing)|mend|restor|repair|regen|recover|reviv|absor|protect|resist|ward\b|shield|armou?r value"
    r"|block|reduc|ignores? (?:up|\d)|negat|prevent|soak|remov|undo|deflect|stops?\b|less\b)"
)
_ARMOR = re.compile(
    rf"({_CODE}) (?:to )?(?:armou?r|resistance|damage resistance)"
    rf"|(?:armou?r value|physical protection) (?:bonus )?(?:of )?\+?({_CODE})"
)
_BONUS = re.compile(
    rf"([a-z/-]+(?: [a-z]+)?) (?:skill|attribute) bonus (?:of|at) \+({_CODE})"
    rf"|\+({_CODE})(?: bonus)? to ([a-z/-]+(?: [a-z]+)?)"
)
_ADDS_A_SKILL = re.compile(
    r"\badds? [^.]{0,40}?(control|sense|alter) (?:skill )?dice "
    r"to (?:his|her|their|the)(?: or her)? "
    r"(?:[a-z]+'s )?(?:[0-9]d )?([a-z]+)( skill)?"
)
_PARRIES_SHOTS = re.compile(r"\b(?:parry|parries|deflects?) (?:\w+ )?(?:bolts?|shots?|arrows?|bullets?)\b")
_AIM = re.compile(r"\b(marksmanship|firearms|throwing|missile weapons)\b")
_DURATION = re.compile(r"([0-9]{1,4}(?:\.[0-9])?) (second|round|minute)")
_SECONDS = {"second": 1, "round": 5, "minute": 60}


def with_guesses(power: Power, effect: str, duration: str) -> tuple[Power, Sentence | None]:
    """Return a power with what its folded `effect` seems to do, and the warning that this is a guess."""
    gist = effect[:200]
    lines = _skills_added(fold(power.text))
    damage = ""
    if found := _MORE_DAMAGE.search(gist):
        lines.append(f"+{found[1].upper()} to damage")
    elif found := _ARMOR.search(gist):
        lines.append(f"+{(found[1] or found[2]).upper()} to resistance")
    elif (found := _DAMAGE.search(gist)) and not _MAY_HELP.search(f"{fold(power.name)} {gist}"):
        kind = found[2] or found[3]
        damage = (found[1] or found[4]).upper() + (f" {kind}" if kind in ("stun", "energy") else "")
    elif (found := _BONUS.search(gist)) and (to := _rolled(found[1] or found[4])):
        lines.append(f"+{(found[2] or found[3]).upper()} to {to}")
    lasts = _DURATION.match(duration)
    rounds = max(1, round(float(lasts[1]) * _SECONDS[lasts[2]] / _SECONDS["round"])) if lasts else 0
    ending = f" for {counted(rounds, 'round', 'rounds')}" if 0 < rounds <= limits.ROUNDS else ""
    aim = _AIM.search(fold(power.text)) if damage else None
    effects = "; ".join(line + ending for line in list(dict.fromkeys(lines))[:5])
    power = power._replace(damage=damage, aim=aim[1] if aim else "", effect=effects)
    guesses = [
        damage and say("damage {code}", code=damage),
        power.aim and say("aimed with {skill}", skill=power.aim),
        effects,
    ]
    if not any(guesses):
        return power, None
    return power, say(
        "{name} was guessed from its text to be: {guess}",
        name=power.name,
        power=power.name,
        guess=listed([*filter(None, guesses)]),
    )


def _skills_added(text: str) -> list[str]:
    """Return a line for each skill whose dice a power adds. Beside a weapon's skill, damage is that weapon's."""
    found = [(skill, to) for skill, to, is_one in _ADDS_A_SKILL.findall(text) if is_one or to == DAMAGE or is_skill(to)]
    weapon = next((to for _, to in found if is_weapon_name(to)), "")
    lines = [f"+{skill} to {damage_of(weapon) if weapon and to == DAMAGE else to}" for skill, to in found]
    return [*lines, PARRY_AT_RANGE] if weapon and _PARRIES_SHOTS.search(text) else lines


def _rolled(words: str) -> str:
    """Return the skill or attribute that some words start or end with."""
    names = (words, words.partition(" ")[0], words.rpartition(" ")[2])
    return next((name for name in names if is_skill(name) or attribute_named(name)), "")
