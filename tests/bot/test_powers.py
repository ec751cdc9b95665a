import pytest

from tests.fighting import lists_of, start_fight

JEDI = """Name: Kira
Dexterity 2D: lightsaber 5D
Perception 1D
Strength 2D
Skills: control 4D; sense 3D+1; alter 2D
Weapons: blade (damage 5D, skill lightsaber)
Character Points: 5
Fate Points: 1
Powers: Focus (control vs moderate, sense vs easy, keep up, effect +sense to lightsaber; +control to damage)
Powers: Shove (alter vs target perception, damage 2D); Shelter (control vs 5, keep up, effect +1D to resistance)
Powers: Dart (control vs 11, damage 2D, aim lightsaber); Hunch"""
SPELL = """Glass Rain
Skill Used: Conjuration
Difficulty: 12
Effect: 9 (3D damage)
Duration: 1 round (+4)
@everyone ducks as **shards** fall."""


@pytest.fixture
async def tracker(table):
    tracker = await start_fight(table)
    await table.kira.import_sheet(JEDI)
    return tracker


def cast(person, power, *faces, **options):
    return person.slash("cast", faces, power=power, **options)


async def test_the_worked_example(table, tracker):
    kira = table.kira
    card = await cast(kira, "focus", 4, 4, 4, 3, 3)
    assert card.content == "Kira casts Focus: **Works by 1**"
    assert "control 4D − 1D second action → **12** vs 11" in card.text
    assert "sense 3D+1 − 1D second action → **7** vs 6" in card.text
    for _ in range(2):  # in the round of its casting, and in the next
        blow = await kira.slash("attack", (2,) * (6 + 7 + 2), target="Thug 1")
        assert "lightsaber 5D + 3D+1 Focus − 2D to keep up Focus → **13**" in blow.text
        assert "blade 5D + 2D Focus → **14**" in blow.text
        await table.gm.press(tracker, "New round")
    blow = await kira.slash("attack", (5,) * (3 + 5 + 2), target="Thug 1", actions=4)
    assert "blade 5D → **25**" in blow.text


async def test_a_stun_ends_what_is_kept_up_and_undo_restores_it(table, tracker):
    gm, kira = table.gm, table.kira
    await table.tam.press(await cast(kira, "Shelter", 3, 3, 3, 3, target="Tam"), "Apply")
    await gm.press(await gm.slash("damage", (5, 2, 2), damage="1D", target="Kira"), "Apply")
    assert tracker.text.count("Shelter") == 2  # these rules let it stand
    await gm.slash("fight set", name="Kira", wounds="none")
    await gm.slash("rules set", wound_table="revised")
    first, second = [await gm.slash("damage", (5, 2, 2), damage="1D", target="Kira") for _ in range(2)]
    await gm.press(first, "Apply")
    await gm.press(second, "Apply")
    tracker = await gm.slash("fight show")
    assert ("Kira loses Shelter" in first.text, "Shelter" in tracker.text) == (True, False)
    await gm.press(first, "Undo")
    assert "Shelter" not in tracker.text  # the second would have ended it too
    await gm.press(second, "Undo")
    assert tracker.text.count("Shelter") == 2


async def test_dropping_a_power_reaches_a_friend_outside_any_fight(table):
    kira, tam = table.kira, table.tam
    await kira.import_sheet(JEDI)
    await tam.import_sheet("Tam\nStrength 2D")
    card = await cast(kira, "Shelter", 3, 3, 3, 3, target="Tam")
    await tam.press(card, "Apply")
    assert "Shelter" in (await tam.slash("character show")).text
    await kira.slash("effect", name="Shelter", remove=True)
    assert "Shelter" not in (await tam.slash("character show")).text
    late = await cast(kira, "Shelter", 3, 3, 3, 3, target="Tam")
    await kira.slash("effect", name="Shelter", remove=True)
    assert (await tam.press(late, "Apply")).refused("no longer keeps that up")


async def test_a_point_that_turns_a_failure_lets_the_rest_follow(table, tracker):
    kira = table.kira
    card = await cast(kira, "Dart", 2, 2, 3, 3, target="Thug 1")
    assert (card.title, list(card.buttons)) == ("✨ Fails by 1", ["Character Point"])
    await kira.press(card, "Character Point", 2, *(2,) * 5, 5, 5, 2, 2)
    assert card.content == "Kira casts Dart on Thug 1: **Works by 1 → Wounded**"
    await table.gm.press(card, "Apply")
    assert "Thug 1 · Wounded" in tracker.text
    focus = await cast(kira, "Focus", 4, 4, 2, 2, 2, actions=1)
    await kira.pick(focus, "Kira: control", 2)
    assert "Focus" not in tracker.text
    await kira.press(focus, "Character Point", 2)
    assert "Focus +3D+1 to lightsaber, +4D to damage, kept up" in tracker.text


