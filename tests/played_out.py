"""Play a fight out blow by blow in the engine, with a forecast's tactics. Tests and a benchmark compare the two."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from core import DiceError
from core.combat import engine, initiative
from core.combat.records import ActionContext, Apply, Defend
from core.forecast import tactics
from core.forecast.blows import Blows
from core.forecast.pairings import Pairings
from core.forecast.records import MOST_ROUNDS
from core.forecast.tactics import body_of, is_out
from core.health.wounds import Wound
from core.throws import thrower


class Player:
    """It decides on moves once, so that only the engine's work is left for each fight."""

    def __init__(self, scene):
        self.start = scene
        self.moves = {}
        self.can_be_dodged = set()
        self.dodges = {}
        for fighter in filter(scene.takes_turns, scene.fighters):
            pairings = Pairings(Blows(scene.rules), scene, fighter, [])
            for target in self.enemies(scene, fighter):
                if best := pairings.best_move(target):
                    self.moves[fighter.number, target.number] = best[0]
                    if tactics.can_be_dodged(scene, fighter, target, best[0]):
                        self.can_be_dodged.add(target.number)

    def enemies(self, scene, fighter):
        return [one for one in scene.fighters if one.is_foe != fighter.is_foe and not (is_out(one) or one.aboard)]

    def is_down(self, scene, fighter):
        return is_out(scene.numbered(fighter.aboard or fighter.number))

    def play(self, random):
        """Return whether the party won, whether one of it died, the names of those who went down, and the rounds."""
        self.throw, self.keys = thrower(random), count(1)
        rules = self.start.rules
        rolled = (replace(one, initiative=initiative.rolled(one, rules, self.throw)) for one in self.start.fighters)
        scene = self.start.with_fighters(rolled)
        while True:
            scene = self.play_round(scene, random)
            is_over = not all(self.enemies(scene, one) for one in scene.fighters)
            if is_over or scene.round == MOST_ROUNDS:
                break
            scene = engine.next_round(scene, self.throw)
        party = [one for one in scene.fighters if not one.is_foe]
        down = {one.name for one in party if self.is_down(scene, one)}
        return (
            not self.enemies(scene, party[0]),
            any(one.health.wound == Wound.DEAD for one in party),
            down,
            scene.round,
        )

    def play_round(self, scene, random):
        order = [one.number for one in scene.fighters if not scene.crew_of(one)]
        dodges_on_own_turn = engine.lasts_until_own_turn(scene.rules)
        for number in () if dodges_on_own_turn else order:
            scene = self.dodge(scene, scene.numbered(number))
        for number in order:
            fighter = scene.numbered(number)
            if self.is_down(scene, fighter) or not (enemies := self.enemies(scene, fighter)):
                continue
            if dodges_on_own_turn:
                if self.is_pilot(scene, fighter):
                    scene = scene.with_actor(replace(body_of(scene, fighter), defences=()))
                scene = self.dodge(scene, scene.numbered(number))
            target = random.choice(enemies)
            if move := self.moves.get((number, target.number)):
                with suppress(DiceError):  # no die is left
                    scene, exchange = engine.act(scene, move, [scene.numbered(number)], [[target]], self.context())
                    if exchange.due:
                        scene, _ = engine.press(scene, exchange, Apply(by_gm=True), self.context())
        return scene

    def is_pilot(self, scene, fighter):
        crew = scene.crew_of(body_of(scene, fighter)) or [fighter]
        return fighter.number == min(one.number for one in crew)

    def dodge(self, scene, fighter):
        body = body_of(scene, fighter)
        if self.is_down(scene, fighter) or body.number not in self.can_be_dodged or not self.is_pilot(scene, fighter):
            return scene
        key = fighter.number, body.health.wound, fighter.effects
        if key not in self.dodges:
            self.dodges[key] = tactics.dodge_of(scene, fighter) and self.can_attack_too(scene, fighter)
        return engine.act(scene, Defend(actions=2), [fighter], [[]], self.context())[0] if self.dodges[key] else scene

    def can_attack_too(self, scene, fighter):
        def can(target, *, has_dodged):
            with suppress(DiceError, KeyError):
                move = self.moves[fighter.number, target.number]
                return bool(tactics.planned(scene, fighter, target, move, has_dodged=has_dodged))
            return False

        targets = self.enemies(self.start, fighter)
        return all(can(one, has_dodged=True) == can(one, has_dodged=False) for one in targets)

    def context(self):
        return ActionContext(next(self.keys), self.throw)
