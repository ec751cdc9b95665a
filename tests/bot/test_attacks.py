import json

import pytest

from tests import buttons
from tests.fighting import KIRA, lists_of, start_fight, wound

HIT = (4, 4, 4, 4)  # Kira's 4D
WOUND = (*HIT, 3, 3, 3, 2, 2)  # then 9 against a thug's 5


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


def attack(person, target, *faces, **options):
    return person.slash("attack", faces, target=target, **options)


async def test_the_books_example(table, tracker):
    gm, kira = table.gm, table.kira
    await gm.slash("fight add", name="Mook", dice="1", resistance="1D")
    card = await attack(kira, "Mook", 5, 5, 5, 4, 2, 4, 4, 4, 4, 2, 2, skill="6D", weapon="5D", actions=2)
    assert (card.title, "Damage** 5D → **18**" in card.text) == ("Dead · 18 against 2", True)
    await gm.press(card, "Apply")
    assert "~~Mook~~ (Dead)" in (await gm.slash("fight show")).text
    dodge = await kira.slash("defend", (5, 5, 3), skill="4D")
    assert "4D − 1D second action → **13**" in dodge.text
    await kira.press(dodge, "Character Point", 5)
    assert dodge.title == "🛡️ 18 to hit"
    assert (await attack(gm, "Kira", 6, 6, 5, **{"as": "Thug 1"})).title == "Miss · 17 vs 18"


async def test_one_command_and_one_press(either_table):
    table = either_table
    tracker = await start_fight(table)
    card = await attack(table.kira, "thug 2", 6, 6, 5, 4, 3, 3, 3, 2, 2, range="medium", cover="half")
    assert card.content == "Kira attacks Thug 2 with blaster pistol: **Wounded**"
    assert "**21** vs 21 (10 + 5 medium + 6 half cover) ✅" in card.text
    assert (card.title, card.embed.footer.text) == ("Wounded · 9 against 5", "Before the roll: 9% to hit")
    assert (len(card.text.splitlines()), len(card.message.components)) == (6, 1)
    assert list(card.buttons) == ["Apply", "Character Point", "Again", "Peek"]
    assert (await table.kira.press(card, "Apply")).refused("Only the GM")
    await table.gm.press(card, "Apply")
    assert "**Thug 2** is now Wounded (−1D)" in card.text
    assert "Thug 2 · Wounded (−1D)" in tracker.text
    await table.restart()
    await table.gm.press(card, "Undo")
    assert "Wounded" not in (await table.gm.slash("fight show")).text


async def test_with_no_sheet_and_no_fight(table):
    assert (await attack(table.tam, "the ogre")).refused("Give weapon and skill")
    card = await attack(table.tam, "the ogre", 5, 5, 4, skill="2D", weapon="1D")
    assert (card.title, "Apply" in card.buttons) == ("Hit for 4", False)
    assert (await attack(table.tam, "the ogre", 5, 5, 4, 2, resistance="1D")).title == "Stunned · 4 against 2"
    assert (await table.kira.press(card, "Again")).refused("Give weapon and skill")
    assert "modifier: -3" in (await table.tam.slash("defend", (3, 4), skill="2D")).text


async def test_a_point_that_turns_a_miss_throws_the_damage(table, tracker):
    card = await attack(table.kira, "Tam", 2, 2, 2, 2)
    assert (card.title, list(card.buttons)) == ("Miss · 8 vs 10", ["Character Point", "Again"])
    stale = card.buttons["Character Point"]
    await table.restart()
    await table.kira.press(card, "Character Point", 2, 5, 5, 5, 2, 2)
    assert "Strength 2D + 1 vest → **5**" in card.text
    assert (await table.kira.forge(stale)).title == card.title == "Incapacitated · 15 against 5"
    await table.kira.press(card, "Character Point", 3)
    assert (await table.kira.press(card, "Resist")).refused("Only the player of Tam")
    await table.tam.press(card, "Resist", 5)
    assert card.title == "Wounded · 18 against 10"
    assert "3 Character Points" in (await table.kira.slash("character show")).text


