import random

from bot import stock
from core.combat.arms import weapons_of
from tests.fighting import lists_of, start_fight, wound


async def test_attack_and_dodge_need_no_typing(table):
    gm, kira = table.gm, table.kira
    tracker = await start_fight(table)
    await wound(table, "Thug 1", "dead")
    form = await kira.press(tracker, "Attack")
    lists = lists_of(form)
    assert lists.pop("more")[::5][:2] == ["2 actions (−1D)", "all-out · difficulty -6, damage +1D"]
    assert lists == {
        "target": ["Thug 2", "Tam", "Thug 1 · Dead"],
        "weapon": ["blaster pistol", "bare hands"],
        "range": ["point-blank", "short", "medium", "long"],
        "cover": ["quarter", "half", "three-quarters"],
    }
    await table.restart()
    await gm.press(tracker, "Dodge", 5, 5)
    assert "Thug 2 · 🛡️ 10" in tracker.text
    card = await kira.submit(form, 2, 2, 2, 2, target=["#4"], weapon=["blaster pistol"], cover=["half"])
    assert "**8** vs 16 (10 defence + 6 half cover) ❌" in card.text
    assert (await table.join("Lio").press(tracker, "Attack")).refused("press **Join** first")
    assert "skill" in lists_of(await table.tam.press(tracker, "Attack"))
    await gm.slash("fight remove", name="Thug 2")
    form = await kira.press(tracker, "Attack")
    await gm.slash("fight remove", name="Thug 1")
    assert (await kira.submit(form, target=["#3"], weapon=["bare hands"])).refused("has left the fight")


async def test_the_gm_acts_for_whoever_is_up_or_else_is_asked(table):
    gm = table.gm
    tracker = await start_fight(table)
    assert (await gm.press(await gm.press(tracker, "Dodge"), "Thug 2", 3, 3)).content == "Thug 2 defends: **6** to hit"
    assert list((await gm.slash("attack", target="Kira")).buttons) == ["Thug 1", "Thug 2"]
    await table.kira.press(tracker, "Next")
    await table.tam.press(tracker, "Next")
    card = await gm.slash("attack", (2, 2, 2), target="Kira")
    assert (await gm.press(tracker, "Attack")).modal["title"] == "Thug 1 attacks"
    await gm.press(tracker, "Next")
    assert (await gm.press(card, "Again", 2, 2)).who == card.who == "Thug 1 attacks Kira with zip gun"


async def test_someone_with_no_sheet_types_their_dice_once(table):
    tracker, lio = await start_fight(table), table.join("Lio")
    await lio.submit(await lio.press(tracker, "Join"), 2, dice="1D")
    assert (await lio.submit(await lio.press(tracker, "Dodge"), 4, skill="1D")).title == "🛡️ 4 to hit"
    refusal = await lio.submit(await lio.press(tracker, "Attack"), target=["#3"], weapon="3D", skill="1D")
    await lio.press(refusal, "Do it anyway", 2)
    assert (await lio.slash("attack", (2,), target="Thug 2", actions=1)).title == "Miss · 2 vs 10"


async def test_next_moves_the_tracker_down_and_mentions_who_is_up(table):
    tracker = await start_fight(table)
    old, stale = tracker.message, tracker.buttons["Next"]
    await table.kira.press(tracker, "Next")
    assert (old.content, old.embeds, old.components) == ("-# ⚔️ Round 1: the tracker has moved down.", [], [])
    assert tracker.message.id == table.channel.last_message.id
    assert tracker.content == f"Round 1: **Tam** is up. <@{table.tam.id}>"
    assert (await table.gm.forge(stale)).title == "⚔️ Round 1 · Tam"
    await table.tam.press(tracker, "Next")
    assert tracker.content == "Round 1: **Thug 1** is up."
    await table.gm.slash("fight end")
    tracker = await table.gm.slash("fight start", ping=False)
    await table.kira.press(tracker, "Join", 3)
    assert "<@" not in (await table.kira.press(tracker, "Next")).content


