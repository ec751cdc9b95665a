"""Hidden fighters, Wait, and ammunition."""

import random
import re

import pytest

from tests.dice import Seeded
from tests.stand_in import limits
from tests.table import open_table

KIRA = """Name: Kira
Agility 3D: firearms 4D, dodge 4D, throwing 3D
Strength 2D
Initiative 1D
Weapons: 2 pistols (damage 4D, skill firearms), 2 grenades (damage 5D/4D, skill throwing)"""


@pytest.fixture
async def game(tmp_path):
    async with open_table(f"sqlite:///{tmp_path / 'game.db'}", Seeded()) as table:
        await start(table)
        yield table


async def start(table):
    await table.gm.slash("rules set", wild_die=False, defense="reaction")
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await table.gm.slash("fight start"), "Join")
    await table.gm.slash("fight set", name="Kira", initiative=20)
    await table.gm.slash("fight add", name="Street Thug", dice="10")


async def hide_a_gun(table, **options):
    return await table.gm.slash("fight add", **{"name": "Hired Gun", "dice": "15", "hidden": True} | options)


async def undo_the_last(person):
    offered = await person.slash("undo")
    return await person.press(offered, next(iter(offered.buttons)))


async def tracker(table):
    return await table.kira.slash("fight show")


async def test_a_hidden_fighter_is_in_the_order_for_the_gm_alone(game):
    added = await hide_a_gun(game)
    assert added.private
    assert re.search("Kira.*Hired Gun.*hidden.*Street Thug", added.text, re.DOTALL)
    await game.restart()
    assert "Hired Gun" not in (await tracker(game)).text
    assert "Hired Gun" in (await game.gm.slash("fight show")).follow_up.text
    assert "Hired Gun" in await game.gm.suggestions("attack", "as", "")
    passed = await game.gm.press(await tracker(game), "Next")
    assert "**Street Thug** is up" in passed.content
    assert "turn of Hired Gun" in passed.follow_up.text


async def test_an_ambush_reveals_its_maker_and_cannot_be_answered_but_the_next_attack_can(game):
    await hide_a_gun(game)
    shot = {"target": "Kira", "as": "Hired Gun", "skill": "20D", "weapon": "20D", "actions": 1}
    assert not any("Dodge" in label for label in (await game.gm.slash("attack", **shot)).buttons)
    assert "Hired Gun" in (await tracker(game)).text
    assert any("Dodge" in label for label in (await game.gm.slash("attack", **shot)).buttons)
    await undo_the_last(game.gm)
    await undo_the_last(game.gm)
    assert "Hired Gun" not in (await tracker(game)).text


async def test_a_refused_attack_reveals_nobody(game):
    await hide_a_gun(game)
    assert (await game.gm.slash("attack", target="Krai", **{"as": "Hired Gun"})).refused("Nobody in this fight")
    assert "Hired Gun" not in (await tracker(game)).text


async def test_the_gm_shows_hides_corrects_removes_and_takes_back(game):
    await hide_a_gun(game, called="Stranger")
    assert (await game.gm.slash("fight set", name="Stranger", wounds="wounded")).private
    assert "Stranger · Wounded" in (await game.gm.slash("fight set", name="Stranger", hidden=False)).text
    assert (await game.gm.slash("fight set", name="Stranger", hidden=True)).private
    assert (await game.gm.slash("fight remove", name="Stranger")).private
    assert (await undo_the_last(game.gm)).private
    assert "Stranger" in (await game.gm.slash("fight show")).follow_up.text
    assert (await game.gm.slash("fight set", name="Kira", hidden=True)).refused("Only the GM's fighters")
    assert (await game.kira.slash("fight set", name="Street Thug", hidden=True)).refused("Only the GM")


async def what_kira_sees(url, seed, *, has_an_ambush):
    """The hidden roll nothing, so the dice of both worlds stay in step."""
    async with open_table(url, Seeded()) as table:
        await start(table)
        gm, kira = table.gm, table.kira
        if has_an_ambush:
            await hide_a_gun(table, dice="99")
            await hide_a_gun(table, name="Street Thug", count=2, together=True)
        await gm.slash("fight add", name="Street Thug", count=2, dice="5")
        rng, shown = random.Random(seed), []
        for _ in range(40):
            table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
            name = rng.choice(["Hired Gun", "Hired Gnu", "Street Thug", "Street Thug 3", "Street Thug 4"])
            command, options = rng.choice(
                [
                    ("attack", {"target": name, "weapon": "pistols"}),
                    ("heal", {"target": name}),
                    ("roll", {"dice": "dodge", "as": name}),
                    ("odds", {"dice": "pistols", "target": name}),
                    ("effect", {"name": "hex", "value": "-1", "on": name}),
                    ("fight set", {"name": name, "hidden": False}),
                    ("fight remove", {"name": name}),
                    (rng.choice(["history", "undo", "fight show", "fight odds"]), {}),
                ]
            )
            for seen in (await kira.slash(command, **options), await gm.press(await tracker(table), "Next")):
                labels = [control.get("label") for control in limits.walk(seen.message.components)]
                shown.append(re.sub(r"\d{9,}", "", f"{command} {seen.private} {seen.text} {labels}"))
        for command, option in (("attack", "target"), ("attack", "as"), ("heal", "target"), ("fight set", "name")):
            shown.append(await kira.suggestions(command, option, ""))
        return [*shown, (await gm.slash("fight end")).text]