async def test_a_ruling_is_offered_only_where_it_matters(table, tracker):
    assert "Complication" not in (await attack(table.kira, "Tam", 2, 2, 2, 1)).buttons
    assert "Complication" not in (await attack(table.kira, "Tam", 6, 6, 6, 1, 2, 2, 2, 5, 5, actions=1)).buttons
    card = await attack(table.kira, "Tam", 6, 2, 2, 1, actions=1)
    assert "Attack: a wild 1 awaits the GM. It could be a hit" in card.text
    await table.gm.press(card, "Complication", 2, 2, 2, 5, 5)
    assert (card.title, "Apply" in card.buttons) == ("No injury · 6 against 11", False)


async def test_fate_doubles_an_attack_or_a_resistance(table, tracker):
    card = await attack(table.gm, "Kira", 5, 5, 5, 6, 5, 2, 2, **{"as": "Thug 1"})
    assert (await table.gm.press(card, "Resist")).refused("Only the player")
    form, stale = [await table.kira.press(card, "Resist") for _ in range(2)]
    assert lists_of(form)["way"] == ["Character Point · Kira: resistance 4", "Fate Point · Kira: resistance 4"]
    await table.kira.submit(form, 4, 4, way=["2 True"])
    assert card.title == "No injury · 11 against 12"
    assert (await table.kira.submit(stale, way=["2 True"])).refused("none was spent")
    assert (await attack(table.kira, "Tam", *[2] * 8, fate=True, modifier=20)).refused("no Fate Points left")
    await table.kira.set("Fate Points", "1")
    await table.kira.press(
        await attack(table.kira, "Tam", *[2] * 8, fate=True, modifier=20, actions=1), "Again", 2, 2, 2
    )


async def test_a_weapon_and_its_skill_are_asked_once(table, tracker):
    tam = table.tam
    which = await attack(tam, "Thug 1", cover="half")
    assert which.refused("Which weapon does Tam use?")
    skill = await tam.press(which, "sling")
    assert (await tam.press(skill, "throwing", 2, 2)).title == "Miss · 4 vs 16"
    assert "sling (damage 2D, skill throwing)" in (await tam.slash("character show")).text
    assert "with sling" in (await attack(tam, "Thug 1", 2, 2, actions=1)).content
    assert "with bare hands" in (await attack(tam, "Thug 1", 2, 2, skill="brawling", actions=1)).content
    assert "sling 2D" in (await attack(tam, "Thug 1", weapon="slnig")).buttons
    assert (await attack(tam, "Thug 1", weapon="sling", bonus="lots", actions=1)).refused("dice or pips")
    assert "+ 1D bonus" in (await attack(tam, "Thug 1", 2, 2, 2, weapon="sling", bonus="+1D", actions=1)).text


@pytest.mark.parametrize(
    ("preset", "to_beat", "in_next_round"), [("opend6", 6, 6), ("revised", 6, 10), ("classic", 16, 10)]
)
async def test_how_long_a_defence_and_declared_actions_last(table, preset, to_beat, in_next_round):
    await table.gm.slash("rules set", preset=preset)
    tracker = await start_fight(table)
    dodge = await table.tam.slash("defend", (3, 3), skill="3D", actions=2)
    assert f"Tam · 🛡️ {to_beat} · 2 actions (−1D)" in tracker.text
    assert "− 1D second action" in (await table.tam.roll("strength", 2)).text
    assert (await table.tam.roll("2D", 2, 2)).title == "2D → 4"

    async def difficulty():
        return (await attack(table.kira, "Tam", 2, skill="1D", actions=1)).title

    assert await difficulty() == f"Miss · 2 vs {to_beat}"
    await table.gm.press(tracker, "New round")
    assert await difficulty() == f"Miss · 2 vs {in_next_round}"
    await table.gm.press(tracker, "Next")
    assert (await difficulty(), "actions" in tracker.text) == ("Miss · 2 vs 10", False)
    if preset != "classic":
        assert (await table.tam.press(dodge, "Character Point", 3)).refused("has ended")