async def test_a_group_has_one_line_one_turn_and_a_volley(table):
    gm = table.gm
    await start_fight(table, thugs=4, together=True)
    await wound(table, "Thug 2", "wounded")
    tracker = await wound(table, "Thug 4", "incapacitated")
    assert tracker.embed.description.splitlines()[2:] == [
        "`  2` Thug 1, 2 [Wounded (−1D)], 3",
        "💤 Thug 4 (Incapacitated)",
    ]
    faces = (*(5, 5, 5, 5, 4, 2, 2), *(4, 4), *(5, 5, 5, 5, 4, 2, 2))
    volley = await gm.slash("attack", faces, target="Kira", **{"as": "thug"})
    assert (volley.title, volley.content) == (
        "Kira Severely Wounded",
        "Thug attacks Kira with zip gun: **Kira Severely Wounded**",
    )
    await gm.pick(volley, "Thug 2: attack 8", 2, 2, 2, 5, 5)
    await table.kira.press(volley, "Apply")
    assert "**Kira** is now Severely Wounded" in volley.text
    await table.kira.press(volley, "Undo")
    assert "Kira** · " not in tracker.text
    assert (await gm.slash("defend", (2, 2, 3, 4, 4), actions=1, **{"as": "Thug"})).title == "🛡️ 4, 3, 8 to hit"
    for _ in range(2):
        await gm.press(tracker, "Next")
    assert (tracker.title, "🛡️" in tracker.text) == ("⚔️ Round 1 · Thug", True)
    await gm.press(tracker, "Next")
    assert tracker.title == "⚔️ Round 2 · Kira"
    await gm.slash("fight add", name="Thug", count=2, together=True, dice="1")
    assert "Thug 7" in (await gm.slash("fight add", name="Thug", dice="1")).text
    assert (await gm.press(volley, "Again", *[2] * 8)).title == "Kira not hit"
    assert (await gm.suggestions("attack", "as", ""))[:2] == ["Thug 1-4", "Thug 5-6"]
    await gm.slash("fight set", name="Thug 5-6", condition="dazzled -3D")
    assert (await gm.slash("attack", target="Kira", **{"as": "Thug 5-6"})).refused("less than 1D")


async def test_the_gm_corrects_anyone(table):
    gm = table.gm
    await start_fight(table)
    assert (await table.kira.slash("fight set", name="Kira", wounds="none")).refused("Only the GM")
    assert (await gm.slash("fight set", name="Kira")).refused("Give wounds")
    await gm.slash("fight set", name="Thug 2", initiative=20, condition="prone")
    tracker = await gm.slash("fight set", name="Kira", condition="dazzled -1D", rounds=2)
    assert tracker.embed.description.splitlines()[:2] == [
        "`▸20` **Thug 2** · prone",
        "`  5` Kira · dazzled −1D to round 2",
    ]
    call = await gm.slash("call", dice="dodge")
    assert "**4**" in (await table.kira.press(call, "Roll", 2, 2)).text
    await gm.press(tracker, "New round")
    assert "firearms 4D − 1D dazzled" in (await table.kira.slash("odds", dice="firearms")).text
    await gm.press(tracker, "New round")
    assert "dazzled" not in tracker.text
    assert "prone" not in (await gm.slash("fight set", name="Thug 2", condition="none")).text


async def test_a_stock_foe_comes_armed(table):
    await start_fight(table)
    assert "Hired Gun · stock foe" in await table.gm.suggestions("fight add", "name", "hired")
    await table.gm.slash("fight add", name="hired gun", dice="20")
    assert "Hired Gun attacks Kira with heavy pistol" in (await table.gm.slash("attack", (2,) * 4, target="Kira")).text


async def test_forty_long_names_keep_their_numbers_and_fit(table):
    gm = table.gm
    await gm.slash("fight start")
    await gm.slash("fight add", name="*_" * 30, count=20, dice="1", resistance="1D")
    await gm.slash("fight add", name="_*" * 30, count=20, dice="2", together=True)
    for number in range(1, 21):
        for letter in "ab":
            tracker = await gm.slash("fight set", name=f"{('*_' * 30)[:57]} {number}", condition=f"{letter * 50} -1D")
            table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
    assert all(f"… {number} ·" in tracker.text for number in range(1, 21))
    faces = (5, 5, 5, 2) * 20
    volley = await gm.slash("attack", faces, target=f"{('*_' * 30)[:57]} 1", skill="2D", weapon="1D")
    assert " 20** " in (await gm.press(volley, "Apply")).text
    assert " 20** " in (await gm.press(volley, "Peek")).text


