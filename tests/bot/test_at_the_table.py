import json

import pytest

from bot import actions
from tests.table import open_table


@pytest.mark.parametrize(
    ("preset", "rolled", "point", "with_point", "cancelled"),
    [
        ("opend6", "3D → 5? (10)", (6, 2), "3D → 13? (18)", "3D → 13?"),
        ("revised", "3D → 4? (10)", (6, 2), "3D → 12? (18)", "3D → 12?"),
        ("mini", "3D → 10", (), "3D → 16", None),
        ("classic", "3D → 10", None, None, None),
    ],
)
async def test_points_and_rulings_under_each_preset(table, preset, rolled, point, with_point, cancelled):
    await table.gm.slash("rules set", preset=preset)
    reply = await table.kira.roll("3D", 5, 4, 1)
    assert reply.title == rolled
    assert ("Character Point" in reply.buttons, "Complication" in reply.buttons) == (bool(with_point), bool(cancelled))
    await table.gm.slash("rules reset")  # the roll keeps the rules that it was made under
    await table.restart()
    if with_point:
        assert (await table.gm.press(reply, "Character Point")).refused("Only Kira")
        await table.kira.press(reply, "Character Point", *point)
        assert reply.title == with_point
    if cancelled:
        for label in ("Cancel highest", "Complication"):
            assert (await table.kira.press(reply, label)).refused("Only the GM")
        await table.gm.press(reply, "Cancel highest")
        assert (reply.title, "Complication" in reply.buttons) == (cancelled, False)


async def test_the_cap_holds_even_for_a_forged_id(table):
    reply = await table.kira.roll("1D", 2)
    roll = actions.Action.parse(reply.buttons["Oppose"]).roll
    await table.kira.press(reply, "Character Point", 1)
    await table.kira.press(reply, "Character Point", 1)
    assert (reply.title, "Character Point" in reply.buttons) == ("1D → 4", False)
    assert (await table.kira.forge(actions.SpendPoint(roll, 0, 2).custom_id)).refused("allow 2")
    assert (await table.kira.forge(actions.SpendPoint(roll, 7, 0).custom_id)).refused("no longer kept")
    assert (await table.kira.forge("0:point:1")).refused("does not know")


@pytest.mark.parametrize(
    ("preset", "tie"), [("opend6", "Kira"), ("revised", "Kira"), ("classic", "Kira"), ("mini", "Tam")]
)
async def test_oppose(table, preset, tie):
    await table.gm.slash("rules set", preset=preset)
    reply = await table.kira.roll("2D", 3, 4)
    modal = await table.tam.press(reply, "Oppose")
    await table.restart()
    assert f"**{tie} wins** the tie" in (await table.tam.submit(modal, 2, 5, dice="2D")).text


async def test_a_point_or_a_ruling_can_turn_an_opposed_roll(table):
    reply = await table.kira.roll("2D", 3, 4)
    answer = await table.tam.submit(await table.tam.press(reply, "Oppose"), 6, 2, 1, dice="3D")
    assert "hangs on the GM's ruling" in answer.text
    await table.gm.press(answer, "Cancel highest")
    assert "**Kira wins** by 4" in answer.text
    await table.tam.press(answer, "Character Point", 5)
    assert "**Tam wins** by 1" in answer.text
    await table.kira.press(reply, "Character Point", 3)
    assert "**10** against Tam's **8?**: **Kira wins** by 2" in reply.text
    assert (await table.tam.submit(await table.tam.press(reply, "Oppose"), dice="3D vs 5")).refused("no difficulty")


async def test_rules_fall_back_from_thread_to_channel_to_server(either_table):
    table = either_table
    other, thread = table.guild.create_text_channel("other"), await table.thread()
    await table.gm.slash("rules set", preset="revised", scope="server")
    await table.gm.slash("rules set", wild_one="cancel")
    await table.gm.slash("rules set", point_cap=0)
    assert (await table.kira.at(other).roll("2D", 5, 1)).title == "2D → 0? (6)"
    in_thread = await table.kira.at(thread).roll("2D", 5, 1)
    assert (in_thread.title, "Character Point" in in_thread.buttons) == ("2D → 0?", False)
    assert "**revised**, with `wild_one: cancel`, `point_cap: 0`" in (await table.kira.slash("rules show")).text
    assert (await table.elsewhere(table.kira).roll("2D", 5, 1)).title == "2D → 1? (6)"
    assert "Force Point" in (await table.kira.roll("1D", 2, 2, fate=True)).text
    await table.gm.slash("rules reset")
    assert (await table.kira.roll("2D", 5, 1)).title == "2D → 0? (6)"


