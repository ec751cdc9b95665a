import json

import pytest

from tests.fighting import KIRA, start_fight


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


def effect(person, name, **options):
    return person.slash("effect", name=name, **options)


async def test_an_effect_changes_the_rolls_that_it_names_until_it_is_dropped(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    card = await effect(kira, "Bless Armor", value="+2D", to="resistance")
    assert (card.content, list(card.buttons)) == ("**Kira**: +2D to resistance", ["Drop"])
    await effect(kira, "Bless Armor", value="1", to="agility")
    blow = await kira.slash("damage", (2,) * 5, damage="1D", target="Kira")
    assert "Strength 2D + 2D Bless Armor" in blow.text
    assert "dodge 3D + 3D Fate Point + 1 Bless Armor" in (await kira.roll("dodge", *(2,) * 6, fate=True)).text
    assert "Bless" not in (await kira.roll("3D", 2, 2, 2)).text
    assert "Bless" not in (await kira.roll("stamina", 2, 2, 2)).text
    assert "3D+1" in (await kira.slash("odds", dice="dodge")).text
    assert "Bless Armor +2D to resistance, +1 to Agility" in (await kira.slash("character show")).text
    assert (await table.tam.press(card, "Drop")).refused("only the player of Kira")
    await kira.press(card, "Drop")
    assert (card.content.endswith("dropped"), card.buttons) == (True, {})
    assert "Bless Armor +1 to Agility" in (await kira.slash("character show")).text
    assert "Bless" not in (await kira.slash("history")).embed.description.split("\n")[0]


async def test_the_same_name_and_scope_replaces_and_remove_ends_one_alone(table, tracker):
    kira = table.kira
    for name in ("prone", "slowed -2", "Slowed -1D"):
        await effect(kira, name)
    assert "prone · Slowed −1D" in tracker.text
    assert "prone" in (await effect(kira, "prne", remove=True)).buttons
    assert (await effect(table.tam, "prone", on="Kira", remove=True)).refused("Only the GM")
    await effect(kira, "prone", remove=True)
    assert "**Kira** · Slowed −1D" in tracker.text


async def test_on_someone_else_it_waits_for_apply(table, tracker):
    card = await effect(table.kira, "cheered", value="+medicine", on="Tam, Kira, Thug 1, 2", rounds=2)
    assert ("cheered" in tracker.text.split("Tam")[0], tracker.text.count("cheered")) == (True, 1)
    await table.tam.press(card, "Apply")
    assert "Tam · cheered +4D to round 2" in tracker.text
    await table.gm.press(card, "Apply")
    assert "Thug 1 · cheered to round 2" in tracker.text
    assert "Thug 1 · cheered +4D" in (await table.gm.press(tracker, "Peek")).text
    await table.gm.press(tracker, "New round")
    assert tracker.text.count("cheered") == 4
    await table.gm.press(tracker, "New round")
    assert "cheered" not in tracker.text


async def test_only_an_effect_with_no_rounds_outlasts_the_fight(table, tracker):
    kira, gm = table.kira, table.gm
    await kira.press(await gm.slash("campaign start", name="Long Dark"), "Join")
    await effect(gm, "cursed", value="-1", on="Kira")
    await effect(gm, "hasted", value="+1D", on="Kira", rounds=9)
    await gm.slash("fight set", name="Kira", condition="prone")
    await gm.slash("fight end")
    party = (await gm.slash("party")).text
    assert ("cursed −1" in party, "hasted" in party, "prone" in party) == (True, False, False)
    assert "effect cursed none → -1 to actions" in (await gm.slash("campaign log")).text
    export = await (await kira.slash("character export")).file()
    assert json.loads(export)["effects"] == [{"name": "cursed", "code": [0, -1], "to": "actions"}]
    await table.tam.press(await table.tam.slash("character import", file=("kira.json", export)), "Save")
    assert "− 1 cursed" in (await table.tam.roll("dodge", 2, 2, 2)).text


async def test_editing_or_importing_over_a_sheet_keeps_its_effects(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    await effect(kira, "cursed -1")
    await kira.press(await kira.submit(await kira.slash("character edit"), text=KIRA), "Save")
    await kira.import_sheet(KIRA)
    assert "cursed" in (await kira.slash("character show")).text


async def test_a_condition_is_an_effect(table, tracker):
    gm, kira = table.gm, table.kira
    told = await gm.slash("fight set", name="Kira", condition="blessed armor +2D")
    assert "changes attacks, defences and rolls by name" in told.content
    assert "`/effect` with `to`" in told.content
    await kira.slash("fight set", name="Kira", condition="prone")
    assert (await kira.slash("fight set", name="Tam", condition="prone")).refused("Only the GM")
    assert (await kira.slash("fight set", name="Kira", condition="prone", wounds="none")).refused("Only the GM")
    assert "no prone" in (await gm.slash("fight set", name="Kira", condition="no pron")).buttons
    tracker = await gm.slash("fight set", name="Kira", condition="no prone")
    assert ("prone" in tracker.text, "blessed armor +2D" in tracker.text) == (False, True)


async def test_damage_and_resistance_may_vanish_but_never_stop_a_blow(table, tracker):
    await effect(table.gm, "brittle", value="-5D", to="resistance", on="Tam")
    await effect(table.kira, "feeble", value="-2D", to="damage")
    card = await table.kira.slash("attack", (5, 5, 5, 5, 4), target="Tam")
    assert ("3D − 2D feeble → **4**" in card.text, "− 5D brittle → **0**" in card.text) == (True, True)


async def test_effects_count_under_body_points_and_static_defences(table, tracker):
    await effect(table.kira, "warded +1D to resistance")
    await effect(table.kira, "nimble +1D to dodge")
    await table.gm.slash("rules set", damage="body-points")
    assert "4 Body Points" in (await table.gm.slash("damage", (4, 4, 4), damage="2D", target="Kira")).title
    await table.gm.slash("rules set", preset="mini")
    card = await table.gm.slash("attack", (5, 5, 5, 5, 5), target="Kira", **{"as": "Thug 1"})
    assert ("vs 12" in card.text, "→ **9**" in card.text) == (True, True)


async def test_a_mistake_gets_the_nearest_names_and_changes_nothing(table, tracker):
    kira = table.kira
    before = await table.everything_stored()
    assert "resistance" in (await effect(kira, "ward", value="+1D", to="resistence")).buttons
    assert "+medicine" in (await effect(kira, "ward", value="+medicin")).buttons
    assert "Tam" in (await effect(kira, "ward", on="Tamm")).buttons
    assert "Kira" in (await effect(table.gm, "ward")).buttons
    assert (await effect(kira, "ward", to="damage")).refused("Give a value")
    assert (await effect(kira, "ward +1D", value="+2D")).refused("given twice")
    assert (await effect(kira, "ward 1D")).refused("with a sign")
    assert await table.everything_stored() == before


async def test_the_limit(table, tracker):
    for number in range(30):
        await effect(table.kira, f"*mark* {number}")
        table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
    assert (await effect(table.kira, "one more")).refused("at most 30 effects")


async def test_a_bare_attack_repeats_the_sums_of_the_last(table, tracker):
    kira = table.kira
    asked = {"skill": "firearms+dodge", "weapon": "blaster pistol+stamina"}
    first = await kira.slash("attack", (2,) * 15, target="Tam", **asked)
    again = await kira.slash("attack", (2,) * 15, target="Tam", actions=1)
    assert (again.text, "not a weapon" in first.text) == (first.text, False)


async def test_an_effect_cannot_be_applied_once_its_rounds_are_over(table, tracker):
    card = await effect(table.kira, "cheered", value="+1D", on="Tam", rounds=1)
    await table.gm.press(tracker, "New round")
    assert (await table.tam.press(card, "Apply")).refused("time has run out")


async def test_another_fight_neither_times_nor_ends_an_effect(table, tracker):
    channel = table.guild.create_text_channel("other")
    gm, kira = table.gm.at(channel), table.kira.at(channel)
    await effect(table.kira, "hasted", value="+1D", rounds=1)
    await kira.slash("character use", name="Kira")
    other = await gm.slash("fight start")
    await kira.press(other, "Join", 3)
    await gm.press(other, "New round")
    await gm.slash("fight end")
    assert "hasted +1D to round 1" in (await table.gm.slash("fight show")).text


async def test_one_bearers_drop_leaves_the_effect_on_the_others(table, tracker):
    card = await effect(table.gm, "cheered", value="+1D", on="Kira, Tam")
    await table.kira.press(card, "Drop")
    assert (card.text.count("**Tam**"), "Drop" in card.buttons, tracker.text.count("cheered")) == (1, True, 1)
    await table.tam.press(card, "Drop")
    assert "cheered" not in tracker.text


async def test_a_mistyped_scope_tells_a_player_nothing_of_a_foes_skills(table, tracker):
    gm = table.gm
    sage = "Sage\nAgility 2D\nKnowledge 3D: xeno lore 5D"
    await gm.press(await gm.submit(await gm.slash("character import"), text=sage), "Save as foes")
    await gm.slash("fight add", name="Sage", dice="1")
    answers = [await effect(person, "muddled", value="-1D", to="xeno lroe", on="Sage") for person in (gm, table.kira)]
    assert ["xeno lore" in answer.buttons for answer in answers] == [True, False]


async def test_dice_that_are_added_to_damage_lose_nothing_for_actions(table, tracker):
    await effect(table.kira, "keen", value="+1D", to="damage")
    card = await table.kira.slash("attack", (5, 5, 5, *(2,) * 6), target="Thug 1", actions=2)
    assert "3D + 1D keen → **8**" in card.text
