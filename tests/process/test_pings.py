"""Who is notified, on the real process. An edit notifies nobody."""

from dataclasses import replace

from tests.stand_in.wire import MANAGER, Origin

GM = Origin(user=1, permissions=MANAGER)
KIRA = Origin(user=2)
TAM = Origin(user=3)


def notified(discord):
    """Return everyone who has been notified, in order."""
    sent = []
    for interaction in discord.rest.interactions.values():
        if not interaction.pressed or interaction.original is not interaction.pressed:
            sent.append(interaction.original)
        sent += interaction.followups
    return [user for message in sent if message for user in message.notified]


async def gather(discord):
    """Start a fight in which Kira goes first and Tam second. It has no foe yet."""
    await discord.start()
    tracker = await discord.slash("fight start", GM)
    for player, name, dice in ((TAM, "Tam", "9D"), (KIRA, "Kira", "99D")):
        sheet = f"{name}: Agility 3D, brawling 9D, Perception {dice}, Strength 3D"
        await discord.press(await discord.import_text(sheet, player), "Save", player)
        await discord.press(tracker, "Join", player)
    return tracker


async def test_whoever_is_up_is_notified_once_however_the_turn_came(discord):
    await gather(discord)
    assert notified(discord) == []
    await discord.slash("fight add", GM, name="Orc", dice="0", resistance="1D")
    await discord.slash("fight add", GM, name="Rat", dice="0", resistance="1D")
    await discord.slash("fight show")
    assert notified(discord) == [KIRA.user]
    await discord.slash("fight remove", GM, name="Kira")
    assert notified(discord) == [KIRA.user, TAM.user]


async def test_a_turn_that_comes_with_no_new_tracker_gets_a_line_of_its_own(discord):
    await gather(discord)
    await discord.slash("fight add", GM, name="Orc", dice="0", resistance="1D")
    await discord.slash("character set", KIRA, name="wounds", value="Dead")
    await discord.until(lambda: notified(discord) == [KIRA.user, TAM.user], 5)


async def test_a_late_answer_sends_its_mentions_after_it(discord):
    await gather(discord)
    await discord.slash("rules set", GM, ping=True)
    await discord.slash("attack", replace(TAM, age=1.5), skill="20D", target="Kira", weapon="20D")
    await discord.until(lambda: notified(discord), 5)


async def test_a_redrawn_tracker_keeps_its_mention_and_owns_up_to_being_unseen(discord):
    await gather(discord)
    unseen = replace(GM, user_install=True, forced_private=True)
    tracker = await discord.slash("fight add", unseen, name="Orc", dice="0", resistance="1D")
    await discord.slash("character set", TAM, name="wounds", value="Wounded")
    await discord.until(lambda: "Wounded" in tracker.text, 5)
    assert "Nobody else can see" in tracker.content
    assert list(map(int, tracker.allowed_mentions["users"])) == [KIRA.user]
