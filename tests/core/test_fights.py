from dataclasses import replace

import pytest

from core import Character, D, DiceError, Rules
from core.combat.fight import Fight
from core.combat.fighter import Fighter
from core.health.wounds import Health, Wound
from core.throws import thrower
from tests.dice import Scripted

OPEND6 = Rules()


def hurt(fight, name, wound):
    return fight.with_fighter(fight.named(name).with_health(Health(wound))).timed(OPEND6)


def fight_of(*faces):
    throw, fight = thrower(Scripted(*faces)), Fight()
    fight = fight.joined_by(Fighter("Guard", Character("Guard"), D), 3, OPEND6, throw)
    return fight.joined_by(Fighter("Kira", Character("Kira"), D + 1), 1, OPEND6, throw)


def test_ties_go_to_the_attribute_and_then_to_who_joined_first():
    assert [fighter.name for fighter in fight_of(4, 5, 4, 3).fighters] == ["Guard 2", "Kira", "Guard 1", "Guard 3"]


def test_turns_pass_over_the_dead_and_a_stun_lasts_this_round_and_the_next():
    fight = hurt(hurt(fight_of(5, 4, 3, 1), "Guard 2", Wound.DEAD), "Guard 3", Wound.STUNNED)
    seen = []
    for _ in range(7):
        seen.append((fight.round, fight.current.name, fight.named("guard 3").health.wound))
        fight = fight.next_turn(OPEND6, None)
    assert seen[:3] == [(1, "Guard 1", 1), (1, "Guard 3", 1), (1, "Kira", 1)]
    assert seen[5:] == [(2, "Kira", 1), (3, "Guard 1", 0)]


def test_initiative_can_be_rolled_again_each_round():
    fight = fight_of(5, 4, 3, 1).next_round(replace(OPEND6, reroll_initiative=True), thrower(Scripted(2, 3, 4, 5)))
    assert [fighter.name for fighter in fight.fighters] == ["Kira", "Guard 3", "Guard 2", "Guard 1"]


@pytest.mark.parametrize(
    ("player", "wound", "up"),
    [
        (True, Wound.INCAPACITATED, "Guard 2"),
        (True, Wound.MORTALLY_WOUNDED, "Guard 3"),
        (False, Wound.INCAPACITATED, "Guard 3"),
    ],
)
def test_an_incapacitated_player_keeps_their_turn(player, wound, up):
    fight = fight_of(5, 4, 3, 1)
    fight = fight.with_fighter(replace(fight.named("Guard 2"), player=player))
    assert hurt(fight, "Guard 2", wound).next_turn(OPEND6, None).current.name == up


@pytest.mark.parametrize(("dice", "faces", "initiative"), [(2, (4,), 4), (1, (), 0)])
def test_wounds_come_off_initiative(dice, faces, initiative):
    fighter = Fighter("Guard", Character("Guard", health=Health(Wound.WOUNDED)), dice * D)
    assert fighter.with_initiative(OPEND6, thrower(Scripted(*faces))).initiative == initiative


def test_a_fight_holds_forty_and_no_more():
    fight = Fight().joined_by(Fighter("Rat", Character("Rat"), D), 40, OPEND6, lambda _: 3)
    with pytest.raises(DiceError, match="limit of 40"):
        fight.joined_by(Fighter("Rat", Character("Rat"), D), 1, OPEND6, lambda _: 3)
