from random import Random

from core import Rules, parse_stat_blocks
from core.combat import engine
from core.combat.ammunition import shots_of
from core.combat.records import ActionContext, Actor, Arms, Attack
from core.forecast.lineups import lined_up
from core.sheets.editing import with_ammo
from core.throws import thrower

(KIRA,) = parse_stat_blocks("Kira: Agility 3D, firearms 6D, Strength 2D. Weapons: pistol (4D)")


def test_each_target_takes_a_shot_and_an_attack_that_nobody_saw_gives_them_back():
    foes = [Actor("Thug", KIRA, is_foe=True)] * 2
    scene = lined_up(Rules(), [Actor("Kira", with_ammo(KIRA, "pistol", 6)), *foes])
    kira, *targets = sorted(scene.fighters, key=lambda one: one.number)
    shot, exchange = engine.act(scene, Attack(), [kira], [targets], ActionContext(1, thrower(Random(1))))
    left = [one.find(kira.id).character.counter("pistol ammo").value for one in (shot, engine.withdraw(shot, exchange))]
    assert left == [4, 6]


def test_what_goes_off_is_used_up_whatever_skill_aims_it():
    gear = "2 rockets (damage 6D, skill firearms), 2 pistols (damage 4D, skill firearms)"
    (sheet,) = parse_stat_blocks(f"Kira: Agility 3D, firearms 6D. Weapons: {gear}")
    assert [shots_of(sheet, Arms(weapon)) for weapon in ("rockets", "pistols")] == [("rockets", 2, None), None]
