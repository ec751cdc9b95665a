import json
from functools import partial

import pytest

from bot.services import expiry
from tests.table import KIRA

TAM = "Tam Orrow\nDexterity 3D, Perception 3D, Strength 2D\nCharacter Points: 2"
FOES = "Ogre\nDexterity 2D, Perception 1D, Strength 5D\nCharacter Points: 1\n\nImp\nDexterity 4D, Perception 3D"


async def save_foes(gm):
    return await gm.press(await gm.submit(await gm.slash("character import"), text=FOES), "Save as foes")


async def points(person):
    return (await person.slash("character show")).embed.description.partition(" Character Point")[0]


@pytest.fixture
async def campaign(table):
    """Kira and Tam have joined. The first GM has no Manage Server, so that each right is seen alone."""
    table.first, table.second, table.stranger, table.rival = map(table.join, ["First", "Second", "Stranger", "Rival"])
    table.manager = table.gm
    await table.manager.slash("rules set", gm=table.first.actor)
    table.card = await table.first.slash("campaign start", name="Long Dark")
    await table.manager.slash("rules reset")
    await table.first.slash("campaign gm", user=table.second.actor)
    elsewhere = table.guild.create_text_channel("other")
    await table.manager.at(elsewhere).slash("rules set", gm=table.rival.actor)
    await table.rival.at(elsewhere).slash("campaign start", name="Other")
    for player, text in ((table.kira, KIRA), (table.tam, TAM)):
        await player.import_sheet(text)
        await player.press(table.card, "Join")
    await save_foes(table.first)
    return table


async def test_a_campaign_from_start_to_end(table):
    gm, kira, tam, lio, second = table.gm, table.kira, table.tam, table.join("Lio"), table.join("Second")
    hall = table.guild.create_text_channel("hall")
    thread = await table.thread()
    card = await gm.slash("campaign start", name="Long Dark")
    await gm.at(hall).slash("campaign link", name="long dark")
    await gm.slash("campaign gm", user=second.actor)
    await gm.slash("rules set", wild_one="ignore", scope="campaign")
    assert (await lio.press(card, "Join")).refused("/character new")
    for player, text in ((kira, KIRA), (tam, TAM), (lio, "Spare\nMight 2D\n\nLio Fenn\nMight 3D")):
        await player.import_sheet(text)
    assert "can read and change" in (await kira.press(card, "Join")).text
    await tam.press(card, "Join")
    await lio.submit(await lio.press(card, "Join"), name=["Lio Fenn"])
    assert card.content == "Long Dark: a party of 3."
    for channel in (table.channel, hall, thread):
        assert (await lio.at(channel).roll("might", 2, 2, 1)).title == "3D → 5"

    await save_foes(gm)
    assert (await gm.slash("character show")).refused("no sheet active")
    await second.at(hall).slash("fight start")
    tracker = await second.at(hall).slash("fight add", (3, 2), name="ogre", count=2)
    assert "Ogre 2" in tracker.text
    await gm.at(hall).press(await gm.at(hall).roll("strength", *[2] * 5, **{"as": "Ogre 1"}), "Character Point", 3)
    assert "1 Character Point" in (await second.slash("character show", **{"as": "Ogre"})).text

    assert (await second.at(thread).slash("award", points=4, reason="the bridge")).title == "4 Character Points each"
    await kira.press(await kira.slash("character improve", name="blaster"), "Improve")
    await table.restart()
    log = await tam.at(hall).slash("campaign log", user=kira.actor)
    assert "Character Points 5 → 1, blaster 4D+1 → 4D+2" in log.text
    assert "Character Points 1 → 5 (the bridge) · by Second" in log.text
    assert b"blaster 4D+1" in await (await tam.at(hall).press(log, "CSV")).file()

    await tam.press(card, "Leave")
    assert (await gm.slash("character show", **{"as": "Tam Orrow"})).refused("no sheet by that name")
    assert (await tam.at(hall).roll("dexterity")).private
    await second.press(await second.slash("campaign end"), "End it")
    assert "Imp\nOgre" in (await second.slash("character list")).text
    assert await points(tam) == "6"
    assert (await kira.press(card, "Join")).refused("has ended")
    ended = (await table.everything_stored())["journal"][-1][2]
    await table.bot.store.write(partial(expiry.expire, now=ended + 29 * expiry.DAY, history_days=90))
    assert (await table.everything_stored())["campaign_log"]  # the campaign could still be brought back
    await table.bot.store.write(partial(expiry.expire, now=ended + 31 * expiry.DAY, history_days=90))
    stored = await table.everything_stored()
    assert not stored["campaigns"] + stored["campaign_log"] + stored["awards"] + stored["house_rules"]