async def test_naming_the_gm(table):
    assert (await table.kira.slash("rules set", preset="mini")).refused("Manage Server")
    assert (await table.kira.slash("rules reset")).refused("Manage Server")
    assert (await table.gm.slash("rules set")).refused("Give a")
    await table.gm.slash("rules set", gm=table.tam.actor)
    reply = await table.kira.roll("1D", 1)
    assert (await table.gm.press(reply, "Complication")).refused(f"<@{table.tam.id}>")
    assert (await table.tam.press(reply, "Complication")).title == "1D → 1?"
    assert not (await table.tam.slash("rules set", ties="defender")).private
    assert (await table.tam.slash("rules set", ties="defender", scope="server")).refused("server's GM")
    referees = table.guild.create_role("Referees")
    await table.gm.slash("rules set", gm=referees)
    assert (await table.join("Ash", referees).press(await table.kira.roll("1D", 1), "Complication")).title == "1D → 1?"


async def test_in_a_dm_the_roller_is_the_gm(table):
    ash = table.in_dm("Ash")
    await ash.slash("rules set", cancel="both")
    assert (await ash.press(await ash.roll("2D", 5, 1), "Cancel highest")).title == "2D → 0?"
    assert (await ash.roll("1D", visibility="blind")).refused("no GM")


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
        assert (await table.tam.press(reply, "Again", 5)).title == "🔒 A secret roll"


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
    roll = actions.Action.parse(reply.buttons["Peek"]).roll
    whole = [actions.Peek, actions.Reveal, actions.PickResult, actions.RollAgain, actions.ApplyBlow, actions.UndoBlow]
    ids = [*(kind(roll) for kind in whole), actions.Oppose(roll, 0), actions.OpposeWith(roll, 0)]
    ids += [actions.SpendPoint(roll, 0, 0), actions.RuleOn(roll, 0, "cancel"), actions.ShowHistory(table.kira.id)]
    for person in (table.tam, table.elsewhere(table.kira)):
        for action in ids:
            answer = await person.forge(action.custom_id)
            assert answer.private
            assert "98765" not in answer.text
    assert (await table.kira.forge(actions.PickResult(roll).custom_id)).refused("Press Peek")


@pytest.mark.parametrize("preset", ["opend6", "revised", "classic", "mini"])
async def test_a_call(table, preset):
    await table.gm.slash("rules set", preset=preset)
    assert (await table.kira.slash("call", dice="2D")).refused("Only the GM")
    call = await table.gm.slash("call", dice="2D", difficulty="easy", label="ambush")
    await table.kira.press(call, "Roll", 3, 4)
    await table.restart()
    await table.tam.press(call, "Roll", 2, 2)
    assert (await table.tam.press(call, "Roll")).refused("already rolled")
    assert "**Kira** 2D → **7** · ✅ beats by 1" in call.text
    assert "**Tam** 2D → **4** · ❌ misses by 2" in call.text
    assert ("Character Point" in call.buttons) == (preset != "classic")


async def test_a_hidden_call_by_skill(either_table):
    table = either_table
    await table.kira.import_sheet("Kira Vale\nPerception 2D, search 3D\nCharacter Points 1")
    assert (await table.gm.slash("call", dice="search vs 13", hidden=True)).refused("leave the difficulty out")
    assert (await table.gm.slash("call", dice="2D", difficulty="13", hidden=True)).refused("leave the difficulty out")
    modal = await table.gm.slash("call", dice="search-1D", hidden=True)
    call = await table.gm.submit(modal, difficulty="13", dice="search-1D")
    await table.kira.press(call, "Roll", 4, 5)
    await table.tam.submit(await table.tam.press(call, "Roll"), 6, 6, 1, dice="4D+1")
    assert (await table.gm.press(call, "Character Point")).refused("Press Roll first")
    await table.kira.press(call, "Character Point", 4)
    assert (await table.kira.press(call, "Character Point")).refused("no Character Points left")
    assert not any(hint in call.text for hint in ("✅", "❌", "%", "Moderate"))
    assert (await table.kira.press(call, "Reveal")).refused("Only the GM")
    assert (await table.tam.pick(call, "Tam: Complication")).refused("Only the GM")
    await table.gm.pick(call, "Tam: Complication")
    await table.gm.press(call, "Reveal")
    assert "**Kira Vale** 2D → **13** · ✅ meets" in call.text
    assert "**Tam** 3D+1 → **14?** · ✅ beats by 1" in call.text
    assert not call.buttons
    answer = (await table.everything_stored())["rolls"][-1][0]
    assert (await table.tam.forge(actions.SpendPoint(answer, 0, 0).custom_id)).refused("no longer kept")