async def test_static_defences_and_soak(table):
    gm, kira = table.gm, table.kira
    await gm.slash("rules set", preset="mini")
    await gm.import_sheet("Knight\nMight 3D+1, Agility 2D\nStatic: Dodge 6, Block 12, Soak 10(23)")
    await kira.import_sheet(KIRA)
    tracker = await gm.slash("fight start")
    await kira.press(tracker, "Join", 5, 5)
    await gm.slash("fight add", (2, 2), name="Knight")
    assert (await kira.slash("damage", (4,), damage="1D", target="Knight")).title == "No injury · 4 against 23"
    assert (await attack(kira, "Knight", 2, skill="1D")).title == "Miss · 2 vs 6"
    assert (await attack(kira, "Knight", 2, 2, skill="brawling", actions=1)).title == "Miss · 4 vs 12"
    assert (await kira.slash("defend")).title == "🛡️ 9 to hit"
    assert (await kira.press(await kira.press(tracker, "Full dodge"), "Do it anyway")).title == "🛡️ 19 to hit"
    await kira.slash("defend")
    assert (await attack(gm, "Kira", 2, skill="1D", weapon="1D", **{"as": "Knight"})).title == "Miss · 2 vs 9"


async def test_stun_damage(table):
    gm = table.gm
    await gm.slash("fight start")
    await gm.slash("fight add", name="Thug", dice="5", resistance="3D")
    card = await gm.slash("damage", (*[4] * 6, 4, 4, 3), damage="6D stun", target="Thug")
    assert card.title == "Wounded, and out for 13 minutes · 24 against 11"
    await gm.press(card, "Apply")
    assert "💤 Thug (Wounded, out cold)" in (await gm.slash("fight show")).text
    await gm.press(await gm.slash("heal", (5, 5), target="Thug", dice="2D"), "Apply")
    assert "**Thug** · Wounded" in (await gm.slash("fight show")).text
    await gm.slash("rules set", preset="classic")
    assert (await gm.slash("damage", (4, 2), damage="1D", resistance="1D")).title == "Incapacitated · 4 against 2"
    assert "Knocked out for 2" in (await gm.slash("damage", (4, 2), damage="1D", resistance="1D", stun=True)).title


async def test_the_kind_of_damage_picks_the_armour(table, tracker):
    assert "+ 1D vest" in (await table.gm.slash("damage", (2,) * 4, damage="1D", target="Tam")).text
    assert "+ 1 vest" in (await table.gm.slash("damage", (2,) * 3, damage="1D", target="Tam", kind="energy")).text


async def test_the_damage_bonus(table, tracker):
    await table.gm.slash("rules set", damage_bonus=True)
    card = await attack(table.kira, "Thug 1", *HIT, 2, 2, 2, 2, 3)
    assert ("+ 2 for the hit" in card.text, card.title) == (True, "Stunned · 6 + 2 against 6")
    await table.kira.press(card, "Point to hit", 6, 4)
    assert card.title == "Wounded · 6 + 4 against 6"


async def test_scale_and_vehicles(table, tracker):
    gm, kira = table.gm, table.kira
    await gm.slash("fight add", name="Rat", dice="1", resistance="1D", scale="-9", levels=1)
    card = await attack(kira, "Rat", 5, 5, 5, 4, 2, 2, 2, 5)
    assert ("19 (10 + 9 scale)" in card.text, card.title) == (True, "Incapacitated · 15 against 5")
    assert (await gm.slash("damage", damage="1D", target="Rat, Tam")).refused("differ in scale")
    await kira.import_sheet("Name: Skiff\nToughness 2D, Maneuverability 1D\nScale: 2D")
    await kira.slash("character use", name="Skiff")
    await kira.submit(await kira.press(tracker, "Join"), 2, dice="1D")
    await kira.slash("character use", name="Kira")
    card = await attack(gm, "Skiff", *[5] * 5, 6, 5, 2, 2, 2, 2, **{"as": "Thug 1"})
    assert (card.title, "Passengers take nothing" in card.text) == ("Very Light damage · 11 against 8", True)
    assert "Resist" not in card.buttons
    dodge = await kira.slash("defend", (2,) * 4, skill="dodge", actions=1, **{"as": "Skiff"})
    assert "dodge 3D + 1D Maneuverability" in dodge.text
    await kira.press(card, "Apply")
    assert (await kira.slash("defend", (2,) * 3, skill="dodge", actions=1, **{"as": "Skiff"})).title == "🛡️ 6 to hit"


