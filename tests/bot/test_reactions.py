"""Dodges and parries, several at once, and the options of an attack."""

import pytest

from tests.fighting import lists_of, start_fight

THUG = {"as": "Thug 1"}
SHOT = (5, 5, 5, 5, 5, 2, 2)  # 15 to hit, and 10 against 4


@pytest.fixture
async def tracker(table):
    return await start_fight(table, thugs=6, together=True)


@pytest.fixture
async def revised(table, tracker):
    await table.gm.slash("rules set", defense="reaction")


def attack(person, target, *faces, **options):
    return person.slash("attack", faces, target=target, **options)


async def difficulty(table, **options):
    return (await attack(table.gm, "Kira", 2, actions=1, **{"skill": "1D", "weapon": "1D"} | THUG | options)).title


async def against_fists(table):
    return (await attack(table.gm, "Kira", 2, 2, skill="brawling", weapon="1D", actions=1, **THUG)).title


async def test_a_parry_counts_only_up_close_and_beside_a_dodge(table, tracker):
    assert (await table.kira.slash("defend", (9 - 4, 5), skill="brawling")).title == "🛡️ 5 to hit up close"
    await table.kira.slash("defend", (5, 5, 4), skill="brawling+1D", actions=1)
    assert (await difficulty(table), await against_fists(table)) == ("Miss · 2 vs 10", "Miss · 4 vs 9")
    await table.kira.slash("defend", (5, 5, 5), actions=1)
    assert "🛡️ 15 · 🤺 14" in tracker.text
    assert (await difficulty(table), await against_fists(table)) == ("Miss · 2 vs 15", "Miss · 4 vs 10")


@pytest.mark.parametrize(("rule", "at_range"), [("reaction", 15), ("added", 25)])
async def test_where_one_reacts_a_dodge_counts_only_at_range(table, tracker, rule, at_range):
    await table.gm.slash("rules set", defense=rule, melee="short")
    assert (await table.kira.slash("defend", (5, 5, 5))).title == f"🛡️ {at_range} to hit at range"
    assert (await difficulty(table), await against_fists(table)) == (f"Miss · 2 vs {at_range}", "Miss · 4 vs 10")


async def test_one_press_dodges_a_shot(table, tracker, revised):
    kira = table.kira
    card, second = [await attack(table.gm, "Kira", *SHOT, range="medium", actions=1, **THUG) for _ in range(2)]
    assert (card.title, len(card.message.components)) == ("Wounded, unless dodged", 1)
    assert (await table.tam.press(card, "Dodge")).refused("Only the player of Kira")
    stale = card.buttons["Dodge"]
    await kira.press(card, "Dodge", 5, 5, 4)
    await kira.forge(stale)
    assert (card.title, "vs 14 (defence)" in card.text) == ("Wounded · 10 against 4", True)
    form = await kira.press(card, "Resist")
    assert "Character Point · Kira: dodge 14" in lists_of(form)["way"]
    await kira.submit(form, 2, way=["3 False"])
    assert (card.title, "Apply" in card.buttons, "Damage" in card.text) == ("Miss · 15 vs 16", False, False)
    assert "🛡️ 16" in tracker.text
    await kira.press(second, "Dodge")  # the same roll serves
    assert second.title == "Miss · 15 vs 16"
    assert "Dodge" not in (await attack(table.gm, "Kira", *(6,) * 2, 5, 5, 5, 2, 2, actions=1, **THUG)).buttons


async def test_a_parry_under_added_and_none_after_apply(table, tracker):
    await table.gm.slash("rules set", defense="added", melee="short")
    blow = {"skill": "brawling+1D", "weapon": "2D"} | THUG
    card = await attack(table.gm, "Tam", *SHOT, 2, **blow)
    stale = card.buttons["Parry"]
    await table.tam.press(card, "Apply")
    await table.tam.forge(stale)
    assert "Parry" not in card.buttons
    await table.tam.press(card, "Undo")
    await table.tam.press(card, "Parry", 3, 3)
    assert (card.title, "melee combat" in card.text.lower()) == ("Miss · 15 vs 16", True)


async def test_a_foes_reaction_keeps_its_numbers_secret(table, tracker, revised):
    card = await attack(table.kira, "Thug 1", *(3,) * 4, 5, 5, 5, 2, 2)
    assert (await table.kira.press(card, "Dodge")).refused("or the GM")
    await table.gm.press(card, "Dodge", 6, 6, 2)
    assert (card.title, "**Dodge** → **14!**" in card.text) == ("Miss · 12 vs 14", True)


async def test_a_dodge_of_an_old_round_is_not_remembered(table, tracker, revised):
    card = await attack(table.gm, "Kira", *SHOT, **THUG)
    await table.gm.press(tracker, "New round")
    await table.kira.press(card, "Dodge", 6, 6, 5)
    assert ("Miss" in card.title, "🛡️" in tracker.text) == (True, False)


