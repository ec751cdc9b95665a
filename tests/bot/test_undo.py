"""A way back from every mistake."""

import json

import pytest

from bot.services import expiry
from tests.fighting import KIRA, TAM, TEN_MINUTES, start_fight, wound

HIT = (5, 5, 5, 5, 4, 4, 4, 2, 2)  # Kira wounds a thug


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


async def undo(person, words):
    """Take back the latest step that has some words, and return the answer."""
    listed = await person.slash("undo")
    lines = [line for line in listed.content.splitlines() if words in line]
    assert lines, listed.content
    number = lines[0].partition(" ")[0]
    return await person.press(listed, next(label for label in listed.buttons if label.startswith(number)))


async def shown(table):
    return (await table.gm.slash("fight show")).text


async def test_back_restores_each_turn_with_all_that_had_run_out(table, tracker):
    gm = table.gm
    await wound(table, "Thug 1", "stunned")
    await gm.slash("fight set", name="Tam", condition="dazzled -1D", rounds=1)
    await table.kira.slash("defend", (4, 4), actions=2)
    tracker = await gm.slash("fight show")
    before = tracker.text
    for label in ("Next", "New round", "New round"):
        tracker = await gm.press(tracker, label)
    assert not any(words in tracker.text for words in ("Stunned", "dazzled", "🛡️", "2 actions"))
    await table.restart()
    for _ in range(3):
        line = await gm.press(tracker, "Back")
    assert "GM took back: the move to Tam in round 1" in line.content
    assert tracker.text == before


async def test_a_player_goes_back_on_their_own_next_and_no_other(table, tracker):
    tracker = await table.kira.press(tracker, "Next")
    assert (await table.tam.press(tracker, "Back")).refused("Only the GM")
    back = tracker.buttons["Back"]
    tracker = await table.tam.press(tracker, "Next")
    await table.gm.forge(back)  # from a tracker that is out of date
    assert "**Thug 1** is up" in await shown(table)
    await table.tam.press(tracker, "Back")
    assert "**Tam** is up" in tracker.content


async def test_the_tracker_has_at_most_two_rows(table, tracker):
    await table.gm.press(tracker, "Next")
    await wound(table, "Kira", "incapacitated")
    await wound(table, "Tam", "mortally wounded")
    tracker = await table.gm.slash("fight set", name="Thug 1", condition="dazzled -1D")
    assert len(tracker.buttons) == 9
    assert len(tracker.message.components) == 2


async def test_resume_brings_the_whole_fight_back(table, tracker):
    gm = table.gm
    await table.kira.slash("fight board", vehicle="Mule Freighter")
    await wound(table, "Tam", "stunned")
    await gm.press(await wound(table, "Thug 2", "wounded"), "New round")
    before = await shown(table)
    closing = await gm.slash("fight end")
    assert (await table.kira.press(closing, "Resume")).refused("Only the GM")
    resumed = await gm.press(closing, "Resume")
    assert resumed.text.endswith(before)
    assert (await gm.press(closing, "Resume")).refused("taken back already")


async def test_a_fight_cannot_resume_over_a_new_one(table, tracker):
    closing = await table.gm.slash("fight end")
    await table.gm.slash("fight start")
    assert (await table.gm.press(closing, "Resume")).refused("undone first: the start of the fight")


async def test_a_removed_fighter_comes_back(table, tracker):
    before = await shown(table)
    removed = await table.gm.slash("fight remove", name="Thug 1")
    await table.gm.press(removed.follow_up, "Undo")
    assert await shown(table) == before


async def test_a_deleted_hero_comes_back_even_once_the_fight_is_over(table, tracker):
    kira = table.kira
    before = (await kira.slash("character show")).text
    deleted = await kira.press(await kira.slash("character delete"), "Delete")
    assert "Kira" not in (await table.gm.slash("undo")).content.splitlines()[1]
    await table.gm.slash("fight end")
    answer = await kira.press(deleted, "Undo")
    assert answer.refused("Taken back: the deletion of Kira")
    assert (await kira.slash("character show")).text == before


