"""The forecast of a fight, against the engine and against exact sums."""

from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random

import pytest

from core import DiceError, Rules, fight_odds, odds, parse_stat_blocks
from core.combat import engine
from core.combat.records import Actor, Correction
from core.forecast.lineups import foes_in, lined_up
from core.forecast.summary import forecast
from core.health.wounds import Health, Wound
from core.sheets.entries import Power, PowerRoll
from tests.played_out import Player

KIRA, TAM, THUG, BRUTE, GANNET, RAIDER = parse_stat_blocks("""
Kira: Agility 3D, dodge 5D, blaster 5D, Strength 3D, Perception 3D. Body Points: 24. Weapons: blaster pistol (4D+1)

Tam: Agility 3D, melee combat 4D+2, piloting 4D, gunnery 4D, Strength 3D, Perception 2D, Magic 2D, conjuration 5D.
Body Points: 20. Equipment: sword (+2D), vest (+1D armor)

Thug: Agility 2D, dodge 4D+1, blaster 4D, piloting 4D, gunnery 4D, Strength 2D+1, Perception 2D. Body Points: 15.
Weapons: blaster pistol (4D), stun blaster (5D stun)

Brute: Agility 2D, brawling 4D, melee combat 4D, Strength 4D, Perception 1D. Body Points: 25. Wound levels: 2.
Weapons: club (+1D+1)

Gannet
Toughness 3D, Maneuverability 1D, Scale 2D
Weapons: laser (damage 5D, skill gunnery)

Raider
Toughness 3D+1, Maneuverability 2D, Scale 1D
Weapons: laser (damage 6D, skill gunnery)
""")
SPELL = Power("Glass Rain", (PowerRoll("conjuration", "9"),), damage="5D")
PLAYED = 250


def scene_of(rules, party, foes):
    return lined_up(rules, [Actor(one.name, one, is_foe=one in foes) for one in (*party, *foes)])


def named(scene, name):
    return scene.named(name)[0]


def with_crews(rules):
    scene = scene_of(rules, [TAM, GANNET], [THUG, RAIDER])
    for crew, ship in (("Tam", "Gannet"), ("Thug", "Raider")):
        scene = engine.boarded(scene, named(scene, crew), named(scene, ship))
    return scene


def with_an_effect(rules):
    scene = scene_of(rules, [KIRA], [BRUTE])
    scene = engine.corrected(scene, named(scene, "Brute"), Correction(wounds="stunned"))
    return engine.corrected(scene, named(scene, "Kira"), Correction(condition="dazzled -3D", rounds=2))


def brawl(rules):
    return scene_of(rules, [KIRA, TAM], [THUG, BRUTE])


FIGHTS = {
    **{preset: (brawl, Rules.preset(preset)) for preset in ("opend6", "revised", "classic", "mini")},
    "Body Points": (brawl, Rules(damage="body-points", damage_bonus=True)),
    "crews": (with_crews, Rules()),
    "an effect": (with_an_effect, Rules()),
    "a spell": (lambda rules: scene_of(rules, [replace(TAM, powers=(SPELL,))], [THUG, BRUTE]), Rules()),
}