async def test_every_stock_foe_joins_attacks_and_defends_with_no_more_said(table):
    await start_fight(table)
    table.bot.runtime.rng = random.Random(1)
    for foe in stock.foes().values():
        table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
        answers = [await table.gm.slash("fight add", name=foe.name), await table.gm.slash("defend", **{"as": foe.name})]
        if weapons := weapons_of(foe):
            answers.append(await table.gm.slash("attack", target="Kira", weapon=weapons[0].name, **{"as": foe.name}))
        assert [answer.text for answer in answers if answer.private] == []


async def test_each_blow_of_a_volley_is_undone_by_itself(table):
    gm = table.gm
    await start_fight(table, thugs=2, together=True)
    volley = await gm.slash("attack", (5, 5, 5, 3, 3, 2, 2) * 2, target="Kira")
    await gm.press(volley, "Apply")
    later = await gm.press(await gm.slash("damage", (5, 2, 2), damage="1D", target="Kira"), "Apply")
    assert "now Severely Wounded" in later.text
    await gm.press(volley, "Undo")
    assert ("Apply" in volley.buttons, "Undo" in volley.buttons) == (True, False)
    assert "**Kira** · Stunned" in (await gm.slash("fight show")).text


async def test_a_second_knock_out_does_not_shorten_the_first(table):
    gm = table.gm
    await gm.slash("rules set", wound_table="revised")
    await start_fight(table)
    for damage in ("1D+20", "1D+6"):  # out for 18 minutes, and then for 4
        await gm.press(await gm.slash("damage", (2, 2, 2), damage=damage, target="Kira", stun=True), "Apply")
    tracker = await gm.slash("fight show")
    for _ in range(4 * 12 + 1):
        table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
        await gm.press(tracker, "New round")
    assert "Kira (out cold)" in tracker.text


async def test_someone_who_goes_down_loses_their_defence(table):
    gm = table.gm
    tracker = await start_fight(table)
    await table.tam.slash("defend", (5, 5), skill="2D+9")
    await wound(table, "Tam", "mortally wounded")
    await gm.press(tracker, "New round")
    assert "🛡️" not in (await wound(table, "Tam", "none")).text


async def test_the_turn_passes_when_the_foe_who_is_up_goes_down(table):
    gm = table.gm
    tracker = await start_fight(table)
    for _ in range(2):
        tracker = await gm.press(tracker, "Next")
    assert "**Thug 1** is up" in tracker.content
    await gm.press(await gm.slash("damage", (5, 5, 5, 5, 2, 2), damage="4D", target="Thug 1"), "Apply")
    assert "**Thug 2** is up" in tracker.content
    assert "Round 2: **Kira** is up" in (await gm.slash("fight set", name="Thug 2", wounds="dead")).content


async def test_a_second_press_on_dodge_asks_first(table):
    kira = table.kira
    tracker = await start_fight(table)
    await kira.press(tracker, "Dodge", 5, 5, 5)
    question = await kira.press(tracker, "Dodge")
    assert question.refused("already has 15")
    assert "🛡️ 15" in tracker.text
    card = await kira.press(question, "Roll again", 3, 3)
    assert not card.private
    assert "This replaces 15" in card.text
    assert "This replaces 6" in (await kira.slash("defend", (3, 3, 3), actions=1)).text


