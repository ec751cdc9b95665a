"""To hit, healing and exact odds, row by row."""

from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from core import Character, D, DiceError, DieCode, Rules, parse_stat_blocks
from core.combat import attacks, clocks, defence, healing, injuries, steps
from core.combat.actions import ActionContext
from core.combat.actors import Actor, Defence, Fighter
from core.combat.exchanges import Attack
from core.combat.odds import attack_odds
from core.combat.scene import Scene
from core.health.damage_tables import Harm
from core.health.wounds import Health, Wound
from core.sheets.entries import Traits
from core.throws import replay

OPEND6 = Rules()
(KNIGHT,) = parse_stat_blocks("Knight\nMight 3D+1, Agility 2D, dodge 3D+2, sword 5D")


def to_hit(preset, stored=None, **more):
    more = {"up_close": False, "range_": None, "cover": None, "modifier": 0} | more
    return defence.difficulty(
        defence.difficulty_terms(
            Fighter("Knight", KNIGHT, fight=1, number=1, defences=(stored,) if stored else ()),
            Rules.preset(preset),
            **more,
        )
    )


@pytest.mark.parametrize(
    ("preset", "undefended", "defended", "full", "at_long_range", "covers"),
    [
        ("opend6", 10, 7, 17, 17, [3, 6, 12]),
        ("revised", 10, 7, 17, 7, [3, 6, 12]),
        ("classic", 10, 17, 17, 27, [3, 6, 12]),
        ("mini", 11, 7, 17, 17, [0, 5, 10]),
    ],
)
def test_the_styles_of_defence(preset, undefended, defended, full, at_long_range, covers):
    assert [to_hit(preset, stored) for stored in (None, Defence(7), Defence(7, True))] == [undefended, defended, full]
    assert to_hit(preset, Defence(7), range_="long") == at_long_range
    assert [to_hit(preset, cover=cover) - undefended for cover in ("quarter", "half", "three-quarters")] == covers
    ranges = ("point-blank", "short", "medium", "long")
    assert [to_hit(preset, range_=name) - undefended for name in ranges] == [-5, 0, 5, 10]
    assert to_hit(preset, modifier=-40) == 3


def test_up_close_a_static_defence_is_the_best_of_three():
    assert (to_hit("mini", up_close=True), to_hit("opend6", up_close=True)) == (15, 5)


def treated(health, total, *, rest=False, wild=2, rules=OPEND6):
    patient = Actor("Kira", Character("Kira", health=health), key=1)
    scene = Scene(rules, others=(patient,))
    dice, context = f"2D{total - 2 - wild:+}", ActionContext(1, replay([2, wild, *[1] * 6]))
    if rest:
        return healing.rest(scene, patient, healing.Rest(dice), context)
    return healing.heal(scene, Actor.named("Doc"), patient, healing.Heal(dice), context)


def relief(wound, total, **more):
    _, exchange = treated(Health(body_points=100).with_wound(wound), total, **more)
    return exchange.outcomes[0].relief(exchange.results[0])


@pytest.mark.parametrize("preset", ["opend6", "revised", "classic", "mini"])
@pytest.mark.parametrize(
    ("rest", "wound", "number", "after"),
    [
        *[(False, 1, 10, 0), (False, 2, 15, 0), (False, 3, 15, 2), (False, 4, 20, 3), (False, 5, 30, 4)],
        *[(True, 2, 6, 0), (True, 3, 6, 2), (True, 4, 8, 3), (True, 5, 8, 4)],
    ],
)
def test_the_healing_table(preset, rest, wound, number, after):
    reliefs = [relief(Wound(wound), total, rest=rest, rules=Rules.preset(preset)) for total in (number - 1, number)]
    assert [found.wound for found in reliefs] == [None, after]


def test_rest_always_ends_a_stun_and_a_wild_one_makes_any_wound_worse():
    assert [relief(Wound(wound), 30, rest=True, wild=1).wound for wound in range(1, 6)] == [0, 3, 4, 5, 6]
    assert relief(Wound.STUNNED, 1, rest=True).wound == Wound.UNHURT


def test_healing_body_points():
    rules = Rules(damage="body-points")
    totals = (0, 1, 5, 6, 10, 11, 15, 16, 31, 99)
    assert [relief(Wound.WOUNDED, total, rules=rules).body_points for total in totals] == [0, 2, 2, 1, 1, 2, 2, 3, 6, 6]
    scene, _ = steps.apply(*treated(Health(Wound.UNHURT, 30, 2), 31, rules=rules))
    assert scene.others[0].health.body_left == 30


@pytest.mark.parametrize(("this_round", "minutes"), [(3, 1), (14, 1), (15, 2), (27, 3)])
def test_the_minutes_of_dying(this_round, minutes):
    assert clocks.minutes_dying(Fighter("Kira", KNIGHT, fight=1, number=1, dying_since=3), this_round) == minutes


