"""Nothing that a player is shown depends on a sheet that is not theirs."""

import random
import re

import pytest

from tests.dice import Seeded
from tests.fighting import start_fight
from tests.stand_in import limits
from tests.table import open_table

KIRA = """Name: Kira
Agility 3D: firearms 4D, dodge 4D
Strength 2D
Perception 3D
Technical 2D: medicine 4D
Skills: control 4D
Weapons: pistol (damage 4D, skill firearms)
Powers: Daze (control vs target willpower, effect -1D to actions); Dart (control vs 5, damage 3D)
Character Points: 50"""
# Two worlds. What is rolled against Kira comes to the same dice in both, and all else differs.
WORLDS = [
    {
        "Bo": "Agility 2D\nStrength 2D\nPerception 2D\nKnowledge 2D: forgery 6D\nSkills: zork 5D\nNote: a spy",
        "Thug": "Agility 2D\nStrength 2D\nPerception 2D\nKnowledge 4D: forgery 2D, willpower 2D\nSkills: zork 2D",
        "Gannet": "Toughness 4D, Maneuverability 1D\nWeapons: laser (damage 5D)",
        "ward": {"value": "+1D", "to": "swimming"},
    },
    {
        "Bo": "Agility 2D\nStrength 2D\nPerception 2D\nKnowledge 2D: scholar 3D\nWeapons: dagger (damage +1D)",
        "Thug": "Agility 5D\nStrength 2D\nPerception 2D\nWeapons: club (damage +2D)",
        "Mallard": "Toughness 2D",
        "ward": {"value": "+3D", "to": "climbing"},
    },
]
TARGETS = ["Bo", "Thug 1", "Thug 2", "Gannet", "Thgu"]
NAMES = ["forgery", "forgry", "zork", "zrok", "dagger", "laser", "willpower", "Knowledge", "resistance"]


def pick_a_step(rng):
    """Return something that a nosy player might type."""
    target, name = rng.choice(TARGETS), rng.choice(NAMES)
    foe = rng.choice(TARGETS[1:3])
    return rng.choice(
        [
            ("odds", {"dice": "Daze", "target": target, "difficulty": f"control vs target {name}"}),
            ("odds", {"dice": "pistol", "target": target}),
            ("odds", {"dice": "4D", "damage": "4D", "target": target, "resistance": name}),
            ("odds", {"dice": name, "as": target}),
            ("roll", {"dice": name, "as": target}),
            ("effect", {"name": rng.choice(["ward", "hex"]), "value": "+1", "to": name, "on": target}),
            ("effect", {"name": "hex", "value": f"+{name}", "on": target}),
            ("effect", {"name": "ward", "on": target, "remove": True}),
            ("cast", {"power": "Daze", "target": foe, "difficulty": f"control vs target {rng.choice(NAMES[:4])}"}),
            ("cast", {"power": "Dart", "target": target}),
            ("attack", {"target": target, "resistance": name}),
            ("attack", {"target": target}),
            ("damage", {"damage": "2D", "target": target, "resistance": name}),
            ("heal", {"target": target}),
            ("fight board", {"vehicle": target}),
            ("character show", {"as": target}),
            (rng.choice(["history", "fight show"]), {}),
        ]
    )


def bytes_of(seen):
    """Ids differ between worlds, and tell nothing."""
    labels = [control.get("label") for control in limits.walk(seen.message.components)]
    return re.sub(r"\d{9,}", "", f"{seen.private} {seen.text} {labels}")


async def all_that_kira_sees(world, url, seed):
    async with open_table(url, Seeded()) as table:
        gm, kira, bo = table.gm, table.kira, table.tam
        await gm.slash("rules set", apply="auto", wild_die=False)
        await kira.import_sheet(KIRA)
        for name in world.keys() & {"Gannet", "Mallard"}:
            await bo.import_sheet(f"Name: {name}\n{world[name]}")
        await bo.import_sheet(f"Name: Bo\n{world['Bo']}")
        await gm.press(
            await gm.submit(await gm.slash("character import"), text=f"Thug\n{world['Thug']}"), "Save as foes"
        )
        tracker = await gm.slash("fight start")
        await kira.press(tracker, "Join")
        await bo.press(tracker, "Join")
        await gm.slash("fight add", name="Thug", count=2, dice="1")
        await gm.slash("effect", name="ward", on="Thug 1", **world["ward"])
        rng, shown = random.Random(seed), []
        for _ in range(45):
            table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
            command, options = pick_a_step(rng)
            seen = await kira.slash(command, **options)
            shown.append((command, options, bytes_of(seen)))
            if seen.buttons and command != "fight show":
                answer = await kira.press(seen, rng.choice(sorted(seen.buttons)))
                shown.append((command, options, answer.modal["title"] if answer.modal else bytes_of(answer)))
        for command, option in (("roll", "dice"), ("attack", "weapon"), ("attack", "skill"), ("cast", "power")):
            shown += [await kira.suggestions(command, option, "", **{"as": target}) for target in TARGETS]
        for command, option in (("effect", "to"), ("effect", "on"), ("heal", "target"), ("fight board", "vehicle")):
            shown.append(await kira.suggestions(command, option, ""))
        return shown


@pytest.mark.parametrize("seed", range(4))
async def test_a_player_sees_the_same_in_two_worlds_that_differ_only_in_secrets(tmp_path, seed):
    first = await all_that_kira_sees(WORLDS[0], f"sqlite:///{tmp_path / 'first.db'}", seed)
    second = await all_that_kira_sees(WORLDS[1], f"sqlite:///{tmp_path / 'second.db'}", seed)
    for one, other in zip(first, second, strict=True):
        assert one == other


async def test_odds_that_use_anothers_sheet_are_for_their_gm_alone_and_in_private(table):
    await start_fight(table)
    assert (await table.kira.slash("odds", dice="blaster pistol", target="Tam")).refused("Only the player of Tam")
    for options in ({"dice": "dodge", "as": "Kira"}, {"dice": "3D", "damage": "3D", "target": "Tam"}):
        odds = await table.gm.slash("odds", **options)
        assert odds.private
        assert odds.message.attachments


async def test_a_manager_cannot_bring_a_players_own_vehicle_into_a_fight(table):
    await start_fight(table)
    await table.kira.import_sheet("Gannet\nToughness 4D, Maneuverability 1D")
    for who in ("Thug 1", "Kira"):
        assert (await table.gm.slash("fight board", vehicle="Gannet", **{"as": who})).refused(
            "No vehicle has that name"
        )
    assert await table.gm.suggestions("roll", "dice", "", **{"as": "Gannet"}) == []


async def test_an_effect_with_the_name_of_the_gms_waits_for_the_gm(table):
    await start_fight(table)
    await table.gm.slash("rules set", apply="auto")
    await table.gm.slash("effect", name="ward", value="+2D", to="resistance", on="Thug 1")
    copy = await table.kira.slash("effect", name="Ward", value="+1", to="resistance", on="Thug 1")
    assert "Drop" not in copy.buttons
    assert (await table.kira.press(copy, "Apply")).refused("Only the GM")
    assert "ward +2D to resistance" in (await table.gm.press(await table.gm.slash("fight show"), "Peek")).text
    assert "Drop" in (await table.kira.slash("effect", name="hex", value="-1", on="Thug 1")).buttons
