async def test_help_follows_the_rules(table):
    assert (await table.kira.slash("help")).refused("`12? (18)`")
    for topic in ("dice", "odds", "secrets", "gm", "characters", "fights", "privacy"):
        assert (await table.kira.slash("help", topic=topic)).private
    await table.gm.slash("rules set", preset="classic")
    points = await table.kira.slash("help", topic="points")
    assert ("Force Point" in points.text, "Character Point" in points.text) == (True, False)
    assert "Wild Die" not in (await table.kira.slash("help")).text
