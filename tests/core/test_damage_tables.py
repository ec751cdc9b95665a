import pytest

from core import DiceError, Rules
from core.health.damage_tables import VEHICLE_LEVELS, Harm, damage_table
from core.health.impact import Impact, passengers_share
from core.health.wounds import Health, Wound

PRESETS = ["opend6", "revised", "mini"]  # classic has a table of its own


def injury(margin, rules):
    return damage_table(rules).harm(20 + margin, 20).injury


def hit(health, margin, rules):
    table = damage_table(rules)
    return table.after(health, table.harm(20 + margin, 20))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("differences", "expected"),
    [
        ((-9, -1), "Unhurt"),
        ((1, 3), "Stunned"),
        ((4, 8), "Wounded"),
        ((9, 12), "Incapacitated"),
        ((13, 15), "Mortally Wounded"),
        ((16, 99), "Dead"),
    ],
)
def test_the_wound_table(preset, differences, expected):
    rules = Rules.preset(preset)
    assert {str(injury(difference, rules)) for difference in differences} == {expected}
    assert injury(0, rules) == (Wound.STUNNED if preset == "revised" else Wound.UNHURT)


# A row for each level held; a column for no injury, a stun, a wound, incapacitation, a mortal wound and death.
ADDS_UP = ["012456", "122456", "233456", "344456", "455556", "566666", "666666"]
ADDS_UP_REVISED = ["012456", "112456", "223456", "334456", "445556", "555666", "666666"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("held", Wound)
def test_wounds_add_up(preset, held):
    after = [hit(Health(held), difference, Rules.preset(preset)).wound for difference in (-1, 1, 4, 9, 13, 16)]
    assert "".join(str(level.value) for level in after) == (ADDS_UP_REVISED if preset == "revised" else ADDS_UP)[held]


def test_body_points():
    rules = Rules(damage="body-points")
    left = [100, 81, 80, 60, 59, 40, 39, 20, 19, 10, 9, 1, 0, -5]
    levels = [hit(Health(body_points=100), 100 - points, rules).wound for points in left]
    assert levels == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    with pytest.raises(DiceError, match="no Body Points"):
        hit(Health(), 3, rules)


def test_body_points_stop_at_none_and_armour_can_stop_everything():
    rules = Rules(damage="body-points")
    assert hit(Health(body_points=10), 30, rules) == Health(Wound.DEAD, 10, 10)
    assert hit(Health(body_points=10), -3, rules) == Health(body_points=10)
    assert hit(Health(body_points=200), 199, rules).wound == Wound.MORTALLY_WOUNDED


CLASSIC = Rules.preset("classic")


@pytest.mark.parametrize(
    ("damages", "expected"),
    [((0, 9), "Stunned"), ((10, 19), "Wounded"), ((20, 29), "Incapacitated"), ((30, 99), "Mortally Wounded")],
)
def test_the_classic_table(damages, expected):
    assert {str(damage_table(CLASSIC).harm(damage, 10).injury) for damage in damages} == {expected}


@pytest.mark.parametrize(("held", "after"), [(0, "1245"), (1, "1245"), (2, "2445"), (4, "4555"), (5, "5566")])
def test_classic_wounds_add_up(held, after):
    table = damage_table(CLASSIC)
    levels = [table.after(Health(Wound(held)), table.harm(damage, 10)).wound for damage in (5, 10, 20, 30)]
    assert "".join(str(level.value) for level in levels) == after


def harm(preset, over, **impact):
    return Impact(**impact).harm(Rules.preset(preset), 20 + over, 20)


@pytest.mark.parametrize("preset", ["opend6", "mini"])
@pytest.mark.parametrize(("over", "injury"), [(1, 1), (4, 1), (9, 1), (13, 2), (16, 4)])
def test_a_stun_is_two_steps_lower_and_knocks_out(preset, over, injury):
    assert harm(preset, over, is_stun=True) == Harm(Wound(injury), minutes_out=over)
    assert harm(preset, 0, is_stun=True) == Harm()


@pytest.mark.parametrize(("preset", "stuns"), [("revised", 3), ("classic", -1)])
def test_in_the_older_rules_a_stun_leaves_no_wound(preset, stuns):
    assert harm(preset, stuns, is_stun=True) == Harm(Wound.STUNNED)
    assert [harm(preset, over, is_stun=True) for over in (4, 50)] == [Harm(minutes_out=4), Harm(minutes_out=50)]


@pytest.mark.parametrize(
    ("levels", "first", "ladder"),
    [(1, "44466", "46"), (2, "14466", "146"), (3, "12466", "1246"), (4, "12466", "12346")],
)
def test_short_ladders(levels, first, ladder):
    impact = Impact(wound_levels=levels)
    assert "".join(str(harm("opend6", over, wound_levels=levels).injury.value) for over in (1, 4, 9, 13, 16)) == first
    health, climbed = Health(), ""
    while health.wound != Wound.DEAD:
        health = impact.after(Rules(), health, harm("opend6", 1, wound_levels=levels))
        climbed += str(health.wound.value)
    assert climbed == ladder


@pytest.mark.parametrize("preset", [*PRESETS, "classic"])
@pytest.mark.parametrize(
    ("overs", "level", "quarters"),
    [
        ((1, 3), "Very Light", 0),
        ((4, 8), "Light", 1),
        ((9, 12), "Heavy", 2),
        ((13, 15), "Severe", 3),
        ((16, 99), "Destroyed", 4),
    ],
)
def test_the_vehicle_table(preset, overs, level, quarters):
    harms = {harm(preset, over, on_vehicle=True) for over in overs}
    assert [(VEHICLE_LEVELS[found.injury], passengers_share(found) * 4) for found in harms] == [(level, quarters)]


@pytest.mark.parametrize(("held", "after"), [(0, "12346"), (1, "12346"), (2, "22346"), (3, "34446"), (4, "46666")])
def test_only_from_heavy_does_a_hit_add_a_step(held, after):
    impact = Impact(on_vehicle=True)
    harms = [harm("opend6", over, on_vehicle=True) for over in (1, 4, 9, 13, 16)]
    assert "".join(str(impact.after(Rules(), Health(Wound(held)), found).wound.value) for found in harms) == after


@pytest.mark.parametrize(("hit_by", "bonus"), [(0, 0), (1, 1), (5, 1), (6, 2), (21, 5)])
def test_the_damage_bonus_is_a_fifth_rounded_up(hit_by, bonus):
    assert (Impact().bonus(Rules(damage_bonus=True), hit_by), Impact().bonus(Rules(), hit_by)) == (bonus, 0)