async def test_six_attack_three_with_one_command_and_one_press(table, tracker):
    await table.gm.slash("fight add", name="Pip", dice="1", resistance="2D")
    miss = (2, 2, 2)
    card = await attack(
        table.gm, "Kira, Tam, Pip", *SHOT, *miss, *miss, *SHOT, *miss, 5, 5, 5, 2, 2, 5, 5, **{"as": "Thug"}
    )
    assert card.title == "Kira Severely Wounded · Tam not hit · Pip no injury"
    assert "**Thug 4 → Kira** → **15** vs 10 ✅ · 10 against 4: **Wounded**" in card.text
    await table.gm.press(card, "Apply")
    assert "Severely Wounded" in tracker.text or "Severely Wounded" in (await table.gm.slash("fight show")).text
    assert (await table.gm.press(card, "Again", *(2, 2) * 6)).title == "Kira not hit · Tam not hit · Pip not hit"
    assert (await table.tam.press(card, "Again")).refused("Which weapon does Tam use")


async def test_some_of_a_group_and_lists_that_do_not_fit(table, tracker):
    gm = table.gm
    card = await attack(gm, "Kira, Tam", *(2,) * 9, **{"as": "Thug 1, 2, 5"})
    assert "**Thug 5 → Kira**" in card.text
    before = await table.everything_stored()
    assert "Kira, Tam" in (await attack(gm, "Kira, Tamm", **{"as": "Thug"})).buttons
    assert (await attack(gm, "Kira, Tam, Thug 6", **{"as": "Thug 1, 2"})).refused("more targets than the 2")
    assert await table.everything_stored() == before


async def test_the_form_picks_several_targets_actions_and_an_option(table, tracker):
    form = await table.kira.press(tracker, "Attack")
    card = await table.kira.submit(form, 2, 2, 2, 2, target=["#3", "#4"], weapon=["blaster pistol"], more=["3", "head"])
    assert ("firearms 4D − 2D for 3 actions" in card.text, "(10 + 3 head)" in card.text) == (True, True)
    form = await table.kira.press(tracker, "Attack")
    assert (await table.kira.submit(form, target=["#3"], weapon=["blaster pistol"], more=["2", "3"])).refused(
        "at most one"
    )


async def test_one_attacker_takes_an_action_for_each_target(table, tracker):
    assert "4D − 1D second action" in (await attack(table.kira, "Thug 1, 2", *(2,) * 6)).text


async def test_a_grenade_over_three_zones(table, tracker):
    faces = (*(3,) * 5, *(3,) * 4, *(2,) * 3, *(2, 2) * 4)
    card = await table.kira.slash("damage", faces, damage="5D/4D/3D", target="Thug 1, 2 / 3 / 4")
    assert card.title == "2× Incapacitated · 1× Wounded · 1× Stunned"
    assert (
        card.content == "Kira → 4 targets: Thug 1, Thug 2 **Incapacitated** · Thug 3 **Wounded** · Thug 4 **Stunned**"
    )
    await table.gm.press(card, "Apply")
    assert "3 [Wounded (−1D)], 4 [Stunned (−1D)]" in tracker.text
    await table.kira.slash("character weapon", name="frag", damage="4D/3D+1/2D")
    card = await table.kira.slash("damage", (2,) * 5, damage="frag", target="/ Thug 5")
    assert ("frag 3D+1 → **7**" in card.text, card.title) == (True, "Stunned · 7 against 5")
    assert "frag 4D" in (await table.kira.slash("damage", (2,) * 8, damage="frag", target="Thug 5, 6")).text


async def test_zones_that_do_not_match(table, tracker):
    def blast(damage, target):
        return table.kira.slash("damage", damage=damage, target=target)

    assert (await blast("5D/4D", "Thug 1 / 2 / 3")).refused("3 zones, but the damage has only 2")
    assert (await blast("5D", "Thug 1 / 2")).refused("Write a blast as")
    assert (await blast("5D/4D", "Thug 1 / 1")).refused("two zones")
    assert "Thug 1 / Kira" in (await blast("5D/4D", "Thug 1 / Kria")).buttons


@pytest.mark.parametrize(
    ("option", "to_hit", "damage"),
    [
        ("all-out", 4, 8), ("Full Auto", 4, 10), ("sweep", 4, 0), ("lunge", 13, 4), ("head", 13, 18), ("heart", 22, 18),
        ("arm", 13, 4), ("leg", 13, 5), ("hand", 22, 4),
    ],
)  # fmt: skip
async def test_an_option_shows_in_the_arithmetic(table, tracker, option, to_hit, damage):
    dice = {"all-out": 4, "Full Auto": 5, "sweep": 0, "lunge": 2}.get(option, 3)
    card = await attack(table.kira, "Thug 1", 6, 6, 6, 5, *(2,) * (dice + 2), option=option)
    assert f"vs {to_hit} (10 {'+' if to_hit > 10 else '−'} {abs(to_hit - 10)} {option.lower()})" in card.text
    assert f"{option.lower()} → **{damage}**" in card.text