async def test_history_pages_and_its_csv(either_table):
    table = either_table
    assert (await table.kira.slash("history")).refused("no rolls")
    await table.tam.roll("1d20", 17, label="=cmd()")
    for face in range(1, 13):
        await table.kira.roll("1d12", face)
    page = await table.gm.slash("history")
    assert (page.text.count("**Kira**"), "Tam" in page.text) == (10, False)
    await table.gm.press(page, "Older")
    assert (page.text.count("**Kira**"), "1d20 → **17**" in page.text, "Older" in page.buttons) == (2, True, False)
    only = await table.gm.slash("history", user=table.tam.actor)
    rows = (await (await table.gm.press(only, "Download CSV")).file()).decode("utf-8-sig").splitlines()
    assert [row.split(",")[1:6] for row in rows[1:]] == [["Tam", "1d20", "17", "'=cmd()", "17"]]
    assert (await table.elsewhere(table.kira).slash("history")).refused("no rolls")


async def test_luck(table):
    await table.kira.roll("2D", 3, 6, 2)
    reply = await table.tam.slash("luck", user=table.kira.actor)
    assert "Too few" in reply.text
    assert "Of 1 Wild Die: 💥 1 (100%)" in reply.text
    await table.kira.roll("40d6", *[5] * 40)
    assert "Lucky so far" in (await table.kira.slash("luck")).text
    assert (await table.elsewhere(table.kira).slash("luck")).refused("no open rolls")


async def test_privacy(either_table):
    table = either_table
    await table.kira.import_sheet("Kira: Perception 1D, Strength 1D")
    roll, kept = await table.kira.roll("1D", 3), await table.tam.roll("1D", 3)
    await table.gm.slash("fight start")
    await table.kira.press(await table.gm.slash("fight show"), "Join", 2)
    await table.gm.slash("rules set", gm=table.kira.actor)
    await table.kira.slash("call", dice="2D")
    await table.kira.submit(await table.kira.slash("character import"), text="Agility 2D")

    async def held():
        data = json.loads(await (await table.kira.slash("privacy export")).file())
        return {name for name, rows in data.items() if rows}

    assert await held() == {"rolls", "sheets", "active_sheets", "fighters", "calls", "drafts", "named_gm"}
    await table.kira.press(await table.kira.slash("privacy forget"), "Cancel")
    confirm = await table.kira.slash("privacy forget")
    assert (await table.tam.forge(confirm.buttons["Delete everything"])).refused("someone else's")
    await table.kira.press(confirm, "Delete everything")
    assert ("Nothing is stored" in confirm.text, await held()) == (True, set())
    assert (await table.kira.press(roll, "Character Point")).refused("no longer kept")
    assert (await table.kira.roll("perception")).refused("not a roll")
    assert (await table.tam.press(kept, "Character Point", 1)).title == "1D → 4"


async def test_rolls_calls_and_drafts_expire_but_sheets_stay(database_url):
    async with open_table(database_url, history_days=1) as table:
        await table.kira.set("dodge", "1D")
        reply, call = await table.kira.roll("dodge", 3), await table.gm.slash("call", dice="1D")
        await table.kira.submit(await table.kira.slash("character import"), text="Agility 2D")
        await table.env.advance_time(23 * 3600)
        await table.kira.press(reply, "Character Point", 2)
        await table.env.advance_time(3 * 3600)
        assert {name for name, rows in (await table.everything_stored()).items() if rows} == {"sheets", "active_sheets"}
        assert (await table.kira.press(reply, "Character Point")).refused("no longer kept")
        assert (await table.kira.press(call, "Roll")).refused("no longer kept")
        assert (await table.kira.press(reply, "Again", 4)).title == "1D → 4"
