import pytest

from tests.fighting import lists_of, start_fight

GANNET = """Gannet
Toughness 3D, Maneuverability 1D, Shields 1D, Scale 6D
Weapons: laser (damage 4D, fire control 2D, skill gunnery)"""
WASP = {"as": "Wasp Fighter"}


@pytest.fixture
async def tracker(table):
    await start_fight(table, thugs=1)
    await table.kira.import_sheet(GANNET)
    for player, skill, code in (
        (table.kira, "piloting", "4D"),
        (table.tam, "gunnery", "3D"),
        (table.tam, "vehicle repair", "3D"),
    ):
        await player.set(skill, code)
    await table.gm.slash("fight add", name="Wasp Fighter", dice="1")
    await table.kira.slash("fight board", vehicle="gannet")
    return await table.tam.slash("fight board", vehicle="Gannet")


def attack(person, target, *faces, **options):
    return person.slash("attack", faces, target=target, **options)


def hit_on_the_gannet(table, *damage):
    return attack(table.gm, "Gannet", 3, 3, 3, 3, *damage, 2, 2, 2, 2, **WASP)


async def test_the_crew_keep_their_turns_and_the_vehicle_has_none(table, tracker):
    assert "Gannet · aboard: Kira, Tam" in tracker.text
    ups = [(await table.gm.press(tracker, "Next")).content.split("**")[1] for _ in range(4)]
    assert ups == ["Tam", "Thug", "Wasp Fighter", "Kira"]
    assert "aboard: Kira\n" in (await table.tam.slash("fight board", vehicle="none")).text + "\n"
    assert (await table.tam.slash("fight board", vehicle="none")).refused("not aboard")


async def test_the_attack_button_fires_the_ships_gun(table, tracker):
    tam = table.tam
    form = await tam.press(tracker, "Attack")
    assert (lists_of(form)["weapon"][0], "Gannet" in lists_of(form)["target"]) == ("laser", False)
    card = await tam.submit(form, *(2,) * 5, *(3,) * 4, 2, 2, target=["#4"], weapon=["laser"])
    assert card.content == "Tam attacks Wasp Fighter with laser: **Light damage**"
    assert "gunnery 3D + 2D fire control → **10** vs 10 ✅" in card.text
    assert (await tam.press(card, "Again", 2, 2, 2, 1)).content.startswith("Tam attacks Wasp Fighter with laser")
    on_foot = await attack(tam, "Thug", *(2,) * 6, *(2,) * 5, actions=1)
    assert "vs 22 (10 + 12 scale)" in on_foot.text
    assert "vs 10 ❌" in (await attack(tam, "Thug", 2, 2, weapon="sling", skill="throwing", actions=1)).text
    assert (await tam.suggestions("attack", "weapon", ""))[0] == "laser · 4D"


async def test_anyone_aboard_flies_it_until_their_next_turn(table, tracker):
    dodge = await table.kira.press(tracker, "Dodge", *(3,) * 5)
    assert (dodge.content, "piloting 4D + 1D Maneuverability" in dodge.text) == ("Gannet defends: **15** to hit", True)
    await table.kira.press(dodge, "Character Point", 2)
    assert "Gannet · 🛡️ 17" in tracker.text
    assert (await attack(table.gm, "Gannet", 3, 3, 3, 3, **WASP)).title == "Miss · 14 vs 17"
    await table.gm.press(tracker, "New round")
    assert "🛡️" not in tracker.text
    assert (await table.kira.slash("defend", (2, 2, 2), skill="dodge")).content.startswith("Kira defends")


async def test_the_pilot_reacts_for_the_ship(table, tracker):
    await table.gm.slash("rules set", defense="reaction")
    card = await hit_on_the_gannet(table, 5, 5, 5, 5)
    await table.kira.press(card, "Dodge", *(3,) * 5)
    assert (card.title, "piloting 4D + 1D Maneuverability" in card.text) == ("Miss · 14 vs 15", True)


async def test_shields_resist_all_but_an_ion_weapon(table, tracker):
    assert "Toughness 3D + 1D Shields" in (await hit_on_the_gannet(table, 2, 2, 2, 2)).text
    await table.gm.slash("fight add", name="Mule Freighter", dice="1")
    card = await attack(table.gm, "Gannet", *(3,) * 4, *(2,) * 7, weapon="ion lance", **{"as": "Mule Freighter"})
    assert "Toughness 3D → **6**" in card.text


async def test_passengers_resist_their_share_once(table, tracker):
    card = await hit_on_the_gannet(table, 4, 4, 4, 4)
    assert (card.title, "Passengers" in card.buttons) == ("Heavy damage · 18 against 8", False)
    await table.tam.press(card, "Apply")  # he is aboard, though it is hers
    stale = card.buttons["Passengers"]
    theirs = await table.tam.press(card, "Passengers", 2, 2, 4, 3, 3)
    assert (theirs.title, "**9**" in theirs.text) == ("Kira Wounded · Tam no injury", True)
    assert "Passengers" not in card.buttons
    assert (await table.tam.forge(stale)).refused("Nobody aboard has a share left")
    await table.kira.press(theirs, "Apply")
    assert "Kira** · Wounded" in tracker.text