@pytest.mark.parametrize(
    ("option", "to_hit", "marker"),
    [("grab", 11, "grabbed"), ("trip", 11, "prone"), ("push", 8, "pushed"), ("tackle", 8, "tackled")],
)
async def test_an_option_that_leaves_a_marker(table, tracker, option, to_hit, marker):
    card = await attack(table.kira, "Tam", 6, 6, 5, option=option)
    assert card.title == f"{marker.capitalize()} · 17! vs {to_hit}"
    await table.tam.press(card, "Apply")
    assert f"Tam · {marker}" in tracker.text
    await table.tam.press(card, "Undo")
    assert marker not in tracker.text
    assert "blaster pistol" in (await attack(table.kira, "Tam", 2, 2, 2, 2, actions=1)).content


async def test_all_out_leaves_no_defence_for_the_round(table, tracker, revised):
    kira = table.kira
    await kira.slash("defend", (5, 5, 5))
    await attack(kira, "Thug 1", 2, 2, 2, 2, option="all out", modifier=9, actions=1)
    assert (await kira.slash("defend")).refused("all-out")
    assert "Dodge" not in (await attack(table.gm, "Kira", *SHOT, **THUG)).buttons
    await table.gm.press(tracker, "New round")
    await kira.slash("defend", (5, 5, 5))
    assert "heart" in (await attack(kira, "Thug 1", option="hart")).buttons


async def test_all_out_gives_up_a_static_defence(table, tracker):
    await table.gm.slash("rules set", defense="static")
    await table.kira.set("dodge", "5D")
    assert await difficulty(table) == "Miss · 2 vs 15"
    await attack(table.kira, "Thug 1", 2, 2, 2, 2, option="all-out", modifier=20)
    assert await difficulty(table) == "Miss · 2 vs 10"


async def test_all_out_gives_up_a_dodge_already_rolled(table, tracker):
    await table.kira.slash("defend", (5, 5, 5))
    await attack(table.kira, "Thug 1", 2, 2, 2, 2, option="all-out", modifier=9, actions=1)
    assert await difficulty(table) == "Miss · 2 vs 10"


async def test_someone_who_is_down_loses_their_dodge_and_is_offered_none(table, tracker, revised):
    await table.kira.slash("defend", (5, 5, 4))
    await table.gm.slash("fight set", name="Kira", wounds="mortally wounded")
    card = await attack(table.gm, "Kira", *SHOT, **THUG)
    assert ("vs 10 ✅" in card.text, "Dodge" in card.buttons) == (True, False)


async def test_each_target_of_a_volley_dodges_for_themselves(table, tracker, revised):
    card = await attack(table.gm, "Kira, Tam", *SHOT, *SHOT, 2, **{"as": "Thug 1, 2"})
    await table.kira.press(card, "Dodge", 6, 6, 5)
    assert card.title == "Kira not hit · Tam Wounded, unless dodged"
    await table.tam.press(card, "Dodge", 2, 2)
    assert card.title == "Kira not hit · Tam Wounded"


async def test_a_point_cannot_go_to_a_dodge_that_another_has_replaced(table, tracker):
    kira = table.kira
    old = await kira.slash("defend", (5, 5, 5))
    await kira.slash("defend", (2, 2, 2), actions=1)
    assert (await kira.press(old, "Character Point", 3)).refused("That defence has ended")
    assert ("🛡️ 6" in tracker.text, "5 Character Points" in (await kira.slash("character show")).text) == (True, True)


async def test_a_double_click_on_resist_spends_one_point(table, tracker):
    kira = table.kira
    await kira.set("Fate Points", "0")
    card = await attack(table.gm, "Kira", *SHOT, **THUG)
    stale = card.buttons["Resist"]
    await kira.press(card, "Resist", 2)
    await kira.forge(stale)
    assert "4 Character Points" in (await kira.slash("character show")).text


async def test_a_fate_point_is_not_offered_once_a_character_point_has_gone_to_resisting(table, tracker):
    kira = table.kira
    card = await attack(table.gm, "Kira", *SHOT, **THUG)
    await kira.submit(await kira.press(card, "Resist"), 2, way=["2 False"])
    assert not (await kira.press(card, "Resist", 2)).modal
    assert card.title == "Stunned · 10 against 8"


async def test_an_attacker_who_is_down_does_not_count_towards_the_targets(table, tracker):
    await table.gm.slash("fight set", name="Thug 2", wounds="incapacitated")
    assert (await attack(table.gm, "Kira, Tam", **{"as": "Thug 1, 2"})).refused("more targets than the 1")


async def test_a_further_zone_does_not_keep_the_pips_of_the_first(table, tracker):
    await table.kira.slash("character weapon", name="frag", damage="4D+2/3D")
    assert "frag 3D → **6**" in (await table.kira.slash("damage", (2,) * 5, damage="frag", target="/ Thug 1")).text


async def test_a_grab_that_misses_leaves_nothing_to_apply(table, tracker):
    card = await attack(table.kira, "Tam", 2, 2, option="grab")
    assert (card.title, "Apply" in card.buttons) == ("Miss · 4 vs 11", False)


async def test_undoing_a_trip_leaves_someone_who_was_already_prone(table, tracker):
    await table.tam.slash("effect", name="prone")
    card = await attack(table.kira, "Tam", 6, 6, 5, option="trip")
    await table.tam.press(card, "Apply")
    await table.tam.press(card, "Undo")
    assert "Tam · prone" in tracker.text
