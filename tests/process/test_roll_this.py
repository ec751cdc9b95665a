from tests.stand_in.wire import CHANNEL, GUILD, Origin


async def test_it_rolls_a_proxys_message_as_whoever_picks_it(discord):
    await discord.start(OPEND6_SEED="1")
    post, rolled = await discord.message_command("Roll this", "She jumps [[1d1+11 vs 10]] and lands.", Origin(user=7))
    link = f"https://discord.com/channels/{GUILD}/{CHANNEL}/{post.id}"
    assert rolled.content == f"user7: She jumps **12** ✅ and lands.\n{link}"
    assert not rolled.private

    in_a_dm = Origin(guild=None, user_install=True)
    post, rolled = await discord.message_command("Roll this", "[[2D]]", in_a_dm)
    assert rolled.content.endswith(f"/channels/@me/{in_a_dm.channel}/{post.id}")
    assert (await discord.press(rolled, "Character Point", in_a_dm)).points
    assert discord.rest.violations == []
    assert "Traceback" not in discord.log