async def test_repair_is_one_level_and_works_after_the_fight(table, tracker):
    tam = table.tam
    assert (await tam.slash("heal", target="Gannet")).refused("not damaged")
    await table.gm.slash("fight set", name="Gannet", wounds="Severe")
    assert (await tam.slash("heal", target="Gannet", rest=True)).private
    card = await tam.slash("heal", (6, 6, 6, 2), target="Gannet")
    assert (card.content, card.title) == (
        "Tam repairs Gannet: **Better: Heavy damage**",
        "20! vs 20 → Better: Heavy damage",
    )
    await tam.press(card, "Apply")
    await table.gm.slash("fight end")
    for faces, title in (
        ((5, 5, 5), "15 vs 15 → Better: Light damage"),
        ((4, 3, 3), "10 vs 10 → Better: Very Light damage"),
        ((4, 3, 3), "10 vs 10 → Repaired"),
    ):
        card = await tam.slash("heal", faces, target="Gannet")
        assert (card.title, (await tam.press(card, "Apply")).private) == (title, True)
        await table.kira.press(card, "Apply")


async def test_who_may_board_what(table, tracker):
    kira, gm = table.kira, table.gm
    before = await table.everything_stored()
    assert (await kira.slash("fight board", vehicle="Wasp Fighter")).refused("Only the GM")
    assert (await kira.slash("fight board", vehicle="Gannet", **{"as": "Tam"})).refused("Only the GM")
    assert (await kira.slash("fight board", vehicle="Tam")).refused("no vehicle")
    assert (await kira.slash("fight board", vehicle="Street Thug")).refused("no vehicle")
    assert "Gannet" in (await kira.slash("fight board", vehicle="Ganet")).buttons
    assert "Thug" in (await gm.slash("fight board", vehicle="Gannet")).buttons
    assert "Wasp Fighter" in await kira.suggestions("fight board", "vehicle", "")
    assert await table.everything_stored() == before
    assert "Mule Freighter · aboard: Kira" in (await kira.slash("fight board", vehicle="mule freighter")).text


async def test_a_vehicles_numbers_are_secret_until_a_player_is_aboard(table, tracker):
    gm = table.gm
    await gm.press(
        await gm.submit(await gm.slash("character import"), text=GANNET.replace("Gannet", "Raider")), "Save as foes"
    )
    await gm.slash("fight board", vehicle="Raider", **{"as": "Thug"})
    card = await attack(gm, "Gannet", *(2,) * 5, weapon="laser", skill="firearms", modifier=9, **{"as": "Thug"})
    assert (card.content, "D" in card.embed.description) == ("Thug attacks Gannet with laser: **Miss**", False)
    await gm.slash("fight board", vehicle="Raider", **{"as": "Tam"})
    await table.restart()
    assert "2D fire control" in (await attack(table.tam, "Gannet", *(2,) * 5, modifier=9)).text
    card = await attack(gm, "Gannet", *(2,) * 5, modifier=9, actions=1, **{"as": "Thug"})
    assert "D" not in card.embed.description
    await gm.slash("fight set", name="Raider", wounds="Heavy")
    assert "Heavy" not in (await gm.slash("character show", name="Raider")).text


@pytest.mark.parametrize("ending", ["destroyed", "removed", "deleted"])
async def test_its_crew_stay_in_the_fight_when_a_vehicle_goes(table, tracker, ending):
    if ending == "destroyed":
        await table.gm.slash("fight set", name="Gannet", wounds="Destroyed")
    elif ending == "removed":
        await table.kira.slash("fight remove", name="Gannet")
    else:
        await table.kira.press(await table.kira.slash("character delete", name="Gannet"), "Delete")
    tracker = await table.gm.slash("fight show")
    assert ("**Kira**" in tracker.text, "aboard" in tracker.text) == (True, ending == "deleted")
    faces = (2,) * (3 if ending != "deleted" else 5)
    assert (await table.kira.press(tracker, "Dodge", *faces)).content.startswith(
        "Gannet" if ending == "deleted" else "Kira"
    )


async def test_a_vehicle_dodges_even_up_close(table, tracker):
    await table.gm.slash("rules set", defense="reaction")
    blow = {"skill": "brawling", "weapon": "1D+25", "as": "Thug"}
    card = await attack(table.gm, "Gannet", *(2,) * 19, **blow)
    await table.kira.press(card, "Dodge", *(4,) * 5)
    assert card.title == (await attack(table.gm, "Gannet", *(2,) * 8, actions=1, **blow)).title == "Miss · 16 vs 20"


async def test_a_vehicle_rolls_its_resistance_even_under_static_defences(table, tracker):
    await table.gm.slash("rules set", defense="static")
    await table.kira.import_sheet(f"{GANNET}\nStatic: Soak 12")
    assert "Soak 12" in (await table.kira.slash("character show", name="Gannet")).text
    assert "Toughness 3D + 1D Shields → **8**" in (await hit_on_the_gannet(table, 2, 2, 2, 2)).text


