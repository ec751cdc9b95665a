"""What lasts for how long in a fight, and who may act in it."""

import pytest

from tests.fighting import TEN_MINUTES, start_fight, wound

WOUND = (4, 4, 4, 4, 3, 3, 3, 2, 2)  # Kira hits, for 9 against a thug's 5


@pytest.fixture
async def tracker(table):
    return await start_fight(table)


async def test_actions_last_the_round_and_a_dodge_until_a_later_turn(table, tracker):
    gm, tam = table.gm, table.tam
    await tam.slash("defend", (4, 5), skill="3D", actions=2)
    await gm.press(tracker, "Next")
    assert "Tam** · 🛡️ 9 · 2 actions" in tracker.text
    card = await tam.slash("attack", (2, 2), target="Thug 1", weapon="sling", skill="3D")
    assert "3D − 1D second action" in card.text
    await gm.press(tracker, "New round")
    assert ("🛡️ 9" in tracker.text, "actions" in tracker.text) == (True, False)
    assert "🛡️" not in (await gm.press(tracker, "Next")).text


@pytest.mark.parametrize(("preset", "rounds_held"), [("opend6", 2), ("mini", 2), ("revised", 1), ("classic", 1)])
async def test_a_defence_ends_even_if_its_makers_turn_never_comes(table, tracker, preset, rounds_held):
    await table.gm.slash("rules set", preset=preset, reroll_initiative=False)
    await table.tam.slash("defend", () if preset == "mini" else (4, 5), skill="3D", full=True, actions=2)
    held = ["🛡️" in tracker.text] + ["🛡️" in (await table.gm.press(tracker, "New round")).text for _ in range(3)]
    assert held == [True] * rounds_held + [False] * (4 - rounds_held)
    assert "actions" not in tracker.text


async def knock_out(table):
    await table.gm.press(await table.gm.slash("damage", (5, 2, 2), damage="1D+3", target="Kira", stun=True), "Apply")


async def pass_out(table):
    tracker = await wound(table, "Kira", "incapacitated")
    await table.kira.press(tracker, "Stay conscious", 2, 2, 2, *TEN_MINUTES)


async def lie_dying(table):
    await wound(table, "Kira", "mortally wounded")


@pytest.mark.parametrize("go_down", [knock_out, pass_out, lie_dying])
async def test_someone_who_cannot_act_is_told_how_the_gm_overrules_that(table, tracker, go_down):
    await go_down(table)
    kira = table.kira
    for command, options in (
        ("attack", {"target": "Thug 1"}),
        ("attack", {"target": "Thug 1", "skill": "9D", "weapon": "5D"}),
        ("defend", {}),
        ("heal", {"target": "Kira"}),
        ("roll", {"dice": "firearms"}),
    ):
        answer = await kira.slash(command, **options)
        assert answer.refused("The GM can overrule that with /fight set wounds"), answer.text
    await wound(table, "Kira", "none")
    assert (await kira.slash("defend", (2, 2, 2))).title == "🛡️ 6 to hit"


async def test_a_foe_who_is_down_and_a_destroyed_vehicle_do_not_act(table, tracker):
    gm = table.gm
    await gm.import_sheet("Name: Tank\nBody Strength 4D, Maneuverability 1D\nWeapons: cannon (damage 6D)")
    await gm.slash("fight add", name="Tank", dice="1")
    for name, level in (("Thug 1", "incapacitated"), ("Tank", "destroyed")):
        await wound(table, name, level)
        assert (await gm.slash("attack", target="Kira", skill="4D", **{"as": name})).refused(f"{name} cannot act")
        assert (await gm.slash("defend", skill="4D", **{"as": name})).refused(f"{name} cannot act")


async def test_the_tracker_knows_at_once_who_has_passed_out(table, tracker):
    tracker = await wound(table, "Tam", "incapacitated")
    await table.tam.press(tracker, "Stay conscious", 2, 2, *TEN_MINUTES)
    assert "💤 Tam (Incapacitated, out cold)" in tracker.text
    assert (await table.gm.press(tracker, "Next")).title == "⚔️ Round 1 · Thug 1"