async def test_a_grenade_from_the_tracker_is_one_throw_with_zones(table):
    kira = table.kira
    tracker = await start_fight(table)
    await kira.slash("character weapon", name="frag", damage="4D/2D", skill="firearms")
    question = await kira.submit(await kira.press(tracker, "Attack"), target=["#3", "#4"], weapon=["frag"])
    assert list(question.buttons) == ["All equally near", "Thug 1", "Thug 2"]
    faces = (*(5, 5, 5, 5), *(3, 3, 3, 3), *(3, 3), *(2, 2), *(2, 2))
    card = await kira.press(question, "Thug 2", *faces)
    assert card.title == "Thug 2 Wounded · Thug 1 Stunned"
    assert card.text.count("firearms 4D → **20**") == 1
    assert (await kira.press(card, "Again", *faces[1:])).title == card.title
    miss = await kira.slash("attack", (2,) * 8, target="Thug 1, 2", weapon="frag", actions=1)
    assert miss.title == "Thug 1 not hit · Thug 2 not hit"
    assert (await kira.slash("attack", target="Thug 1 / 2", weapon="blaster pistol")).refused("Slashes")


async def test_the_target_of_a_volley_strikes_back_at_a_living_attacker(table):
    await start_fight(table)
    volley = await table.gm.slash("attack", (2,) * 6, target="Kira", **{"as": "Thug 1, 2"})
    await table.gm.slash("fight set", name="Thug 1", wounds="dead")
    assert "attacks Thug 2" in (await table.kira.press(volley, "Again", 2, 2, 2, 2)).content


async def test_every_tracker_that_shows_a_sheet_is_redrawn(table):
    tracker = await start_fight(table)
    thread = await table.thread()
    aside = await table.gm.at(thread).slash("fight start")
    await table.kira.at(thread).press(aside, "Join", 3)
    await table.kira.slash("character set", name="Wounds", value="Wounded")
    assert "Wounded" in tracker.text
    assert "Wounded" in aside.text
    await table.kira.at(thread).slash("character set", name="Wounds", value="none")
    assert "Wounded" not in tracker.text


async def test_leaving_and_boarding_again_repairs_no_stock_ship(table):
    kira = table.kira
    await start_fight(table)
    await kira.slash("fight board", vehicle="Mule Freighter")
    await table.gm.slash("fight set", name="Mule Freighter", wounds="wounded")
    await kira.slash("fight remove", name="Mule Freighter")
    assert "Light damage" in (await kira.slash("fight board", vehicle="Mule Freighter")).text
    await table.gm.slash("fight remove", name="Mule Freighter")
    assert "damage" not in (await kira.slash("fight board", vehicle="Mule Freighter")).text


async def test_only_a_power_that_helps_is_kept_from_a_foe(table):
    kira = table.kira
    tracker = await start_fight(table)
    for name, effect in (("Hex", "-1D+1 to actions"), ("Boon", "+1D to actions")):
        await kira.slash("character power", name=name, roll="firearms vs 5", effect=effect)
    hex_ = await kira.submit(await kira.press(tracker, "Attack"), 2, 2, 2, 2, target=["#3"], weapon=["✨ Hex"])
    assert "casts Hex on Thug 1" in hex_.content
    boon = await kira.submit(await kira.press(tracker, "Attack"), target=["#3"], weapon=["✨ Boon"])
    assert list(boon.buttons) == ["Kira", "Tam"]


async def test_a_cast_with_no_outcome_names_its_target(table):
    await start_fight(table)
    await table.kira.slash("character power", name="Scry", roll="firearms vs 5")
    assert "casts Scry on Thug 2" in (await table.kira.slash("cast", (2,) * 4, power="Scry", target="Thug 2")).content


async def test_with_no_campaign_the_gm_settles_what_a_fight_has_left(table):
    gm = table.gm
    await start_fight(table)
    blow = await gm.slash("damage", (5, 5, 2, 2, 2), damage="2D", target="Tam")
    await gm.press(blow, "Apply")
    await gm.slash("fight end")
    care = await table.kira.slash("heal", (5, 5, 5, 5), target="Tam")
    assert (await table.kira.press(care, "Apply")).private
    await gm.press(care, "Apply")
    assert "is now unhurt" in care.text
    await gm.press(care, "Undo")
    await gm.press(blow, "Undo")
    assert "Wounded" not in (await table.tam.slash("character show")).text
