"""Powers on a sheet: read their rolls as they are typed, and add, change or remove one."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from core import limits
from core.d6.rules import Rules
from core.errors import DiceError
from core.notation.difficulties import read_difficulty
from core.notation.reading import read_one
from core.notation.requests import refuse_legend
from core.sheets.character import Character
from core.sheets.effects import made, read_wishes
from core.sheets.entries import Power, PowerRoll
from core.sheets.skills import POWER_SKILLS
from core.sheets.values import check_title, removes
from core.text import fold, near_names, plain
from core.vocabulary.rolls import ROLLS
from core.words import say

UNKNOWN = "?"
VERSUS = re.compile(rf"(?:^| )(?:vs\.?|versus|against|{ROLLS.pattern('against')})(?: |$)")
_TARGETS = re.compile(r"(?:the )?target(?:'?s)? (.+?)(?: roll)?")


class PowerChange(NamedTuple):
    """What was given of a power. Whatever is left out stays as it was, and "none" clears it."""

    roll: str
    damage: str = ""
    aim: str = ""
    effect: str = ""
    keep_up: bool | None = None


def read_rolls(text: str) -> tuple[PowerRoll, ...]:
    """Read "control vs moderate; sense vs easy". A skill may stand alone, or before a plain number."""
    rolls = []
    for part in (" ".join(part.split()) for part in re.split("[;,]", text)):
        mark = VERSUS.search(plain(part)) or re.search(r" (?=[0-9]+$)", part)
        skill, difficulty = (part[: mark.start()], fold(part[mark.end() :])) if mark else (part, "")
        if part:
            rolls.append(PowerRoll(*("" if piece == UNKNOWN else piece for piece in (skill, difficulty))))
    if not 1 <= len(rolls) <= limits.POWER_ROLLS:
        reason = say("A power takes 1 to {limit} skills, as in: conjuration vs 11.", limit=limits.POWER_ROLLS)
        raise DiceError(reason, text)
    return tuple(rolls)


def rolls_text(rolls: Iterable[PowerRoll]) -> str:
    return "; ".join(f"{roll.skill or UNKNOWN} vs {roll.difficulty or UNKNOWN}" for roll in rolls)


def opposing_skills(difficulty: str) -> list[str]:
    """Return the skills of which a target rolls their best, or none if a difficulty is not the target's roll."""
    found = _TARGETS.fullmatch(difficulty)
    return found[1].split(" or ") if found else []


def cases_of(difficulty: str) -> list[str]:
    """Return the difficulties of which the caster must pick one, such as "easy or target perception"."""
    before, mark, rest = difficulty.partition("target")
    return [case.strip() for case in (*f"{before} ".split(" or "), mark + rest) if case.strip()]


def skills_to_cast_with(sheet: Character) -> list[str]:
    """Return the names that a power might roll, the likeliest first."""
    likely = [name for name in ("control", "sense", "alter", *POWER_SKILLS, "magic", "miracles") if name in sheet.names]
    trained = [fold(entry.name) for entry in sheet.entries if entry.kind == "skill"]
    names = sorted(dict.fromkeys(likely), key=lambda name: fold(sheet.names[name].name) not in trained) or trained
    return [sheet.names[name].name for name in names]


def check_rolls(sheet: Character, rolls: tuple[PowerRoll, ...], typed: str, rules: Rules) -> None:
    """Refuse a skill that a sheet cannot roll, or what is no difficulty. The fixes are for all of `typed`."""
    for at, roll in enumerate(rolls):
        try:
            changed = "skill"
            _check_skill(sheet, roll.skill)
            changed = "difficulty"
            for case in cases_of(roll.difficulty):
                if not opposing_skills(case):
                    read_difficulty(case, rules)
        except DiceError as error:
            fixes = [
                rolls_text([*rolls[:at], roll._replace(**{changed: fix}), *rolls[at + 1 :]]) for fix in error.fixes
            ]
            raise DiceError(error.reason, typed, fixes=fixes) from None


def with_power(sheet: Character, name: str, change: PowerChange, rules: Rules) -> Character:
    """Return a sheet with a power added, changed or removed. Whatever it could not cast is refused now."""
    old = sheet.power(name)
    if removes(change.roll):
        return replace(sheet, powers=tuple(power for power in sheet.powers if power is not power_named(sheet, name)))
    power = old or Power(check_title(name))
    given = {key: " ".join(text.split()) for key in ("damage", "aim", "effect") if (text := getattr(change, key))}
    power = power._replace(
        rolls=read_rolls(change.roll),
        keep_up=power.keep_up if change.keep_up is None else change.keep_up,
        **{key: "" if removes(text) else text for key, text in given.items()},
    )
    if max(map(len, (change.roll, *given.values()))) > limits.INPUT_LENGTH:
        raise DiceError(say("That is over the limit of {limit} characters.", limit=limits.INPUT_LENGTH))
    check_rolls(sheet, power.rolls, change.roll, rules)
    if power.damage:
        damage = read_one(power.damage, rules, roller=sheet.roller(for_damage=True), check=refuse_legend)
        if damage.test or damage.against:
            raise DiceError(say("This roll is measured against another, so it takes no difficulty."), power.damage)
    elif power.aim:
        raise DiceError(say("A power aims its damage. Give damage too, such as 4D."))
    _check_skill(sheet, power.aim)
    _check_effects(sheet, power)
    return with_powers(sheet, [power])


def with_powers(sheet: Character, new: Iterable[Power]) -> Character:
    """Return a sheet with these powers, each in place of its namesake."""
    powers = tuple({fold(power.name): power for power in (*sheet.powers, *new)}.values())
    if len(powers) > limits.POWERS:
        raise DiceError(say("A sheet has at most {limit} powers.", limit=limits.POWERS))
    return replace(sheet, powers=powers)


def power_named(sheet: Character, name: str) -> Power:
    if power := sheet.power(name):
        return power
    if not sheet.powers:
        raise DiceError(say("{name} has no powers. /character power adds one.", name=sheet.name))
    near = near_names(name, [power.name for power in sheet.powers]) or [power.name for power in sheet.powers[:5]]
    raise DiceError(say("{name} has no power by that name.", name=sheet.name), name, fixes=near)


def _check_skill(sheet: Character, skill: str) -> None:
    meaning = sheet.names.get(fold(skill))
    if skill and not (meaning and meaning.parts and meaning.parts[0].role == "action"):
        names = [entry.name for entry in sheet.entries if entry.kind in ("skill", "attribute")]
        near = near_names(skill, [*names, *skills_to_cast_with(sheet)]) or skills_to_cast_with(sheet)[:5]
        raise DiceError(say("{name} has no skill named {skill}.", name=sheet.name, skill=skill), skill, fixes=near)


def _check_effects(sheet: Character, power: Power) -> None:
    try:
        for wish in read_wishes(power.effect):
            made(wish._replace(name=wish.name or power.name), sheet, None)
    except DiceError as error:
        fixes = [fix.join(power.effect.rsplit(error.text, 1)) for fix in error.fixes]
        raise DiceError(error.reason, power.effect, fixes=fixes) from None
