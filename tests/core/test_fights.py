from dataclasses import replace

import pytest

from core import Character, D, DiceError, Rules
from core.combat import turns
from core.combat.actors import Actor
from core.combat.scene import Fight, Scene
from core.health.wounds import Health, Wound
from core.throws import thrower
from tests.dice import Scripted

OPEND6 = Rules()


def fighter(name, code=D, wound=Wound.UNHURT):
    return turns.Recruit(Actor(name, Character(name, health=Health(wound)), is_foe=True), code)


def hurt(scene, name, wound, **more):
    return scene.with_actor(replace(scene.named(name)[0].with_health(Health(wound)), **more))


def fight_of(*faces, rules=OPEND6):
    throw = thrower(Scripted(*faces))
    scene = turns.join(Scene(rules, Fight()), fighter("Guard"), throw, count=3)
    return turns.join(scene, fighter("Kira", D + 1), throw)


def test_ties_go_to_the_attribute_and_then_to_who_joined_first():
    assert [fighter.name for fighter in fight_of(4, 5, 4, 3).fighters] == ["Guard 2", "Kira", "Guard 1", "Guard 3"]


def test_turns_pass_over_the_dead_and_a_stun_lasts_this_round_and_the_next():
    scene = hurt(hurt(fight_of(5, 4, 3, 1), "Guard 2", Wound.DEAD), "Guard 3", Wound.STUNNED)
    seen = []
    for _ in range(7):
        seen.append((scene.round, scene.current.name, scene.named("guard 3")[0].health.wound))
        scene = turns.next_turn(scene, None)
    assert seen[:3] == [(1, "Guard 1", 1), (1, "Guard 3", 1), (1, "Kira", 1)]
    assert seen[5:] == [(2, "Kira", 1), (3, "Guard 1", 0)]


def test_initiative_can_be_rolled_again_each_round():
    scene = fight_of(5, 4, 3, 1, rules=replace(OPEND6, reroll_initiative=True))
    scene = turns.next_round(scene, thrower(Scripted(2, 3, 4, 5)))
    assert [fighter.name for fighter in scene.fighters] == ["Kira", "Guard 3", "Guard 2", "Guard 1"]


@pytest.mark.parametrize(
    ("is_foe", "wound", "up"),
    [
        (False, Wound.INCAPACITATED, "Guard 2"),
        (False, Wound.MORTALLY_WOUNDED, "Guard 3"),
        (True, Wound.INCAPACITATED, "Guard 3"),
    ],
)
def test_an_incapacitated_player_keeps_their_turn(is_foe, wound, up):
    assert turns.next_turn(hurt(fight_of(5, 4, 3, 1), "Guard 2", wound, is_foe=is_foe), None).current.name == up


@pytest.mark.parametrize(("dice", "faces", "initiative"), [(2, (4,), 4), (1, (), 0)])
def test_wounds_come_off_initiative(dice, faces, initiative):
    scene = turns.join(Scene(OPEND6, Fight()), fighter("Guard", dice * D, Wound.WOUNDED), thrower(Scripted(*faces)))
    assert scene.current.initiative == initiative


def test_a_fight_holds_forty_and_no_more():
    scene = turns.join(Scene(OPEND6, Fight()), fighter("Rat"), lambda _: 3, count=40)
    with pytest.raises(DiceError, match="limit of 40"):
        turns.join(scene, fighter("Rat"), lambda _: 3)
