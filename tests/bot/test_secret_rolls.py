import json

import pytest

from tests import buttons

AGAIN = {"gm": "🔒 A secret roll", "blind": "1d1000000 → 5"}  # either way, the presser can see their roll


async def everything_seen_by(person):
    history = await person.slash("history")
    files = [await person.slash("privacy export")]
    if history.buttons:
        files.append(await person.press(history, "Download CSV"))
    luck = await person.slash("luck", user=person.table.kira.actor)
    return " ".join([history.text, luck.text, *[(await seen.file()).decode() for seen in files]])


@pytest.mark.parametrize(("visibility", "may_see"), [("me", {"kira"}), ("gm", {"kira", "gm"}), ("blind", {"gm"})])
async def test_a_secret_reaches_nobody_else(either_table, visibility, may_see):
    table, secret = either_table, "987653"
    reply = await table.kira.roll("1d1000000", int(secret), visibility=visibility)
    assert reply.private == (visibility == "me")
    assert (secret in reply.text) == (visibility == "me")
    for name in ("kira", "gm", "tam"):
        person = getattr(table, name)
        assert (secret in (await everything_seen_by(person)).replace(",", "")) == (name in may_see)
        if visibility != "me":
            peeked = await person.press(reply, "Peek")
            assert (peeked.private, secret in peeked.text) == (True, name in may_see)
    if visibility != "me":
        assert (await table.tam.press(reply, "Reveal")).refused("secret")
        assert secret not in reply.text
        await table.gm.press(reply, "Reveal")
        assert reply.title == f"1d1000000 → {secret}"
        assert secret in await everything_seen_by(table.tam)
        assert (await table.tam.press(reply, "Again", 5)).title == AGAIN[visibility]


@pytest.mark.parametrize(
    ("preset", "shown"), [("opend6", "1? (6)"), ("revised", "0? (6)"), ("classic", "6"), ("mini", "6")]
)
async def test_a_secret_roll_and_its_history_under_each_preset(table, preset, shown):
    await table.gm.slash("rules set", preset=preset)
    reply = await table.kira.roll("2D", 5, 1, visibility="blind")
    for label in ("Peek", "Reveal"):
        assert (await table.kira.press(reply, label)).refused("only the GM")
        assert (await table.gm.press(reply, label)).title == f"2D → {shown}"
    assert f"2D → **{shown}**" in (await table.tam.slash("history")).text
    assert ("Wild Die" in (await table.kira.slash("luck")).text) == (preset != "classic")


async def test_a_placeholder_is_the_same_whatever_was_rolled(table):
    replies = [await table.kira.roll("2D vs 5", *faces, visibility="gm") for faces in ((3, 3), (3, 6, 6, 1), (5, 1))]
    assert len({(json.dumps(reply.embed.to_dict()), *reply.buttons) for reply in replies}) == 1


async def test_a_secret_roll_can_be_changed_from_its_peek(table):
    reply = await table.kira.roll("2D", 5, 1, visibility="gm")
    mine = await table.kira.press(reply, "Peek")
    await table.kira.press(mine, "Character Point", 2)
    await table.gm.press(await table.gm.press(reply, "Peek"), "Complication")
    assert reply.title == "🔒 A secret roll"
    await table.kira.press(reply, "Reveal")
    assert reply.title == "2D → 8?"
    assert (await table.kira.press(mine, "Character Point")).refused("revealed")


async def test_no_forged_id_shows_a_secret_or_another_servers_roll(table):
    reply = await table.kira.roll("1D+987650", 3, visibility="gm")
    roll = buttons.parse(reply.buttons["Peek"]).roll
    whole = [buttons.Peek, buttons.Reveal, buttons.RollAgain, buttons.ApplyBlow, buttons.UndoBlow]
    ids = [*(kind(roll) for kind in whole), buttons.Oppose(roll, 0), buttons.OpposeWith(roll, 0)]
    ids += [buttons.SpendPoint(roll, 0, 0), buttons.RuleOn(roll, 0, "cancel"), buttons.ShowHistory(table.kira.id)]
    for person in (table.tam, table.elsewhere(table.kira)):
        for action in ids:
            answer = await person.forge(action.custom_id)
            assert answer.private
            assert "98765" not in answer.text
    assert (await table.kira.forge(buttons.SpendPoint(roll, 0, 0).custom_id, 2)).refused("Press Peek")


async def test_not_even_the_gm_can_peek_at_a_private_roll(table):
    reply = await table.kira.roll("1D+987650", 3, visibility="me")
    roll = buttons.parse(reply.buttons["Character Point"]).roll
    assert (await table.gm.forge(buttons.Peek(roll).custom_id)).refused("only the roller")


async def test_a_placeholder_names_the_person_and_changes_with_its_roll(table):
    await table.kira.import_sheet("The Traitor: Might 2D")
    reply = await table.kira.roll("2D", 5, 1, visibility="gm")
    assert (reply.content, "Traitor" in reply.text) == ("Kira rolled in secret.", False)
    mine, theirs = await table.kira.press(reply, "Peek"), await table.gm.press(reply, "Peek")
    assert (list(mine.buttons), list(theirs.buttons)) == (
        ["Character Point", "Again"],
        ["Again", "Cancel highest", "Complication"],
    )
    await table.kira.press(mine, "Character Point", 2)
    assert reply.content.endswith("1 point has been spent on it.")
    await table.restart()  # which loses the token, so the next Peek puts it right
    await table.gm.press(theirs, "Complication")
    assert (await table.kira.press(reply, "Peek")).refused("2D → 8?")
    assert reply.content.endswith("1 point has been spent on it.")


async def test_on_a_roll_that_no_gm_sees_the_roller_picks(table):
    reply = await table.kira.roll("2D", 5, 1, visibility="me")
    assert ("you pick" in reply.text, "GM" in reply.text) == (True, False)
    assert (await table.kira.press(reply, "Complication")).title == "2D → 6?"


async def test_a_ruling_leaves_the_placeholder_of_a_blind_roll_untouched(table):
    reply = await table.kira.roll("2D", 5, 1, visibility="blind")
    before = reply.text
    peeked = await table.gm.press(reply, "Peek")
    await table.gm.press(peeked, "Complication")
    await table.gm.press(reply, "Peek")
    assert (reply.text, table.env.backend.get_message(table.channel.id, reply.message.id).edited_timestamp) == (
        before,
        None,
    )
    assert (await table.gm.press(peeked, "Again", 2, 2)).title == "🔒 A secret roll"
