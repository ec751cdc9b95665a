import pytest

from core import DiceError, Rules
from core.health.tables import damage_table
from core.health.wounds import Health, Wound

PRESETS = ["opend6", "revised", "classic", "mini"]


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
