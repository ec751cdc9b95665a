"""Random fights on the engine, and what must hold after every step of them."""

import random
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.features.combat.views import combat_message
from bot.features.fights.views.tracker_lines import order_of
from bot.storage.codecs.exchanges import exchange_data, exchange_from
from core import DiceError, Rules, parse_stat_blocks
from core.combat import attacks, casting, crews, defending, healing, steps, turns
from core.combat.actions import ActionContext
from core.combat.actors import Actor
from core.combat.corrections import Correction, corrected
from core.combat.damage import Damage, damage, to_passengers
from core.combat.exchanges import Attack
from core.combat.scene import Fight, Scene
from core.health.damage_tables import damage_table
from core.health.wounds import Wound
from core.sheets.effects import Wish
from core.throws import thrower
from tests.rolls import as_stored, stored_roll

# Every code of the foe's has one pip, and none of the players' has any.
KIRA, TAM, THUG, SKIFF, RAIDER = parse_stat_blocks("""Kira
Agility 3D: firearms 5D, dodge 3D
Strength 3D, Perception 2D, medicine 6D
Weapons: pistol (damage 4D, skill firearms)
Powers: Dart (Perception vs 5, damage 4D, aim firearms); Ward (Agility vs 4, keep up, effect +1D to resistance)
Powers: Rage (Agility vs 3, medicine vs 3, keep up, effect +Strength to damage for 2 rounds; +1D to firearms)
Character Points 4, Fate Points 2, Body Points 30

Tam
Agility 3D: brawling 5D
Strength 2D, Perception 3D, medicine 4D
Character Points 4, Fate Points 2, Body Points 25

Thug
Agility 3D+1: firearms 5D+1, dodge 3D+1
Strength 2D+1, Perception 2D+1, medicine 5D+1
Weapons: zip gun (damage 4D+1, skill firearms)
Powers: Hex (Perception vs target Strength, keep up, effect -1 to actions); Jolt (medicine vs 9, damage 3D+1)
Character Points 2, Fate Points 1, Body Points 37

Skiff
Toughness 2D, Maneuverability 1D, Shields 1D
Weapons: cannon (damage 5D, skill firearms, fire control 1D)
Character Points 0, Fate Points 0

Raider
Toughness 2D+1, Maneuverability 1D+1
Weapons: ion gun (damage 4D+1, skill firearms, fire control 1D+1)
Character Points 0, Fate Points 0""")
A_FOES_NUMBERS = re.compile(r"\dD\+1|/37")
any_place = st.integers(0, 99)


def one_of(things, place):
    return things[place % len(things)]


def as_they_stand(fighter):
    return replace(fighter.with_effects(sorted(fighter.effects, key=lambda line: line.slot)), taken=())


