"""Roll for a place in the order, and raise that with Character Points."""

from dataclasses import replace

from core.combat.actors import Fighter
from core.combat.scene import Scene
from core.d6.die_code import DieCode
from core.d6.rules import FLAT_POINT, Rules
from core.d6.wild_die import exploding_die
from core.errors import DiceError
from core.notation.reading import read_one
from core.notation.requests import Request, Roller
from core.notation.results import throw_request
from core.sheets.character import Character
from core.sheets.skills import AGILITIES
from core.throws import Throw
from core.words import say

_TIE_BREAKERS = (("search",), AGILITIES, ("dodge",))


def rolled(fighter: Fighter, rules: Rules, throw: Throw) -> int:
    """Roll for a place in the order."""
    roll = roll_of(fighter, rules)
    return roll if isinstance(roll, int) else int(throw_request(roll, throw).total)


def roll_of(fighter: Fighter, rules: Rules) -> Request | int:
    """Return what a fighter rolls for initiative, less wounds, or else their number. With no die left, they go last."""
    code = fighter.initiative_code
    if not code.n:  # it was given as a number
        return code.adj
    try:
        more = fighter.character.effects_on(fighter.character.initiative(rules))
        code = DieCode(code.n + more.n, code.adj + more.adj)
        return read_one(str(code), rules, roller=Roller({}, fighter.health.wound, always_acts=True))
    except DiceError:
        return 0


def placed(fighter: Fighter, initiative: int, rules: Rules) -> Fighter:
    """Return a fighter with a new roll of initiative, which can take points until their turn is over."""
    points = rules.most_points if fighter.initiative_code.n else 0
    return replace(fighter, initiative=initiative, initiative_points=points)


def tie_breakers(sheet: Character) -> tuple[int, ...]:
    """Return the pips that settle a tie which the code for initiative does not: search, agility and then dodge."""
    pips = []
    for names in _TIE_BREAKERS:
        meaning = next((sheet.names[name] for name in names if name in sheet.names), None)
        pips.append(int(meaning.code.measure) if meaning and meaning.parts else 0)
    return tuple(pips)


def with_initiative(scene: Scene, fighter: Fighter, initiative: int) -> Scene:
    """Return the scene with a fighter, and any group of theirs, at another place in the order."""
    return scene.with_fighters(
        replace(other, initiative=initiative) if other.turn_group == fighter.turn_group else other
        for other in scene.fighters
    )


def may_raise_initiative(fighter: Fighter, rules: Rules) -> bool:
    """Return whether a fighter's initiative can still take a point, and they have one to spend."""
    held = fighter.character.points_for_rolls(rules)
    has_a_point = bool(held) if fighter.is_foe else held != 0  # a player whose sheet counts none keeps the count
    return has_a_point and fighter.initiative_points > 0 and fighter.can_act and not fighter.acted


def raise_initiative(scene: Scene, fighter: Fighter, throw: Throw) -> tuple[Scene, int]:
    """Spend a Character Point on a fighter's initiative. Return the scene, and what the point has added."""
    rules = scene.rules
    sheet = fighter.character.spend(fighter.character.kind_for_rolls(rules), rules)
    if not may_raise_initiative(fighter, rules):
        reason = say(
            "The initiative of {name} can take no more points: it has had the most, or they have had their turn.",
            name=fighter.name,
        )
        raise DiceError(reason)
    added = FLAT_POINT if rules.point == "flat" else sum(exploding_die(throw))
    paid = replace(fighter, character=sheet, initiative_points=fighter.initiative_points - 1)
    return with_initiative(scene.with_actor(paid), paid, fighter.initiative + added), added