async def test_a_ruling_decides_a_cast(table, tracker):
    card = await cast(table.kira, "Shelter", 4, 2, 2, 1, difficulty="8")
    assert ("Fails" in card.title, "awaits the GM" in card.text) == (True, True)
    await table.gm.press(card, "Complication")
    assert ("Works" in card.title, "Shelter" in tracker.text) == (True, True)


async def test_against_the_targets_own_roll(table, tracker):
    kira = table.kira
    assert "Thug 1" in (await cast(kira, "Shove")).buttons
    card = await cast(kira, "Shove", 2, 2, 4, 5, 5, 2, 2, 2, target="Tam")
    assert card.title == "✨ Works → Wounded"
    assert "2D" not in (await cast(kira, "Shove", 2, 2, 5, target="Thug 1", actions=1)).text.split("Thug 1**")[1]
    assert (await kira.slash("odds", dice="Shove", target="Tam")).refused("Only the player of Tam")
    odds = await table.gm.slash("odds", dice="Shove", target="Tam", difficulty="", **{"as": "Kira"})
    assert odds.title.split()[0] in (await kira.slash("odds", dice="1D vs 1D")).content
    assert (await kira.slash("odds", dice="Shove", target="Thug 1")).refused("Only the GM")


async def test_the_odds_of_a_power_are_those_of_all_its_rolls(table, tracker):
    both = await table.kira.slash("odds", dice="Focus")
    each = [await table.kira.slash("odds", dice=dice) for dice in ("3D vs 11", "2D+1 vs 6")]
    chances = [float(seen.content.split("**")[1].split("%")[0]) for seen in each]
    assert float(both.title.split("%")[0]) == pytest.approx(chances[0] * chances[1] / 100, abs=0.1)


async def test_one_fate_point_doubles_every_roll_and_a_refusal_spends_none(table, tracker):
    kira = table.kira
    assert (await cast(kira, "Focus", fate=True, difficulty="hardish")).private
    await cast(kira, "Focus", *(2,) * 12, fate=True)
    assert "0 Fate Points" in (await kira.slash("character show")).text
    before = await table.everything_stored()
    assert (await cast(kira, "Focus", fate=True)).refused("no Fate Points")
    assert await table.everything_stored() == before


async def test_a_name_alone_asks_for_its_roll_once(table, tracker):
    kira = table.kira
    which = await cast(kira, "Hunch")
    card = await kira.press(await kira.press(which, "sense"), "Easy", 2, 2, 2)
    assert card.title == (await cast(kira, "Hunch", 2, 2, 2, actions=1)).title == "✨ Works by 1"


async def test_making_changing_and_removing_a_power(table, tracker):
    kira = table.kira
    wrong = await kira.slash("character power", name="blade", roll="contrl vs 9", damage="3D")
    assert "blade (control vs 9, damage 3D)" in (await kira.press(wrong, "control vs 9")).text
    assert (
        "+1D to resistance"
        in (await kira.slash("character power", name="x", roll="sense 4", effect="+1D to resistence")).buttons
    )
    assert (await kira.slash("character power", name="x", roll="sense vs 4", aim="sense")).refused("Give damage")
    assert "5D" in (await kira.slash("odds", dice="blade")).text
    assert "blade works" in (await kira.slash("odds", dice="cast blade")).title
    assert "is removed" in (await kira.slash("character power", name="blade", roll="none")).text
    assert "Shove" in (await cast(kira, "shov")).buttons


async def test_the_attack_form_offers_powers(table, tracker):
    form = await table.kira.press(tracker, "Attack")
    assert "✨ Dart" in lists_of(form)["weapon"]
    card = await table.kira.submit(form, 2, 2, 2, 2, target=["#3"], weapon=["✨ Dart"])
    assert card.content == "Kira casts Dart on Thug 1: **Fails by 3**"
    form = await table.kira.press(tracker, "Attack")
    asked = await table.kira.submit(form, target=["#3"], weapon=["✨ Shelter"])
    assert "on Tam" in (await table.kira.press(asked, "Tam", 2, 2, 2)).content


