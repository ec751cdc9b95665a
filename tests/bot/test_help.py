from typing import get_args

from bot.features.help import Topic


async def test_help_follows_the_rules(table):
    assert (await table.kira.slash("help")).refused("`12? (18)`")
    for topic in get_args(Topic):
        assert (await table.kira.slash("help", topic=topic)).private
    await table.gm.slash("rules set", preset="classic")
    points = await table.kira.slash("help", topic="points")
    assert ("Force Point" in points.text, "Character Point" in points.text) == (True, False)
    assert "Wild Die" not in (await table.kira.slash("help")).text


async def test_commands_are_there_to_tap(table):
    ids = table.bot.runtime.command_ids
    assert f"</roll:{ids['roll']}> `4D+2`" in (await table.kira.slash("help")).content
    assert f"</fight start:{ids['fight']}> ·" in (await table.kira.slash("help", topic="fights")).content
