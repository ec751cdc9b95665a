"""Forecast a scene: set it up, play it many times, and count how it ended."""

from collections import Counter
from dataclasses import replace

import numpy as np

from core import limits
from core.combat.actors import Fighter, State
from core.combat.ammunition import shots_of
from core.combat.arms import Arms, weapons_of
from core.combat.scene import Scene
from core.errors import DiceError
from core.forecast.conditions import conditions_of
from core.forecast.course import Fights, Setup
from core.forecast.records import MOST_ROUNDS, FightOdds, Tuning
from core.forecast.tables import Tables
from core.forecast.tactics import body_of, is_out
from core.health.damage_tables import damage_table
from core.health.wounds import Wound
from core.words import Sentence, say

_MOST_FIGHTS = 10_000
_MOST_FIGHTERS_IN_ALL = 120_000  # so a crowd is given fewer fights


def forecast(scene: Scene, *, has_an_order: bool, seed: int = 0) -> FightOdds:
    """Return the odds of a fight from where it stands. Unless it `has_an_order`, each fight rolls its own."""
    scene = _those_standing(scene)
    count = min(_MOST_FIGHTS, round(_MOST_FIGHTERS_IN_ALL / len(scene.fighters), -2))
    copies = _copies_of_commonest_foe(scene)
    setup = _set_up(_with_another(scene, copies[-1]) if copies else scene, has_an_order=has_an_order)
    numbers = [one.number for one in setup.scene.fighters]

    def played(*absent: int) -> Fights:
        fights = Fights(setup, ~np.isin(numbers, absent), int(count), seed)
        fights.play()
        return fights

    if not copies:
        return _counted(setup, played(), None)
    extra = max(numbers)
    has_other_foes = sum(one.is_foe for one in scene.fighters) > 1
    one_fewer = _wins(played(extra, copies[-1].number)) if has_other_foes else None
    return _counted(setup, played(extra), Tuning(copies[0].character.name, _wins(played()), one_fewer))


def _those_standing(scene: Scene) -> Scene:
    """Return a scene without anyone who is out, or any vehicle that has nobody to work it."""
    scene = scene._replace(fighters=tuple(one for one in scene.fighters if not is_out(one)))
    fighters = [one for one in scene.fighters if one.has_turn or scene.crew_of(one)]
    if all(one.is_foe for one in fighters):
        raise DiceError(say("Nobody in the party is standing, so there is no fight to forecast."))
    if not any(one.is_foe for one in fighters):
        raise DiceError(say("No foe is standing. Add some to the fight, or give foes, such as 4 Street Thug."))
    most = limits.FORECAST_BODY_POINTS
    if damage_table(scene.rules).counts_body_points and any((one.health.body_points or 0) > most for one in fighters):
        raise DiceError(say("A forecast takes fighters with up to {limit} Body Points.", limit=most))
    return scene._replace(fighters=tuple(fighters))


def _copies_of_commonest_foe(scene: Scene) -> list[Fighter]:
    """Neither a crew nor its vehicle counts, since one is nothing without the other."""
    foes = [one for one in scene.fighters if one.is_foe and not scene.vehicle_of(one) and not scene.crew_of(one)]
    commonest = Counter(one.character.name for one in sorted(foes, key=lambda one: one.number)).most_common(1)
    return [one for one in foes if one.character.name == commonest[0][0]]


def _with_another(scene: Scene, foe: Fighter) -> Scene:
    assert scene.fight
    another = replace(foe, number=scene.fight.joined + 1).in_state(State(foe.health.with_wound(Wound.UNHURT)))
    passed = scene.fight.passed | ({another.number} if scene.has_had_a_turn(foe) else set())
    return scene._replace(fight=scene.fight._replace(passed=passed)).with_fighters([*scene.fighters, another])


def _set_up(scene: Scene, *, has_an_order: bool) -> Setup:
    tables = Tables(scene)
    effects = [line for one in scene.fighters for line in one.effects]
    changes = {line.until + 1 - scene.round for line in effects if line.until is not None}
    rows = {played: tables.rows_in(scene.round + played) for played in {0, *changes} if 0 <= played < MOST_ROUNDS}
    if not rows[0].attack.any():
        raise DiceError(say("Nobody has an attack, so this fight cannot end. Give them weapons and skills."))
    tied = [
        one.number
        for one in scene.with_fighters(replace(one, initiative=0, waited=0) for one in scene.fighters).fighters
    ]
    return Setup(
        scene,
        tables,
        rows,
        conditions_of(scene, scene.fighters, list(tables.blows.harms)),
        has_an_order,
        np.array([scene.has_had_a_turn(one) or (one == scene.current and one.acted > 0) for one in scene.fighters]),
        np.array([tied.index(one.number) for one in scene.fighters]),
    )


def _wins(fights: Fights) -> float:
    return float((fights.standing[:, 1] == 0).mean())


def _counted(setup: Setup, fights: Fights, tuning: Tuning | None) -> FightOdds:
    scene = setup.scene
    party = [at for at, one in enumerate(scene.fighters) if not one.is_foe and scene.takes_turns(one)]
    states = fights.state[:, fights.body[party]]
    is_down = setup.conditions.is_out[states]
    worst = setup.conditions.wound[states].max(axis=1)
    soon, likely, late = map(int, np.quantile(fights.rounds, [0.1, 0.5, 0.9], method="inverted_cdf"))
    return FightOdds(
        fights=len(states),
        win=_wins(fights),
        win_unscathed=float(((fights.standing[:, 1] == 0) & ~is_down.any(axis=1)).mean()),
        unfinished=float(fights.standing.all(axis=1).mean()),
        death=float((worst == Wound.DEAD).mean()),
        death_or_dying=float((worst >= Wound.MORTALLY_WOUNDED).mean()),
        down={scene.fighters[at].name: float(chance) for at, chance in zip(party, is_down.mean(axis=0), strict=True)},
        rounds=(soon, likely, late),
        tuning=tuning,
        remarks=(*setup.tables.remarks, *_left_out(scene)),
    )


def _left_out(scene: Scene) -> list[Sentence]:
    """Name what these fighters have that a forecast does not follow."""
    fighters = scene.fighters
    effects = [line for one in fighters for line in one.effects]
    sheets = [one.character for one in fighters]
    remarks = {
        say("A crew goes down with its vehicle, and takes no harm before that."): any(
            body_of(scene, one) is not one for one in fighters
        ),
        say("A blast hits one target."): any(one.weapon.zones for sheet in sheets for one in weapons_of(sheet)),
        say("Nobody runs out of ammunition."): any(
            shots_of(sheet, Arms(one.name)) for sheet in sheets for one in weapons_of(sheet)
        ),
        say("Powers are cast only for their damage."): any(power.effect for sheet in sheets for power in sheet.powers),
        say("A power that is kept up stays up."): any(line.upkeep for line in effects),
        say("Effects on just the next roll or turn are left out."): any(line.ends for line in effects),
        say("Those who are hidden take their turns, and gain nothing by it."): any(one.is_hidden for one in fighters),
        say("Defences and Fate Points from this round are left out."): any(
            one.defences or one.is_doubled for one in fighters
        ),
    }
    return [remark for remark, holds in remarks.items() if holds]