async def test_a_point_can_still_keep_someone_conscious(table, tracker):
    tracker = await wound(table, "Kira", "incapacitated")
    card = await table.kira.press(tracker, "Stay conscious", 4, 4, 4, *TEN_MINUTES)
    assert "out cold" in tracker.text
    await table.kira.press(card, "Character Point", 3)
    assert (card.title, "out cold" in tracker.text) == ("15 vs 15 → Still conscious", False)


@pytest.mark.parametrize(
    ("name", "initiative", "order"),
    [
        ("Tam", 0, ["Thug 1", "Thug 2", "Kira"]),
        ("Tam", 30, ["Thug 1", "Thug 2", "Tam"]),
        ("Thug 2", 30, ["Thug 2", "Thug 1", "Thug 2"]),
        ("Kira", 0, ["Thug 1", "Thug 2", "Tam"]),
    ],
)
async def test_a_new_initiative_costs_nobody_a_turn_and_gives_nobody_two(table, tracker, name, initiative, order):
    await table.gm.press(tracker, "Next")
    tracker = await table.gm.slash("fight set", name=name, initiative=initiative)
    assert tracker.title == "⚔️ Round 1 · Tam"
    titles = [(await table.gm.press(tracker, "Next")).title for _ in order]
    assert titles == [f"⚔️ Round {number} · {up}" for number, up in zip((1, 1, 2), order, strict=True)]


async def test_a_group_is_removed_by_its_name(table, tracker):
    await table.gm.slash("fight add", name="Street Thug", count=3, together=True, dice="1")
    assert "Street Thug" not in (await table.gm.slash("fight remove", name="Street Thug")).text


async def test_a_patient_is_anyone_who_plays_here_even_after_the_fight(table, tracker):
    await wound(table, "Tam", "wounded")
    await table.gm.slash("fight end")
    card = await table.kira.slash("heal", (4, 4, 4, 4), target="Tam")
    assert (await table.kira.press(card, "Apply")).refused("only the player of Tam")
    await table.tam.press(card, "Apply")
    assert "**Tam** is now unhurt" in card.text


async def test_someone_moved_ahead_is_not_skipped_when_one_of_a_group_leaves(table):
    gm = table.gm
    await gm.slash("fight start")
    await gm.slash("fight add", name="Rat", count=2, dice="9", together=True)
    await gm.slash("fight add", name="Ogre", dice="1")
    tracker = await gm.slash("fight add", name="Elf", dice="20")
    await gm.press(tracker, "Next")
    await gm.slash("fight set", name="Ogre", initiative=30)
    tracker = await gm.slash("fight remove", name="Rat 1")
    await gm.press(tracker, "Next")
    assert tracker.content.startswith("Round 1: **Ogre** is up")


async def test_a_newcomer_does_not_take_a_first_turn_that_has_begun(table):
    await start_fight(table)
    await table.kira.slash("attack", [1, 1, 1, 2], target="Thug 1")
    assert "**Kira** is up" in (await table.gm.slash("fight add", name="Elf", dice="20")).content


async def test_someone_who_is_down_cannot_leave_or_rest_their_way_out_of_it(table):
    await start_fight(table)
    await wound(table, "Kira", "Mortally Wounded")
    assert (await table.kira.slash("fight remove", name="Kira")).refused("Only the GM")
    assert (await table.kira.slash("heal", target="Kira", rest=True)).refused("Only the GM")
    assert "Kira" not in (await table.gm.slash("fight remove", name="Kira")).text


async def test_a_foes_sheet_says_that_its_copies_keep_their_wounds_and_offers_no_public_roll(table):
    gm = table.gm
    await gm.import_sheet("Boss\nAgility 7D, Strength 3D")
    await gm.slash("fight start")
    await gm.slash("fight add", name="Boss", dice="5")
    assert "keep their own wounds" in (await gm.set("Wounds", "Wounded")).text
    shortcuts = await gm.slash("simplify", dice="agility")
    assert shortcuts.private
    assert "7D" in shortcuts.title
    assert not shortcuts.buttons


async def test_a_minute_out_cold_is_twelve_rounds(table, tracker):
    card = await table.gm.slash("damage", (5, 2, 2), damage="1D", target="Kira", stun=True)
    await table.gm.press(card, "Apply")
    out = []
    for _ in range(12):
        table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
        out.append("out cold" in (await table.gm.press(tracker, "New round")).text)
    assert out == [True] * 11 + [False]