async def test_one_blast_and_several_who_resist(table, tracker):
    gm = table.gm
    assert "Thug 1, Kira" in (await gm.slash("damage", damage="2D", target="Thug 1, Kria")).buttons
    card = await gm.slash("damage", (5, 5, 2, 2, 5, 5, 2, 2), damage="2D", target="Thug 1 · Wounded, 2, kira, Kira")
    assert card.content == "GM → Thug 1, Thug 2, Kira: **Thug 1 Wounded · Thug 2 no injury · Kira Wounded**"
    await table.kira.submit(await table.kira.press(card, "Resist"), 3, way=["3 False"])
    await table.kira.press(card, "Apply")
    assert ("Kira** · Stunned" in tracker.text, "Thug 1 · Wounded" in tracker.text) == (True, False)
    await gm.press(card, "Apply")
    assert "Thug 1 · Wounded" in tracker.text
    await table.kira.set("Wounds", "none")
    await gm.press(card, "Undo")
    assert "(−1D)" not in tracker.text
    assert (await gm.suggestions("damage", "target", "Kira, t"))[1:] == ["Kira, Tam", "Kira, Thug 1", "Kira, Thug 2"]


async def test_a_gms_fighter_keeps_its_numbers(table):
    gm, kira = table.gm, table.kira
    await gm.slash("rules set", damage="body-points")
    tracker = await start_fight(table)
    cards = [await attack(kira, "Thug 1", *HIT, 3, 3, 3, 5, 5, stun=True)]
    cards += [await kira.slash("damage", (4,), damage="1D+1", target="Thug 2")]
    await gm.press(cards[1], "Apply")
    cards += [await attack(gm, "Tam", 5, 5, 5, 2, 2, 2, **{"as": "Thug 1"})]
    cards += [await kira.slash("heal", (2, 2, 2, 2, 1), target="Thug 2", actions=1)]
    await gm.press(cards[3], "Apply")
    history = await kira.slash("history")
    seen = [*(card.text for card in cards), tracker.text, history.text]
    seen += [(await (await kira.press(history, "Download CSV")).file()).decode()]
    exported = json.loads(await (await kira.slash("privacy export")).file())
    seen += [json.dumps([roll["data"] for roll in exported["rolls"]]), *await kira.suggestions("attack", "target", "")]
    secrets = ("jerkin", "/17", 'points": 17', "5 5", "[5, 5]", "firearms 3D", "Wild Die **5**")
    assert [(secret, text) for secret in secrets for text in seen if secret in text] == []
    assert await kira.suggestions("attack", "weapon", "", **{"as": "Thug 1"}) == []
    for seen_by_all in (cards[0], tracker):
        assert (await kira.press(seen_by_all, "Peek")).refused("Only the GM")
    assert (await gm.press(cards[0], "Peek")).refused("Strength 2D + 1 padded jerkin")
    assert (await gm.press(tracker, "Peek")).refused("14/17 Body Points")
    assert (await kira.slash("odds", dice="firearms", target="Thug 1")).refused("Only the GM")


async def test_a_target_who_left_or_was_healed_meanwhile(table, tracker):
    gm = table.gm
    first, second, third = [
        await attack(table.kira, name, *WOUND, actions=1) for name in ("Thug 1", "Thug 1", "Thug 2")
    ]
    await gm.press(first, "Apply")
    await wound(table, "Thug 1", "none")
    assert (await gm.press(first, "Undo")).refused("have changed since")
    await gm.press(second, "Apply")
    assert "is now Wounded (−1D)" in second.text
    await gm.slash("fight remove", name="Thug 2")
    assert (await gm.press(third, "Apply")).refused("Thug 2 is no longer in a fight here")


async def test_a_gm_whose_sheet_is_in_the_fight_rolls_with_its_wounds(table):
    gm = table.gm
    await gm.import_sheet("Guard\nPerception 1D, Strength 1D, blaster 3D")
    await gm.slash("fight start")
    await gm.slash("fight add", name="Guard", dice="5")
    await wound(table, "Guard", "wounded")
    assert "− 1D wounded" in (await gm.press(await gm.roll("blaster", 2, 2), "Peek")).text
    await gm.slash("fight add", name="Guard", dice="4")
    await gm.slash("fight add", name="Ogre", dice="9")
    which = await gm.roll("blaster")
    assert (await gm.press(which, "Guard 2", 2, 2, 2)).who == "Guard 2"