async def test_a_foes_powers_keep_their_numbers_secret(table, tracker):
    gm = table.gm
    tracker = await gm.slash("fight add", name="Bog Hexer", dice="1")
    card = await cast(gm, "Clinging Mire", 4, 4, 4, 4, target="Kira")
    assert (card.title, "4D" in card.text, "12" in card.text) == ("✨ Works", False, False)
    assert "alteration 4D+1 → **17** vs 12" in (await gm.press(card, "Peek")).text
    assert "Clinging Mire −1D" in tracker.text
    assert "vs 12" not in (await table.kira.slash("history")).text
    assert (await table.kira.slash("odds", dice="Clinging Mire")).private
    assert "Clinging Mire" not in (await gm.slash("fight remove", name="Bog Hexer")).text


async def test_a_text_of_powers_alone_is_added_to_a_sheet(table):
    kira = table.kira
    assert (await kira.submit(await kira.slash("character import"), text=SPELL)).refused("no sheet active")
    await kira.import_sheet("Kira\nAgility 2D\nMagic 3D")
    preview = await kira.submit(await kira.slash("character import"), text=SPELL)
    assert (preview.title, "guessed from its text to be: damage 3D" in preview.text) == ("Add 1 power to Kira?", True)
    await kira.press(preview, "Add")
    card = await cast(kira, "Glass Rain", 5, 5, 5)
    assert ("vs 17" in card.text, "at 5 more difficulty" in card.text) == (True, True)
    form = await kira.slash("character edit")
    await kira.press(await kira.submit(form, text="Kira\nAgility 3D\nPowers: Glass Rain (Agility vs 3)"), "Save")
    assert "@\u200beveryone ducks as shards fall." in (await table.tam.press(card, "Text")).text


async def test_an_untrained_skill_of_magic_is_harder(table):
    await table.kira.import_sheet("Kira\nReflexes 2D\nMiracles 2D")
    roll = await table.kira.roll("divination vs 6", 4, 4)
    assert ("misses Moderate (11)" in roll.text, "at 5 more difficulty" in roll.text) == (True, True)


async def test_a_clerics_skills_cost_double(table):
    await table.kira.import_sheet("Kira\nAgility 2D\nCharisma 3D\nExtranormal 2D, favor 3D\nCharacter Points 9")
    assert "6 Character Points" in (await table.kira.slash("character improve", name="favor")).text


async def test_words_beside_a_powers_value_are_its_scope(table, tracker):
    await table.kira.slash("character power", name="Husk", roll="control vs 3", effect="+2D resistance 3 rounds")
    assert "+2D to resistance, to round 3" in (await cast(table.kira, "Husk", 2, 2, 2, 2)).text
    assert "+1D to Dexterity" in (await table.kira.slash("effect", name="dexterity +1D")).text


async def test_range_and_cover_count_for_an_aimed_power(table, tracker):
    form = await table.kira.press(tracker, "Attack")
    card = await table.kira.submit(form, *(4,) * 9, target=["#3"], weapon=["✨ Dart"], range=["long"], cover=["half"])
    assert "vs 26 (10 + 10 long + 6 half cover) ❌" in card.text
    assert (await cast(table.kira, "Shove", target="Tam", range="long")).refused("is not aimed")


@pytest.mark.parametrize("ending", ["recast", "wounds", "delete"])
async def test_whatever_ends_a_power_reaches_its_target(table, ending):
    kira, tam = table.kira, table.tam
    await table.gm.slash("rules set", preset="revised")
    await kira.import_sheet(JEDI)
    await tam.import_sheet("Tam\nStrength 2D")
    await tam.press(await cast(kira, "Shelter", 3, 3, 3, 3, target="Tam"), "Apply")
    if ending == "recast":
        assert "Tam loses Shelter" in (await cast(kira, "Shelter", 3, 3, 3, 3)).text
    elif ending == "wounds":
        await kira.set("Wounds", "wounded")
    else:
        await kira.press(await kira.slash("character delete"), "Delete")
    assert "Shelter" not in (await tam.slash("character show")).text


async def test_a_target_of_another_genre_rolls_what_stands_for_the_name(table, tracker):
    card = await cast(table.kira, "Hunch", 2, 2, 2, 3, 3, target="Tam", difficulty="sense vs target physique")
    assert "Strength 2D → **6**" in card.text


async def test_other_commands_point_to_cast(table, tracker):
    assert (await table.kira.roll("Dart")).refused("/cast")
    assert (await table.kira.slash("attack", target="Tam", weapon="Dart")).refused("/cast")