@pytest.mark.parametrize("seed", range(2))
async def test_a_player_sees_the_same_with_and_without_an_ambush(tmp_path, seed):
    first = await what_kira_sees(f"sqlite:///{tmp_path / 'first.db'}", seed, has_an_ambush=True)
    assert first == await what_kira_sees(f"sqlite:///{tmp_path / 'second.db'}", seed, has_an_ambush=False)


@pytest.mark.parametrize("visibility", ["everyone", "gm"])
async def test_a_plain_roll_by_a_hidden_fighter_does_not_name_them(game, visibility):
    await hide_a_gun(game)
    rolled = await game.gm.slash("roll", dice="dodge", visibility=visibility, **{"as": "Hired Gun"})
    assert not rolled.private
    for seen in (rolled, await game.kira.slash("history"), await tracker(game)):
        assert "Hired Gun" not in f"{seen.text} {seen.who if seen is rolled and seen.embed else ''}"


async def test_whoever_waits_acts_last_in_this_round_only(game):
    await game.gm.slash("fight add", name="Hired Gun", dice="5")
    shown = await tracker(game)
    assert (await game.tam.press(shown, "Wait")).refused("Only the GM")
    shown = await game.kira.press(shown, "Wait")
    assert re.search("Street Thug.*Hired Gun.*Kira · waits", shown.text, re.DOTALL)
    turns = []
    for _ in range(3):
        shown = await game.gm.press(shown, "Next")
        turns.append((*re.search(r"Round (\d): \*\*(.+)\*\*", shown.content).groups(), "Wait" in shown.buttons))
    assert turns == [("1", "Hired Gun", True), ("1", "Kira", False), ("2", "Kira", True)]


async def test_back_takes_a_wait_back(game):
    shown = await game.kira.press(await tracker(game), "Wait")
    await game.kira.press(shown, "Back")
    assert "**Kira** is up" in (await tracker(game)).content


async def shoot(game, weapon, target="Street Thug"):
    return await game.kira.slash("attack", target=target, weapon=weapon, actions=1)


async def test_each_attack_takes_a_shot_and_none_is_refused_with_the_way_to_reload(game):
    assert "pistols ammo 2/2" in (await game.kira.slash("character weapon", name="pistols", damage="4D", ammo=2)).text
    assert "pistols ammo 1/2" in (await shoot(game, "pistols")).text
    await shoot(game, "pistols")
    assert (await shoot(game, "pistols")).refused("/character set pistols ammo 2")
    await undo_the_last(game.gm)
    assert not (await shoot(game, "pistols")).private
    await game.kira.set("pistols ammo", "2")
    assert not (await shoot(game, "pistols")).private


async def test_grenades_go_down_once_for_each_throw_and_two_pistols_do_not(game):
    await game.gm.slash("fight add", name="Hired Gun", dice="5")
    for weapon in ("pistols", "pistols", "pistols", "grenades", "grenades"):
        assert not (
            await shoot(game, weapon, "Street Thug / Hired Gun" if weapon == "grenades" else "Hired Gun")
        ).private
    assert (await shoot(game, "grenades")).refused("no grenades left")


async def test_ammo_can_be_switched_off(game):
    await game.kira.slash("character weapon", name="pistols", damage="4D", ammo=1)
    assert (
        "pistols ammo is removed"
        in (await game.kira.slash("character weapon", name="pistols", damage="4D", ammo=0)).text
    )


async def test_an_ambush_that_was_taken_back_leaves_every_fighter_in_place(game):
    await hide_a_gun(game)
    await hide_a_gun(game, name="Gang Boss", dice="40")
    await game.gm.slash("defend", **{"as": "Gang Boss"})
    await undo_the_last(game.gm)
    await game.gm.slash("defend", **{"as": "Hired Gun"})
    whole = (await game.gm.slash("fight show")).follow_up.text
    assert re.search("Gang Boss · 🫥 hidden.*Kira.*Hired Gun.*Street Thug", whole, re.DOTALL)


async def test_a_foe_can_be_added_in_the_words_of_a_forecast(game):
    assert "Hired Gun 3" in (await game.gm.slash("fight add", name="3 hired guns")).text


async def test_a_hidden_group_strikes_by_the_name_that_is_offered(game):
    await hide_a_gun(game, name="Street Thug", count=2, together=True)
    group = next(name for name in await game.gm.suggestions("attack", "as", "") if "-" in name)
    assert not (await game.gm.slash("attack", target="Kira", **{"as": group})).private
    assert "Street Thug 1, 2" in (await tracker(game)).text