@given(st.lists(st.sampled_from([1, 1, 2, 2, 4]), min_size=1, max_size=4), st.data())
def test_undoing_any_blow_is_as_if_it_never_landed(wounds, data):
    def after(keyed):
        fighter, applied = Fighter("Kira", KNIGHT, number=1, fight=1), {}
        for key, injury in keyed:
            before = fighter.state
            fighter = injuries.harmed(fighter, Harm(Wound(injury)), key, 1, OPEND6)
            applied[key] = injuries.Applied(before, fighter.state)
        return fighter, applied

    keyed = list(enumerate(wounds, 1))
    hurt, applied = after(keyed)
    key = data.draw(st.sampled_from(list(applied)))
    undone = injuries.without_blow(hurt, applied[key], key, 1, OPEND6)
    assert undone.state == after([blow for blow in keyed if blow[0] != key])[0].state


def planned(rules, attack, damage, resistance, *, scale=0 * D, levels=None, **more):
    asked = Attack(str(damage), str(attack), resistance=resistance, **more)
    attacker = Actor("Kira", Character("Kira", traits=Traits(scale=scale)))
    target = Actor("Thug", Character("Thug", traits=Traits(wound_levels=levels)))
    return attacks.what_if(Scene(rules), attacker, target, asked, "", ActionContext(1, replay([])))


def peer_die(code, scale, rules):
    """The same code in icepool, with a wild 1 counted as cancelling."""
    code = DieCode(code.n + scale.n, code.adj + scale.adj)
    if not rules.wild_die:
        return code.n @ icepool.d6 + code.adj
    others = icepool.d6.pool(code.n - 1)
    whole = others.sum() if code.n > 1 else icepool.Die([0])
    kept = others.lowest(code.n - 2).sum() if code.n > 2 else icepool.Die([0])
    low = whole + 1 if rules.wild_one == "ignore" else kept + int(rules.cancel == "highest" and code.n > 1)
    return icepool.d6.explode(depth=14).map(lambda wild: low if wild == 1 else whole + wild) + code.adj


codes = st.builds(lambda dice, pips: dice * D + pips, st.integers(2, 5), st.integers(0, 2))


@settings(max_examples=25, phases=[Phase.generate])
@given(
    st.sampled_from(["opend6", "revised", "classic", "mini"]),
    st.tuples(codes, codes, codes),
    st.integers(-9, 9),
    st.tuples(st.booleans(), st.booleans()),
    st.sampled_from([0 * D, DieCode(0, 4), 1 * D, -1 * D]),
    st.sampled_from([None, 2]),
)
def test_the_odds_of_an_attack_agree_with_icepool(preset, sides, modifier, switches, scale, levels):
    rules = replace(Rules.preset(preset), damage_bonus=switches[0])
    attack, damage, resistance = sides
    ready = planned(
        rules, attack, damage, str(resistance), scale=scale, levels=levels, modifier=modifier, stun=switches[1]
    )
    larger, smaller = (scale, 0 * D) if scale > 0 else (0 * D, scale * -1)
    difficulty = (larger.n @ icepool.d6 + larger.adj + 10 + modifier).map(lambda total: max(3, total))
    bonus = (peer_die(attack, smaller, rules) - difficulty).map(lambda by: -1 if by < 0 else -(-by // 5) * switches[0])
    dealt = bonus.map(lambda more: icepool.Reroll if more < 0 else more) + peer_die(damage, larger, rules)

    def outcome(total, resisted):
        harm = ready.impact.harm(rules, total, resisted)
        return int(harm.injury), min(1, harm.minutes_out)

    resisted = peer_die(resistance, smaller, rules)
    harms = icepool.map(outcome, dealt, resisted)
    odds = attack_odds(ready)
    miss = bonus.probability(-1)
    assert odds.miss + sum(odds.harms.values()) == 1
    assert float(odds.miss) == pytest.approx(float(miss), abs=1e-9)
    ours = {(int(harm.injury), harm.minutes_out): float(chance) for harm, chance in odds.harms.items()}
    assert ours == pytest.approx(
        {key: float(1 - miss and (1 - miss) * harms.probability(key)) for key in {*ours, *harms}}, abs=1e-9
    )


def test_odds_against_a_fixed_resistance_in_body_points():
    rules = Rules(wild_die=False, damage="body-points")
    odds = attack_odds(planned(rules, 2 * D, 2 * D, "3"))
    assert odds.miss == Fraction(30, 36)
    assert [chance * 216 for chance in odds.harms.values()] == [3, 23, 10, 0, 0, 0]
    with pytest.raises(DiceError, match="up to 100D"):
        attack_odds(planned(rules, 101 * D, 2 * D, "3"))


def test_only_worn_armour_adds_to_soak():
    (knight,) = parse_stat_blocks("Knight\nMight 3D\nStatic: Soak 9\nArmor: mail (+6, worn); plate (+8, carried)")
    assert defence.resistance_of(Actor("Knight", knight), "physical", Rules.preset("mini")).reading == "+15"


def test_natural_armour_adds_to_what_is_worn():
    (troll,) = parse_stat_blocks(
        "Troll\nPhysique 4D\nNatural Abilities: thick hide (Armor Value +1D)\nEquipment: mail (Armor Value +2D)"
    )
    assert defence.resistance_of(Actor("Troll", troll), "physical", OPEND6).reading == "7D"