async def test_forged_ids_change_nothing(table, tracker):
    plain = int((await table.kira.roll("2D", 2, 2)).buttons["Oppose"].split(":")[2].split(",")[0])
    card = buttons.parse((await attack(table.kira, "Tam", *WOUND)).buttons["Again"]).roll
    fight = buttons.parse(tracker.buttons["Join"]).fight
    before = await table.everything_stored()
    forged = [kind(plain) for kind in (buttons.ApplyBlow, buttons.AttackAgain, buttons.PeekAtCodes)]
    forged += [buttons.SpendPoint(card, 7, 0)]
    forged += [buttons.RollAgain(card), buttons.Oppose(card, 0), buttons.StandTrial(fight, "medicine")]
    forged += [buttons.AttackFromTracker(fight, 3), buttons.Dodge(fight, 2), buttons.Dodge(fight + 1)]
    for action in forged:
        assert (await table.kira.forge(action.custom_id)).private, action
    assert await table.everything_stored() == before


async def test_nobody_attacks_themselves_by_accident(table, tracker):
    card = await attack(table.gm, "Kira", 2, 2, 2, **{"as": "Thug 1"})
    assert (await table.kira.press(card, "Again", 2, 2, 2, 2)).who == "Kira attacks Thug 1 with blaster pistol"
    card = await attack(table.kira, "Thug 2", 2, 2, 2, 2, actions=1)
    assert (await table.gm.press(card, "Again", 2, 2, 2)).who == "Thug 2 attacks Kira with zip gun"
    assert (await attack(table.kira, "Kira")).refused("Who attacks?")
    assert "firearms 4D" in (await attack(table.kira, "Tam", 2, 2, 2, 2, weapon="blaster pistol+1D", actions=1)).text


async def test_a_blow_that_adds_nothing_says_so(table, tracker):
    await wound(table, "Thug 1", "dead")
    card = await attack(table.kira, "Thug 1", *WOUND)
    assert "already Dead" in card.text


async def test_a_players_last_blow_can_be_settled_after_the_fight(table, tracker):
    stun = await table.gm.slash("damage", (5, 2, 2), damage="1D", target="Kira")
    await table.gm.press(stun, "Apply")
    card = await table.gm.slash("damage", (5, 5, 2, 2), damage="2D", target="Kira")
    await table.gm.press(card, "Apply")
    await table.gm.slash("fight end")
    await table.kira.press(card, "Undo")
    assert "(−1D)" not in (await table.kira.slash("character show")).text
    await table.kira.press(card, "Apply")
    assert "Wounded" in (await table.kira.slash("character show")).text


async def test_a_vehicles_crew_feels_its_conditions_and_actions(table, tracker):
    gm = table.gm
    await gm.import_sheet("Name: Gunboat\nToughness 2D, Maneuverability 1D\nWeapons: cannon (damage 5D, skill gunnery)")
    await gm.slash("fight add", name="Gunboat", dice="20")
    await gm.slash("fight set", name="Gunboat", condition="skidding -1D")
    assert (await attack(gm, "Kira")).refused("Which skill")
    await attack(gm, "Kira", 2, 2, skill="4D", actions=2)
    assert "4D − 1D skidding − 1D second action" in (await gm.press(await attack(gm, "Kira", 2, 2), "Peek")).text


async def test_a_volley_of_twelve_is_undone_whole(table, tracker):
    tracker = await table.gm.slash("fight add", name="Thug", count=12, dice="1", together=True)
    await table.gm.slash("rules set", damage="body-points")
    await table.kira.set("Body Points", "90")
    volley = await attack(table.gm, "Kira", *(4, 4, 4, 2, 2) * 12, **{"as": "Thug 3-14"})
    await table.kira.press(volley, "Apply")
    assert "42/90" in volley.text
    await table.kira.press(volley, "Undo")
    assert "90/90" in tracker.text


async def test_a_bystanders_again_under_an_attack_on_a_comrade_asks(table, tracker):
    card = await attack(table.gm, "Tam", 2, 2, 2, **{"as": "Thug 1"})
    asked = await table.kira.press(card, "Again")
    assert (asked.refused("Whom do you attack?"), list(asked.buttons)) == (True, ["Thug 1", "Tam"])
    assert (await table.kira.press(asked, "Thug 1", 2, 2, 2, 2)).who == "Kira attacks Thug 1 with blaster pistol"
    own = await attack(table.tam, "Tam", 2, weapon="1D", skill="1D", **{"as": "Tam"})
    assert list((await table.kira.press(own, "Again")).buttons) == ["Tam"]
