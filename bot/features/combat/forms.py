"""The tracker's Attack form, which needs no typing from anyone who has a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from bot.messages.message import MOST_CHOICES, Choice, Question
from bot.messages.text import joined, size
from bot.messages.words import choice_name, told, tr
from bot.model.errors import Refused
from bot.ui.health import level_of
from bot.ui.suggestions import option_hint
from core import Character
from core.combat import engine
from core.combat.records import BARE_HANDS, OPTIONS, Arms, Attack, Cover, Fighter, Range, Scene
from core.notes import Note
from core.text import fold

_POWER = "✨ "  # no weapon's name starts so


def attack_questions(scene: Scene, attacker: Fighter) -> list[Question]:
    """A form holds five, so where a skill must be asked, cover goes in with the last."""
    vehicle = scene.vehicle_of(attacker)
    questions = [
        _target(scene, attacker),
        *_arms(attacker.character, attacker.used, vehicle.character if vehicle else None),
        Question("range", tr("Range"), required=False, choices=_choices(get_args(Range))),
    ]
    options = [Choice(joined(Note(one.name), option_hint(one)), one.name) for one in OPTIONS]
    if len(questions) > 3:
        covers = [Choice(told(Note(f"{cover}_cover")), cover) for cover in get_args(Cover)]
        label = tr("Cover, actions, option")
        return [*questions, Question("more", label, required=False, choices=[*covers, *_actions(), *options], picks=3)]
    return [
        *questions,
        Question("cover", tr("Cover"), required=False, choices=_choices(get_args(Cover))),
        Question("more", tr("Actions, option"), required=False, choices=[*_actions(), *options], picks=2),
    ]


def dodge_questions() -> list[Question]:
    actions = Question("more", tr("Actions"), required=False, choices=_actions())
    return [Question("skill", tr("Dodge, as a die code"), "3D+1"), actions]


def attack_from(answers: Mapping[str, str]) -> Attack:
    return Attack(
        weapon=answers.get("weapon", ""),
        skill=answers.get("skill", ""),
        range=_one_of(get_args(Range), answers),
        cover=_one_of(get_args(Cover), answers),
        actions=actions_from(answers),
        option=_one_of([option.name for option in OPTIONS], answers) or "",
    )


def actions_from(answers: Mapping[str, str]) -> int | None:
    return int(_one_of([choice.value for choice in _actions()], answers) or 0) or None


def _one_of(values: Sequence[str], answers: Mapping[str, str]) -> Any:
    picked = [
        value for key in ("range", "cover", "more") for value in answers.get(key, "").split("\n") if value in values
    ]
    if len(picked) > 1:
        raise Refused("Pick at most one cover, one number of actions and one option.")
    return picked[0] if picked else None


def _actions() -> list[Choice]:
    return [Choice(tr("{count} actions (−{dice}D)", count=count, dice=count - 1), str(count)) for count in range(2, 7)]


def power_from(answers: Mapping[str, str]) -> str:
    weapon = answers.get("weapon", "")
    return weapon.removeprefix(_POWER) if weapon.startswith(_POWER) else ""


def _target(scene: Scene, attacker: Fighter) -> Question:
    """The other side comes first, and those who are down last."""
    others = [one for one in scene.fighters if one.turn_group != attacker.turn_group and one.number != attacker.aboard]
    others.sort(key=lambda one: (not one.can_act, one.is_foe == attacker.is_foe, bool(one.aboard), one.number))
    if not others:
        raise Refused("There is nobody else in the fight yet. The GM adds foes with `/fight add`.")
    if any(fighter.can_act and fighter.is_foe != attacker.is_foe for fighter in others[MOST_CHOICES:]):
        return Question("target", tr("Target"), others[0].name)
    choices = [Choice(_label(fighter), f"#{fighter.number}", len(others) == 1) for fighter in others[:MOST_CHOICES]]
    return Question("target", tr("Target"), choices=choices, picks=MOST_CHOICES)


def _label(fighter: Fighter) -> str:
    return joined(fighter.name, level_of(fighter.character))


def _arms(sheet: Character, used: Sequence[Arms], vehicle: Character | None) -> list[Question]:
    last = used[0] if used else Arms()
    mounts = {entry.name: one for one in filter(None, (sheet, vehicle)) for entry in engine.weapons_of(one)}
    weapons = sorted(mounts, key=lambda name: mounts[name] is sheet)
    strongest_first = sorted(sheet.powers, key=lambda power: (not power.damage, not power.effect))
    powers = [_POWER + power.name for power in strongest_first]
    if not (weapons or powers):
        is_bare = bool(engine.skill_for(sheet, BARE_HANDS, used))
        hint = tr("5D, or empty for the last used or bare hands") if is_bare else "5D"
        return [
            Question("weapon", tr("Damage"), hint, last.weapon[:200], required=not is_bare),
            Question("skill", tr("Skill"), "4D+1", last.skill[:200], required=not is_bare),
        ]
    sums = [last.weapon] if engine.is_a_sum(sheet, last.weapon) else []
    usual = (
        last.weapon
        if (sums and not vehicle) or (mounts[weapons[0]] if weapons else sheet).weapon(last.weapon)
        else [*weapons, *powers][0]
    )
    offered = [*sums, *weapons, *([BARE_HANDS] if engine.skill_for(sheet, BARE_HANDS, used) else []), *powers]
    label = tr("Weapon or power") if powers else tr("Weapon")
    questions = [Question("weapon", label, choices=_plain(offered, chosen=usual))]
    unknown = [weapon for weapon in weapons if not engine.skill_for(mounts[weapon], weapon, used, sheet)]
    if unknown:
        label = tr("Skill") if usual in unknown else tr("Skill, if it is the {weapon}", weapon=unknown[0])
        if sheet.is_vehicle:  # its pilot may well have the weapon's skill
            return [*questions, Question("skill", tr("Skill"), tr("4D+1, or empty for your own"), required=False)]
        questions.append(
            Question(
                "skill",
                label,
                "4D+1",
                required=usual in unknown and not powers,
                choices=_plain(engine.skills_to_offer(sheet)),
            )
        )
    return questions


def _choices(values: Iterable[str]) -> list[Choice]:
    return [Choice(choice_name(value), value) for value in values]


def _plain(names: Iterable[str], chosen: str = "") -> list[Choice]:
    fitting = [name for name in dict.fromkeys(names) if size(name) <= 100]
    return [
        Choice(choice_name(name) if name == BARE_HANDS else name, name, fold(name) == fold(chosen))
        for name in fitting[:MOST_CHOICES]
    ]