async def test_a_lost_sheet_is_offered_in_any_channel_for_thirty_days(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    await kira.press(await kira.slash("character delete"), "Delete")
    elsewhere = kira.at(table.guild.create_text_channel("other"))
    made = (await table.everything_stored())["journal"][0][2]
    for days, is_kept in ((29, True), (31, False)):
        now = made + days * expiry.DAY
        await table.bot.store.write(lambda db, now=now: expiry.expire(db, now, history_days=90))
        assert ("deletion of Kira" in (await elsewhere.slash("undo")).content) == is_kept


async def test_an_import_over_a_sheet_is_undone(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    before = (await kira.slash("character show")).text
    await kira.press(await kira.import_sheet(TAM.replace("Tam", "Kira")), "Undo")
    assert (await kira.slash("character show")).text == before


async def test_reset_rules_and_an_ended_campaign_come_back(table):
    gm = table.gm
    await table.kira.import_sheet(KIRA)
    await table.kira.press(await gm.slash("campaign start", name="Long Dark"), "Join")
    await gm.press(await gm.submit(await gm.slash("character import"), text=TAM), "Save as foes")
    await gm.slash("rules set", preset="revised", scope="campaign")
    await gm.slash("award", points=2)

    async def everything():
        return [(await gm.slash(name)).text for name in ("rules show", "party", "campaign foes", "campaign log")]

    before = await everything()
    reset = await gm.slash("rules reset", scope="campaign")
    assert (await table.kira.press(reset, "Undo")).private
    await gm.press(reset, "Undo")
    ended = await gm.press(await gm.slash("campaign end"), "End it")
    assert (await table.kira.press(ended, "Undo")).refused("Only a GM")
    await gm.press(ended, "Undo")
    assert await everything() == before


async def test_undoing_an_action_gives_back_all_that_it_cost(table, tracker):
    gm, kira = table.gm, table.kira
    await kira.slash("defend", (4, 4, 4))
    before = await shown(table), (await kira.slash("character show")).text
    card = await kira.slash(
        "attack", (*(5,) * 7, 4, 4, 4, 4, 2, 2), target="Thug 1", fate=True, actions=2, option="all-out"
    )
    await gm.press(card, "Apply")
    assert "Thug 1" not in (await kira.slash("undo")).content
    line = await undo(gm, ". Kira → Thug 1: attack")
    assert (line.private, line.content) == (False, "↩️ GM took back: Kira → Thug 1: attack")
    assert (await shown(table), (await kira.slash("character show")).text) == before
    assert "↩️ taken back" in (await kira.slash("history")).text
    assert (await gm.press(card, "Undo")).refused("has been taken back")


async def test_an_award_made_since_stays(table, tracker):
    gm, kira = table.gm, table.kira
    await kira.press(await gm.slash("campaign start", name="Long Dark"), "Join")
    await kira.press(await kira.roll("dodge", 2, 2, 2), "Character Point", 3)
    await gm.slash("award", points=4)
    await undo(gm, "A point")
    assert "9 Character Points" in (await kira.slash("character show")).text
    log = (await gm.slash("campaign log")).text
    assert "spent on dodge" in log
    assert "undone: a point" in log


async def test_the_log_says_that_an_effect_ran_out(table, tracker):
    gm = table.gm
    await table.kira.press(await gm.slash("campaign start", name="Long Dark"), "Join")
    await gm.press(await gm.slash("fight set", name="Kira", condition="prone", rounds=1), "New round")
    assert "its time ran out" in (await gm.slash("campaign log")).text


async def test_a_later_change_to_the_same_fact_must_go_first(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    for name, value in (("dodge", "4D"), ("dodge", "5D"), ("medicine", "6D")):
        await kira.set(name, value)
    assert "undone first: Kira: dodge 4D → 5D" in (await undo(kira, "3D → 4D")).text
    await undo(kira, "4D → 5D")
    await undo(kira, "3D → 4D")
    sheet = (await kira.slash("character show")).text
    assert "dodge 3D" in sheet
    assert "medicine 6D" in sheet


async def test_the_list_shows_nobody_what_is_not_theirs(table, tracker):
    await table.kira.set("forgery", "6D")
    await table.kira.slash("roll", (2,) * 6, dice="dodge", fate=True, visibility="me")
    own = await table.kira.slash("undo")
    for other in (table.gm, table.tam):
        listed = (await other.slash("undo")).content
        assert "forgery" not in listed
        assert "Kira: roll" not in listed
        assert (await other.forge(next(iter(own.buttons.values())))).private
    assert "forgery 6D" in (await table.kira.slash("character show")).text


async def test_a_failed_roll_to_stay_conscious_is_the_gms_to_undo_and_is_then_due_again(table, tracker):
    tracker = await wound(table, "Kira", "incapacitated")
    for way_back in (lambda card: table.gm.press(card, "Undo"), lambda _: undo(table.gm, "Kira: recovery")):
        card = await table.kira.press(tracker, "Stay conscious", 2, 2, 2, *TEN_MINUTES)
        assert (await table.kira.press(card, "Undo")).refused("Only the GM")
        await way_back(card)
        assert "Stay conscious" in tracker.buttons


@pytest.mark.parametrize("by_card", [True, False])
async def test_undoing_a_ships_hit_takes_its_passengers_wounds_with_it(table, tracker, by_card):
    gm = table.gm
    await table.kira.import_sheet("Skiff\nToughness 2D, Maneuverability 1D")
    await table.kira.slash("fight board", vehicle="Skiff")
    before = await shown(table)
    hit = await gm.slash("damage", (5, 5, 5, 2, 2), damage="3D", target="Skiff")
    await gm.press(hit, "Apply")
    await gm.press(await gm.press(hit, "Passengers", 2, 2), "Apply")
    assert "**Kira** · Stunned" in await shown(table)
    await (gm.press(hit, "Undo") if by_card else undo(gm, "Apply (GM → Skiff"))
    assert await shown(table) == before


async def test_export_has_what_is_kept_and_forget_leaves_none_of_it(table, tracker):
    kira = table.kira
    await table.gm.press(await kira.slash("attack", HIT, target="Thug 1"), "Apply")
    await kira.press(await kira.slash("character delete"), "Delete")
    export = await (await kira.slash("privacy export")).file()
    assert "blaster pistol" in json.dumps(json.loads(export)["undo"])
    assert b"jerkin" not in export
    await table.gm.slash("fight end")
    await kira.press(await kira.slash("privacy forget"), "Delete everything")
    assert str(kira.id) not in str(await table.everything_stored())


async def test_a_step_is_as_large_as_its_change_whatever_the_size_of_the_fight(table):
    tracker = await start_fight(table, thugs=38)
    await table.gm.press(tracker, "Next")
    assert len(str((await table.everything_stored())["journal"][-1])) < 800


async def test_a_fighter_does_not_come_back_beside_a_namesake(table, tracker):
    removed = await table.gm.slash("fight remove", name="Thug 2")
    await table.gm.slash("fight add", name="Thug", dice="2")
    assert (await table.gm.press(removed.follow_up, "Undo")).refused("a fighter named Thug 2 again")
    assert (await shown(table)).count("Thug 2") == 1


async def test_an_ended_campaign_does_not_displace_a_newer_one(table):
    gm = table.gm
    await gm.slash("campaign start", name="Long Dark")
    ended = await gm.press(await gm.slash("campaign end"), "End it")
    await gm.slash("campaign start", name="Short Light")
    assert (await gm.press(ended, "Undo")).refused("Short Light has taken its place")


async def test_resume_names_a_sheet_that_has_gone(table, tracker):
    closing = await table.gm.slash("fight end")
    await table.kira.press(await table.kira.slash("character delete"), "Delete")
    assert (await table.gm.press(closing, "Resume")).refused("The sheet of Kira has been deleted")


async def test_a_round_that_has_rolls_in_it_names_them_before_it_goes_back(table, tracker):
    tracker = await table.gm.press(tracker, "New round")
    await table.kira.slash("defend", (4, 4, 4))
    assert (await table.gm.press(tracker, "Back")).refused("undone first: Kira")
    await undo(table.gm, ". Kira")
    assert "took back" in (await table.gm.press(tracker, "Back")).content


async def test_back_is_offered_only_once_a_turn_has_passed(table, tracker):
    await table.gm.press(await table.kira.slash("attack", HIT, target="Thug 1"), "Apply")
    assert "Back" not in (await table.gm.slash("fight show")).buttons


async def test_the_end_of_a_power_on_a_friend_is_its_casters_to_undo_in_the_open(table):
    kira, tam = table.kira, table.tam
    await kira.import_sheet(
        "Kira\nSkills: control 4D\nPowers: Shelter (control vs 5, keep up, effect +1D to resistance)"
    )
    await tam.import_sheet(TAM)
    await tam.press(await kira.slash("cast", (3, 3, 3, 3), power="Shelter", target="Tam"), "Apply")
    await kira.slash("effect", name="Shelter", remove=True)
    assert not (await undo(kira, "1. A change to")).private
    assert "Shelter" in (await tam.slash("character show")).text


async def test_the_list_tells_an_import_from_a_wound(table, tracker):
    await table.kira.import_sheet(TAM.replace("Tam", "Kira"))
    await table.kira.set("Wounds", "stunned")
    _, wounded, imported, *_ = (await table.kira.slash("undo")).content.splitlines()
    assert "Stunned" in wounded
    assert imported == "2. The import or edit of Kira"