class Fights(RuleBasedStateMachine):
    @initialize(
        preset=st.sampled_from(["opend6", "revised", "classic", "mini"]),
        kind=st.sampled_from(["wounds", "wounds", "body-points"]),
        seed=st.integers(0, 999),
        is_auto=st.booleans(),
    )
    def begin(self, preset, kind, seed, is_auto):
        self.is_auto = is_auto
        rules = replace(Rules.preset(preset), damage=kind, initiative="Perception")
        self.throw, self.keys, self.exchanges = thrower(random.Random(seed)), count(1), []
        self.scene = Scene(rules, Fight())
        for actor, copies in ((Actor("Kira", KIRA, 1), 1), (Actor("Tam", TAM, 2), 1), (Actor("", THUG, None, True), 3)):
            fighter = turns.enlisted(actor, turns.Codes(), rules)
            self.scene = turns.join(self.scene, fighter, self.throw, count=copies, together=True)
        for vehicle in (Actor("Skiff", SKIFF, 3), Actor("Raider", RAIDER, None, True)):
            self.scene, _ = crews.with_vehicle(self.scene, vehicle, self.throw)
        self.points_at_first = self.points_held()

    def points_held(self):
        sheets = [fighter.character for fighter in self.scene.fighters]
        return sum(sheet.character_points for sheet in sheets), sum(sheet.fate_points for sheet in sheets)

    def fighter(self, place):
        return one_of(self.scene.fighters, place)

    def act(self, action, *arguments):
        with suppress(DiceError):
            context = ActionContext(next(self.keys), self.throw, may_change=lambda target: target.key != 2)
            self.scene, exchange = action(self.scene, *arguments, context)
            if self.is_auto:
                self.scene, exchange = steps.land_on_foes(self.scene, exchange)
                assert not any(one.applied and not one.target.is_foe for one in exchange.blows)
                assert not any(one.blow.applied and one.awaited for one in exchange.blow_verdicts)
            self.exchanges.append(exchange)

    def change(self, place, move):
        """Move one of the last few exchanges on, if that is allowed."""
        at = -1 - place % min(4, len(self.exchanges))
        with suppress(DiceError):
            self.scene, self.exchanges[at] = move(self.exchanges[at])

    @rule(
        by=any_place,
        on=st.sets(st.integers(0, 6), min_size=1, max_size=2),
        together=st.booleans(),
        stun=st.booleans(),
        fate=st.booleans(),
        option=st.sampled_from(["", "", "", "all-out", "trip", "sweep"]),
    )
    def attack(self, by, on, together, stun, fate, option):
        attackers = self.scene.group_of(self.fighter(by)) if together else [self.fighter(by)]
        self.act(
            attacks.attack,
            attackers,
            [list(map(self.fighter, sorted(on)))],
            Attack(stun=stun, fate=fate, option=option),
        )

    @rule(dice=st.integers(2, 6), targets_=st.sets(st.integers(0, 4), min_size=1))
    def blast(self, dice, targets_):
        first, *rest = map(self.fighter, sorted(targets_))
        asked = Damage(f"{dice}D/2D")
        self.act(lambda scene, context: (scene, damage(scene, Actor.named("GM"), [[first], rest], asked, context)))

    @rule(who=any_place, vehicle=st.sampled_from([6, 7, None]))
    def board(self, who, vehicle):
        fighter = self.fighter(who)
        if fighter.is_foe or vehicle != 7:  # so that the foes' own stays a secret
            with suppress(DiceError):
                self.scene = crews.boarded(self.scene, fighter, self.scene.numbered(vehicle))

    @precondition(lambda self: any(one.to_answer for one in self.exchanges[-4:]))
    @rule()
    def react(self):
        at = max(at for at, one in enumerate(self.exchanges) if one.to_answer)
        exchange = self.exchanges[at]
        target = self.scene.find(exchange.to_answer[0].target)
        context = ActionContext(exchange.key, self.throw, next(iter(self.scene.crew_of(target)), None))
        with suppress(DiceError):
            self.scene, self.exchanges[at] = defending.react(self.scene, exchange, target, "", context)
            assert len(self.exchanges[at].to_answer) < len(exchange.to_answer) or exchange.blows[1:]

    @precondition(lambda self: any(one.to_pass_on for one in self.exchanges))
    @rule()
    def follow_up(self):
        at = max(at for at, one in enumerate(self.exchanges) if one.to_pass_on)
        with suppress(DiceError):
            self.exchanges[at], theirs = to_passengers(
                self.scene, self.exchanges[at], ActionContext(next(self.keys), self.throw)
            )
            self.exchanges.append(theirs)
            assert not self.exchanges[at].to_pass_on

    @rule(by=any_place, full=st.booleans(), actions=st.sampled_from([None, 2]))
    def defend(self, by, full, actions):
        self.act(defending.defend, self.scene.group_of(self.fighter(by)), defending.Defend("", full, actions))

    @rule(by=any_place, patient=any_place)
    def heal(self, by, patient):
        self.act(healing.heal, self.fighter(by), self.fighter(patient), healing.Heal())

    @rule(by=any_place, power=any_place, on=st.sets(st.integers(0, 4), max_size=2), fate=st.booleans())
    def cast(self, by, power, on, fate):
        if powers := self.fighter(by).character.powers:
            asked = casting.Cast(one_of(powers, power).name, fate=fate)
            self.act(casting.cast, self.fighter(by), list(map(self.fighter, sorted(on))), asked)

    @rule(
        on=any_place, to=st.sampled_from(["", "damage", "resistance", "Agility"]), rounds=st.sampled_from([None, 1, 2])
    )
    def make_an_effect(self, on, to, rounds):
        value = "+2D+1" if self.fighter(on).is_foe else "-1D"
        self.act(casting.make_effect, Actor.named("GM"), [self.fighter(on)], Wish("odd", value, to, rounds))

    @precondition(lambda self: self.exchanges)
    @rule(place=any_place)
    def drop(self, place):
        self.change(place, lambda exchange: steps.drop(self.scene, exchange))

    @rule()
    def stand_trial(self):
        for fighter in filter(healing.trial_due, self.scene.fighters):
            self.act(healing.stand_trial, fighter, "")

    @rule(who=any_place, change=st.sampled_from([Correction("none"), Correction(condition="dazed -1D", rounds=2)]))
    def correct(self, who, change):
        self.scene = corrected(self.scene, self.fighter(who), change)

    @rule()
    def next_turn(self):
        self.scene = turns.next_turn(self.scene, self.throw)

    @precondition(lambda self: self.exchanges)
    @rule(place=any_place, part=any_place, kind=st.sampled_from(["point", "fate", "cancel", "complication"]))
    def change_a_roll(self, place, part, kind):
        def move(exchange):
            parts = {"point": exchange.open_to_points, "fate": exchange.open_to_fate}.get(kind, exchange.awaited)
            if not parts:
                return self.scene, exchange
            if kind in ("point", "fate"):
                spend = steps.spend_point if kind == "point" else steps.resist_with_fate
                return spend(self.scene, exchange, one_of(parts, part), self.throw)
            return steps.rule(self.scene, exchange, one_of(parts, part), kind, self.throw)

        self.change(place, move)

    @precondition(lambda self: self.exchanges)
    @rule(place=any_place)
    def apply_and_see_that_undo_would_restore_exactly(self, place):
        def move(exchange):
            scene, applied = steps.apply(self.scene, exchange, by_gm=True)
            if not (exchange.to_undo or exchange.grants):
                undone, _ = steps.undo(scene, applied)
                assert list(map(as_they_stand, undone.fighters)) == list(map(as_they_stand, self.scene.fighters))
            return scene, applied

        self.change(place, move)

    @precondition(lambda self: self.exchanges)
    @rule(place=any_place)
    def undo(self, place):
        self.change(place, lambda exchange: steps.undo(self.scene, exchange))

    @invariant()
    def points_are_conserved(self):
        rolls = [roll for exchange in self.exchanges for roll in exchange.rolls if roll.whose.number]
        doubled = sum(roll.result.request.fate for roll in rolls if roll.is_passive)
        spent = (
            sum(len(roll.result.points) for roll in rolls),
            doubled + sum(exchange.fate_points.total() for exchange in self.exchanges),
        )
        held = self.points_held()
        assert (held[0] + spent[0], held[1] + spent[1]) == self.points_at_first

    @invariant()
    def no_effect_outlives_its_clock_or_its_keeper(self):
        lines = [(fighter, line) for fighter in self.scene.fighters for line in fighter.effects]
        kept = {line.key for fighter, line in lines if line.upkeep and fighter.can_act}
        assert all(line.until is None or line.until >= self.scene.round for _, line in lines)
        assert all(line.key in kept for _, line in lines if line.name in ("Ward", "Rage", "Hex"))

    @invariant()
    def no_vehicle_with_a_crew_is_up(self):
        assert not (self.scene.current and self.scene.current.character.is_vehicle)

    @invariant()
    def no_view_for_a_player_holds_a_foes_numbers(self):
        cards = [combat_message(replace(stored_roll("", ()), exchange=one), {}) for one in self.exchanges[-4:]]
        assert not A_FOES_NUMBERS.search(f"{cards} {order_of(self.scene, self.scene.current)}")

    @invariant()
    def an_exchange_is_stored_whole(self):
        for exchange in self.exchanges[-2:]:
            assert exchange_from(exchange.key, as_stored(exchange_data(exchange))) == exchange

    def teardown(self):
        """Every clock ends. Only passing out from a wound waits for treatment."""
        if scene := getattr(self, "scene", None):
            scene = scene._replace(rules=replace(scene.rules, reroll_initiative=False))
            for _ in range(2):
                scene = turns.next_round(scene, self.throw)
            for _ in range(max((one.out_until or 0) % 10**6 for one in scene.fighters)):
                scene = turns.next_round(scene, self.throw)
            for fighter in scene.fighters:
                assert (fighter.defences, fighter.actions, fighter.is_all_out) == ((), 1, False)
                assert not [line for line in fighter.effects if line.until]
                assert fighter.health.wound != Wound.STUNNED or damage_table(scene.rules).counts_body_points
                assert fighter.out_until in (None, 10**6)


TestFights = Fights.TestCase
TestFights.settings = settings(max_examples=80, stateful_step_count=50)