def gaps_in_standard_errors(name, fights):
    """Return how far each figure of a forecast is from what the engine gives."""
    make, rules = FIGHTS[name]
    scene = make(rules)
    told = forecast(scene, has_an_order=False)
    player, random = Player(scene), Random(1)
    won, died, down, rounds = zip(*(player.play(random) for _ in range(fights)), strict=True)
    assert abs(sorted(rounds)[fights // 2] - told.rounds[1]) <= 1
    pairs = [(told.win, sum(won)), (told.death, sum(died))]
    pairs += [(chance, sum(hero in some for some in down)) for hero, chance in told.down.items()]
    spread = 1 / fights + 1 / told.fights
    return [(seen / fights - chance) / sqrt(max(0.01, chance * (1 - chance)) * spread) for chance, seen in pairs]


@pytest.mark.parametrize("name", FIGHTS)
def test_a_forecast_agrees_with_the_engine_playing_the_fights_out(name):
    assert max(map(abs, gaps_in_standard_errors(name, PLAYED))) < 3


def test_a_duel_agrees_with_an_exact_calculation():
    """Neither dodges or has armour, and the hero goes first. So only the Body Points that each has left count."""
    sheet = "{}: Agility 1D, blaster {}, Strength 2D, Initiative {}. Body Points: {}. Weapons: blaster pistol (3D)"
    (hero,), (foe,) = (parse_stat_blocks(sheet.format(*one)) for one in (("A", "5D", "99D", 12), ("B", "6D", "1D", 9)))
    rules = Rules(damage="body-points")
    damage = {total: float(chance) for total, chance in odds("3D").chances().items()}
    whole = (12, 9)

    def wound(side, left):
        return Health(body_points=whole[side]).with_body_left(left).wound

    @cache
    def hits(side, left):
        return float(odds(f"{5 + side - wound(side, left).penalty}D").ccdf(10)) * (1 - damage.get(0, 0))

    def after_a_hit(side, lefts):
        worse = ((lefts[0] - total * side, lefts[1] - total * (1 - side), total) for total in damage if total)
        return sum(damage[total] * wins(1 - side, (a, b)) for a, b, total in worse) / (1 - damage.get(0, 0))

    @cache
    def wins(side, lefts):
        if down := [at for at in (0, 1) if wound(at, lefts[at]) >= Wound.INCAPACITATED]:
            return down[0]
        first, second = hits(side, lefts[side]), hits(1 - side, lefts[1 - side])
        either = first * after_a_hit(side, lefts) + (1 - first) * second * after_a_hit(1 - side, lefts)
        return either / (1 - (1 - first) * (1 - second))

    told = fight_odds([hero], [foe], rules)
    assert 0.2 < wins(0, whole) < 0.9
    assert told.win == pytest.approx(wins(0, whole), abs=told.margin)


def test_one_more_and_one_fewer_are_those_fights():
    told = fight_odds([KIRA, TAM], [THUG, BRUTE, THUG])
    more, fewer = (fight_odds([KIRA, TAM], [BRUTE, *[THUG] * thugs]).win for thugs in (3, 1))
    assert told.tuning == ("Thug", pytest.approx(more, abs=0.02), pytest.approx(fewer, abs=0.02))
    assert fight_odds([KIRA], [THUG]).tuning.one_fewer is None


def test_a_fight_goes_on_from_whoever_is_up():
    deadly = parse_stat_blocks("A: Agility 1D, blaster 20D, Strength 1D. Weapons: blaster pistol (30D)")[0]
    scene = scene_of(Rules(), [deadly], [replace(deadly, name="B")])
    later = engine.next_turn(scene, Random(1).randrange)
    assert [forecast(one, has_an_order=True).win for one in (scene, later)] == [1, 0]


def test_a_crowd_gets_fewer_fights_and_a_wider_margin():
    told = fight_odds([KIRA] * 10, [THUG] * 30)
    assert (told.fights, round(told.margin, 3), len(told.down)) == (3_000, 0.018, 10)


def test_a_fighter_with_no_attack_and_a_fight_that_cannot_end_are_told():
    (wall,) = parse_stat_blocks("Wall\nToughness 40D, Maneuverability 0D")
    told = fight_odds([KIRA], [wall])
    assert (told.unfinished, told.remarks) == (1, ("Wall has no attack, so only stands there.",))
    with pytest.raises(DiceError, match="cannot end"):
        fight_odds([wall], [wall])


def test_a_weapon_that_cannot_be_used_is_named():
    odd = KIRA.with_entry(replace(KIRA.weapon("blaster pistol"), name="zork", dice=9))
    assert "Kira does not use zork" in fight_odds([odd], [THUG]).remarks[0]


@pytest.mark.parametrize(
    ("party", "foes", "says"),
    [([], [THUG], "Nobody in the party"), ([KIRA], [], "No foe"), (["Kira"], [THUG], "lists of characters")],
)
def test_bad_sides_are_refused(party, foes, says):
    with pytest.raises(DiceError, match=says):
        fight_odds(party, foes)


def test_a_list_of_foes():
    assert foes_in("4 Street Thug, Gang Boss,, 2x Wolf, Rat x3") == [
        (4, "Street Thug"),
        (1, "Gang Boss"),
        (2, "Wolf"),
        (3, "Rat"),
    ]
