"""/fight odds."""

import re

from tests.fighting import start_fight

KIRA = "Kira\nAgility 3D, dodge 5D, firearms 5D\nStrength 3D\nPerception 3D\nWeapons: pistol (4D+1)"


def chance(seen, after=""):
    return int(re.search(rf"{after}\D*(\d+)%", seen.text)[1])


async def with_a_party(table):
    await table.gm.slash("campaign start", name="Salt Road")
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await table.kira.slash("party"), "Join")


async def test_the_gm_tunes_an_encounter_before_any_fight(table):
    await with_a_party(table)
    two = await table.gm.slash("fight odds", foes="2 Street Thugs")
    assert two.private
    assert two.message.attachments
    assert re.fullmatch(r"\d+% that the party wins", two.title)
    for words in ("Against 2 Street Thug", "Goes down** Kira", "±1.0%", "10,000", "Left out: points"):
        assert words in two.text
    three = await table.gm.slash("fight odds", foes="3 street thug")
    assert abs(chance(two, "One more") - chance(three)) <= 2
    assert chance(two, "One fewer") > chance(two) > chance(three)
    assert "2 Street Thug, 3 Gang Boss" in await table.gm.suggestions("fight odds", "foes", "2 Street Thug, 3 gang")


async def test_a_fight_is_forecast_as_it_stands_with_its_wounds_and_its_hidden(table):
    await with_a_party(table)
    await table.kira.press(await table.gm.slash("fight start"), "Join", 3, 3, 3)
    await table.gm.slash("fight add", name="Street Thug", dice="5")
    fit = chance(await table.gm.slash("fight odds"))
    await table.gm.slash("fight set", name="Kira", wounds="severe")
    hurt = chance(await table.gm.slash("fight odds"))
    await table.gm.slash("fight add", name="Gang Boss", dice="20", hidden=True)
    assert fit > hurt > chance(await table.gm.slash("fight odds"))


async def test_refusals(table):
    assert (await table.gm.slash("fight odds")).refused("give `foes`")
    assert (await table.gm.slash("fight odds", foes="Gang Boss")).refused("no party")
    await with_a_party(table)
    assert not (await table.gm.slash("fight odds", foes="four Street Thugs")).buttons
    assert (await table.gm.slash("fight odds", foes="400 Gang Boss")).refused("1 to 39")
    slip = await table.gm.slash("fight odds", foes="2 thugs and a gang boss")
    assert "2 Street Thug, Gang Boss" in (await table.gm.press(slip, next(iter(slip.buttons)))).text


async def test_it_is_for_the_gm_alone(table):
    await start_fight(table)
    for options in ({}, {"foes": "Gang Boss"}):
        assert (await table.kira.slash("fight odds", **options)).refused("Only the GM")
