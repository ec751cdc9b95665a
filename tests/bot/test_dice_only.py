"""The setting COMMANDS=dice."""

import json
import re
import subprocess
import sys

import pytest

from bot.features.help.pages import TOPICS
from tests.dice import Seeded
from tests.fighting import start_fight
from tests.table import open_table

COMMANDS = {"roll", "simplify", "table", "odds", "rules", "help", "privacy", "Roll this"}
LOADED = """
import sys
from bot.cli import main
from bot.app import build_bot
from bot.settings import Settings

build_bot(Settings(commands="Dice"))
print(*sys.modules)
"""


@pytest.fixture
async def dice_table(sqlite_url):
    async with open_table(sqlite_url, Seeded(), commands="dice") as table:
        yield table


async def switch(table, commands):
    table.settings = table.settings.model_copy(update={"commands": commands})
    await table.restart()


async def test_the_menu_has_only_dice(dice_table):
    tree = dice_table.bot.tree
    menu = [command.to_dict(tree) for command in tree.get_commands()]
    assert {command["name"] for command in menu} == COMMANDS
    assert not re.findall("sheet|fight|attack|weapon|power|wound", json.dumps(menu), re.IGNORECASE)


async def test_each_command_works(dice_table):
    kira = dice_table.kira
    rolled = await kira.roll("2D vs 9", 3, 3)
    assert "**9** ✅" in (await kira.press(rolled, "Character Point", 3)).content
    form = await dice_table.gm.press(rolled, "Oppose")
    assert "Kira wins" in (await dice_table.gm.submit(form, 2, dice="1D")).text
    assert (await kira.menu("Roll this", "Up [[1D]]", 2)).content.startswith("Kira: Up **2**")
    assert "5D+7" in (await kira.slash("simplify", dice="7D")).content
    assert "61.6%" in (await kira.slash("odds", dice="4D+2 vs 15")).title
    assert "Force Point" in (await dice_table.gm.slash("rules set", preset="revised")).text
    assert b"2D vs 9" in await (await kira.slash("privacy export")).file()


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_help_and_errors_name_no_other_command(dice_table, language):
    gm, kira = dice_table.gm, dice_table.kira
    await gm.slash("rules set", language=language)
    replies = [await kira.slash("help", topic=topic) for topic in (*TOPICS, "attack", "skill")]
    replies += [await kira.roll(dice) for dice in ("dodge", "4D cp", "4D secret", "[[dodge]]")]
    replies += [await kira.slash("odds", dice=dice) for dice in ("dodge", "4D secret", "5D against dodge")]
    replies += [await kira.slash("rules reset"), await gm.slash("rules reset", scope="campaign")]
    replies += [await kira.slash("rules show"), await kira.slash("help")]
    shown = "\n".join(reply.text for reply in replies)
    assert set(re.findall(r"(?<![\w)])/([a-z]+)", shown)) <= COMMANDS
    assert not re.findall("sheet|fight|attack|fiche", shown)


async def test_sheets_and_fights_are_left_alone(table):
    await start_fight(table)
    by_name = await table.kira.roll("dodge", 2, 2, 2)
    card = await table.kira.slash("attack", (4,) * 9, target="Thug 1")
    before = await table.everything_stored()

    await switch(table, "dice")
    assert (await table.kira.roll("dodge")).refused("not a roll")
    rolled = await table.kira.roll("1D", 2, 2, fate=True)
    await table.kira.press(await table.kira.roll("2D", 2, actions=2), "Character Point", 3)
    assert rolled.content == "Kira: **4**"
    assert (await table.kira.press(by_name, "Character Point")).refused("only dice")
    assert (await table.gm.press(card, "Apply")).private
    assert await table.everything_stored() | {"rolls": []} == before | {"rolls": []}

    await switch(table, "all")
    assert "is now Stunned" in (await table.gm.press(card, "Apply")).text
    assert "as" in [option.display_name for option in table.bot.tree.get_command("roll").parameters]


def test_it_loads_no_other_feature_and_no_reader_of_sheets():
    loaded = subprocess.check_output([sys.executable, "-c", LOADED], text=True).split()
    features = {name.split(".")[2] for name in loaded if name.startswith("bot.features.")}
    assert features == {"rolls", "simplify", "odds", "rules", "privacy", "help"}
    assert [name for name in loaded if name.startswith(("core.sheets.reader", "yaml", "PIL"))] == []
