import random
import re

import pytest
from discord.app_commands import Command

from bot.features.help.pages import TOPICS


async def test_help_follows_the_rules(table):
    assert (await table.kira.slash("help")).refused("`12? (18)`")
    for topic in TOPICS:
        assert (await table.kira.slash("help", topic=topic)).private
    await table.gm.slash("rules set", preset="classic")
    points = await table.kira.slash("help", topic="points")
    assert ("Force Point" in points.text, "Character Point" in points.text) == (True, False)
    assert "Wild Die" not in (await table.kira.slash("help")).text


async def test_commands_are_there_to_tap(table):
    ids = table.bot.runtime.command_ids
    assert f"</roll:{ids['roll']}> `4D+2`" in (await table.kira.slash("help")).content
    assert f"</fight start:{ids['fight']}> ·" in (await table.kira.slash("help", topic="fights")).content


@pytest.mark.parametrize(
    ("topic", "title"),
    [
        ("attack", "Combat"),
        ("/Attack", "Combat"),
        ("atack", "Combat"),
        ("skill", "Character sheets"),
        ("skills", "Character sheets"),
        ("roll", "Rolling dice"),
        ("wild die", "Rolling dice"),
        ("roll this", "Any dice"),
        ("[[", "Any dice"),
        ("sheet", "Character sheets"),
        ("secret", "Secret rolls"),
        ("initiative", "Fights"),
        ("spell", "Effects and powers"),
        ("fight remove", "Fights"),
        ("véhicules", "Vehicles"),
    ],
)
async def test_any_word_finds_the_page_that_has_it(table, topic, title):
    assert (await table.kira.slash("help", topic=topic)).content.startswith(f"## {title}\n")


async def test_every_command_finds_a_page_that_shows_it(table):
    for command in table.bot.tree.walk_commands():
        if isinstance(command, Command):
            page = await table.kira.slash("help", topic=command.qualified_name)
            assert f"/{command.qualified_name.split()[0]}" in page.content, command.qualified_name


async def test_a_word_that_no_page_has_gets_the_first_page(table):
    assert (await table.kira.slash("help", topic="zzz (")).content.startswith("No page has that.\n## Rolling dice")


async def test_words_are_found_in_the_readers_language_and_in_english(table):
    await table.gm.slash("rules set", language="de")
    for topic in ("Fertigkeit", "skill"):
        assert (await table.kira.slash("help", topic=topic)).content.startswith("## Charakterbögen")


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
async def test_each_roll_that_help_shows_a_newcomer_works_on_a_new_character(table, language):
    kira = table.kira
    table.bot.runtime.rng = random.Random(1)
    form = await kira.slash("character new", name="Kira")
    await kira.press(await kira.submit(form, text=form.modal["components"][0]["component"]["value"]), "Save")
    await table.gm.slash("rules set", language=language)
    shown = [await kira.slash("help", topic=topic) for topic in ("", "dice", "characters")]
    examples = [dice for page in shown for dice in re.findall(r"</roll:\d+> `(.+?)`", page.content)]
    assert len(examples) == 7
    for dice in examples:
        assert not (await kira.roll(dice)).private, dice