PEOPLE = ("kira", "first", "second", "tam", "stranger", "manager", "rival")
GMS = {"first", "second"}
AS_KIRA = {"as": "Kira Vale"}
COMMANDS = [
    ("character show", AS_KIRA, GMS | {"kira"}),
    ("character export", AS_KIRA, GMS | {"kira"}),
    ("character edit", AS_KIRA, GMS | {"kira"}),
    ("character import", AS_KIRA, GMS | {"kira"}),
    ("character improve", AS_KIRA | {"name": "blaster"}, GMS | {"kira"}),
    ("character set", AS_KIRA | {"name": "Credits", "value": "5"}, GMS | {"kira"}),
    ("character weapon", AS_KIRA | {"name": "axe", "damage": "4D"}, GMS | {"kira"}),
    ("character armor", AS_KIRA | {"name": "helm", "value": "+1"}, GMS | {"kira"}),
    ("character delete", {"name": "Kira Vale"}, {"kira"}),
    ("character show", {"as": "Ogre"}, GMS),
    ("roll", AS_KIRA | {"dice": "strength", "faces": (2, 2)}, GMS | {"kira"}),
    ("roll", {"as": "Imp", "dice": "1D", "faces": (2,)}, GMS),
    ("damage", {"target": "Kira Vale", "damage": "1D", "faces": (2, 2, 2, 2)}, GMS | {"kira"}),
    ("campaign foes", {}, GMS),
    ("campaign log", {}, GMS | {"kira", "tam"}),
    ("campaign end", {}, GMS | {"manager"}),
    ("award", {"points": 1}, GMS),
    ("call", {"dice": "dodge"}, GMS),
    ("party", {}, set(PEOPLE)),
    ("rules set", {"scope": "campaign", "ties": "defender"}, GMS | {"manager"}),
]
REFUSALS = ("Only ", "no sheet by that name", "A target is", "expired", "no longer", "is secret")


def is_refusal(seen):
    return not seen.modal and seen.private and any(words in seen.text for words in REFUSALS)


async def test_who_may_use_each_command(campaign):
    for command, options, allowed in COMMANDS:
        for name in PEOPLE:
            before = await campaign.everything_stored()
            given = options if name in allowed else options | {"faces": ()}
            seen = await getattr(campaign, name).slash(command, **given)
            assert is_refusal(seen) == (name not in allowed), (command, name)
            assert name in allowed or await campaign.everything_stored() == before


async def test_who_may_press_each_button(campaign):
    first = campaign.first
    award = await first.slash("award", points=9)
    improve = (await first.slash("character improve", name="blaster", **AS_KIRA)).buttons["Improve"]
    sheet = improve.split(":")[2].split(",")[0]
    foe = await first.pick(await first.slash("campaign foes"), "Ogre")
    secret = await campaign.kira.roll("1D", 3, visibility="blind")
    buttons = {
        f"1:sheet:{sheet},0": GMS | {"kira"},
        "1:foes:0": GMS,
        (await first.slash("campaign log")).buttons["CSV"]: GMS | {"kira", "tam"},
        secret.buttons["Peek"]: GMS,
        improve: GMS | {"kira"},
        award.buttons["Undo"]: GMS,
        f"1:delete:{sheet}": {"kira"},
        foe.buttons["Delete for good"]: GMS,
        (await first.slash("campaign end")).buttons["End it"]: GMS | {"manager"},
    }
    for button, allowed in buttons.items():
        before = await campaign.everything_stored()
        for name in set(PEOPLE) - allowed:
            assert is_refusal(await getattr(campaign, name).forge(button)), (button, name)
        assert await campaign.everything_stored() == before
        assert not is_refusal(await getattr(campaign, max(allowed)).forge(button)), button


async def test_autocomplete_and_exports_hold_only_what_is_the_callers(campaign):
    for name in PEOPLE:
        person = getattr(campaign, name)
        own = {"kira": ["Kira Vale"], "tam": ["Tam Orrow"]}.get(name, [])
        for command in ("roll", "character show"):
            offered = await person.suggestions(command, "as", "")
            assert offered == (["Kira Vale", "Tam Orrow", "Imp", "Ogre"] if name in GMS else own)
        assert bool(await person.suggestions("roll", "dice", "", **AS_KIRA)) == (name in GMS | {"kira"})
        assert (b"blaster" in await (await person.slash("privacy export")).file()) == (name == "kira")