async def test_damage_takes_away_maneuverability_but_none_of_the_pilots_dice(table, tracker):
    await table.gm.slash("fight set", name="Gannet", wounds="Heavy")
    assert (await table.kira.slash("defend", (3,) * 4)).content == "Gannet defends: **12** to hit"


async def test_aboard_a_parry_and_the_skill_of_ones_own_weapon_stay_personal(table, tracker):
    kira = table.kira
    assert (await kira.slash("defend", (2, 2), skill="brawling")).content.startswith("Kira defends")
    card = await attack(kira, "Thug", 2, 2, 2, 2, skill="firearms", actions=1)
    assert card.content == "Kira attacks Thug with blaster pistol: **Miss**"


async def test_a_gunners_own_actions_count_at_the_guns(table, tracker):
    await table.tam.slash("defend", (2, 2), skill="dodge+1D", actions=2)
    card = await attack(table.tam, "Wasp Fighter", 2, 2, 2, 2)
    assert "− 1D second action" in card.text


async def test_the_passengers_share_counts_the_bonus_for_the_hit(table, tracker):
    await table.gm.slash("rules set", damage_bonus=True)
    card = await hit_on_the_gannet(table, 5, 4, 4, 4)
    await table.kira.press(card, "Apply")
    theirs = await table.kira.press(card, "Passengers", *(2,) * 5)
    assert (card.title, "**Damage** → **10**" in theirs.text) == ("Heavy damage · 19 + 1 against 8", True)


async def test_a_dead_passenger_resists_nothing(table, tracker):
    await table.gm.slash("fight set", name="Tam", wounds="dead")
    card = await hit_on_the_gannet(table, 4, 4, 4, 4)
    await table.kira.press(card, "Apply")
    assert "Tam" not in (await table.kira.press(card, "Passengers", 2, 2)).text


async def test_someone_who_is_not_aboard_cannot_apply_a_blow_to_a_vehicle(table, tracker):
    await table.tam.slash("fight board", vehicle="none")
    assert (await table.tam.press(await hit_on_the_gannet(table, 4, 4, 4, 4), "Apply")).refused("Only the GM")


async def test_a_blow_on_a_vehicle_pings_its_whole_crew(table, tracker):
    await table.gm.slash("rules set", ping=True)
    card = await hit_on_the_gannet(table, 4, 4, 4, 4)
    assert [f"<@{one.id}>" in card.content for one in (table.kira, table.tam, table.gm)] == [True, True, False]


async def test_nobody_boards_a_wreck(table, tracker):
    await table.tam.slash("fight board", vehicle="none")
    await table.gm.slash("fight set", name="Gannet", wounds="Destroyed")
    assert (await table.tam.slash("fight board", vehicle="Gannet")).refused("Gannet is destroyed")


async def test_nobody_is_left_aboard_a_vehicle_that_is_removed(table, tracker):
    await table.kira.slash("fight remove", name="Gannet")
    assert (await table.tam.slash("fight board", vehicle="none")).refused("not aboard")


async def test_a_foes_vehicle_is_not_crewed_by_the_gms_character_who_is_aboard_another(table, tracker):
    gm = table.gm
    await gm.import_sheet("Pip\nAgility 2D: gunnery 4D\nPerception 1D\nStrength 2D")
    await gm.press(tracker, "Join", 3)
    await gm.slash("fight board", vehicle="Gannet")
    card = await attack(gm, "Gannet", 2, 2, skill="1D", **WASP)
    assert (card.content.startswith("Wasp Fighter attacks"), "fire control" in card.text) == (True, False)
    assert (await gm.press(card, "Peek")).refused("1D fire control")


async def test_only_the_gm_is_offered_their_own_vehicles_to_board(table, tracker):
    gm = table.gm
    preview = await gm.submit(await gm.slash("character import"), text=GANNET.replace("Gannet", "Raider"))
    await gm.press(preview, "Save as foes")
    await gm.slash("fight add", name="Raider", dice="1")
    offers = [await person.suggestions("fight board", "vehicle", "") for person in (gm, table.tam)]
    assert [("Raider" in names, "Gannet" in names) for names in offers] == [(True, True), (False, True)]


async def test_maneuverability_can_be_rolled_by_name_while_aboard(table, tracker):
    kira = table.kira
    await kira.set("piloting", "3D")
    working = "piloting 3D + 1D Maneuverability"
    assert working in (await kira.roll("piloting+Maneuverability", 2, 2, 2, 2)).text
    assert f"{working} →" in (await kira.slash("defend", (2,) * 4, skill="piloting+Maneuverability")).text
    assert "4D" in (await kira.slash("odds", dice="piloting+Maneuverability")).text
    call = await table.gm.slash("call", dice="piloting+Maneuverability", difficulty="10")
    await kira.press(call, "Roll", 2, 2, 2, 2)
    assert working in call.text
    await kira.slash("fight board", vehicle="none")
    assert (await kira.roll("piloting+Maneuverability")).private