async def test_the_classic_wound_table_also_ends_what_is_kept_up(table, tracker):
    await table.gm.slash("rules set", wound_table="classic")
    await cast(table.kira, "Shelter", 3, 3, 3, 3, target="Tam")
    card = await table.gm.slash("damage", (2, 2, 2), damage="1D", target="Kira")
    await table.gm.press(card, "Apply")
    assert ("Kira loses Shelter" in card.text, "Shelter" in tracker.text) == (True, False)


async def test_a_caster_who_can_no_longer_act_keeps_nothing_up(table, tracker):
    await table.tam.press(await cast(table.kira, "Shelter", 3, 3, 3, 3, target="Tam"), "Apply")
    card = await table.gm.slash("damage", (5, 2, 2), damage="1D+12", target="Kira")
    await table.gm.press(card, "Apply")
    assert ("Mortally Wounded" in card.title, "Shelter" in tracker.text) == (True, False)


async def test_a_wound_that_is_set_lower_does_not_end_what_is_kept_up(table, tracker):
    await table.gm.slash("rules set", wound_table="revised")
    await table.gm.slash("fight set", name="Kira", wounds="wounded")
    await cast(table.kira, "Shelter", 3, 3, 3)
    assert "Shelter" in (await table.gm.slash("fight set", name="Kira", wounds="stunned")).text


async def test_undo_does_not_bring_back_a_power_whose_rounds_are_over(table, tracker):
    gm, kira = table.gm, table.kira
    await gm.slash("rules set", wound_table="revised")
    await kira.slash("character power", name="Husk", roll="control vs 3", effect="+1D for 1 round", keep_up=True)
    await cast(kira, "Husk", 2, 2, 2, 2)
    card = await gm.slash("damage", (5, 2, 2), damage="1D", target="Kira")
    await gm.press(card, "Apply")
    await gm.press(tracker, "New round")
    await gm.press(card, "Undo")
    assert ("Undo" in card.buttons, "Husk" in tracker.text) == (False, False)


async def test_a_targets_point_that_turns_a_cast_takes_back_what_had_landed(table, tracker):
    roll = "alter vs target perception"
    await table.kira.slash("character power", name="Daze", roll=roll, effect="-1D", keep_up=True)
    card = await cast(table.kira, "Daze", 2, 2, 3, target="Tam")
    assert "Daze" in tracker.text
    await table.tam.press(card, "Resist", 3)
    assert (card.title, "Daze" in tracker.text) == ("✨ Fails by 2", False)


async def test_a_modifier_adds_to_the_targets_roll(table, tracker):
    assert (await cast(table.kira, "Shove", 2, 2, 4, target="Tam", modifier=3)).title == "✨ Fails by 3"


async def test_a_target_rolls_the_best_of_the_skills_that_a_power_allows(table, tracker):
    difficulty = "sense vs target perception or strength"
    card = await cast(table.kira, "Hunch", 2, 2, 2, 3, 3, target="Tam", difficulty=difficulty)
    assert "Strength 2D → **6**" in card.text


async def test_actions_declared_earlier_in_the_round_count_for_a_cast(table, tracker):
    await table.kira.slash("defend", (2,), actions=2)
    assert "control 4D − 1D second action" in (await cast(table.kira, "Shelter", 2, 2, 2)).text


async def test_a_power_that_is_kept_up_hinders_casting_another_but_not_itself(table, tracker):
    kira = table.kira
    await cast(kira, "Shelter", 3, 3, 3, 3)
    await table.gm.press(tracker, "New round")
    assert "control 4D − 1D to keep up Shelter" in (await cast(kira, "Dart", 2, 2, 2, target="Tam")).text
    assert "control 4D → **12**" in (await cast(kira, "Shelter", 3, 3, 3, 3, actions=1)).text


async def test_the_margin_of_a_cast_is_that_of_its_worst_roll(table, tracker):
    assert (await cast(table.kira, "Focus", 5, 5, 5, 3, 3)).title == "✨ Works by 1"


async def test_the_text_of_a_foes_power_is_for_the_gm(table, tracker):
    gm = table.gm
    await gm.import_sheet("Witch\nAgility 2D\nMagic 3D")
    await gm.press(await gm.submit(await gm.slash("character import"), text=SPELL), "Add")
    await gm.slash("fight add", name="Witch", dice="1")
    card = await cast(gm, "Glass Rain", 2, 2, 2, target="Tam", **{"as": "Witch"})
    assert (await table.tam.press(card, "Text")).refused("Only the GM")
    assert (await gm.press(card, "Text")).refused("shards fall")