async def test_a_gms_buttons_go_stale_when_the_player_leaves(campaign):
    await campaign.first.slash("award", points=5)
    roll = await campaign.first.roll("strength", 2, 2, **AS_KIRA)
    offer = await campaign.first.slash("character improve", name="blaster", **AS_KIRA)
    blow = await campaign.first.slash("damage", (5,) * 6, damage="3D+9", target="Kira Vale")
    await campaign.kira.press(campaign.card, "Leave")
    before = await campaign.everything_stored()
    for seen, label in ((roll, "Character Point"), (roll, "Again"), (offer, "Improve"), (blow, "Apply")):
        assert (await campaign.first.press(seen, label)).private
    assert await campaign.everything_stored() == before


async def test_undo_takes_back_what_is_unspent_once(campaign):
    award = await campaign.first.slash("award", points=4, fate=1)
    await campaign.kira.press(await campaign.kira.slash("character improve", name="blaster"), "Improve")
    stale = award.buttons["Undo"]
    await campaign.first.press(award, "Undo")
    await campaign.second.forge(stale)
    assert "Kira Vale: 1 Character Point + 1 Fate Point taken back. The rest was spent" in award.text
    assert "Tam Orrow: all taken back" in award.text
    assert (await points(campaign.kira), await points(campaign.tam)) == ("0", "2")


async def test_points_added_in_another_server_are_logged(campaign):
    away = campaign.elsewhere(campaign.kira)
    await away.slash("character set", name="Character Points", value="+50", **AS_KIRA)
    assert "Character Points 1 → 51" in (await campaign.first.slash("campaign log")).text


async def test_the_last_gm_stays_unless_forgotten(campaign):
    first = campaign.first
    await first.slash("campaign gm", user=campaign.second.actor, remove=True)
    assert (await first.slash("campaign gm", user=first.actor, remove=True)).refused("The last GM stays")
    await first.slash("award", points=1)
    exported = json.loads(await (await first.slash("privacy export")).file())
    assert (exported["gm_of"][0]["name"], len(exported["changes_to_others"])) == ("Long Dark", 2)
    for person in (first, campaign.kira):
        question = await person.slash("privacy forget")
        await person.press(question, next(iter(question.buttons)))
        assert str(person.id) not in str(await campaign.everything_stored())
    assert (await campaign.tam.slash("award", points=1)).refused("It has no GM")
    await campaign.manager.slash("campaign gm", user=campaign.manager.actor)
    assert "Tam Orrow" in (await campaign.manager.slash("award", points=1)).text


async def test_a_channels_own_campaign_wins_over_the_servers(table):
    other = table.guild.create_text_channel("other")
    assert (await table.kira.slash("campaign start", name="Mine")).refused("Only this channel's GM")
    await table.gm.slash("campaign start", name="Wide", scope="server")
    await table.gm.slash("campaign start", name="Narrow")
    assert [(await table.kira.at(at).slash("party")).title for at in (table.channel, other)] == ["Narrow", "Wide"]
    assert (await table.gm.slash("campaign link", name="Wide")).refused("already has a campaign")
    assert (await table.gm.slash("campaign unlink")).refused("last channel")


async def test_with_no_campaign_foes_are_the_importers_and_never_their_character(table):
    await save_foes(table.gm)
    assert (await table.gm.slash("character use", name="Ogre")).refused("is a foe")
    await table.gm.press(await table.gm.roll("1D", 2, **{"as": "Ogre"}), "Character Point", 3)
    assert "1 Character Point" in (await table.gm.slash("character show", name="Ogre")).text


async def test_replacing_a_shared_foe_or_playing_another_sheet_is_said(campaign):
    second = campaign.second
    assert (
        "replaces the campaign's Ogre" in (await second.submit(await second.slash("character import"), text=FOES)).text
    )
    assert "awards still have Kira Vale" in (await campaign.kira.import_sheet("Nyx\nMight 2D")).text
    assert (await second.slash("character show", name="Kira Vale")).title == "Kira Vale"
    assert list((await second.slash("award", points=1, who="kira")).buttons) == ["Kira Vale"]


async def test_gms_share_their_fighters_points(campaign):
    await campaign.first.slash("fight start")
    await campaign.first.slash("fight add", name="Ogre", dice="5")
    card = await campaign.first.slash("attack", (2,), target="Ogre", skill="1D", weapon="1D", **{"as": "Ogre"})
    assert (await campaign.kira.press(card, "Character Point")).refused("Only")
    assert (await campaign.second.press(card, "Character Point", 3)).title == "Miss · 5 vs 10"


async def test_linking_takes_a_gm_of_the_campaign_who_may_also_keep_that_channel(campaign):
    hall = campaign.guild.create_text_channel("hall")
    assert (await campaign.manager.at(hall).slash("campaign link", name="Long Dark")).refused("Only a GM of Long Dark")
    assert (await campaign.first.at(hall).slash("campaign link", name="Long Dark")).refused("Only this channel's GM")
    assert (await campaign.kira.at(hall).slash("party")).refused("in no campaign")
