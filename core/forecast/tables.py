"""Work out, once, the chances of all that each fighter can do to each enemy."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.combat import clocks
from core.combat.actors import Fighter
from core.combat.initiative import roll_of
from core.combat.scene import Scene
from core.forecast import tactics
from core.forecast.blows import Blows
from core.forecast.lottery import NOTHING, Lottery, Numbers, totals_of
from core.forecast.pairings import Pairings
from core.forecast.tactics import body_of
from core.health.wounds import Wound
from core.notation.requests import Request
from core.words import Sentence, say

STANDING = [wound for wound in Wound if wound < Wound.INCAPACITATED]


class Rows(NamedTuple):
    """Where to draw from, for as long as no effect ends. Fighters go by their place, and `wound` is their body's."""

    attack: Numbers  # of `hits`, by attacker, target, wound, and whether the attacker has dodged
    can_be_dodged: Numbers  # by attacker and target
    dodge: Numbers  # of `rolls`, by fighter and wound. It gives the total and 1 more, or 0 for no dodge
    initiative: Numbers  # of `rolls`, by fighter and wound


class Tables:
    """The lotteries of one fight. Copies of a foe share their rows."""

    def __init__(self, scene: Scene) -> None:
        self.blows = Blows(scene.rules)
        self.rolls = Lottery()
        self.remarks: dict[Sentence, None] = {}
        self._scene = scene
        self._known: dict[Hashable, int] = {}

    def rows_in(self, this_round: int) -> Rows:
        """Return the rows for a round, with the effects that last until then."""
        scene = self._scene._replace(fighters=tuple(self._in_round(one, this_round) for one in self._scene.fighters))
        size = len(scene.fighters)
        rows = Rows(*(np.zeros(shape, int) for shape in _shapes(size)))
        kinds = [self._kind(scene, one) for one in scene.fighters]
        firsts = {kind: scene.fighters[kinds.index(kind)] for kind in kinds}
        alike = {kind: [at for at in range(size) if kinds[at] == kind] for kind in firsts}
        hurt = {kind: [_hurt(scene, one, wound) for wound in STANDING] for kind, one in firsts.items()}
        actors = [kind for kind, one in firsts.items() if scene.takes_turns(one)]
        dodges = {kind: [tactics.dodge_of(*pair) for pair in hurt[kind]] for kind in actors}
        highest = max((totals_of(one).values[-1] for some in dodges.values() for one in some if one), default=-1)
        targets = [kind for kind, one in firsts.items() if body_of(scene, one) is one]
        for kind in actors:
            fighter = firsts[kind]
            rows.initiative[alike[kind]] = [self._initiative(*pair) for pair in hurt[kind]]
            pairings = Pairings(self.blows, scene, fighter, hurt[kind])
            for other in (other for other in targets if firsts[other].is_foe != fighter.is_foe):
                if pairing := pairings.against(firsts[other], int(highest) + 1):
                    pairs = np.ix_(alike[kind], alike[other])
                    rows.attack[pairs], rows.can_be_dodged[pairs] = pairing
            self.remarks |= dict.fromkeys(pairings.remarks)
        for at, fighter in enumerate(scene.fighters):
            if kinds[at] in actors:
                rows.dodge[at] = self._dodges(scene, fighter, dodges[kinds[at]], rows)
                if not rows.attack[at].any():
                    self.remarks[say("{name} has no attack, so only stands there.", name=fighter.character.name)] = None
        return rows

    def _in_round(self, fighter: Fighter, this_round: int) -> Fighter:
        """Return a fighter as a round finds them, but for their health, and with no effect on just one roll or turn."""
        fresh = clocks.at_new_round(fighter, this_round, self._scene.rules)
        fresh = replace(fresh, defences=(), is_hidden=False).in_state(fighter.state)
        return fresh.with_effects(line for line in fresh.effects if not line.ends)

    def _kind(self, scene: Scene, fighter: Fighter) -> int:
        """Return a number that is the same for fighters who differ only in their names and their own wounds."""
        vehicle = scene.vehicle_of(fighter)
        health = fighter.health if vehicle else fighter.health.with_wound(Wound.UNHURT)
        key = (
            replace(fighter.character, health=health),
            (fighter.is_foe, fighter.resistance, fighter.used, fighter.initiative_code, scene.takes_turns(fighter)),
            vehicle and self._kind(scene, vehicle),
        )
        return self._known.setdefault(key, len(self._known))

    def _initiative(self, scene: Scene, fighter: Fighter) -> int:
        roll = roll_of(fighter, scene.rules)
        if isinstance(roll, int):
            return self.rolls.add(np.ones(1), [roll])
        return self.rolls.add(totals_of(roll).chances, totals_of(roll).values)

    def _dodges(self, scene: Scene, fighter: Fighter, dodges: list[Request | None], rows: Rows) -> list[int]:
        """Nobody dodges if that would stop nothing, or would cost them their attack. A crew has one pilot."""
        body = body_of(scene, fighter)
        at = scene.fighters.index(fighter)
        is_at_the_helm = body is fighter or min(one.number for one in scene.crew_of(body)) == fighter.number
        is_of_use = is_at_the_helm and rows.can_be_dodged[:, scene.fighters.index(body)].any()
        found = []
        for wound, dodge in enumerate(dodges):
            alone, with_a_dodge = rows.attack[at, :, wound].T != NOTHING
            if dodge and is_of_use and (alone == with_a_dodge).all():
                totals = totals_of(dodge)
                found.append(self.rolls.add(totals.chances, np.maximum(totals.values, 0) + 1))
            else:
                found.append(NOTHING)
        return found


def _shapes(size: int) -> list[tuple[int, ...]]:
    wounds = len(STANDING)
    return [(size, size, wounds, 2), (size, size), (size, wounds), (size, wounds)]


def _hurt(scene: Scene, fighter: Fighter, wound: Wound) -> tuple[Scene, Fighter]:
    """Return a scene in which a fighter, or else their vehicle, has a wound, and the fighter as they are in it."""
    body = body_of(scene, fighter)
    hurt = body.with_health(body.health.with_wound(wound))
    return scene.with_actor(hurt), hurt if body is fighter else fighter
