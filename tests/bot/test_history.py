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


async def test_history_gives_what_explains_a_roll(table):
    await table.kira.set("dodge", "2D")
    await table.kira.press(await table.kira.roll("dodge vs 9", 3, 3), "Character Point", 6, 1)
    hidden = await table.gm.submit(await table.gm.slash("call", dice="1D", hidden=True), dice="1D", difficulty="777")
    await table.tam.press(hidden, "Roll", 2)
    await table.tam.roll("1D vs 1D+1", 2, 2)
    page = await table.tam.slash("history")
    assert "dodge 2D · 3 3 · points 6 1 · vs 9 ✅" in page.text
    data = (await (await table.tam.press(page, "Download CSV")).file()).decode("utf-8-sig")
    header, contest, _, answer, dodge = [row.split(",")[8:] for row in data.splitlines()]
    assert header == ["Typed", "Arithmetic", "Points", "Difficulty", "Verdict", "Winner"]
    assert (dodge, contest[-1], answer[3]) == (["dodge vs 9", "dodge 2D", "6 1", "9", "success", ""], "1D+1", "")
    assert "vs 777" not in page.text
    await table.gm.press(hidden, "Reveal")
    assert "vs 777 ❌" in (await table.tam.slash("history")).text
    assert (await table.tam.slash("history", user=table.gm.actor)).refused(f"<@{table.gm.id}> has no rolls")
