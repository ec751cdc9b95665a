"""What `opend6-bot try` does behind its page."""

import time

import pytest

from bot.app import build_bot
from bot.cli.tryout import open_table
from bot.cli.tryout.typed import read_command
from bot.gateway.errors import refusal
from bot.gateway.throttle import BURST, PER_SECOND
from bot.model.errors import Refused
from bot.settings import Settings


@pytest.fixture(scope="module")
def tree():
    return build_bot(Settings.model_construct()).tree


@pytest.mark.parametrize(
    ("typed", "name", "options"),
    [
        ("/roll 4D+2", "roll", {"dice": "4D+2"}),
        (" /Roll dice: 4D vs 15 times: 2", "roll", {"dice": "4D vs 15", "times": 2}),
        ("/attack Thug 2 range: long", "attack", {"target": "Thug 2", "range": "long"}),
        ("/fight start", "fight start", {}),
        ("/defend actions: 2", "defend", {"actions": 2}),
        ("/help dice", "help", {"topic": "dice"}),
        ("/character set Character Points +2", "character set", {"name": "Character Points", "value": "+2"}),
        ("/character set Wounds none", "character set", {"name": "Wounds", "value": "none"}),
        ("/character set snipe blaster+1D vs 20", "character set", {"name": "snipe", "value": "blaster+1D vs 20"}),
        ("/rules set gm: @kira", "rules set", {"gm": "her"}),
    ],
)
def test_a_command_typed_whole(tree, typed, name, options):
    assert read_command(typed, tree, {"Kira": "her"}) == (name, options)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("hello", "answers only commands"),
        ("/rol 4D", "Did you mean /roll"),
        ("/fight", "/fight start"),
        ("/roll", "needs `dice`"),
        ("/luck Bob", "one of: Kira"),
        ("/", "no such command"),
    ],
)
def test_anything_else_gets_a_hint_of_one_line(tree, typed, hint):
    with pytest.raises(Refused) as refused:
        read_command(typed, tree, {"Kira": "her"})
    assert (hint in refusal(refused.value), "\n" in refusal(refused.value)) == (True, False)


async def test_it_opens_on_the_main_job_and_play_goes_on_past_sixty_commands():
    async with open_table("") as table:
        opening = [message.content for message in table.env.backend.messages[table.channel.id].values()]
        assert opening[:2] == ["Kira · slice the door: **17!** ✅", "Tam · jump the gap: **12? (18)**"]
        assert (len(opening), "5D+7" in opening[2], "`/roll 4D+2`" in opening[3]) == (4, True, True)
        for count in range(BURST + 2):
            if count == BURST - 2:
                time.sleep(4 / PER_SECOND)  # simcord holds the clock still, and that must not hold up the allowance
            rolled = await table.people["Newcomer"].slash(table.channel, "roll", dice="1D+900")
            assert rolled.response.embeds[0].title.startswith("1D+900 → ")


def seen_by(table, name):
    messages = table.env.backend.messages[table.channel.id].values()
    return [message.content for message in messages if message.visible_to(table.people[name].id)]


async def test_hints_are_private_and_in_the_tables_language():
    async with open_table("", "fr") as table:
        opening = seen_by(table, "Tam")
        assert opening[0].startswith("Kira · pirater la porte")
        for typed in ("/rol 4D secret", "/roll 4D visibility: blnd", "/roll"):
            assert await table.read_typed(table.people["Kira"], typed) is None
        assert seen_by(table, "Tam") == opening
        hints = seen_by(table, "Kira")[len(opening) :]
        assert ["commande" in hints[0], "`visibilité`" in hints[1], "Un code de dés" in hints[2]] == [True] * 3


async def test_a_plain_message_with_a_roll_in_it_is_rolled():
    async with open_table("") as table:
        await (await table.read_typed(table.people["Tam"], "He jumps [[1d1+4]]"))
        assert seen_by(table, "Kira")[-1].startswith("Tam: He jumps **5**\nhttps://")
